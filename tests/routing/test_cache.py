import asyncio
import time
from contextvars import ContextVar
from datetime import date

import pytest

from tests.support.backends import Scripted, eventually, tavily
from websearch_core import AllProvidersFailed, Misconfigured, SearchResult, WebSearch
from websearch_core.results import Found


async def test_identical_searches_cost_one_request_at_once_or_in_turn(standin):
    standin.set(tavily={"latency": 0.05})
    web = WebSearch(tavily(standin))
    responses = await asyncio.gather(*(web.asearch("canal tolls") for _ in range(100)))
    responses.append(web.search("  canal   tolls "))
    assert standin.count("tavily") == sum(response.requests for response in responses) == 1
    assert sum(response.cached for response in responses) == 100
    assert all(response.results == responses[0].results for response in responses)
    assert web.stats()["tavily"].items() >= {"requests": 1, "answered": 1, "cache_hits": 100}.items()


@pytest.mark.parametrize(
    "option",
    [
        {"max_results": 3},
        {"country": "DE"},
        {"language": "fr"},
        {"category": "news"},
        {"safe_search": True},
        {"freshness": "week"},
        {"include_domains": "scripted.example"},
        {"exclude_domains": "other.example"},
        {"multi": True},
        {"provider": "scripted"},
    ],
    ids=str,
)
def test_whatever_changes_the_answer_is_part_of_the_key(option):
    web = WebSearch(Scripted())
    assert [web.search("tolls", **options).cached for options in ({}, option, option)] == [False, False, True]


def test_a_repeat_has_the_same_dates_ranks_and_notes():
    rows = [SearchResult("Tolls", "https://example.org/tolls", ["One.", "Two."], date(2026, 5, 1))]
    backends = [Scripted(name, answer=lambda query: Found(rows, notes=["Only the archive."])) for name in "ab"]
    web = WebSearch(backends, multi=True)
    first, repeat = web.search("tolls"), web.search("tolls")
    assert (first.cached, repeat.cached) == (False, True)
    assert (repeat.results, repeat.notes) == (first.results, ["Only the archive."])
    assert repeat.results[0].published == date(2026, 5, 1)


def test_entries_expire_and_zero_turns_the_cache_off():
    for ttl in (0, 0.05):
        web = WebSearch(Scripted(), cache_ttl=ttl)
        web.search("tolls")
        time.sleep(ttl * 2)
        assert not web.search("tolls").cached


async def test_the_cache_is_bounded():
    web = WebSearch(Scripted(), max_results=1)
    for n in range(1001):
        await web.asearch(f"query {n}")
    assert [(await web.asearch(text)).cached for text in ("query 1000", "query 0")] == [True, False]


def test_failures_and_partial_answers_are_not_cached():
    flaky = Scripted("flaky", OSError("down"))
    alone, beside = WebSearch(flaky), WebSearch([flaky, Scripted()], multi=True)
    with pytest.raises(AllProvidersFailed):
        alone.search("tolls")
    beside.search("tolls")
    flaky.answer = None
    assert not alone.search("tolls").cached
    assert not beside.search("tolls").cached


@pytest.mark.parametrize("before", [[], [Scripted("public", Misconfigured("public", "no key"))]])
async def test_a_private_backends_results_are_never_cached_or_shared(before):
    private = Scripted("private", delay=0.02, private=True)
    web = WebSearch([*before, private])
    await asyncio.gather(web.asearch("salaries"), web.asearch("salaries"))
    await web.asearch("salaries")
    assert len(private.queries) == 3


def test_changing_your_results_changes_no_one_elses():
    web = WebSearch(Scripted())
    for _ in range(3):
        response = web.search("tolls")
        assert (response.results[0].snippets, response.notes) == (["Fact 0 on tolls."], [])
        response.results[0].snippets.append("mine")
        response.results.reverse()
        response.notes.append("mine")


async def test_one_callers_cancellation_leaves_the_shared_request_running():
    backend = Scripted(delay=0.2)
    web = WebSearch(backend)
    leader, follower = (asyncio.create_task(web.asearch("tolls")) for _ in range(2))
    await eventually(lambda: backend.queries)
    leader.cancel()
    assert (await follower).results
    assert len(backend.queries) == 1


async def test_one_callers_veto_is_not_anothers():
    user = ContextVar("user")

    async def budget(name):
        await asyncio.sleep(0.02)
        if user.get() == "broke":
            raise PermissionError

    web = WebSearch(Scripted(), on_send=budget)

    async def search_as(name):
        user.set(name)
        return await web.asearch("tolls")

    broke, paid = await asyncio.gather(search_as("broke"), search_as("paid"), return_exceptions=True)
    assert isinstance(broke, PermissionError)
    assert paid.results


async def test_one_callers_short_timeout_is_not_anothers():
    web = WebSearch(Scripted(delay=0.3))
    hasty, patient = await asyncio.gather(
        web.asearch("tolls", timeout=0.05), web.asearch("tolls"), return_exceptions=True
    )
    assert isinstance(hasty, AllProvidersFailed)
    assert patient.results


async def test_a_late_joiner_is_not_held_to_the_leaders_deadline():
    backend = Scripted(delay=60)
    web = WebSearch(backend, timeout=1)
    leader = asyncio.create_task(web.asearch("tolls"))
    await asyncio.sleep(0.7)
    backend.delay = 0
    assert (await web.asearch("tolls")).results
    with pytest.raises(AllProvidersFailed):
        await leader
