"""What every provider must do, asked through `WebSearch` over real sockets."""

import asyncio
import copy
import logging
import pickle
import time
import traceback
import weakref
from types import SimpleNamespace
from urllib.parse import quote_plus

import pytest

from tests.providers.catalogue import KEY, KEYED, NAMES, api, build, good_body
from tests.support.server import Reply
from websearch_core import (
    Blocked,
    Misconfigured,
    OutOfCredit,
    ProviderError,
    RateLimited,
    Unavailable,
    WebSearch,
)

every_provider = pytest.mark.parametrize("name", NAMES)
every_keyed_provider = pytest.mark.parametrize("name", KEYED)


@pytest.fixture(autouse=True)
def no_secret_in_the_log(caplog):
    caplog.set_level(logging.DEBUG)
    yield
    assert_no_secret(*(record.getMessage() for record in caplog.get_records("call")))


def assert_no_secret(*texts):
    assert not [text for text in texts if KEY in text or quote_plus(KEY) in text]


async def search(provider, **options):
    async with WebSearch([provider]) as web:
        return await web.asearch("canal tolls", provider=provider.name, **options)


async def failure(provider):
    """What the provider's one attempt ends in, once it is known to show no secret."""
    async with WebSearch([provider]) as web:
        error = (await web.acheck())[0].error
    assert isinstance(error, ProviderError) and error.provider == provider.name
    assert (error.__cause__, "<" in str(error)) == (None, False)
    assert_no_secret(*traceback.format_exception(error), repr(error.__context__), repr(vars(error)))
    return error


@every_provider
async def test_results(name, standin):
    provider = build(name, standin)

    response = await search(provider, max_results=4)

    assert [result.position for result in response.results] == [1, 2, 3, 4]
    for result in response.results:
        assert result.title.startswith("canal tolls: part") and "canal-tolls" in result.url
        assert result.snippets[0].startswith("canal tolls (")
        assert result.providers == [provider.name]
    assert standin.count(api(name)) == 1
    assert_no_secret(repr(provider), repr(vars(provider)), repr(response), response.for_model())


@every_provider
async def test_news_is_searched_or_reported_as_not_applied(name, standin):
    response = await search(build(name, standin), category="news")

    has_news = name in ("serper", "tavily", "tavily-keyless", "brave", "serpapi", "firecrawl", "searxng", "exa")
    assert len(response.results) == 5
    assert ("category news" in (response.note or "")) != has_news


@every_provider
async def test_nothing_found_is_an_answer(name, standin):
    standin.set(**{api(name): {"mode": "empty"}})

    response = await search(build(name, standin))

    assert (response.results, response.attempts[0].outcome) == ([], "answered")


@every_keyed_provider
async def test_a_bad_key_names_its_variable(name, standin):
    standin.set(**{name: {"mode": "bad_key", "echo_key": True}})
    provider = build(name, standin)

    error = await failure(provider)

    assert type(error) is Misconfigured
    assert provider.key_variables[0] in str(error) and "***" in str(error)


@every_keyed_provider
async def test_a_spent_quota(name, standin):
    standin.set(**{name: {"mode": "no_credit", "echo_key": True}})

    assert type(await failure(build(name, standin))) is OutOfCredit


@every_provider
async def test_too_many_requests(name, standin):
    standin.set(**{api(name): {"mode": "rate_limit", "retry_after": 1000, "echo_key": True}})
    # A wiki's pause holds for the whole process, so it goes on a name that no other test uses.
    alias = SimpleNamespace(url=standin.url.replace("127.0.0.1", "localhost"))

    error = await failure(build(name, alias))

    assert (type(error), error.retry_after) == (Blocked if name == "duckduckgo" else RateLimited, 1000)


@every_provider
@pytest.mark.parametrize(
    "body", [b"", b"<html>Just a moment</html>", b'{"results": [{"ur', {}, [], {"error": "Bad gateway"}]
)
async def test_garbage_is_a_failure_and_never_an_empty_list(name, body, serve):
    assert type(await failure(build(name, serve(Reply(body))))) is Unavailable


@every_provider
async def test_a_server_error(name, standin):
    standin.set(**{api(name): {"status": 500, "echo_key": True}})

    error = await failure(build(name, standin))

    assert (type(error), error.status) == (Unavailable, 500)


@every_provider
async def test_a_timeout(name, standin):
    standin.set(**{api(name): {"mode": "hang"}})

    error = await failure(build(name, standin, timeout=0.03))

    assert type(error) is Unavailable and "timed out" in str(error)


@every_provider
async def test_a_refused_connection(name, serve):
    gone = serve(Reply())
    gone.close()

    assert type(await failure(build(name, SimpleNamespace(url=gone.url)))) is Unavailable


@every_provider
async def test_a_redirect_is_not_followed(name, serve):
    server = serve(lambda request: Reply(status=302, headers={"Location": f"/moved{request.target}"}))

    error = await failure(build(name, server))

    assert type(error) is (ProviderError if name == "duckduckgo" else Misconfigured)
    assert len(server.requests) == 1


@every_provider
async def test_copies_can_search(name, standin):
    provider = build(name, standin)
    await search(provider)

    twins = [copy.deepcopy(provider), pickle.loads(pickle.dumps(provider))]

    assert [len((await search(twin)).results) for twin in twins] == [5, 5]
    assert len(weakref.WeakSet([provider, *twins])) == 3


async def test_parallel_calls_on_a_brave_key_with_a_low_rate_are_all_answered(serve):
    served = [0.0]

    def five_a_second(request):
        if time.monotonic() - served[-1] < 0.15:
            limits = {"X-RateLimit-Limit": "5, 2000", "X-RateLimit-Reset": "0.2, 1419704"}
            return Reply({"error": {"code": "RATE_LIMITED", "meta": {"quota_limit": 2000}}}, 429, headers=limits)
        served.append(time.monotonic())
        return Reply(good_body("brave"))

    server = serve(five_a_second)
    async with WebSearch([build("brave", server)]) as web:
        responses = await asyncio.gather(*(web.asearch(f"query {n}") for n in range(3)))

    assert [len(response.results) for response in responses] == [5, 5, 5]


async def test_after_a_challenge_duckduckgo_rests_and_the_next_provider_answers(standin):
    standin.set(duckduckgo={"mode": "rate_limit"})

    async with WebSearch([build("duckduckgo", standin), build("tavily-keyless", standin)]) as web:
        responses = [await web.asearch(f"query {n}") for n in range(3)]

    assert [response.results[0].providers for response in responses] == [["tavily"]] * 3
    assert standin.count("duckduckgo") == 1
