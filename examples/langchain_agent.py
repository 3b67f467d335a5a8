"""A LangChain agent on a local model.

    python examples/langchain_agent.py "What toll does a narrowboat pay?" examples/handbook

With no folder it searches the web. The Modelfile beside this script says how to create the model.
"""

import sys

from langchain.agents import create_agent
from langchain_ollama import ChatOllama

from langchain_websearch import WebSearchTool
from websearch_core import WebSearch
from websearch_core.providers import Folder

question, *folder = sys.argv[1:]
search = WebSearch(Folder(folder[0]) if folder else None, max_results=3, max_tokens=400)
agent = create_agent(
    ChatOllama(model="smol17", temperature=0, num_predict=120),
    [WebSearchTool(search)],
    system_prompt="Call web_search first, then answer from its results.",
)
print(agent.invoke({"messages": [("user", question)]})["messages"][-1].text)
