import pytest

from tests.support.backends import Scripted
from websearch_core import InvalidQuery, WebSearch


@pytest.mark.parametrize(
    ("option", "typed", "meant"),
    [
        ("country", " us\n", "US"),
        ("country", "en_US", "US"),
        ("country", "uk", "GB"),
        ("country", "", None),
        ("language", "EN", "en"),
        ("language", "en_US.UTF-8", "en"),
        ("freshness", "PW", "week"),
        ("freshness", "past month", "month"),
        ("freshness", "2026-01-01 to 2026-02-01", "2026-01-01to2026-02-01"),
        ("safe_search", True, "strict"),
        ("safe_search", "False", "off"),
        ("category", "News", "news"),
        ("max_results", "7", 7),
        ("include_domains", "example.org", ("example.org",)),
        ("include_domains", "a.example, b.example", ("a.example", "b.example")),
        ("include_domains", ["https://www.Example.org/docs/", "*.example.org"], ("example.org",)),
        ("include_domains", {"www.gov.uk"}, ("www.gov.uk",)),
        ("exclude_domains", ["bücher.example"], ("xn--bcher-kva.example",)),
    ],
)
def test_settings_as_people_type_them(option, typed, meant):
    backend = Scripted(private=True)
    WebSearch(backend, **{option: typed}).search("tolls")
    WebSearch(backend).search("tolls", **{option: typed})
    assert [getattr(query, option) for query in backend.queries] == [meant, meant]


@pytest.mark.parametrize(
    ("option", "typed"),
    [
        ("country", "Germany"),
        ("language", "english"),
        ("language", "en.evil.test/"),
        ("freshness", "fortnight"),
        ("freshness", "2026-02-01to2026-01-01"),
        ("max_results", 0),
        ("max_results", 10**9),
        ("max_tokens", "lots"),
        ("timeout", float("nan")),
        ("safe_search", "maybe"),
        ("include_domains", ["exa(mple.org"]),
        ("include_domains", 5),
        ("on_send", "print"),
    ],
)
def test_a_bad_setting_is_named(option, typed):
    with pytest.raises(InvalidQuery, match=option):
        WebSearch(Scripted(), **{option: typed})


def test_a_misspelt_option_gets_a_suggestion():
    with pytest.raises(TypeError, match="Did you mean 'max_results'"):
        WebSearch(Scripted()).search("tolls", max_result=3)


@pytest.mark.parametrize("query", ["", " \n\u200b", None, ["tolls"], "x" * 20_001])
def test_an_unusable_query_is_refused_before_any_request(query):
    backend = Scripted()
    with pytest.raises(InvalidQuery, match="query"):
        WebSearch(backend).search(query)
    assert backend.queries == []


def test_a_call_narrows_the_domains_and_never_widens_them():
    backend = Scripted(private=True)
    web = WebSearch(backend, include_domains=["a.example", "docs.b.example"], exclude_domains=["x.a.example"])
    web.search("tolls", include_domains=["news.a.example", "b.example", "c.example"], exclude_domains=["y.example"])
    web.search("tolls", include_domains=[], exclude_domains=[])
    assert [(query.include_domains, query.exclude_domains) for query in backend.queries] == [
        (("news.a.example", "docs.b.example"), ("x.a.example", "y.example")),
        (("a.example", "docs.b.example"), ("x.a.example",)),
    ]
    with pytest.raises(InvalidQuery, match="only narrow"):
        web.search("tolls", include_domains=["c.example"])
