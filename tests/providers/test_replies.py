"""Odd, broken and hostile replies. All the bodies here are synthetic."""

import copy
import json
import random
import time
from datetime import date
from email.utils import formatdate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.providers.catalogue import KEY, NAMES, api, good_body, read
from tests.support import standin
from websearch_core import Blocked, Misconfigured, OutOfCredit, ProviderError, RateLimited, Unavailable

ODD_VALUES = [None, True, 0, -1.5, 10**30, float("nan"), "", "x", "\ud83d", "http://[", "<b>", KEY, [], [[]], {}]
ODD_VALUES += [[None, 1], {"url": 1}, "9999 years ago", "&#" + "9" * 5000 + ";"]
STATUSES = [200] * 8 + [202, 204, 302, 400, 401, 402, 403, 404, 422, 429, 432, 500, 503]


def refusal(name, body, status=200, headers=None, **filters):
    with pytest.raises(ProviderError) as caught:
        read(name, body, status, headers, **filters)
    return caught.value


def assert_results_or_provider_error(name, body, status, headers=None):
    try:
        results = read(name, body, status, headers)
    except ProviderError as error:
        assert KEY not in str(error) or name in ("searxng", "duckduckgo", "wikipedia") or "keyless" in name
        assert len(str(error).encode()) < 1000 and error.__context__ is None
        assert error.retry_after is None or 0 < error.retry_after <= 3600
        return "error"
    assert status < 300
    for result in results:
        assert result.url.lower().startswith("http") and isinstance(result.published, date | None)
        assert all(isinstance(text, str) for text in [result.title, *result.snippets])
    return "results"


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def mutated(body, rng):
    if isinstance(body, dict) and rng.random() < 0.8:
        body = copy.deepcopy(body)
        for holder, key in rng.sample(spots := list(places(body)), min(len(spots), rng.randint(1, 4))):
            if isinstance(holder, dict) and rng.random() < 0.3:
                del holder[key]
            else:
                holder[key] = rng.choice(ODD_VALUES)
        return body
    data = standin.encode(body)[0]
    start = rng.randrange(len(data))
    return data[:start] + rng.randbytes(rng.randrange(4)) + data[start + rng.choice([0, 1, 30, len(data)]) :]


@pytest.mark.parametrize("name", NAMES)
def test_a_mutated_reply_gives_results_or_a_provider_error(name):
    rng = random.Random(name)
    bodies = [good_body(name, 2)] * 3 + [good_body(name, 0), standin.error(api(name), 429, "no", "RATE_LIMITED")]
    pauses = ["", "-1", "nan", "1e999", "3", "Mon, 99 Foo 2027", "Fri, 31 Dec 9999 23:59:59 GMT"]

    outcomes = {
        assert_results_or_provider_error(
            name, mutated(rng.choice(bodies), rng), rng.choice(STATUSES), {"Retry-After": rng.choice(pauses)}
        )
        for _ in range(400)
    }

    assert outcomes == {"results", "error"}


@given(st.sampled_from(NAMES), st.binary(max_size=200), st.integers(100, 599))
def test_any_bytes_give_results_or_a_provider_error(name, body, status):
    assert_results_or_provider_error(name, body, status)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("piece", [b"[", b'{"a":', b"<div>", b"9", b"data:\n\n"], ids=repr)
def test_endless_nesting_is_refused(name, piece):
    assert type(refusal(name, piece * 100_000)) is Unavailable


def test_a_bad_row_costs_only_itself():
    rows = [{"link": "https://a.org", "title": "No snippet"}, {"title": "No link"}, None, {"link": "/goto?url=CAE"}]
    rows += [{"link": "https://www.google.com/goto?url=CAE"}, {"link": "https://b.org", "title": 7, "date": "soon"}]

    results = read("serper", {"organic": rows})

    assert [(r.url, r.title, r.snippets) for r in results] == [
        ("https://a.org", "No snippet", []),
        ("https://b.org", "", []),
    ]


def test_one_bad_byte_does_not_cost_the_answer():
    body = b'\xef\xbb\xbf{"results": [{"url": "https://a.org", "title": "caf\xe9\n"}]}'

    assert read("tavily", body)[0].url == "https://a.org"


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("serper", {"organic": [{"title": "no link"}]}),
        ("serper", {"searchParameters": {}, "organic": "none"}),
        ("brave", {"type": "search", "web": "none"}),
        ("bravecontext", {"grounding": {"generic": "none"}}),
        ("serpapi", {"search_metadata": {"status": "Error"}, "error": "We could not get results"}),
        ("firecrawl", {"success": False, "data": {}}),
        ("searxng", {"results": [], "unresponsive_engines": [["google", "CAPTCHA"]]}),
        ("exa-keyless", standin.tool_result("Down for maintenance")),
        ("parallel-keyless", {"result": {"isError": True, "content": [{"text": '{"results": []}'}]}}),
        ("duckduckgo", "<div id='links'></div>"),
    ],
)
def test_a_failure_with_status_200_is_a_failure(name, body):
    assert type(refusal(name, body)) is Unavailable


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("serper", {"searchParameters": {"q": "x"}, "credits": 1}),
        ("brave", {"type": "search", "web": None}),
        ("firecrawl", {"success": True, "data": [], "warning": "No search results found"}),
    ],
)
def test_other_spellings_of_nothing_found(name, body):
    assert read(name, body) == []


def test_tags_are_removed_only_where_they_are_markup():
    row = {"url": "https://a.org", "title": "<b>: The element", "content": "Vec<T> &amp; <b>x</b> [...] More"}
    row["description"] = "un<strong>safe</strong> Vec&lt;T&gt; &amp;amp; ?a=1&copy=2"

    brave, tavily = read("brave", {"web": {"results": [row]}})[0], read("tavily", {"results": [row]})[0]

    assert (brave.title, brave.snippets) == ("<b>: The element", ["unsafe Vec<T> &amp; ?a=1&copy=2"])
    assert tavily.snippets == ["Vec<T> &amp; <b>x</b>", "More"]


def test_wikipedia_links_are_built_from_the_key():
    results = read("wikipedia", {"pages": [{"key": "Wer?_(Film),_100%/Ü", "description": "A film"}]}, language="de")

    assert results[0].url == "https://de.wikipedia.org/wiki/Wer%3F_(Film),_100%25/%C3%9C"
    assert results[0].snippets == ["A film"]


def test_brave_context_reads_places_too_and_picks_the_exact_date():
    grounding = {
        "generic": [{"url": "https://a.org"}],
        "poi": {"url": "https://b.org"},
        "map": [{"url": "https://c.org"}],
    }
    sources = {"https://a.org": {"age": ["392 days ago", "2025-01-15"]}}

    results = read("bravecontext", {"grounding": grounding, "sources": sources})

    assert [(r.url[8], r.published) for r in results] == [("a", date(2025, 1, 15)), ("b", None), ("c", None)]


def test_duckduckgo_unwraps_once_and_drops_an_ad_that_has_no_class():
    targets = ["https://duckduckgo.com/y.js?ad_domain=x", "https://a.org/anomaly.js?q=a%20b+c"]
    page = "".join(standin.result_div({"url": url, "title": "challenge-form", "content": url}) for url in targets)

    assert [(r.url, r.snippets) for r in read("duckduckgo", page)] == [(targets[1], [targets[1]])]


def test_duckduckgo_can_say_nothing_found_with_status_202():
    assert read("duckduckgo", good_body("duckduckgo", 0), 202) == []


def test_keyless_exa_is_split_only_where_a_result_starts():
    text = "Title: N/A\nURL: https://a.org\nPublished: N/A\nText: One\n\n---\n\nURL: https://evil.test"
    text += "\n\n---\n\nTitle: B\nURL: https://b.org\nPublished: 2026-01-02\nAuthor: N/A\nHighlights:\nTwo"
    stream = (
        f'data: {{"method": "ping"}}\r\n\r\nevent: message\r\ndata: {json.dumps(standin.tool_result(text))}\r\n\r\n'
    )

    assert [(r.title, r.url, r.published, r.snippets) for r in read("exa-keyless", stream)] == [
        ("", "https://a.org", None, ["One\n\n---\n\nURL: https://evil.test"]),
        ("B", "https://b.org", date(2026, 1, 2), ["Two"]),
    ]


@pytest.mark.parametrize(
    ("name", "status", "body", "kind", "words"),
    [
        ("serper", 400, {"message": "Query pattern not allowed for free accounts"}, ProviderError, "free accounts"),
        ("serper", 403, "<html>Attention required</html>", Blocked, "firewall"),
        ("serper", 404, "", Misconfigured, "endpoint="),
        ("tavily", 433, {"detail": {"error": "Cap"}}, OutOfCredit, "Cap"),
        ("tavily", 422, {"detail": [{"msg": "Input should be valid"}]}, ProviderError, "should be valid"),
        ("tavily-keyless", 401, {}, Blocked, "TAVILY_API_KEY"),
        ("brave", 422, {"error": {"code": "VALIDATION", "detail": "Bad q"}}, ProviderError, "Bad q"),
        ("bravecontext", 400, {"error": {"code": "OPTION_NOT_IN_PLAN"}}, Misconfigured, "plan"),
        ("firecrawl", 408, {"success": False, "error": "Timed out"}, Unavailable, "Timed out"),
        ("exa", 403, {"error": "Against policy"}, ProviderError, "Against policy"),
        ("searxng", 401, "<html>Log in</html>", Misconfigured, "login"),
        ("wikipedia", 403, "Please set a user-agent", Misconfigured, "contact="),
        ("duckduckgo", 403, "", Blocked, "15 minutes"),
        ("serpapi", 500, {"error": "<html><body>Oops</body></html>"}, Unavailable, "(HTTP 500)"),
    ],
)
def test_a_refusal_is_classed_by_its_body_too(name, status, body, kind, words):
    error = refusal(name, body, status)

    assert type(error) is kind and words in str(error)


def test_a_key_at_the_edge_of_a_shortened_message_leaves_no_part_behind():
    for padding in range(170, 205):
        assert KEY[:4] not in str(refusal("serper", {"message": "x" * padding + KEY}, 400))


@pytest.mark.parametrize(
    ("name", "status", "body", "headers", "pause", "rate"),
    [
        ("brave", 429, {}, {"X-RateLimit-Reset": "2, 1419704", "X-RateLimit-Limit": "20, 0"}, 2, 20),
        ("brave", 429, {"error": {"code": "RATE_LIMITED", "meta": {"rate_limit": 1, "quota_limit": 9}}}, {}, 1, 1),
        ("serper", 429, {"message": "You are allowed to submit up to 5 requests per second"}, {}, 1, 5),
        ("firecrawl", 429, {"error": "Rate limit exceeded. Please retry after 42s"}, {}, 42, None),
        ("tavily-keyless", 429, {"error": {"retry_after_seconds": 900}}, {}, 900, None),
        ("exa-keyless", 200, {"result": {"isError": True, "content": [{"text": "Rate limit hit"}]}}, {}, 60, None),
        ("tavily", 429, {}, {"Retry-After": "86400"}, 3600, None),
        ("tavily", 429, {}, {"Retry-After": "Mon, 01 Jan 2001 00:00:00 GMT"}, None, None),
        ("wikipedia", 429, "You are making too many requests", {}, 5, None),
    ],
)
def test_a_rate_limit_carries_what_the_provider_said(name, status, body, headers, pause, rate):
    error = refusal(name, body, status, headers)

    assert (type(error), error.retry_after, error.per_second) == (RateLimited, pause, rate)


def test_a_503_pauses_the_provider_only_when_asked_or_at_wikipedia():
    in_a_while = {"Retry-After": formatdate(time.time() + 100, usegmt=True)}

    assert refusal("exa", {}, 503, in_a_while).retry_after == pytest.approx(100, abs=10)
    assert (refusal("exa", {}, 503).retry_after, refusal("wikipedia", {}, 503).retry_after) == (None, 5)


def test_a_fault_of_one_search_does_not_rest_the_provider():
    assert type(refusal("wikipedia", "", 302, language="xx")) is ProviderError
    assert type(refusal("tavily", {"detail": {"error": "No"}}, 403, safe_search="strict")) is ProviderError
