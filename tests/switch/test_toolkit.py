"""Our own tools, given to an agent beside the switch."""

import json

import pytest
from llama_index.core.agent.workflow import AgentWorkflow
from llama_index.core.objects import ObjectRetriever

from langchain_websearch import WebSearchTool
from llamaindex_websearch import WebSearchAgent
from tests.support.vendors import QUERY, Say, functions, native_tool, search
from tests.switch.frameworks import QUESTION, Library
from websearch_core import InvalidQuery, SearchError, Unavailable, WebSearch

pytestmark = pytest.mark.filterwarnings("error:A tool of yours")
DEEPER = ["fact_check", "read_page", "research_aggregate"]
RESEARCH = ("research_aggregate", {"topic": "tolls rose"})


@pytest.mark.parametrize(("vendor", "route"), [("anthropic", "native"), ("openai", "native"), ("ollama", "fallback")])
async def test_the_toolkits_search_serves_as_the_fallback(framework, vendors, library, vendor, route):
    model, tools = framework.model(vendor), framework.toolkit(library, expose=["freshness"])

    outcome = await framework.ask(model, tools=tools)

    assert outcome.report.route == framework.package.route_for(model, tools).kind == route
    assert sorted(functions(vendors.bodies[0])) == DEEPER + ["web_search"] * (route == "fallback")
    assert ("freshness" in json.dumps(vendors.bodies[0])) == (route == "fallback")
    assert outcome.announced == [QUERY] and outcome.report.citations


@pytest.mark.parametrize(("vendor", "name", "native"), [("gemini", None, True), ("ollama", "smol135", False)])
async def test_the_search_tool_alone_is_not_another_tool(framework, library, vendor, name, native):
    outcome = await framework.ask(framework.model(vendor, name), tools=framework.toolkit(library)[:1])

    assert outcome.report.citations and bool(library.queries) != native


async def test_the_restrictions_of_tool_switch_and_fallback_all_hold(framework, vendors, library):
    sent = []
    tools = framework.toolkit(library, exclude_domains="a.org", max_results=2)
    fallback = WebSearch(Library(), exclude_domains="b.org", on_send=sent.append)
    read = ("read_page", {"url": "http://localhost/elsewhere"})
    vendors.script = [search(QUERY), Say(calls=[RESEARCH, read]), Say("Done.")]

    await framework.ask(framework.model("anthropic"), tools=tools, fallback=fallback, include_domains="library.example")

    assert not any(map(native_tool, vendors.bodies))
    assert len(sent) == len(library.queries) > 1 and library.queries[0].max_results == 2
    assert {(q.include_domains, q.exclude_domains) for q in library.queries} == {
        (("library.example",), ("a.org", "b.org"))
    }
    assert "domain" in json.dumps(vendors.bodies[-1]["messages"][-1])


async def test_the_tools_domains_reach_the_vendor_and_the_tool_is_not_changed(framework, vendors, library):
    tools = framework.toolkit(library, include_domains=["a.org", "b.org"])[:1]

    await framework.ask(framework.model("anthropic"), tools=tools, include_domains="a.org", max_searches=2)
    await framework.ask(framework.model("anthropic"), tools=tools)

    limits = [(tool["allowed_domains"], tool.get("max_uses")) for tool in map(native_tool, vendors.bodies)]
    assert limits == [(["a.org"], 2), (["a.org", "b.org"], None)]


@pytest.mark.parametrize("on", ["tool", "switch", "switch alone"])
async def test_a_private_backend_wins_wherever_it_was_given(framework, vendors, library, on):
    private = Library(private=True)
    given, fallback = {"tool": (private, library), "switch": (library, private), "switch alone": (None, private)}[on]
    vendors.script = [search(QUERY), Say(calls=[RESEARCH]), Say("Done.")]

    await framework.ask(framework.model("openai"), tools=framework.toolkit(given), fallback=fallback)

    assert not any(map(native_tool, vendors.bodies))
    assert len(private.queries) > 1 and library.queries == []


@pytest.mark.parametrize("vendor", ["chat", "anthropic"])
async def test_max_searches_counts_research_and_fact_checks_too(framework, vendors, library, vendor):
    check = ("fact_check", {"claim": "Locks were widened."})
    vendors.script = [Say(calls=[*search("a").calls, RESEARCH, check]), search("b"), Say("Done.")]

    outcome = await framework.ask(framework.model(vendor), tools=framework.toolkit(library), max_searches=2)

    assert sorted(search.query for search in outcome.report.searches) == ["a", "tolls rose"]
    assert not any(query.text == "b" or "Locks" in query.text for query in library.queries)
    assert not any(map(native_tool, vendors.bodies))
    assert functions(vendors.bodies[-1]) == ["read_page"]


async def test_a_searching_model_answers_a_call_that_it_drops(langchain, vendors, library):
    vendors.script = [Say(calls=[*search("a").calls, RESEARCH]), Say("Done.")]

    outcome = await langchain.ask(
        langchain.model("anthropic"), "call", tools=langchain.toolkit(library), max_searches=1
    )

    assert (outcome.report.text, [query.text for query in library.queries]) == ("Done.", ["a"])


async def test_a_searching_model_takes_the_tool_with_its_own_settings(langchain):
    class Down(Library):
        async def search(self, query):
            raise Unavailable("library", "the index is down")

    for way in ("call", "agent"):
        with pytest.raises(SearchError, match="index is down"):
            await langchain.ask(langchain.model("chat"), way, tools=[WebSearchTool(Down(), handle_tool_error=False)])


async def test_tools_that_the_caller_runs_must_already_hold_to_the_switch(langchain, llamaindex, vendors, library):
    def ask(framework, **own):
        tools = framework.toolkit(library, **own)
        model = framework.package.with_web_search(framework.model("chat"), exclude_domains="a.org")
        return model.bind_tools(tools).invoke("?") if framework is langchain else model.chat_with_tools(tools, "?")

    for framework in (langchain, llamaindex):
        with pytest.raises(InvalidQuery, match="read_page would bypass the domain filters"):
            ask(framework)
        assert framework.package.search_report(ask(framework, exclude_domains="a.org")).citations


async def test_restrictions_hold_inside_a_workflow(llamaindex, library):
    agent = WebSearchAgent(llm=llamaindex.model("chat"), tools=llamaindex.toolkit(library), exclude_domains="a.org")

    await AgentWorkflow([agent]).run(QUESTION)

    assert [query.exclude_domains for query in library.queries] == [("a.org",)]


async def test_a_retrieved_tool_cannot_slip_past_them(llamaindex, vendors, library):
    class Everything(ObjectRetriever):
        def __init__(self):
            pass

        async def aretrieve(self, text):
            return llamaindex.toolkit(library)

    agent = WebSearchAgent(llm=llamaindex.model("chat"), tool_retriever=Everything(), exclude_domains="a.org")

    with pytest.raises(InvalidQuery, match="web_search would bypass the domain filters"):
        await agent.run(QUESTION)
    assert vendors.bodies == []
