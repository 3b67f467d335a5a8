"""LlamaIndex's workflows, contexts and plain LLM calls."""

import copy
import json
import pickle

import pytest
from llama_index.core.agent.workflow import AgentStream, AgentWorkflow, FunctionAgent
from llama_index.core.llms import ChatMessage, MockLLM
from llama_index.core.memory import ChatMemoryBuffer

from llamaindex_websearch import SearchEvent, WebSearchAgent, search_report, web_search_tool, with_web_search
from tests.support import backends
from tests.support.vendors import CLAIM, PAGE, QUERY, Say, functions, native_tool, search, sensible
from tests.switch.frameworks import KEY, QUESTION, Library, add
from websearch_core import FallbackNotConfigured, WebSearch

HAND_OFF = Say(calls=[("handoff", {"to_agent": "searcher", "reason": "needs the web"})])


def workflow(llamaindex, searcher):
    front = FunctionAgent(name="front", description="Greets.", llm=llamaindex.model("chat"))
    return AgentWorkflow([front, searcher], root_agent="front")


@pytest.mark.parametrize(("vendor", "route"), [("anthropic", "native"), ("gemini", "fallback"), ("ollama", "fallback")])
async def test_inside_a_workflow_where_handoff_is_another_tool(llamaindex, vendors, library, vendor, route):
    vendors.script = [HAND_OFF, *[search(QUERY)] * (route == "fallback"), sensible]
    searcher = WebSearchAgent(name="searcher", description="Searches.", llm=llamaindex.model(vendor), fallback=library)

    report = search_report(await workflow(llamaindex, searcher).run(QUESTION))

    assert "handoff" in functions(vendors.bodies[1])
    assert bool(native_tool(vendors.bodies[1])) == (route == "native")
    assert (report.route, len(report.searches), len(report.citations)) == (route, 1, 1)


async def test_the_memory_holds_native_searches_made_before_a_hand_off(llamaindex, vendors):
    hand_back = ("handoff", {"to_agent": "writer", "reason": "found it"})
    vendors.script = [Say(searched=[QUERY], calls=[hand_back]), Say(f"See {PAGE['url']}")]
    searcher = WebSearchAgent(name="searcher", description="Searches.", llm=llamaindex.model("anthropic"))
    writer = FunctionAgent(name="writer", description="Writes.", llm=llamaindex.model("chat"))
    memory = ChatMemoryBuffer.from_defaults(token_limit=100_000, tokenizer_fn=str.split)

    await AgentWorkflow([searcher, writer], root_agent="searcher").run(QUESTION, memory=memory)

    report = search_report(memory.get_all())
    assert (len(report.searches), [citation.url for citation in report.citations]) == (1, [PAGE["url"]])


async def test_a_workflow_raises_for_an_agent_with_no_search(llamaindex, vendors):
    vendors.script = [HAND_OFF]
    searcher = WebSearchAgent(name="searcher", description="Searches.", llm=llamaindex.model("ollama"))

    with pytest.raises(FallbackNotConfigured):
        await workflow(llamaindex, searcher).run(QUESTION)
    assert len(vendors.bodies) == 1


@pytest.mark.parametrize("vendor", ["openai", "anthropic", "ollama"])
async def test_a_search_is_announced_before_the_answer_streams(llamaindex, library, vendor):
    run = WebSearchAgent(llm=llamaindex.model(vendor), fallback=library).run(QUESTION)

    events = [
        e async for e in run.stream_events() if isinstance(e, SearchEvent) or (isinstance(e, AgentStream) and e.delta)
    ]

    assert events[0].query == QUERY
    assert "".join(event.delta for event in events[1:]) == str(await run)


async def test_saved_memory_holds_the_sources_and_no_key(llamaindex, vendors, standin):
    web, llm = WebSearch(backends.tavily(standin)), llamaindex.model("chat")
    first = await llamaindex.ask(llm, fallback=web)
    saved = [message.model_dump_json() for message in first.history]
    vendors.script = [Say(first.report.text)]

    later = await llamaindex.ask(llm, history=map(ChatMessage.model_validate_json, saved), fallback=web)

    assert later.report.citations == first.report.citations != []
    assert KEY not in str(saved) and backends.KEY not in str(saved)


async def test_copies_can_search():
    searching, agent = with_web_search(MockLLM(), Library()), WebSearchAgent(llm=MockLLM(), fallback=Library())

    for _ in ("before use", "after use"):
        for llm in (copy.deepcopy(searching), pickle.loads(pickle.dumps(searching)), searching):
            assert search_report(llm.complete(QUESTION)).sources
        for other in (copy.deepcopy(agent), agent):  # no LlamaIndex agent can be pickled
            assert search_report(await other.run(QUESTION)).sources


async def test_tools_on_an_llm_that_cannot_call_them_are_a_clear_error(library):
    with pytest.raises(ValueError, match="is_function_calling_model"):
        await WebSearchAgent(llm=MockLLM(), tools=[add], fallback=library).run(QUESTION)


def test_completions_are_searched_too(llamaindex, library):
    llm = with_web_search(llamaindex.model("ollama"), library)

    whole, (*_, last) = llm.complete(QUESTION), llm.stream_complete(QUESTION)

    assert CLAIM in whole.text and search_report(whole) == search_report(last)
    assert search_report(whole).citations
    assert KEY not in repr(with_web_search(llamaindex.model("openai")))


async def test_a_searching_llm_serves_a_plain_agent(llamaindex, vendors, library):
    vendors.script = [search(QUERY), Say(calls=[("add", {"a": 20, "b": 22})]), Say("Up 12%.")]
    agent = FunctionAgent(llm=with_web_search(llamaindex.model("chat"), library), tools=[add])

    report = search_report(await agent.run(QUESTION))

    assert library.snippet in json.dumps(vendors.bodies[2]) and "42" in json.dumps(vendors.bodies[2])
    assert (len(report.searches), report.unsupported_numbers) == (1, [])


async def test_the_bare_tool_has_a_report_too(llamaindex, library):
    result = await FunctionAgent(llm=llamaindex.model("ollama"), tools=[web_search_tool(library)]).run(QUESTION)

    assert [citation.url for citation in search_report(result).citations] == [library.url(QUERY)]
