"""A LlamaIndex agent on a local model.

    python examples/llamaindex_agent.py "What toll does a narrowboat pay?" examples/handbook

With no folder it searches the web. The Modelfile beside this script says how to create the model.
"""

import asyncio
import sys

from llama_index.core.agent.workflow import FunctionAgent
from llama_index.llms.ollama import Ollama

from llamaindex_websearch import web_search_tool
from websearch_core import WebSearch
from websearch_core.providers import Folder


async def main(question: str, folder: str | None = None) -> None:
    search = WebSearch(Folder(folder) if folder else None, max_results=3, max_tokens=400)
    agent = FunctionAgent(
        llm=Ollama("smol17", temperature=0, context_window=4096, request_timeout=600),
        tools=[web_search_tool(search)],
        system_prompt="Call web_search first, then answer from its results.",
    )
    print(await agent.run(question))


asyncio.run(main(*sys.argv[1:]))
