import asyncio
import gc
import time
import weakref

import pytest

from tests.support.backends import Scripted, eventually, tavily
from websearch_core import WebSearch


def burst(web, count):
    return [asyncio.create_task(web.asearch(f"query {n}")) for n in range(count)]


@pytest.mark.parametrize("private", [False, True])
async def test_a_bursts_first_is_answered_before_its_last_begins_and_that_can_still_be_cancelled(monkeypatch, private):
    monkeypatch.setattr("websearch_core.routing.starts.APART", 0.05)  # so that a slow machine sees a burst too

    def cancel_the_last(query):
        searches[-1].cancel()
        return []

    backend = Scripted(answer=cancel_the_last, private=private)
    searches = burst(WebSearch(backend), 4)
    await asyncio.wait(searches)
    assert sorted(backend.texts) == ["query 0", "query 1", "query 2"]
    assert [search.cancelled() for search in searches] == [False, False, False, True]


async def test_a_burst_on_a_slow_loop_is_not_spread_over_its_turns():
    searches, turns = burst(WebSearch(Scripted()), 2000), 0
    while not all(search.done() for search in searches):
        turns += 1
        time.sleep(0.03)
        await asyncio.sleep(0)
    assert turns < 30
    assert all(search.result().results for search in searches)


async def test_callers_who_share_a_request_are_answered_in_the_order_they_came():
    web, order = WebSearch(Scripted(delay=0.01)), []

    async def search(number):
        await web.asearch("canal tolls")
        order.append(number)

    await asyncio.gather(*map(search, range(50)))
    assert order == list(range(50))


async def test_identical_searches_behind_a_burst_still_share_one_request():
    backend = Scripted()
    web = WebSearch(backend, cache_ttl=0)
    await asyncio.gather(*burst(web, 200), *(web.asearch("canal tolls") for _ in range(200)))
    assert backend.texts.count("canal tolls") == 1


def test_a_loop_that_ends_during_a_burst_is_not_kept():
    backend = Scripted(delay=60)

    async def leave_early():
        searches = burst(WebSearch(backend), 500)
        while not backend.queries:
            await asyncio.sleep(0)
        assert not any(search.done() for search in searches)
        return weakref.ref(asyncio.get_running_loop())

    loop = asyncio.run(leave_early())
    gc.collect()
    assert loop() is None


@pytest.mark.parametrize("busy", [False, True])
async def test_a_slow_provider_gets_a_connection_for_each_search_even_on_a_busy_loop(standin, monkeypatch, busy):
    if busy:
        monkeypatch.setattr(time, "process_time", time.monotonic)
    standin.set(tavily={"mode": "hang"})
    searches = burst(WebSearch(tavily(standin)), 200)
    await eventually(lambda: standin.count("tavily", "active") == 200)
    for search in searches:
        search.cancel()
    await asyncio.wait(searches)
