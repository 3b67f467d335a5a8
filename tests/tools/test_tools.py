"""What holds for the tools in both frameworks."""

import asyncio
import copy
import json
import logging
import pickle
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.backends import KEY, Scripted, eventually, serper, tavily
from tests.support.server import Reply
from tests.support.tokens import count_tokens
from websearch_core import InvalidQuery, SearchResult, WebSearch, configure
from websearch_core.providers import Brave, DuckDuckGo, SearXNG, SerpApi


async def test_the_model_gets_compact_json_and_the_program_gets_everything(adapter, standin):
    tool = adapter.tool(serper(standin))
    for output in (adapter.call(tool, {"query": "港口新闻"}), await adapter.acall(tool, {"query": "port news"})):
        assert list(output.json) == ["query", "today", "results"]
        assert list(output.json["results"][0]) == ["id", "title", "url", "published", "snippets"]
        assert "\\u" not in output.text
        assert output.artifact == json.loads(json.dumps(output.artifact))
        assert output.artifact["attempts"][0]["outcome"] == "answered"
        assert [row["id"] for row in output.artifact["results"]] == [row["id"] for row in output.json["results"]]


def test_the_default_tool_costs_at_most_150_tokens(adapter):
    schema = adapter.schema(adapter.tool(Scripted()))
    assert schema["parameters"]["properties"] == {"query": {"type": "string"}}
    assert count_tokens(json.dumps({"type": "function", "function": schema})) <= 150


def test_every_property_has_one_plain_type(adapter):
    expose = ["max_results", "freshness", "include_domains", "category", "multi", "provider"]
    tools = adapter.tools([Scripted("one"), Scripted("two")], expose=expose)
    schemas = {name: adapter.schema(tool)["parameters"] for name, tool in tools.items()}
    assert list(schemas) == ["web_search", "read_page", "research_aggregate", "fact_check"]
    assert all(isinstance(p["type"], str) for schema in schemas.values() for p in schema["properties"].values())
    assert not any(word in json.dumps(schemas) for word in ("anyOf", "$ref", "null"))
    assert schemas["web_search"]["properties"]["provider"]["enum"] == ["one", "two"]


def test_mistakes_in_setting_a_tool_up_are_caught_at_once(adapter):
    with pytest.raises(InvalidQuery, match="Did you mean 'freshness'"):
        adapter.tool(Scripted(), expose=["freshnes"])
    with pytest.raises(TypeError, match="Did you mean 'max_results'"):
        adapter.tool(Scripted(), max_result=3)


@pytest.mark.parametrize("text", ["Canal tolls rose by {} percent this year. ", "运河通行费今年上涨了百分之{}。"])
def test_the_output_stays_within_the_budget_and_cuts_no_url(adapter, text):
    rows = [
        SearchResult(f"Page {n}", f"https://example.org/a/long/path/{n}", ["".join(map(text.format, range(n, 900, 5)))])
        for n in range(5)
    ]
    output = adapter.call(adapter.tool(Scripted(answer=rows), max_tokens=300), {"query": text.format("")})
    assert count_tokens(output.text) <= 300 * 1.15
    assert output.json["results"]
    assert {row["url"] for row in output.json["results"]} <= {row.url for row in rows}
    assert output.json["note"]


@pytest.mark.parametrize(
    ("make", "reply", "says"),
    [
        (DuckDuckGo, Reply('<form id="challenge-form"></form>', 202, "text/html"), "challenge"),
        (SearXNG, Reply({"results": [], "unresponsive_engines": [["google", "CAPTCHA"]]}), "CAPTCHA"),
        (SearXNG, Reply("<html><h1>Forbidden</h1></html>", 403, "text/html"), "search.formats"),
    ],
)
def test_a_failed_search_is_a_tool_error_and_never_nothing_found(adapter, serve, make, reply, says):
    output = adapter.call(adapter.tool(make(endpoint=serve(reply).url)), {"query": "canal tolls"})
    assert output.failed
    assert "unavailable" in output.text
    assert says in output.text
    assert "<" not in output.text


def test_a_row_with_no_snippet_is_kept_and_one_with_no_link_is_dropped(adapter, serve):
    rows = [
        {"title": "Bare", "url": "https://a.example/"},
        {"title": "Lost"},
        {"url": "https://b.example/", "content": "B"},
    ]
    output = adapter.call(adapter.tool(tavily(serve(Reply({"results": rows})))), {"query": "tolls"})
    assert [row["url"] for row in output.json["results"]] == ["https://a.example/", "https://b.example/"]


def test_a_key_in_the_url_shows_nowhere(adapter, serve, caplog):
    server = serve(lambda request: Reply({"error": f"Invalid key in {request.target}"}, 401))
    closed = serve(Reply())
    closed.close()
    web = WebSearch([SerpApi(api_key=KEY, endpoint=url) for url in (server.url, closed.url)])
    tool = adapter.tool(web)
    with caplog.at_level(logging.DEBUG):
        output = adapter.call(tool, {"query": "tolls"})
        with pytest.raises(Exception, match="serpapi") as raised:
            web.search("tolls")
    chains = [traceback.format_exception(error) for error in (raised.value, *raised.value.errors)]
    assert KEY in server.requests[0].target
    assert KEY not in str([output, repr(tool), vars(tool), web.providers, caplog.text, chains])


async def test_async_calls_run_side_by_side_on_the_callers_loop(adapter):
    everyone, loops = asyncio.Barrier(50), set()

    class Meeting:
        name = "meeting"

        async def search(self, query):
            loops.add(asyncio.get_running_loop())
            await everyone.wait()
            return [SearchResult("A", "https://a.example/")]

    tool = adapter.tool(Meeting(), timeout=5)
    outputs = await asyncio.gather(*(adapter.acall(tool, {"query": f"query {n}"}) for n in range(50)))
    assert not any(output.failed for output in outputs)
    assert loops == {asyncio.get_running_loop()}


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda tools: pickle.loads(pickle.dumps(tools))])
def test_copies_search_before_and_after_use(adapter, standin, clone):
    tools = adapter.tools(tavily(standin), max_results=2)
    for n in range(2):
        assert len(adapter.call(clone(tools)["web_search"], {"query": f"copy {n}"}).json["results"]) == 2
        assert not adapter.call(tools["web_search"], {"query": f"original {n}"}).failed


def test_a_tool_with_no_search_uses_what_is_registered_and_an_argument_wins(adapter):
    registered, given = Scripted("registered"), Scripted("given")
    bare, explicit = adapter.tool(), adapter.tool(given)
    configure(fallback=registered)
    configure()
    adapter.call(bare, {"query": "one"})
    adapter.call(explicit, {"query": "two"})
    assert (registered.texts, given.texts) == (["one"], ["two"])


def test_read_page_reads_by_question_and_refuses_private_addresses(adapter, serve):
    text = "".join(f"Lock number {n} was built of stone.\n\n" for n in range(900)) + "The toll is nine coins."
    server = serve(Reply(text, content_type="text/plain"))
    tool = adapter.tools(WebSearch(Scripted(), allow_private_urls=True))["read_page"]
    assert "nine coins" in adapter.call(tool, {"link": server.url, "question": "the toll"}).json["text"]
    assert adapter.call(tool, {"url": server.url, "part": "2", "query": "null"}).json["part"] == 2

    loaded = len(server.requests)
    refused = adapter.call(adapter.tools(Scripted())["read_page"], {"url": server.url})
    assert (refused.failed, len(server.requests)) == (True, loaded)


def test_research_runs_the_models_queries(adapter):
    backend = Scripted()
    tool = adapter.tools(backend, read_pages=False)["research_aggregate"]
    output = adapter.call(tool, {"topic": "canals", "queries": '["canal tolls", "canal locks"]', "depth": "Quick"})
    assert {"canal tolls", "canal locks"} <= set(backend.texts)
    assert output.json["results"]


@pytest.mark.parametrize(
    ("name", "arguments"), [("research_aggregate", {"topic": "canals"}), ("fact_check", {"statement": "Tolls rose."})]
)
def test_no_evidence_is_said_plainly_and_an_outage_is_an_error(adapter, name, arguments):
    empty = adapter.call(adapter.tools(Scripted(answer=[]))[name], arguments)
    assert not empty.failed
    assert "no evidence" in empty.text.lower()
    assert empty.json.get("verdict", "unverified") == "unverified"
    assert adapter.call(adapter.tools(Scripted(answer=OSError("down")))[name], arguments).failed


def test_a_wrong_environment_is_a_tool_error(adapter, monkeypatch):
    monkeypatch.setenv("WEBSEARCH_PROVIDERS", "searxng")
    output = adapter.call(adapter.tool(), {"query": "tolls"})
    assert (output.failed, "SEARXNG_URL" in output.text) == (True, True)


async def test_parallel_calls_on_a_key_allowed_one_a_second_are_all_answered(adapter, standin):
    standin.set(brave={"mode": "rate_limit"})
    tool = adapter.tool(Brave(api_key=KEY, endpoint=f"{standin.url}/brave/res/v1/web/search"))
    calls = asyncio.gather(*(adapter.acall(tool, {"query": f"query {n}"}) for n in range(3)))
    await eventually(lambda: standin.count("brave"))
    standin.set(brave={})
    assert not any(output.failed for output in await calls)


def test_one_tool_serves_a_running_loop_a_bare_thread_and_repeated_asyncio_run(adapter, standin, caplog):
    tool = adapter.tool(tavily(standin))

    async def notebook_cell():
        return adapter.call(tool, {"query": "in a loop"})

    with ThreadPoolExecutor(1) as thread:
        outputs = [thread.submit(adapter.call, tool, {"query": "in a thread"}).result(), asyncio.run(notebook_cell())]
    outputs += [asyncio.run(adapter.acall(tool, {"query": f"task {n}"})) for n in range(2)]
    assert [output.failed for output in outputs] == [False] * 4
    assert caplog.records == []


def test_pages_that_stall_or_are_not_text_are_named_and_the_rest_are_read(adapter, serve):
    replies = {
        "/good": lambda: Reply("The canal toll is nine coins.", content_type="text/plain"),
        "/stalled": lambda: Reply((time.sleep(0.2) or b"x" for _ in range(20)), content_type="text/plain"),
        "/broken.html": lambda: Reply(b"%PDF-1.7\x00\x01\x02", content_type="application/octet-stream"),
    }
    site = serve(lambda request: replies[request.path]())
    rows = [SearchResult("Tolls", site.url + path, [f"Teaser {n}."]) for n, path in enumerate(replies)]
    web = WebSearch(Scripted(answer=rows), allow_private_urls=True, read_pages=True, timeout=2)
    output = adapter.call(adapter.tool(web), {"query": "canal toll"})
    snippets = [row["snippets"] for row in output.json["results"]]
    assert snippets == [["The canal toll is nine coins."], ["Teaser 1."], ["Teaser 2."]]
    assert all(path in output.json["note"] for path in ("/stalled", "/broken.html"))
