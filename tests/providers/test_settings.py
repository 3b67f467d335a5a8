"""Providers from the environment, and settings as people type them."""

import pickle

import pytest

from tests.providers.catalogue import KEY, KEYED, build
from websearch_core import InvalidQuery, Misconfigured, RateLimit, WebSearch
from websearch_core.providers import SearXNG, Serper, Tavily
from websearch_core.providers.environment import default_chain


def chain():
    return [p.name + "-keyless" * getattr(p, "keyless", False) for p in WebSearch().providers]


def test_with_nothing_set_the_chain_is_keyless(monkeypatch):
    monkeypatch.setenv("SERPER_API_KEY", ' "" ')
    monkeypatch.setenv("WEBSEARCH_PROVIDERS", "")

    assert chain() == ["duckduckgo", "tavily-keyless", "parallel-keyless", "exa-keyless"]
    assert default_chain()[1] is None


def test_providers_whose_variable_is_set_come_in_order_before_a_last_resort(monkeypatch):
    for name in ("PARALLEL", "EXA", "FIRECRAWL", "BRAVE", "TAVILY", "SERPER"):
        monkeypatch.setenv(f"{name}_API_KEY", KEY)
    monkeypatch.setenv("SERPAPI_KEY", KEY)
    monkeypatch.setenv("SEARX_HOST", "localhost:8888")

    providers, last_resort = default_chain()

    assert " ".join(chain()) == "serper tavily brave serpapi firecrawl searxng exa parallel duckduckgo"
    assert last_resort is providers[-1]


def test_a_named_chain_is_exact(monkeypatch):
    monkeypatch.setenv("SERPER_API_KEY", KEY)
    monkeypatch.setenv("BRAVE_API_KEY", KEY)
    monkeypatch.setenv("WEBSEARCH_PROVIDERS", "\"Brave_Context, 'Wikipedia' EXA-keyless,wikipedia,\"\n")

    assert (chain(), default_chain()[1]) == (["bravecontext", "wikipedia", "exa-keyless"], None)


@pytest.mark.parametrize(("named", "words"), [("tavilly", "Did you mean 'tavily'"), ("tavily", "TAVILY_API_KEY")])
def test_a_misspelt_or_keyless_name_is_an_error(named, words, monkeypatch):
    monkeypatch.setenv("WEBSEARCH_PROVIDERS", named)

    with pytest.raises(Misconfigured, match=words):
        WebSearch()


@pytest.mark.parametrize("name", KEYED)
def test_a_missing_key_names_the_argument_and_the_variable(name):
    with pytest.raises(Misconfigured, match=r"api_key= or set [A-Z_]+_API_KEY"):
        build(name, api_key=None)


def test_the_keyless_tier_never_sends_a_key(monkeypatch):
    monkeypatch.setenv("TAVILY_API_KEY", KEY)

    assert Tavily(keyless=True).secrets == ()
    with pytest.raises(Misconfigured, match="not both"):
        Tavily(api_key=KEY, keyless=True)


def test_a_pickle_reads_secrets_from_the_environment_again(monkeypatch):
    monkeypatch.setenv("SERPER_API_KEY", "first-key\n")
    monkeypatch.setenv("SEARXNG_URL", "https://me:first-password@searx.example")
    saved = pickle.dumps([Serper(), SearXNG()])
    monkeypatch.setenv("SERPER_API_KEY", "'second-key'")
    monkeypatch.setenv("SEARXNG_URL", "https://me:second-password@searx.example")

    serper, searxng = pickle.loads(saved)

    assert b"first-" not in saved
    assert serper.secrets == ("second-key",) and "second-password" in searxng.secrets


@pytest.mark.parametrize(
    ("name", "typed", "endpoint"),
    [
        ("searxng", "localhost:8080", "http://localhost:8080/search"),
        ("searxng", "searx.example/", "https://searx.example/search"),
        ("searxng", ' "https://searx.example/sub/search/"\n', "https://searx.example/sub/search"),
        ("searxng", "HTTPS://me:pw@Searx.Example/sub?token=abc", "https://searx.example/sub/search"),
        ("searxng", "http://[::1]:8080", "http://[::1]:8080/search"),
        ("wikipedia", "https://wiki.example/", "https://wiki.example/w/rest.php/v1/search/page"),
        ("wikipedia", "https://wiki.example/rest.php/v1/search/page", "https://wiki.example/rest.php/v1/search/page"),
        ("firecrawl", "http://localhost:3002/", "http://localhost:3002/v2/search"),
        ("tavily", "https://gateway.example/tavily/search/", "https://gateway.example/tavily/search"),
        ("duckduckgo", "https://lite.duckduckgo.com/lite", "https://lite.duckduckgo.com/lite/"),
    ],
)
def test_an_address_as_people_type_it(name, typed, endpoint):
    assert build(name, endpoint=typed).endpoint == endpoint


@pytest.mark.parametrize(
    "typed",
    ["ftp://hunter2.example", "https://", "https://me:12/hunter2@host", "https://me:hunter2#@host", "http://hunter2 x"],
)
def test_a_bad_address_is_refused_without_being_quoted(typed):
    with pytest.raises(Misconfigured, match="SEARXNG_URL must be") as caught:
        SearXNG(typed)

    assert "hunter2" not in str(caught.value) and caught.value.__context__ is None


def test_limits_are_read_from_text():
    serper = build("serper", timeout="2.5", rate_limit="100/minute")

    assert (serper.timeout, serper.rate_limit) == (2.5, RateLimit(per_minute=100))
    assert build("serper").rate_limit == RateLimit()


@pytest.mark.parametrize(
    ("name", "option", "value"),
    [("tavily", "search_depth", "advnced"), ("bravecontext", "max_snippets", 257), ("exa", "timeout", 0)],
)
def test_a_bad_option_is_named(name, option, value):
    with pytest.raises(InvalidQuery, match=option):
        build(name, **{option: value})
