import asyncio
import time

import pytest

from tests.support.backends import Scripted, eventually, outcomes, serper, tavily
from websearch_core import RateLimit, WebSearch


async def warmed(providers, **options):
    web = WebSearch(providers, **options)
    for n in range(12):
        await web.asearch(f"warm {n}")
    return web


async def test_a_late_provider_is_hedged_and_the_loser_is_cancelled(standin):
    web = await warmed([tavily(standin), serper(standin)])
    standin.set(reset=True, tavily={"mode": "hang"})
    response = await web.asearch("canal tolls")
    assert outcomes(response) == [("tavily", "cancelled"), ("serper", "answered")]
    assert response.attempts[1].hedge
    await eventually(lambda: standin.count("tavily", "hangups"))


@pytest.mark.parametrize("apart", [0, 0.05])
async def test_one_that_hangs_on_the_very_first_call_is_passed(apart):
    web = WebSearch([Scripted("hung", delay=60), Scripted("second")])

    async def search(number):
        await asyncio.sleep(number * apart)
        return await asyncio.wait_for(web.asearch(f"query {number}"), 5)

    responses = await asyncio.gather(*map(search, range(30)))
    assert all(response.results[0].providers == ["second"] for response in responses)


async def test_a_hedges_nothing_found_stands_when_the_first_stays_silent():
    web = WebSearch([Scripted("hung", delay=60), Scripted("empty", [])])
    assert outcomes(await asyncio.wait_for(web.asearch("xyzzy"), 5)) == [("hung", "cancelled"), ("empty", "answered")]


async def test_a_slow_but_steady_provider_keeps_its_place():
    slow, quick = Scripted("slow", delay=0.6), Scripted("quick")
    web = WebSearch([slow, quick])
    for batch in range(3):
        await asyncio.gather(*(web.asearch(f"query {batch} {n}") for n in range(6)))
    assert quick.queries == []


async def test_a_provider_that_slows_down_wins_its_place_back():
    first = Scripted("first")
    web = await warmed([first, Scripted("second")])
    first.delay = 0.5
    winners = [(await web.asearch(f"query {n}")).results[0].providers[0] for n in range(5)]
    assert winners[-1] == "first"


@pytest.mark.parametrize("case", ["off", "pinned", "private", "private behind"])
async def test_what_is_never_hedged(case):
    first = Scripted("first", private=case == "private")
    second = Scripted("second", private=case == "private behind")
    web = await warmed([first, second], hedge=case != "off")
    first.delay = 0.8
    await web.asearch("canal tolls", provider="first" if case == "pinned" else None)
    assert second.queries == []


async def test_extra_requests_have_a_budget():
    first, second = Scripted("first"), Scripted("second")
    web = await warmed([first, second])
    first.delay = 1.5
    await asyncio.gather(*(web.asearch(f"query {n}") for n in range(100)))
    assert 1 <= len(second.queries) <= 10


async def test_a_hedge_that_fails_or_finds_nothing_leaves_the_first_running():
    first = Scripted("first")
    web = await warmed([first, Scripted("broken", OSError("down")), Scripted("empty", [])])
    first.delay = 1.3
    assert (await web.asearch("canal tolls")).results[0].providers == ["first"]


async def test_time_in_our_own_queue_is_not_lateness(standin):
    web = await warmed([tavily(standin, rate_limit=RateLimit(concurrency=1, max_wait=10)), serper(standin)])
    standin.set(reset=True, tavily={"latency": 0.03})
    await asyncio.gather(*(web.asearch(f"query {n}") for n in range(30)))
    assert standin.count("serper") == 0


async def test_a_blocked_loop_is_not_lateness():
    first, second = Scripted("first"), Scripted("second")
    web = await warmed([first, second])
    first.delay = 0.05
    asyncio.get_running_loop().call_later(0.02, time.sleep, 0.6)
    await asyncio.gather(*(web.asearch(f"query {n}") for n in range(20)))
    assert second.queries == []


async def test_a_loop_with_no_idle_moment_is_not_lateness(monkeypatch):
    first, second = Scripted("first"), Scripted("second")
    web = await warmed([first, second])
    first.delay = 1
    # All time is CPU time. Real work would show that only on a machine with a core to spare.
    monkeypatch.setattr(time, "thread_time", time.monotonic)
    await web.asearch("canal tolls")
    assert second.queries == []
