import asyncio
import gzip
import logging
import socket
import threading
import time
import tracemalloc
from datetime import date, timedelta

import pytest

from tests.support.backends import KEY, Scripted, eventually, outcomes, serper, tavily, tavily_body
from tests.support.server import Reply
from websearch_core import (
    AllProvidersFailed,
    InvalidQuery,
    Misconfigured,
    ProviderError,
    Unavailable,
    WebSearch,
)
from websearch_core.providers import Tavily
from websearch_core.routing import health

FAULTS = [
    {"status": 401},
    {"status": 429},
    {"status": 500},
    {"mode": "hang"},
    {"mode": "drip", "drip": 0.05},
    {"mode": "html"},
    {"mode": "truncated"},
    {"mode": "huge"},
]
GOOD = Reply(tavily_body("https://example.org/tolls"))


def peak_megabytes(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("fault", FAULTS, ids=str)
def test_any_fault_in_the_first_provider_gives_the_seconds_results(standin, fault):
    standin.set(tavily=fault)
    web = WebSearch([tavily(standin, timeout=0.5), serper(standin)], hedge=False)

    response, megabytes = peak_megabytes(lambda: web.search("canal tolls"))

    assert outcomes(response) == [("tavily", "failed"), ("serper", "answered")]
    assert isinstance(response.attempts[0].error, ProviderError)
    assert [result.providers for result in response.results] == [["serper"]] * 5
    assert megabytes < 30


@pytest.mark.parametrize("kind", ["compressed", "no length"])
def test_the_size_cap_holds_when_the_size_is_not_declared(serve, kind):
    bomb = Reply(gzip.compress(b" " * 100_000_000), headers={"Content-Encoding": "gzip"})
    server = serve(bomb if kind == "compressed" else Reply(b" " * 100_000 for _ in range(2000)))

    def search():
        with pytest.raises(Unavailable, match="larger than the limit of 5 MB"):
            WebSearch(tavily(server)).search("canal tolls", provider="tavily")

    assert peak_megabytes(search)[1] < 30
    assert len(server.requests) == 1


def test_a_compressed_reply_is_read(serve):
    body = gzip.compress(b'{"results": [{"url": "https://example.org/", "title": "Tolls"}]}')
    server = serve(Reply(body, headers={"Content-Encoding": "gzip"}))
    assert WebSearch(tavily(server)).search("tolls").results[0].title == "Tolls"


def test_an_honest_nothing_ends_the_search_unless_told_otherwise(standin):
    standin.set(tavily={"mode": "empty"})
    chain = [tavily(standin), serper(standin)]
    assert WebSearch(chain).search("xyzzy").results == []
    assert standin.count("serper") == 0
    assert len(WebSearch(chain, fallback_on_empty=True).search("xyzzy").results) == 5


def test_total_failure_names_each_cause_and_the_offline_form(standin):
    standin.set(tavily={"status": 401, "echo_key": True}, serper={"status": 500, "echo_key": True})
    with pytest.raises(AllProvidersFailed, match="--folder") as failure:
        WebSearch([tavily(standin), serper(standin)]).search("canal tolls")
    assert [type(error) for error in failure.value.errors] == [Misconfigured, Unavailable]
    assert KEY not in str(failure.value)


def test_a_pinned_provider_raises_its_own_error_and_no_other_is_asked(standin):
    standin.set(serper={"status": 403})
    web = WebSearch([tavily(standin), serper(standin)])
    with pytest.raises(Misconfigured):
        web.search("canal tolls", provider=" Serper")
    with pytest.raises(InvalidQuery, match="Did you mean 'tavily'"):
        web.search("canal tolls", provider="tavili")
    assert standin.count("tavily") == 0


def test_a_dead_key_costs_one_request_and_one_warning(standin, caplog):
    standin.set(tavily={"status": 401})
    web = WebSearch([tavily(standin), serper(standin)])
    with caplog.at_level(logging.WARNING, "websearch"):
        responses = [web.search(f"query {n}") for n in range(20)]
    assert standin.count("tavily") == 1
    assert outcomes(responses[-1]) == [("tavily", "skipped"), ("serper", "answered")]
    assert len(caplog.records) == 1
    assert "TAVILY_API_KEY" in caplog.text


def test_a_resting_provider_is_probed_and_takes_its_place_again(standin, monkeypatch):
    monkeypatch.setitem(health.RESTS, Misconfigured, (0.1, 0.1))
    standin.set(tavily={"status": 401})
    web = WebSearch([tavily(standin), serper(standin)])
    web.search("one")
    standin.set(tavily={})
    time.sleep(0.15)
    assert [outcomes(web.search(text)) for text in ("two", "three")] == [[("tavily", "answered")]] * 2


def test_one_that_keeps_failing_is_rested_but_still_asked_when_no_other_can_answer():
    first, second = Scripted("first", OSError("down")), Scripted("second")
    web = WebSearch([first, second])
    for n in range(10):
        web.search(f"query {n}")
    assert len(first.queries) == 3

    first.answer, second.answer = None, OSError("down")
    assert web.search("again").results[0].providers == ["first"]


def test_the_last_provider_gets_one_retry_for_a_fault_that_may_pass(serve):
    flaky = serve([Reply({}, 503), GOOD])
    response = WebSearch(tavily(flaky)).search("canal tolls")
    assert (outcomes(response), response.requests) == ([("tavily", "answered")], 2)

    for status, requests in [(500, 2), (400, 1), (401, 1)]:
        broken = serve(Reply({}, status))
        with pytest.raises(AllProvidersFailed):
            WebSearch(tavily(broken)).search("canal tolls")
        assert len(broken.requests) == requests


@pytest.mark.parametrize("hedge", [True, False])
def test_a_short_deadline_leaves_time_for_the_second_provider(standin, hedge):
    standin.set(tavily={"mode": "hang"})
    response = WebSearch([tavily(standin), serper(standin)], hedge=hedge).search("canal tolls", timeout=1.6)
    assert response.results[0].providers == ["serper"]


async def test_a_drip_does_not_beat_the_deadline(standin):
    standin.set(tavily={"mode": "drip", "drip": 0.05})
    with pytest.raises(AllProvidersFailed, match="timed out"):
        await asyncio.wait_for(WebSearch(tavily(standin)).asearch("canal tolls", timeout=0.3), 5)


async def test_cancelling_closes_the_socket_and_asks_no_one_else(standin):
    standin.set(tavily={"mode": "hang"})
    search = asyncio.create_task(WebSearch([tavily(standin), serper(standin)]).asearch("canal tolls"))
    await eventually(lambda: standin.count("tavily"))
    search.cancel()
    with pytest.raises(asyncio.CancelledError):
        await search
    await eventually(lambda: standin.count("tavily", "hangups"))
    assert standin.count("serper") == 0


async def test_cancelling_during_the_handshake_closes_the_socket():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        provider = Tavily(api_key=KEY, endpoint=f"https://127.0.0.1:{listener.getsockname()[1]}/search")
        search = asyncio.create_task(WebSearch(provider).asearch("canal tolls"))
        loop = asyncio.get_running_loop()
        connection, _ = await loop.sock_accept(listener)
        with connection:
            assert await loop.sock_recv(connection, 65536)
            search.cancel()
            assert await asyncio.wait_for(loop.sock_recv(connection, 65536), 3) == b""


def test_on_send_runs_before_each_request_and_a_calls_hook_adds_to_the_instances(standin):
    standin.set(tavily={"status": 500})
    heard = []

    async def also(name):
        heard.append(f"call {name}")

    WebSearch([tavily(standin), serper(standin)], on_send=heard.append).search("canal tolls", on_send=also)
    assert heard == ["tavily", "call tavily", "serper", "call serper"]


@pytest.mark.parametrize("error", [PermissionError("no"), TimeoutError(), Unavailable("mine", "no")], ids=repr)
@pytest.mark.parametrize("multi", [False, True])
def test_what_on_send_raises_ends_the_search(standin, error, multi):
    def veto(name):
        raise error

    with pytest.raises(type(error)) as raised:
        WebSearch([tavily(standin), serper(standin)]).search("canal tolls", on_send=veto, multi=multi)
    assert raised.value is error
    assert standin.count("tavily") + standin.count("serper") == 0


def test_sequential_searches_share_one_connection(standin):
    web = WebSearch(tavily(standin))
    for n in range(100):
        web.search(f"query {n}")
    assert (standin.count("tavily"), standin.count("tavily", "connections")) == (100, 1)


def test_multi_reports_failures_and_stragglers_beside_the_results():
    web = WebSearch([Scripted("broken", OSError("down")), Scripted("quick"), Scripted("slow", delay=60)])
    response = web.search("canal tolls", multi=True)
    assert outcomes(response) == [("broken", "failed"), ("quick", "answered"), ("slow", "cancelled")]
    assert len(response.results) == 5
    assert "broken" in response.note
    assert "slow" in response.note


def test_the_duckduckgo_that_we_add_is_a_last_resort_and_the_note_says_why(standin, serve, monkeypatch):
    page = '<div id="links"><div class="result web-result"><a class="result__a" href="https://a.example/">A</a>'
    duck = serve(Reply(page, content_type="text/html"))
    monkeypatch.setattr("websearch_core.providers.DuckDuckGo.default_endpoint", duck.url)
    monkeypatch.setattr(Tavily, "default_endpoint", f"{standin.url}/tavily/search")
    monkeypatch.setenv("TAVILY_API_KEY", KEY)
    web = WebSearch()
    web.search("quick")
    standin.set(tavily={"latency": 1})
    assert outcomes(web.search("late")) == [("tavily", "answered")]

    standin.set(tavily={"status": 401})
    response = web.search("refused")
    assert response.results[0].providers == ["duckduckgo"]
    assert "tavily" in response.note
    assert "key" in response.note


def test_one_callers_short_deadline_rests_no_one():
    web = WebSearch([Scripted("steady", delay=0.7), Scripted("second")], hedge=False)
    for n in range(3):
        web.search(f"hasty {n}", timeout=0.7)
    assert outcomes(web.search("patient")) == [("steady", "answered")]


def test_pages_in_hand_are_kept_at_the_deadline(serve):
    first = Reply({"organic": [{"link": f"https://a.example/{n}"} for n in range(10)]})
    server = serve(lambda request: first if "page" not in request.json else time.sleep(2) or first)
    response = WebSearch(serper(server)).search("tolls", max_results=20, timeout=1)
    assert (len(response.results), "Further results" in response.note) == (10, True)


def test_a_rough_age_does_not_overrule_the_providers_own_date_filter(serve):
    server = serve(Reply({"organic": [{"link": "https://a.example/", "date": "1 month ago"}]}))
    first, last = (date.today() - timedelta(days) for days in (55, 40))
    assert WebSearch(serper(server)).search("tolls", freshness=f"{first}to{last}").results


def test_a_slow_plain_hook_blocks_neither_the_loop_nor_the_deadline():
    release = threading.Event()
    with pytest.raises(AllProvidersFailed, match="not asked"):
        WebSearch(Scripted()).search("tolls", timeout=0.1, on_send=lambda name: release.wait(10))
    release.set()


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("python not site:spam.example", {"exclude_domains": ["spam.example"]}),
        ("call site:42", {"query": "call site:42"}),
    ],
)
def test_what_only_looks_like_a_site_to_include_is_not_one(serve, typed, sent):
    server = serve(GOOD)
    assert WebSearch(tavily(server)).search(typed).results
    assert server.requests[0].json.items() >= sent.items()
