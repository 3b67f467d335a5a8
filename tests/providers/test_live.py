"""`pytest -m live`: the part of the contract that can be asked of a real service without harming it.

It asks the providers of `WebSearch()`, so WEBSEARCH_PROVIDERS chooses them.
WEBSEARCH_RECORD=1 saves what they send in cassettes/live/.
"""

from contextlib import nullcontext
from datetime import date

import pytest

from tests.providers.catalogue import KEYED, NAMES
from tests.providers.recorder import CASSETTES, RECORD, recording
from websearch_core import Misconfigured, WebSearch
from websearch_core.providers.environment import default_chain


async def check_results(provider):
    async with WebSearch([provider]) as web:
        response = await web.asearch("Panama Canal", provider=provider.name, max_results=3)
    assert 1 <= len(response.results) <= 3
    assert all(result.url.startswith("http") for result in response.results)
    assert any(result.title and result.snippets for result in response.results)


async def check_filters_are_accepted(provider):
    filters = {"freshness": "year", "country": "US", "language": "en", "exclude_domains": "example.org"}
    async with WebSearch([provider], **filters) as web:
        for category in (None, "news"):
            assert (await web.asearch("Panama Canal", provider=provider.name, category=category)).results


async def check_nothing_found_is_not_an_error(provider):
    async with WebSearch([provider]) as web:
        response = await web.asearch('"qzxv7 wkpj9 hgtq3"', provider=provider.name)
    assert response.attempts[0].outcome == "answered"


async def check_a_bad_key(provider):
    async with WebSearch([type(provider)(api_key="not-a-real-key", endpoint=provider.endpoint)]) as web:
        with pytest.raises(Misconfigured):
            await web.asearch("Panama Canal", provider=provider.name)


CHECKS = [check_results, check_filters_are_accepted, check_nothing_found_is_not_an_error]


@pytest.mark.live
@pytest.mark.parametrize(
    ("name", "check"),
    [(name, check) for name in NAMES for check in CHECKS] + [(name, check_a_bad_key) for name in KEYED],
)
async def test_the_real_service(name, check):
    chain = {p.name + "-keyless" * getattr(p, "keyless", False): p for p in default_chain()[0]}
    if not (provider := chain.get(name)):
        pytest.skip("set its key, or name it in WEBSEARCH_PROVIDERS")
    path = CASSETTES / "live" / f"{name}-{check.__name__.removeprefix('check_')}.yaml"
    source = f"the real service at {provider.endpoint} on {date.today()}"
    with recording(path, source, provider.secrets) if RECORD else nullcontext():
        await check(provider)
