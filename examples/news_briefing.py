"""Print a cited briefing of the last week's news as Markdown, and flag links and numbers that no source has.

    python examples/news_briefing.py --model anthropic:claude-sonnet-4-6 "canal tolls" "port strikes"

It needs the `langchain` extra, and the model's own package and key.
"""

import argparse

from langchain.chat_models import init_chat_model

from langchain_websearch import search_report, with_web_search
from websearch_core import WebSearch

parser = argparse.ArgumentParser(description="A cited briefing of the last week's news.")
parser.add_argument("topics", nargs="+")
parser.add_argument("--model", required=True, help="a LangChain model name, such as openai:gpt-5-mini")
args = parser.parse_args()

# A vendor's own search would ignore the freshness and the category, so every model gets ours.
news = WebSearch(freshness="week", category="news")
model = with_web_search(init_chat_model(args.model), fallback=news, mode="fallback")
system = ("system", "Search for news on the topic. Sum it up in three cited bullets.")

print("# The week's news")
for topic in args.topics:
    # The topic is the whole user message, since that is the query of a model that cannot call tools.
    report = search_report(model.invoke([system, ("user", topic)]))
    print(f"\n## {topic}\n\n{report.to_markdown()}")
    if not report.citations:
        print(f"\n> **Warning.** {'No source is cited' if report.searches else 'The model did not search'}.")
