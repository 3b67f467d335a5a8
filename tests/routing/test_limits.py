import asyncio
import threading
import time
from email.utils import formatdate
from itertools import pairwise

import pytest

from tests.support.backends import KEY, Scripted, outcomes, tavily, tavily_body
from tests.support.server import Reply
from websearch_core import InvalidQuery, RateLimit, RateLimited, WebSearch
from websearch_core.providers import Brave, Wikipedia

GOOD = Reply(tavily_body("https://example.org/tolls"))


async def at_once(web, count, **options):
    searches = (web.asearch(f"query {n}", **options) for n in range(count))
    return await asyncio.gather(*searches, return_exceptions=True)


def refusal(web, provider="tavily"):
    with pytest.raises(RateLimited) as raised:
        web.search("refused", provider=provider)
    return raised.value


async def test_starts_are_spaced(serve):
    starts = []
    web = WebSearch(tavily(serve(GOOD), rate_limit="10/second"), on_send=lambda _: starts.append(time.monotonic()))
    began = time.monotonic()
    assert all(response.results for response in await at_once(web, 5))
    assert all(start - began >= n / 10 for n, start in enumerate(starts))


async def test_a_slow_hook_cannot_bunch_requests_up(serve):
    arrivals, release = [], asyncio.Event()
    server = serve(lambda request: arrivals.append(time.monotonic()) or GOOD)
    web = WebSearch(tavily(server, rate_limit=5), on_send=lambda _: release.wait())
    asyncio.get_running_loop().call_later(0.6, release.set)
    await at_once(web, 3)
    assert min(later - earlier for earlier, later in pairwise(arrivals)) > 0.08


async def test_a_slot_is_held_until_the_body_is_read(serve):
    active, most, lock = [], [], threading.Lock()

    def body():
        with lock:
            active.append(1)
            most.append(len(active))
        time.sleep(0.1)
        active.pop()
        yield b'{"results": []}'

    await at_once(WebSearch(tavily(serve(lambda _: Reply(body())), rate_limit=RateLimit(concurrency=2))), 6)
    assert (len(most), max(most)) == (6, 2)


@pytest.mark.parametrize("limit", [{"concurrency": 1}, {"per_second": 1}])
async def test_the_wait_is_bounded_and_a_refusal_sends_nothing(standin, limit):
    standin.set(tavily={"latency": 0.5})
    web = WebSearch(tavily(standin, rate_limit=RateLimit(**limit, max_wait=0.1)))
    answered, refused = await at_once(web, 2, provider="tavily")
    assert answered.results
    assert (refused.reason, standin.count("tavily")) == ("wait", 1)


def test_a_full_minute_refuses_at_once_and_the_chain_moves_on(standin):
    web = WebSearch([tavily(standin, rate_limit="2/min"), Scripted()])
    responses = [web.search(f"query {n}") for n in range(3)]
    assert outcomes(responses[2]) == [("tavily", "skipped"), ("scripted", "answered")]
    error = refusal(web)
    assert (error.reason, standin.count("tavily")) == ("minute", 2)
    assert 50 < error.retry_after <= 60


def test_a_veto_spends_no_start(standin):
    web = WebSearch(tavily(standin, rate_limit="1/minute"))
    with pytest.raises(ZeroDivisionError):
        web.search("vetoed", on_send=lambda _: 1 / 0)
    assert web.search("allowed").results


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("30", 30),
        ("in two minutes", 120),
        (None, 5),
        ("soon", 5),
        (formatdate(0, usegmt=True), 5),
        ("99999", 3600),
    ],
)
def test_a_429_blocks_everyone_for_as_long_as_it_asks(standin, header, seconds):
    header = formatdate(time.time() + 120, usegmt=True) if header == "in two minutes" else header
    standin.set(tavily={"status": 429, "retry_after": header})
    provider = tavily(standin)
    assert refusal(WebSearch(provider)).reason == "provider"
    blocked = refusal(WebSearch(provider))
    assert (blocked.reason, standin.count("tavily")) == ("blocked", 1)
    assert seconds - 3 < blocked.retry_after <= seconds


async def test_parallel_calls_on_a_key_allowed_one_a_second_are_all_answered(serve):
    allowed_at, lock = [0.0], threading.Lock()
    too_fast = {"error": {"code": "RATE_LIMITED", "detail": "Too fast", "meta": {"rate_limit": 1}}}

    def brave(request):
        with lock:
            if time.monotonic() < allowed_at[0]:
                return Reply(too_fast, 429)
            allowed_at[0] = time.monotonic() + 1
        return Reply({"type": "search", "web": {"results": [{"url": "https://example.org/", "title": "A"}]}})

    server = serve(brave)
    web = WebSearch(Brave(api_key=KEY, endpoint=server.url))
    assert all(response.results for response in await at_once(web, 3))
    sent = len(server.requests)
    assert all(response.results for response in await at_once(web, 3, country="US"))
    assert len(server.requests) == sent + 3  # the 429 taught it the rate


def test_one_limiter_serves_a_wiki_for_the_whole_process(serve):
    server = serve(Reply("You are making too many requests", 429, "text/plain", {"Retry-After": 30}))
    reasons = [refusal(WebSearch(Wikipedia(endpoint=server.url)), "wikipedia").reason for _ in range(2)]
    assert (reasons, len(server.requests)) == (["provider", "blocked"], 1)


def test_each_wikipedia_holds_the_shared_count_against_its_own_limit(serve):
    server = serve(Reply({"pages": []}))
    strict, generous = (WebSearch(Wikipedia(endpoint=server.url, rate_limit=f"{n}/minute")) for n in (1, 2))
    strict.search("one")
    generous.search("two")
    assert [refusal(web, "wikipedia").reason for web in (strict, generous)] == ["minute", "minute"]


@pytest.mark.parametrize("limit", ["fast", "0/second", -1, "5/fortnight"])
def test_an_unreadable_limit_is_refused(standin, limit):
    with pytest.raises(InvalidQuery, match="rate_limit"):
        tavily(standin, rate_limit=limit)
