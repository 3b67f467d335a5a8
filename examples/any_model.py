"""One agent, any model: it searches natively where it can, with ours where it cannot, and cites either way.

python examples/any_model.py anthropic:claude-sonnet-4-5 "What are the Panama Canal's tolls now?"
python examples/any_model.py ollama:qwen3 "What are the Panama Canal's tolls now?"
"""

import sys

from langchain.agents import create_agent
from langchain.chat_models import init_chat_model

from langchain_websearch import WebSearchMiddleware, search_report
from websearch_core import WebSearch

if len(sys.argv) != 3:
    sys.exit(__doc__)
name, question = sys.argv[1:]

# A very small local model may never stop by itself.
model = init_chat_model(name, **({"num_predict": 200, "temperature": 0} if name.startswith("ollama:") else {}))
agent = create_agent(model, middleware=[WebSearchMiddleware(fallback=WebSearch())])

for mode, data in agent.stream({"messages": [("user", question)]}, stream_mode=["custom", "values"]):
    if mode == "custom":
        print(f"Searching for {data['query']!r} ({data['route']})")
    else:
        report = search_report(data["messages"])

print(f"\n{report.to_markdown()}\n")
print(f"Route: {report.route}. {report.reason}")
print(f"Searches: {len(report.searches)}. Sources: {len(report.sources)}. Citations: {len(report.citations)}.")
if invented := report.unsupported + report.unsupported_numbers:
    print("No result supplied:", ", ".join(invented))
