"""The `websearch` command."""

from websearch_core.cli.commands import main

__all__ = ["main"]
