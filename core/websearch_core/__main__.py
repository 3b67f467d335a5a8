from websearch_core.cli import main

main(prog_name="websearch")
