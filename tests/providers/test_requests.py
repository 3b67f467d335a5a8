"""What each provider is sent."""

import base64
import json
from datetime import date, timedelta

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.providers.catalogue import KEY, NAMES, build, good_body
from tests.support.server import Reply
from websearch_core import WebSearch
from websearch_core.options import Settings
from websearch_core.text import one_line

WEEK_AGO = date.today() - timedelta(7)
RANGE = "2025-03-01to2025-03-31"
GOOGLE_RANGE = "cdr:1,cd_min:03/01/2025,cd_max:03/31/2025"
ALL_FILTERS = {
    "max_results": 3,
    "freshness": "pw",
    "country": "de",
    "language": "de",
    "safe_search": "strict",
    "include_domains": ["a.org", "b.org"],
    "exclude_domains": ["c.org"],
}
SITES = "tolls (site:a.org OR site:b.org) -site:c.org"
BRAVE = {
    "q": "tolls",
    "freshness": "pw",
    "country": "DE",
    "search_lang": "de",
    "safesearch": "strict",
    "goggles": "$discard\n$boost,site=a.org\n$boost,site=b.org\n$discard,site=c.org",
}
TAVILY = {
    "query": "tolls",
    "max_results": 3,
    "search_depth": "basic",
    "include_published_date": True,
    "time_range": "week",
    "country": "germany",
    "language": "de",
    "include_domains": ["a.org", "b.org"],
    "exclude_domains": ["c.org"],
    "safe_search": True,
}
PARALLEL = {"objective": "tolls", "search_queries": ["tolls"]}
CALL = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
FIELDS = {
    "serper": {"q": SITES, "num": 3, "tbs": "qdr:w", "gl": "de", "hl": "de"},
    "tavily": TAVILY,
    "tavily-keyless": TAVILY,
    "brave": BRAVE | {"count": "3", "extra_snippets": "true", "result_filter": "web", "text_decorations": "false"},
    "bravecontext": BRAVE | {"maximum_number_of_urls": "3", "maximum_number_of_tokens": "4096"},
    "serpapi": {"engine": "google", "q": SITES, "tbs": "qdr:w", "gl": "de", "hl": "de"}
    | {"safe": "active", "api_key": KEY},
    "firecrawl": {"query": "tolls", "limit": 3, "tbs": "qdr:w", "country": "DE"}
    | {"includeDomains": ["a.org", "b.org"], "safe": True},
    "searxng": {"q": SITES, "format": "json", "language": "de-DE", "time_range": "week", "safesearch": "2"},
    "exa": {
        "query": "tolls",
        "numResults": 3,
        "contents": {"highlights": {"maxCharacters": 1500}},
        "startPublishedDate": f"{WEEK_AGO}T00:00:00.000Z",
        "userLocation": "DE",
        "includeDomains": ["a.org", "b.org"],
        "moderation": True,
    },
    "exa-keyless": CALL | {"params": {"name": "web_search_exa", "arguments": {"query": "tolls", "numResults": 10}}},
    "parallel": PARALLEL
    | {
        "mode": "fast",
        "advanced_settings": {
            "max_results": 3,
            "location": "de",
            "excerpt_settings": {"max_chars_per_result": 1500},
            "source_policy": {"include_domains": ["a.org", "b.org"], "after_date": str(WEEK_AGO)},
        },
    },
    "parallel-keyless": CALL | {"params": {"name": "web_search", "arguments": PARALLEL}},
    "duckduckgo": {"q": SITES, "kl": "de-de", "df": "w", "kp": "1"},
    "wikipedia": {"q": "tolls", "limit": "3"},
}


class Sent:
    def __init__(self, provider, text="tolls", **options):
        provider = build(provider) if isinstance(provider, str) else provider
        self.query, notes = provider.adapt(Settings().updated(options).query(text))
        self.request, self.note = provider.request(self.query), " ".join(notes)
        self.url, self.headers = str(self.request.url.copy_with(query=None)), self.request.headers
        self.fields = json.loads(self.request.content or "null") or dict(self.request.url.params)


@pytest.mark.parametrize("name", NAMES)
def test_every_filter_at_once(name):
    assert Sent(name, **ALL_FILTERS).fields == FIELDS[name]


@pytest.mark.parametrize(
    ("name", "line", "header", "value"),
    [
        ("serper", "POST https://google.serper.dev/search", "x-api-key", KEY),
        ("tavily", "POST https://api.tavily.com/search", "authorization", f"Bearer {KEY}"),
        ("tavily-keyless", "POST https://api.tavily.com/search", "x-tavily-access-mode", "keyless"),
        ("brave", "GET https://api.search.brave.com/res/v1/web/search", "x-subscription-token", KEY),
        ("bravecontext", "GET https://api.search.brave.com/res/v1/llm/context", "x-subscription-token", KEY),
        ("serpapi", "GET https://serpapi.com/search.json", "authorization", None),
        ("firecrawl", "POST https://api.firecrawl.dev/v2/search", "authorization", f"Bearer {KEY}"),
        ("searxng", "GET https://searx.example/search", "accept", "application/json, text/html;q=0.9"),
        ("exa", "POST https://api.exa.ai/search", "x-api-key", KEY),
        ("exa-keyless", "POST https://mcp.exa.ai/mcp", "accept", "application/json, text/event-stream"),
        ("parallel", "POST https://api.parallel.ai/v1/search", "x-api-key", KEY),
        ("parallel-keyless", "POST https://search.parallel.ai/mcp", "x-api-key", None),
        ("duckduckgo", "GET https://html.duckduckgo.com/html/", "accept", "text/html"),
        ("wikipedia", "GET https://en.wikipedia.org/w/rest.php/v1/search/page", "user-agent", "websearch-core/0.1.0"),
    ],
)
def test_a_plain_search_goes_to_the_real_address_with_no_note(name, line, header, value, standin):
    sent = Sent(name)

    assert (f"{sent.request.method} {sent.url}", sent.headers.get(header), sent.note) == (line, value, "")
    assert None not in sent.fields.values()
    # The stand-in knows it by its Host header alone.
    by_host = httpx.request(
        sent.request.method,
        standin.url + sent.request.url.raw_path.decode(),
        headers=sent.headers,
        content=sent.request.content,
    )
    assert build(name).read(by_host, sent.query)


@pytest.mark.parametrize(
    ("name", "options", "fields"),
    [
        ("serper", {"freshness": RANGE, "max_results": 50}, {"tbs": GOOGLE_RANGE, "num": 10}),
        ("serpapi", {"language": "zh", "category": "news"}, {"hl": "zh-cn", "tbm": "nws", "num": None}),
        ("serpapi", {"language": "zh-Hant", "safe_search": "off"}, {"hl": "zh-tw", "safe": "off"}),
        ("tavily", {"freshness": RANGE}, {"start_date": "2025-03-01", "end_date": "2025-03-31", "time_range": None}),
        ("tavily", {"max_results": 50, "country": "uk"}, {"max_results": 20, "country": "united kingdom"}),
        ("tavily", {"category": "news", "safe_search": "off"}, {"topic": "news", "safe_search": None}),
        ("brave", {"language": "ja", "freshness": RANGE}, {"search_lang": "jp", "freshness": RANGE}),
        ("brave", {"language": "zh", "country": "TW"}, {"search_lang": "zh-hant"}),
        ("brave", {"language": "pt_PT", "max_results": 50}, {"search_lang": "pt-pt", "count": "20"}),
        ("brave", {"language": "no", "max_results": 50, "category": "news"}, {"search_lang": "nb", "count": "50"}),
        ("bravecontext", {"country": "GR", "max_results": 30}, {"country": "GR", "count": "30"}),
        ("firecrawl", {"exclude_domains": "c.org"}, {"excludeDomains": ["c.org"], "includeDomains": None}),
        ("firecrawl", {"category": "news"}, {"sources": [{"type": "news"}]}),
        ("searxng", {"category": "Social Media", "language": "en"}, {"categories": "social media", "language": "en"}),
        ("exa", {"freshness": RANGE}, {"endPublishedDate": "2025-03-31T23:59:59.999Z"}),
        ("duckduckgo", {}, {"kl": "wt-wt"}),
        ("duckduckgo", {"country": "GB"}, {"kl": "uk-en"}),
        ("duckduckgo", {"country": "CA", "language": "fr"}, {"kl": "ca-fr"}),
        ("duckduckgo", {"language": "ja"}, {"kl": "jp-jp"}),
        ("duckduckgo", {"language": "en"}, {"kl": "us-en"}),
        ("duckduckgo", {"language": "pt-PT"}, {"kl": "pt-pt"}),
    ],
)
def test_a_filter_in_the_providers_own_spelling(name, options, fields):
    sent = Sent(name, **options)

    assert ({field: sent.fields.get(field) for field in fields}, sent.note) == (fields, "")


@pytest.mark.parametrize(
    ("name", "options", "fields", "words"),
    [
        ("serper", {"safe_search": True, "category": "science"}, {}, "category science, safe search"),
        ("serper", {"include_domains": [f"s{n}.org" for n in range(40)]}, {"q": "tolls", "num": 10}, "domain"),
        ("tavily", {"country": "HK"}, {"country": None}, "country"),
        ("tavily", {"country": "DE", "category": "news"}, {"country": None}, "country"),
        ("brave", {"country": "IE", "language": "cy"}, {"country": None, "search_lang": None}, "country, language"),
        ("firecrawl", {"category": "news", "freshness": "day"}, {"tbs": None, "limit": 10}, "Freshness"),
        ("exa", {"include_domains": "a.org", "exclude_domains": "x.a.org"}, {"excludeDomains": None}, "domain"),
        ("parallel", {"freshness": RANGE}, {}, "Freshness"),
        ("parallel-keyless", {"include_domains": "a.org"}, {}, "domain"),
        ("searxng", {"freshness": f"{WEEK_AGO}to{WEEK_AGO}"}, {"time_range": "month"}, "Freshness"),
        ("searxng", {"country": "DE"}, {"language": None}, "country"),
        ("duckduckgo", {"freshness": "2001-01-01to2002-01-01"}, {"df": None}, "Freshness"),
        ("duckduckgo", {"country": "KE"}, {"kl": "wt-wt"}, "country"),
        ("wikipedia", {"freshness": "day"}, {}, "Freshness"),
    ],
)
def test_a_filter_that_the_provider_cannot_take_is_left_out_and_reported(name, options, fields, words):
    sent = Sent(name, **options)

    assert {field: sent.fields.get(field) for field in fields} == fields
    assert words in sent.note


def test_news_has_its_own_path():
    assert Sent("serper", category="news").url == "https://google.serper.dev/news"
    assert Sent("brave", category="news").url == "https://api.search.brave.com/res/v1/news/search"


@pytest.mark.parametrize(("name", "limit"), [("tavily", 400), ("firecrawl", 500), ("wikipedia", 300)])
def test_a_long_query_is_cut_at_a_word_and_the_model_is_told(name, limit):
    sent = Sent(name, "harbours " * 99 + "end")

    assert limit - 10 < len(sent.query.text) <= limit and sent.query.text.endswith(" harbours")
    assert "shortened" in sent.note


def test_brave_counts_words_too():
    assert Sent("brave", "a b " * 40 + "c").fields["q"].split() == ["a", "b"] * 25


def test_a_long_query_makes_room_for_its_domain_filter():
    text = Sent("duckduckgo", "harbours " * 99 + "end", include_domains="a.org").fields["q"]

    assert len(text) < 500 and text.startswith("site:a.org harbours")


def test_an_unclosed_quote_cannot_swallow_the_domain_filter():
    assert Sent("serper", '27" monitor', include_domains="a.org").fields["q"] == 'site:a.org 27" monitor'


@pytest.mark.parametrize(
    ("name", "text", "sent"),
    [
        ("searxng", "!!g css :hover !important <3", '"!!g" css ":hover" "!important" "<3"'),
        ("searxng", "a < b: <details> wow!", "a < b: <details> wow!"),
        ("duckduckgo", r"\begin !w tides", r'"\begin" "!w" tides'),
        ("serper", "site:a.org !w -cheap", "site:a.org !w -cheap"),
    ],
)
def test_commands_in_a_query_stay_text(name, text, sent):
    assert Sent(name, text).fields["q"] == sent


@pytest.mark.parametrize(
    ("text", "query", "included", "excluded"),
    [
        ("tolls site:a.org", "tolls", ["a.org"], None),
        ("(site:a.org OR SITE:www.b.org) tolls -site:c.org", "tolls", ["a.org", "b.org"], ["c.org"]),
        ("site:https://a.org/canals/panama tolls", "canals panama tolls", ["a.org"], None),
        ("site:.gov tolls", "tolls", ["gov"], None),
        ("site:a.org", "a.org", ["a.org"], None),
        ('"the site:a.org operator"', '"the site:a.org operator"', None, None),
        ("building site: rules", "building site: rules", None, None),
        ("website:a.org", "website:a.org", None, None),
    ],
)
def test_site_becomes_a_filter_where_it_is_not_an_operator(text, query, included, excluded):
    fields = Sent("tavily", text).fields

    assert [fields.get(name) for name in ("query", "include_domains", "exclude_domains")] == [query, included, excluded]


def test_site_cannot_widen_the_developers_domains():
    sent = Sent("tavily", "tolls site:evil.test", include_domains="a.org")

    assert sent.fields["include_domains"] == ["a.org"] and "evil.test is outside" in sent.note


def test_other_operators_are_reported_where_they_do_nothing():
    assert Sent("exa", "jaguar -car filetype:pdf").note == "exa reads -car filetype: as plain words."


WORDS = st.sampled_from(["site:", "-site:", "a.org", "(", ")", '"', " ", " OR ", "!", ":", "&q=", "#", "港" * 300])


@given(
    st.lists(WORDS | st.text(max_size=5), min_size=1).map("".join).map(one_line).filter(bool), st.sampled_from(NAMES)
)
def test_any_text_arrives_whole_in_one_field_and_within_the_limit(text, name):
    sent = Sent(name, text, exclude_domains="c.org")
    fields = sent.fields.get("params", {}).get("arguments", sent.fields)

    assert 0 < len(sent.query.text) <= build(name).max_chars
    assert sent.query.text in (fields.get("q"), fields.get("query"), fields.get("objective"))


@pytest.mark.parametrize(
    ("name", "field", "values"),
    [
        ("serper", "page", [None, 2, 3]),
        ("serpapi", "start", [None, "10", "20"]),
        ("searxng", "pageno", [None, "2", "3"]),
    ],
)
def test_more_than_ten_results_are_paged(name, field, values, serve):
    page = json.dumps(good_body(name, 10))
    server = serve([Reply(page.replace("canal-tolls", f"page-{n}")) for n in range(5)])

    with WebSearch([build(name, server)], max_tokens=100_000) as web:
        assert len(web.search("tolls", max_results=25).results) == 25

    assert [(r.json if r.body else r.params).get(field) for r in server.requests] == values


def test_a_page_one_row_short_does_not_buy_another(serve):
    server = serve(Reply(good_body("serper", 9)))

    with WebSearch([build("serper", server)]) as web:
        assert web.search("tolls", max_results=10).requests == 1


@pytest.mark.parametrize(("more", "offsets"), [(True, [None, "1"]), (False, [None])])
def test_brave_pages_while_it_says_there_is_more(more, offsets, serve):
    server = serve(Reply(good_body("brave", 16) | {"query": {"more_results_available": more}}))

    with WebSearch([build("brave", server)]) as web:
        web.search("tolls", max_results=40)

    assert [request.params.get("offset") for request in server.requests] == offsets


def test_brave_context_passes_on_its_options():
    options = {"max_results": 8, "candidate_count": 30, "max_tokens": 500, "max_snippets": 9}
    options |= {"max_tokens_per_url": 600, "max_snippets_per_url": 2, "context_threshold_mode": "Strict"}

    assert Sent(build("bravecontext", **options)).fields == {
        "q": "tolls",
        "count": "30",
        "maximum_number_of_urls": "8",
        "maximum_number_of_tokens": "1024",
        "maximum_number_of_snippets": "9",
        "maximum_number_of_tokens_per_url": "600",
        "maximum_number_of_snippets_per_url": "2",
        "context_threshold_mode": "strict",
    }


def test_wikipedia_names_the_operator_and_follows_the_language():
    wikipedia = build("wikipedia", app="Küste/1.0\n", contact="ops@example.org")

    sent = Sent(wikipedia, language="nb")

    assert sent.headers["user-agent"] == "K%C3%BCste/1.0 (ops@example.org) websearch-core/0.1.0"
    assert (sent.request.url.host, sent.note) == ("no.wikipedia.org", "")
    assert wikipedia.shared_limit(sent.query) == "https://no.wikipedia.org"
    assert (wikipedia.rate_limit.per_minute, build("wikipedia").rate_limit.per_minute) == (200, 10)


def test_searxng_sends_a_password_as_basic_auth():
    sent = Sent(build("searxng", endpoint="https://me:p%2Fss@w@searx.example/sub/"))

    assert sent.url == "https://searx.example/sub/search"
    assert sent.headers["authorization"] == f"Basic {base64.b64encode(b'me:p/ss@w').decode()}"
