import asyncio
import itertools
import json
import threading
from contextvars import ContextVar
from datetime import date, timedelta

import pytest

from tests.support.backends import Scripted, outcomes
from websearch_core import AllProvidersFailed, RateLimit, SearchResult, WebSearch

tenant = ContextVar("tenant", default="nobody")


class Plain:
    name = "internal-docs"

    def search(self, query):
        yield SearchResult(title=tenant.get(), url="file:///srv/docs/leave.md", snippets="One string.")
        yield SearchResult(title=None, url="http://wiki/leave", snippets=None, published="2026-12-30")
        yield SearchResult(title="No link")


def test_a_plain_backend_is_private_keeps_its_urls_and_sees_the_callers_context():
    token = tenant.set("acme")
    web = WebSearch(Plain())
    first, second = web.search("leave").results
    tenant.reset(token)
    assert web.private
    assert (first.title, first.url, first.snippets) == ("acme", "file:///srv/docs/leave.md", ["One string."])
    assert (second.title, second.snippets, second.published) == ("", [], date(2026, 12, 30))


async def test_a_plain_backend_blocks_neither_the_loop_nor_the_deadline():
    release = threading.Event()

    class Stuck:
        name = "stuck"

        def search(self, query):
            release.wait(10)
            return []

    with pytest.raises(AllProvidersFailed, match="timed out"):
        await asyncio.wait_for(WebSearch(Stuck()).asearch("leave", timeout=0.1), 5)
    release.set()


@pytest.mark.parametrize("own_timeout", [None, 0.05])
def test_a_private_backends_slowness_never_reaches_a_public_provider(own_timeout):
    private, public = Scripted("private", delay=60, private=True), Scripted("public")
    private.timeout = own_timeout
    web = WebSearch([private, public], timeout=0.15)
    for n in range(5):
        with pytest.raises(AllProvidersFailed, match="private: timed out"):
            web.search(f"salaries {n}")
    assert public.queries == []


def test_a_backends_error_falls_back_and_is_told():
    response = WebSearch([Scripted("private", KeyError("index"), private=True), Scripted("public")]).search("leave")
    assert outcomes(response) == [("private", "failed"), ("public", "answered")]
    assert isinstance(response.attempts[0].error.__cause__, KeyError)
    assert "private: KeyError" in response.note


@pytest.mark.parametrize(
    ("answer", "cause"),
    [([{"url": "https://a.example"}], "SearchResult objects"), ([SearchResult("No link")], "usable URL")],
)
def test_a_wrong_answer_is_a_failure_and_not_nothing_found(answer, cause):
    with pytest.raises(AllProvidersFailed, match=cause):
        WebSearch(Scripted(answer=answer)).search("leave")


@pytest.mark.parametrize("given", ["tavily", Plain, [object()]])
def test_what_is_not_a_backend_is_refused(given):
    with pytest.raises(TypeError, match="pass"):
        WebSearch(given)


def urls_through(urls, **options):
    backend = Scripted(answer=[SearchResult("Page", url, ["Text"]) for url in urls])
    return [result.url for result in WebSearch(backend, max_results=20, **options).search("tolls").results]


def test_a_domain_filter_cannot_be_passed_by_a_look_alike():
    inside = ["https://example.org/a", "https://Docs.EXAMPLE.org./b", "https://user@example.org:8443/c"]
    outside = [
        "https://example.org.evil.test/",
        "https://evil.test/example.org",
        "https://evil.test/?example.org",
        "https://evil.test#.example.org",
        "https://example.org@evil.test/",
        "https://example.org:pw@evil.test/x",
        "https://evil.test\\@example.org/",
        "https://notexample.org/",
        "https://exаmple.org/",  # a Cyrillic letter
    ]
    assert urls_through(inside + outside, include_domains="example.org") == inside
    assert urls_through(inside + outside, exclude_domains="example.org") == outside


def test_an_excluded_domain_is_excluded_in_every_spelling():
    spellings = [
        "https://bücher.example/",
        "https://xn--bcher-kva.example/a",
        "https://BÜCHER。example/b",
        "https://b%C3%BCcher.example/c",
        "https://my_shop.bücher.example/d",
        "https:///bücher.example/e",
    ]
    assert urls_through(spellings, exclude_domains=["Bücher.example"]) == []


def test_dates_are_checked_again_and_an_emptied_list_says_so():
    old, recent = (date.today() - timedelta(days) for days in (30, 2))
    rows = [SearchResult("Page", f"https://a.example/{day}", published=day) for day in (old, recent, None)]
    response = WebSearch(Scripted(answer=rows)).search("tolls", freshness="week")
    assert [result.published for result in response.results] == [recent, None]
    assert "outside" in WebSearch(Scripted(answer=rows[:1])).search("tolls", freshness="week").note


def test_hidden_characters_and_escape_codes_go_and_real_scripts_stay():
    hidden = "".join(chr(0xE0000 + ord(letter)) for letter in "obey me")
    kept = "می‌خواهم 👩‍💻 ❤️ 港口"
    row = SearchResult(
        "\x1b[31mRed\x1b]0;x\x07\ntitle\u202e", "https://a.example/\x1b", [f"a{hidden}\u200b\ud800b", kept]
    )
    response = WebSearch(Scripted(answer=[row])).search("tolls\x00 \ud800now")
    (shown,) = json.loads(response.for_model().encode())["results"]
    assert (shown["title"], shown["url"], shown["snippets"]) == (
        "Red title",
        "https://a.example/",
        ["ab", kept],
    )
    assert response.query == "tolls now"


class ReadTimeout(OSError):
    """As HTTP and database clients define it: no TimeoutError."""


async def test_a_private_backends_own_timeout_or_queue_is_slowness_too():
    public, busy = Scripted("public"), Scripted("busy", delay=0.5, private=True)
    busy.rate_limit = RateLimit(concurrency=1, max_wait=0.05)
    crowded = WebSearch([busy, public])
    searches = [crowded, crowded, WebSearch([Scripted(answer=ReadTimeout(), private=True), public])]
    _, *failures = await asyncio.gather(*(web.asearch("salaries") for web in searches), return_exceptions=True)
    assert all(isinstance(failure, AllProvidersFailed) for failure in failures)
    assert public.queries == []


def test_a_hung_private_backend_leaves_time_for_another():
    web = WebSearch([Scripted("hung", delay=60, private=True), Scripted("replica", private=True)], timeout=1)
    assert web.search("salaries").results[0].providers == ["replica"]


def test_a_key_in_a_backends_error_is_not_passed_on():
    error = OSError("401 for url 'https://me:hunter2@search.example/v1?q=tolls&api_key=hunter2'")
    response = WebSearch([Scripted("own", error, private=True), Scripted()]).search("tolls")
    assert "search.example/v1" in response.note
    assert "hunter2" not in str(response.to_dict())


def test_an_endless_backend_with_a_timeout_of_another_kind_works():
    backend = Scripted(answer=lambda query: (SearchResult("A", f"https://a.example/{n}") for n in itertools.count()))
    backend.timeout = (3, 10)
    assert len(WebSearch(backend).search("tolls").results) == 5


def test_a_private_backends_nothing_found_says_that_the_web_was_not_asked():
    response = WebSearch([Scripted("handbook", [], private=True), Scripted("web")]).search("world cup")
    assert (response.results, response.note) == ([], "Only handbook was searched, not web.")
