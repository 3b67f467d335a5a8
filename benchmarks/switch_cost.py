"""What the switch adds to one model call on a 200-message history: python benchmarks/switch_cost.py

The models are the frameworks' real classes, with only the step that would send the request replaced by a
canned answer. So the figure is the switch's own work: routing, translating the history and the report.
"""

import statistics
import time
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

from langchain.agents import create_agent
from langchain_anthropic import ChatAnthropic
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_ollama import ChatOllama
from llama_index.core.base.llms.types import ToolCallBlock
from llama_index.core.llms import ChatMessage, ChatResponse
from llama_index.llms.anthropic import Anthropic
from llama_index.llms.ollama import Ollama

import langchain_websearch
import llamaindex_websearch
from websearch_core import SearchResponse, SearchResult, WebSearch
from websearch_core.providers import Tavily
from websearch_core.switch.evidence import RECORD, Evidence

CLAUDE = {"model": "claude-sonnet-4-5", "api_key": "unused"}
SNIPPET = "The authority said that tolls rose 14% in 2026, and that transits fell during the drought. " * 5
# The worst case: a number that no result supplied sends the report through the whole history.
ANSWER = "Tolls rose 14%, to about 987,654 dollars. " * 10


def turns(messages: int) -> list[tuple[str, str, dict[str, Any]]]:
    """Each turn's query, tool output and record. A turn is four messages."""
    made = []
    for turn in range(messages // 4):
        hits = [SearchResult(f"Tolls {n}", f"https://site{n}.example/{turn}", [f"{n}. {SNIPPET}"]) for n in range(5)]
        found = Evidence("fallback", vendor="ollama")
        for hit in hits:
            found.add_source(hit.url, hit.title)
        made.append((query := f"canal tolls {turn}", SearchResponse(query, hits).for_model(), found.to_dict()))
    return made


def langchain_history(messages: int) -> list[Any]:
    history: list[Any] = []
    for query, output, record in turns(messages):
        call = {"id": query, "name": "web_search", "args": {"query": query}}
        history += [
            HumanMessage(query),
            AIMessage("", tool_calls=[call], response_metadata={RECORD: record | {"sources": []}}),
            ToolMessage(output, tool_call_id=query, name="web_search"),
            AIMessage(ANSWER, response_metadata={RECORD: record}),
        ]
    return [*history, HumanMessage("And now?")]


def llamaindex_history(messages: int) -> list[ChatMessage]:
    history = []
    for query, output, record in turns(messages):
        call = ToolCallBlock(tool_name="web_search", tool_kwargs={"query": query})
        ran = {"call": {"id": "web_search", "name": "web_search", "arguments": {"query": query}}, "failed": False}
        history += [
            ChatMessage(query),
            ChatMessage(role="assistant", blocks=[call], additional_kwargs={RECORD: record | {"sources": []}}),
            ChatMessage(output, role="tool", additional_kwargs={"tool_call_id": "web_search", RECORD: ran}),
            ChatMessage(ANSWER, role="assistant", additional_kwargs={RECORD: record}),
        ]
    return [*history, ChatMessage("And now?")]


def added_ms(bare: Callable[[], object], switched: Callable[[], object], repeats: int) -> float:
    """The median extra CPU time. The two alternate, so that a busy machine slows both alike."""

    def cpu(call: Callable[[], object]) -> float:
        start = time.process_time()
        call()
        return time.process_time() - start

    return 1000 * statistics.median(cpu(switched) - cpu(bare) for _ in range(repeats))


def measure(messages: int = 200, repeats: int = 51) -> dict[str, float]:
    """Milliseconds of CPU added to one model call, for each framework and route."""
    web = WebSearch(Tavily(api_key="unused"))
    cases = {
        "same model, fallback": (ChatOllama(model="qwen3"), Ollama("qwen3"), "auto"),
        "moved to Claude, native": (ChatAnthropic(**CLAUDE), Anthropic(**CLAUDE), "auto"),
        "moved to Claude, fallback": (ChatAnthropic(**CLAUDE), Anthropic(**CLAUDE), "fallback"),
    }
    figures = {}
    for case, (model, llm, mode) in cases.items():
        figures[f"LangChain agent, {case}"] = _langchain(model, web, mode, messages, repeats)
        figures[f"LlamaIndex call, {case}"] = _llamaindex(llm, web, mode, messages, repeats)
    return dict(sorted(figures.items()))


def _langchain(model: Any, web: WebSearch, mode: Any, messages: int, repeats: int) -> float:
    def generate(*args: Any, **kwargs: Any) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=AIMessage(ANSWER))])

    state = {"messages": langchain_history(messages)}
    bare = create_agent(model, [langchain_websearch.WebSearchTool(web)])
    switched = create_agent(model, middleware=[langchain_websearch.WebSearchMiddleware(web, mode=mode)])
    with patch.object(type(model), "_generate", generate):
        return added_ms(lambda: bare.invoke(state), lambda: switched.invoke(state), repeats)


def _llamaindex(llm: Any, web: WebSearch, mode: Any, messages: int, repeats: int) -> float:
    def chat(*args: Any, **kwargs: Any) -> ChatResponse:
        return ChatResponse(message=ChatMessage(ANSWER, role="assistant"))

    history, switched = llamaindex_history(messages), llamaindex_websearch.with_web_search(llm, web, mode=mode)
    with patch.object(type(llm), "chat", chat):
        return added_ms(lambda: llm.chat(history), lambda: switched.chat(history), repeats)


if __name__ == "__main__":
    for name, milliseconds in measure().items():
        print(f"{name:45} {milliseconds:5.1f} ms")
