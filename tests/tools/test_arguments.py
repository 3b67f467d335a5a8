"""Arguments as models really write them."""

import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from langchain_websearch import WebSearchTool
from tests.support.backends import Scripted, tavily, tavily_body
from tests.support.server import Reply
from websearch_core import SearchResult, WebSearch

ALL = ["max_results", "freshness", "include_domains", "category", "multi", "provider"]
MANGLED = [
    {"query": {"description": "canal tolls", "type": "str"}},
    {"query": {"type": "string", "value": "canal tolls", "description": "The search query"}},
    {"query": {"query": "canal tolls"}},
    {"query": {"title": "canal tolls", "type": "string"}},
    {"query": '{"query": "canal tolls"}'},
    {"query": "{'type': 'string', 'value': 'canal tolls'}"},
    {"properties": {"query": "canal tolls"}, "type": "object", "required": ["query"]},
    {"name": "web_search", "arguments": {"query": "canal tolls"}},
    {"name": "web_search", "arguments": '{"query": "canal tolls"}'},
    {"input": "canal tolls"},
    {"q": "canal tolls"},
    {"search\\_query": "canal tolls"},
    {"Query ": " canal\ntolls "},
    {"what": "canal tolls", "max_results": 5},
    {"query": "", "q": "canal tolls"},
    {"query": ["canal tolls"]},
    {"queries": [{"query": "canal tolls"}]},
    {"query": '["canal tolls'},
    {"query": "canal tolls", "max_results": "5", "config": 1, "run_manager": 2, "ctx": 3, "depth": "deep"},
    {"query": "canal tolls</parameter>\n</function>\n</tool_call>"},
    {"query": "canal tolls</parameter>\n<parameter=max_results>5"},
    {"query": "<parameter=query>canal tolls</parameter>"},
    {"query": "<query>canal tolls</query>"},
    {"query": {"type": "canal tolls"}},
    {"query": {"type": "string", "description": "canal tolls", "default": "None"}},
    {"search_string": "canal tolls", "lang": "en", "num_pages": 2},
    {"id": "c1", "name": "web_search", "arguments": '{"query": "canal tolls"}'},
    *(
        {"query": text}
        for text in [
            '{"type": "string", "text": "canal tolls"}',
            "{'input': 'canal tolls'}",
            '{"query": "canal tolls"',
            "{query: canal tolls}",
            "['canal tolls'",
            '["canal tolls", null]',
            '```json\n{"query": "canal tolls"}\n```',
            'web_search(query="canal tolls")',
            'canal tolls"}',
            "canal tolls</parameter",
            "canal tolls </tool_call>",
            "canal tolls</tool_call>\nI will now search",
            "canal tolls\n<parameter=max_results>\n5",
            "canal tolls<|im_end|>",
            "canal tolls<｜tool▁call▁end｜>",
            "".join(f"\\u{ord(letter):04x}" for letter in "canal tolls"),
        ]
    ),
]
FINE = [
    "null",
    "None",
    "html <details> styling",
    "what does </tool_call> mean in qwen",
    "xml example <function>f</function>",
    "<query> element in MyBatis",
    "[1, 2, 3]",
    "[object Object]",
    "xml error unexpected end tag </parameter>",
    '{"name": "x", "description": "my package"}',
    "what is \\u200b in python",
    "python {}",
    '{"a": 1}',
    '["a", "b"] to string in python',
    "[Errno 2] No such file",
    '"canal tolls"',
    "港口新闻",
]


@pytest.mark.parametrize("arguments", MANGLED, ids=str)
def test_a_mangled_call_searches_once_for_what_was_meant(adapter, arguments):
    backend = Scripted()
    assert not adapter.call(adapter.tool(backend), arguments).failed
    assert backend.texts == ["canal tolls"]


@pytest.mark.parametrize("query", FINE)
def test_a_query_that_was_fine_is_left_alone(adapter, query):
    backend = Scripted()
    assert adapter.call(adapter.tool(backend), {"query": query}).json["query"] == query
    assert backend.texts == [query]


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"query": " "},
        {"query": None},
        {"query": "[]"},
        {"query": {"title": "Query", "type": "string"}},
        {"k": 5},
        {"query": "", "search_depth": "advanced"},
        {"safe_search": "off"},
        {"query": "", "page": 1},
    ],
    ids=str,
)
def test_a_call_with_no_text_is_shown_a_correct_one(adapter, arguments):
    backend = Scripted()
    output = adapter.call(adapter.tool(backend), arguments)
    assert (output.failed, backend.queries) == (True, [])
    assert '{"query": "' in output.text


@pytest.mark.parametrize(
    "query",
    [
        '["canal tolls", "port strike"]',
        "[canal tolls, port strike]",
        "['canal tolls', 'what's new']",
        ["canal tolls", "port strike"],
    ],
)
def test_of_several_queries_the_first_is_run_and_the_output_says_so(adapter, query):
    backend = Scripted()
    assert "first of 2" in adapter.call(adapter.tool(backend), {"query": query}).json["note"]
    assert backend.texts == ["canal tolls"]


def test_arguments_past_the_limits_are_refused(adapter):
    nested = "canal tolls"
    for _ in range(50):
        nested = {"query": nested}
    tool = adapter.tool(Scripted())
    assert "nested" in adapter.call(tool, nested).text
    assert "100,000" in adapter.call(tool, {"query": "word " * 50_000}).text


@pytest.mark.parametrize("absent", ["null", "None", "", "[]", None, [], [""]], ids=repr)
def test_stand_ins_for_not_given_are_not_filters(adapter, absent):
    backend = Scripted()
    output = adapter.call(adapter.tool(backend, expose=ALL), {"query": "tolls"} | dict.fromkeys(ALL, absent))
    assert backend.queries == [WebSearch(backend).settings.query("tolls")]
    assert "note" not in output.json


def test_exposed_arguments_are_read_in_any_spelling_and_named_in_the_output(adapter):
    backend = Scripted()
    arguments = {"query": "tolls", "time_range": "Week", "include_domains": '["scripted.example"]', "num_results": "2"}
    output = adapter.call(adapter.tool(backend, expose=ALL), arguments)
    (query,) = backend.queries
    assert (query.freshness, query.include_domains, query.max_results) == ("week", ("scripted.example",), 2)
    assert "freshness=week" in output.json["note"]


def test_arguments_that_are_not_exposed_never_go_upstream(adapter, serve):
    server = serve(Reply(tavily_body("https://example.org/")))
    tool = adapter.tool(WebSearch(tavily(server), cache_ttl=0))
    adapter.call(tool, {"query": "tolls"})
    adapter.call(tool, {"query": "tolls", "search_depth": "advanced", "time_range": "day", "max_results": 20})
    assert server.requests[0].json == server.requests[1].json


def test_a_long_query_is_shortened_at_a_word_and_the_output_says_so(adapter):
    backend = Scripted(answer=[SearchResult("Tolls", "https://example.org/")])
    output = adapter.call(adapter.tool(backend), {"query": "canal tolls " * 75})
    assert 390 < len(backend.texts[0]) <= 400
    assert backend.texts[0].endswith((" canal", " tolls"))
    assert "shortened" in output.json["note"]


def test_quotes_that_match_nothing_are_dropped_once(adapter):
    backend = Scripted(answer=lambda query: [] if '"' in query.text else [SearchResult("A", "https://a.example/")])
    output = adapter.call(adapter.tool(backend), {"query": '"top stories"'})
    assert backend.texts == ['"top stories"', "top stories"]
    assert output.json["results"]
    assert "without quotes" in output.json["note"]
    assert output.artifact["requests"] == 2


def test_explicit_dates_win_over_a_period(adapter, serve):
    server = serve(Reply(tavily_body("https://example.org/")))
    arguments = {"query": "tolls", "time_range": "week", "start_date": "2025-12-30"}
    adapter.call(adapter.tool(tavily(server), expose=["freshness"]), arguments)
    assert server.requests[0].json["start_date"] == "2025-12-30"
    assert "time_range" not in server.requests[0].json


@pytest.mark.parametrize("fixed", [None, "year"])
def test_the_models_filter_is_dropped_when_it_leaves_nothing_but_never_the_developers(adapter, fixed):
    backend = Scripted(answer=lambda q: [] if q.freshness == "month" else [SearchResult("Fees", "https://a.example/")])
    tool = adapter.tool(WebSearch(backend, freshness=fixed), expose=["freshness"])
    output = adapter.call(tool, {"query": "passport renewal fee", "freshness": "month"})
    assert [query.freshness for query in backend.queries] == ["month", fixed]
    assert "without that filter" in output.json["note"]


def test_the_model_cannot_loosen_what_the_developer_set(adapter):
    backend = Scripted()
    web = WebSearch(backend, freshness="week", max_results=3, category="news")
    tool = adapter.tool(web, expose=ALL, include_domains="scripted.example")
    wider = {"freshness": "year", "max_results": 50, "category": "it", "include_domains": ["evil.test"]}
    assert "ignored" in adapter.call(tool, {"query": "tolls"} | wider).json["note"]
    assert backend.queries == [web.settings.updated({"include_domains": "scripted.example"}).query("tolls")]


def test_today_is_right_on_every_call_and_the_year_is_not_rewritten(adapter, monkeypatch):
    backend = Scripted(answer=[SearchResult("Port", "https://a.example/", published=date(2025, 1, 1))])
    tool = adapter.tool(backend)
    first = adapter.call(tool, {"query": "port news 1 January 2025"}).json
    later = date.today() + timedelta(days=3)
    monkeypatch.setattr("websearch_core.results.date", type("Later", (date,), {"today": lambda: later}))
    assert adapter.call(tool, {"query": "port news 1 January 2025"}).json["today"] == str(later)
    assert (first["today"], first["results"][0]["published"]) == (str(date.today()), "2025-01-01")
    assert backend.texts == ["port news 1 January 2025"]


def test_the_same_query_five_times_is_one_request(adapter, standin):
    tool = adapter.tool(tavily(standin))
    assert len({adapter.call(tool, {"query": "canal tolls"}).text for _ in range(5)}) == 1
    assert standin.count("tavily") == 1


words = st.text(
    st.characters(categories=["L", "Nd"], exclude_characters="\u115f\u1160\u3164\uffa0"), min_size=1, max_size=12
)
plain_queries = st.lists(words | st.sampled_from(["<b>", "a:b", "-x", "c++", "?"]), min_size=1, max_size=8).map(
    " ".join
)
wrappers = st.sampled_from(
    [
        lambda value: {"query": value},
        lambda value: {"properties": {"query": value}},
        lambda value: {"type": "string", "value": value},
        lambda value: [value],
        lambda value: json.dumps({"query": value}),
    ]
)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.text("[]{}\"'<>/\\, query:"),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["query", "value", "x", "start_date", *ALL]), inner)
    ),
    max_leaves=8,
)


@given(plain_queries, st.lists(wrappers, max_size=2))
def test_any_wrapping_gives_back_the_query(query, wrapping):
    backend, value = Scripted(), query
    for wrap in wrapping:
        value = wrap(value)
    WebSearchTool(backend).invoke({"query": value})
    assert backend.texts == [query]


@given(anything, st.dictionaries(st.sampled_from(["start_date", *ALL]), anything))
def test_any_arguments_give_results_or_a_tool_error(query, others):
    backend = Scripted()
    call = {"type": "tool_call", "id": "1", "name": "web_search", "args": {"query": query, **others}}
    message = WebSearchTool(backend, expose=ALL).invoke(call)
    assert (message.status == "success") == bool(backend.queries)
    assert all(0 < len(text) <= 400 for text in backend.texts)
