"""Every vendor, through both frameworks and every way of calling, judged by the request that was sent."""

import json

import pytest

from tests.support.vendors import CLAIM, LEAD_IN, PAGE, QUERY, Say, functions, native_tool
from tests.switch.frameworks import QUESTION, WAYS, add
from websearch_core.ranking.urls import source_id

NATIVE_TOOLS = {
    "openai": {"type": "web_search"},
    "anthropic": {"type": "web_search_20250305", "name": "web_search"},
    "gemini": {"googleSearch": {}},
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("vendor", NATIVE_TOOLS)
async def test_a_vendor_with_search_uses_its_own(framework, vendors, library, vendor, way):
    outcome = await framework.ask(framework.model(vendor), way, fallback=library)

    (body,) = vendors.bodies
    assert body["tools"] == [NATIVE_TOOLS[vendor]]
    assert library.queries == []
    report = outcome.report
    assert report.route == "native"
    assert [search.query for search in report.searches] == [QUERY]
    assert [source.url for source in report.sources] == [PAGE["url"]]
    (citation,) = report.citations
    cited = report.text[citation.start : citation.end]
    assert cited.startswith("([source](") if vendor == "openai" else cited == CLAIM
    assert report.unsupported == report.unsupported_numbers == []
    assert report.to_markdown() == f"{LEAD_IN}{CLAIM} [1]\n\nSources:\n\n1. [Canal tolls]({PAGE['url']})"
    assert outcome.announced in (None, [QUERY])


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("vendor", [*NATIVE_TOOLS, "chat", "ollama"])
async def test_any_other_endpoint_gets_our_tool(framework, vendors, library, vendor, way):
    outcome = await framework.ask(framework.model(vendor, host="127.0.0.1"), way, fallback=library)

    assert [(functions(body), native_tool(body)) for body in vendors.bodies] == [(["web_search"], None)] * 2
    assert [query.text for query in library.queries] == [QUERY]
    report, url = outcome.report, library.url(QUERY)
    assert report.route == "fallback"
    assert [search.query for search in report.searches] == [QUERY]
    assert [source.url for source in report.sources] == [url]
    (citation,) = report.citations
    claude = vendor == "anthropic"
    assert report.text[citation.start : citation.end] == (CLAIM if claude else f"[{source_id(url)}]")
    assert ("square brackets" in json.dumps(vendors.bodies[0])) != claude
    assert report.unsupported == report.unsupported_numbers == []
    assert report.to_markdown() == f"{LEAD_IN}{CLAIM} [1]\n\nSources:\n\n1. [About {QUERY}]({url})"
    assert outcome.announced in (None, [QUERY])


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("vendor", ["ollama", "chat"])
async def test_a_model_that_cannot_call_tools_gets_the_question_looked_up(framework, vendors, library, vendor, way):
    outcome = await framework.ask(framework.model(vendor, "smol135"), way, fallback=library)

    _refused, asked = vendors.bodies
    assert not asked.get("tools")
    (message,) = asked["messages"]
    assert library.snippet in message["content"] and message["content"].endswith(QUESTION)
    assert [search.query for search in outcome.report.searches] == [QUESTION]
    assert [citation.url for citation in outcome.report.citations] == [library.url(QUESTION)]
    assert outcome.announced in (None, [QUESTION])


@pytest.mark.parametrize("way", ["agent", "streaming agent"])
@pytest.mark.parametrize(
    ("vendor", "name", "native"),
    [
        ("openai", None, True),
        ("anthropic", None, True),
        ("gemini", "gemini-3-flash-preview", True),
        ("gemini", "gemini-2.5-pro", False),
        ("ollama", None, False),
    ],
)
async def test_the_users_tools_keep_working(framework, vendors, library, vendor, name, native, way):
    vendors.script = [Say(calls=[("add", {"a": 20, "b": 22})]), Say("It is 42.")]

    outcome = await framework.ask(framework.model(vendor, name), way, tools=[add], fallback=library)

    assert outcome.report.text == "It is 42."
    assert outcome.report.route == ("native" if native else "fallback")
    assert "42" in json.dumps(vendors.bodies[1])
    for body in vendors.bodies:
        assert sorted(functions(body)) == (["add"] if native else ["add", "web_search"])
        assert bool(native_tool(body)) == native
        flag = body.get("toolConfig", {}).get("includeServerSideToolInvocations")
        assert bool(flag) == (vendor == "gemini" and native)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("vendor", "name", "tool"),
    [
        ("xai", None, {"type": "web_search"}),
        ("groq", None, None),
        ("groq", "openai/gpt-oss-120b", {"type": "browser_search"}),
    ],
)
async def test_xai_and_groq_search_natively_in_langchain(langchain, vendors, vendor, name, tool, way):
    outcome = await langchain.ask(langchain.model(vendor, name), way)

    assert [native_tool(body) for body in vendors.bodies] == [tool]
    assert [search.query for search in outcome.report.searches] == [QUERY]
    assert [source.url for source in outcome.report.sources] == [PAGE["url"]]
    assert outcome.announced in (None, [QUERY])


async def test_a_model_that_always_searches_is_told_not_to_beside_a_private_backend(langchain, vendors, library):
    library.private = True

    outcome = await langchain.ask(langchain.model("groq"), "call", fallback=library)

    (body,) = vendors.bodies
    assert body["compound_custom"] == {"tools": {"enabled_tools": ["code_interpreter"]}}
    assert [source.url for source in outcome.report.sources] == [library.url(QUESTION)]


async def test_the_reply_says_whether_a_search_ran(framework, vendors):
    vendors.script = [Say("See https://dead.example/tolls.")]
    lookalike = framework.model("anthropic", host="127.0.0.1")

    report = (await framework.ask(lookalike, mode="native")).report

    assert native_tool(vendors.bodies[0])
    assert (report.route, report.searches, report.unsupported) == ("native", [], ["https://dead.example/tolls"])


async def test_the_users_model_is_left_as_it_was(framework, vendors):
    for vendor in NATIVE_TOOLS:
        model = framework.model(vendor)
        await framework.ask(model)
        vendors.script = [Say("Hello.")]

        await (model.ainvoke("Hi") if hasattr(model, "ainvoke") else model.acomplete("Hi"))

        assert not vendors.bodies[-1].get("tools") and not vendors.bodies[-1].get("include")
