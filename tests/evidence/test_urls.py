import base64
import re
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from websearch_core.ranking.urls import normalise_url, site_of, source_id, unwrap

PAGE = "https://example.org/a/b?id=7&q=50%25"


def bing(url):
    return f"https://www.bing.com/ck/a?!&&p=f3&u=a1{base64.urlsafe_b64encode(url.encode()).decode().rstrip('=')}&ntb=1"


WRAPPERS = [
    bing,
    lambda url: f"//duckduckgo.com/l/?uddg={quote(url, safe='')}&rut=1",
    lambda url: f"https://www.google.co.uk/url?sa=t&q=&url={quote(url, safe='')}&usg=x",
    lambda url: f"https://r.search.yahoo.com/_ylt=A;_ylu=B/RV=2/RU={quote(url, safe='')}/RK=2/RS=x",
]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("http://example.org/a", "https://www.example.org/a/"),
        ("https://EXAMPLE.org.:443/a", "https://m.example.org/a#section-2"),
        ("https://en.m.wikipedia.org/wiki/Caf%c3%a9", "https://en.wikipedia.org/wiki/Café"),
        ("https://example.org/?b=2&a=1&utm_id=3&fbclid=x", "https://example.org?a=1&b=2"),
        ("https://example.org/a#:~:text=toll", "https://example.org/a#xtor=RSS-1"),
        ("https://bücher.example/%7Ea", "https://xn--bcher-kva.example/~a"),
        ("https://example.org/#/", "https://example.org"),
    ],
)
def test_spellings_of_one_page_match(first, second):
    assert normalise_url(first) == normalise_url(second)
    assert source_id(first) == source_id(second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("https://example.org/a?ref=main", "https://example.org/a?ref=dev"),
        ("https://example.org/a?source=en", "https://example.org/a"),
        ("https://example.org/a?id=1&id=2", "https://example.org/a?id=2&id=1"),
        ("https://example.org/#/users/1", "https://example.org/#/users/2"),
        ("https://example.org/#!one", "https://example.org/#!two"),
        ("https://example.org/sheet#gid=1", "https://example.org/sheet#gid=2"),
        ("https://example.org:8080/a", "https://example.org/a"),
        ("http://example.org:443/a", "http://example.org/a"),
        ("https://example.org/Page", "https://example.org/page"),
        ("https://example.org/a%2Fb", "https://example.org/a/b"),
        ("https://example.org/?a=1%26b=2", "https://example.org/?a=1&b=2"),
        ("https://example.org/%FF", "https://example.org/%FE"),
        ("https://m.me/a", "https://me/a"),
        ("https://mobile.de/a", "https://m.de/a"),
        ("https://m.github.io/a", "https://github.io/a"),
        ("http://[::1]:81/a", "http://[::2]:81/a"),
        ("file:///docs/a.md#one", "file:///docs/a.md#two"),
        ("ftp://example.org/a", "https://example.org/a"),
        ("example.org/a", "https://example.org/a"),
    ],
)
def test_different_pages_never_match(first, second):
    assert normalise_url(first) != normalise_url(second)


@pytest.mark.parametrize("wrap", WRAPPERS)
def test_a_click_through_link_is_decoded_exactly_once(wrap):
    assert unwrap(wrap(PAGE)) == PAGE
    assert unwrap(bing(wrap(PAGE) if wrap(PAGE).startswith("http") else PAGE)) == PAGE


@pytest.mark.parametrize(
    "url",
    [
        "https://www.google.com/goto?url=CAESopaque",
        "https://www.google.com/search?q=https://example.org",
        "https://google.com.evil.test/url?q=https://example.org",
        "https://www.bing.com/ck/a?u=a1_____",
        bing("javascript:alert(1)"),
        bing("https://example.org/\x1b[2J"),
    ],
)
def test_what_is_not_a_link_to_a_web_page_stays_wrapped(url):
    assert unwrap(url) == url


def test_a_site_is_its_registrable_name():
    assert site_of("https://news.bbc.co.uk/a") == site_of("http://www.bbc.co.uk") == "bbc.co.uk"
    assert site_of("https://edition.cnn.com/a") == "cnn.com"
    assert site_of("https://ann.github.io") != site_of("https://bob.github.io")
    assert site_of("http://10.0.1.2/a") != site_of("http://10.9.1.2/a")
    assert site_of("file:///a.md#one") == site_of("file:///a.md#two") != site_of("file:///b.md")


def test_a_long_conversation_has_no_two_pages_under_one_label():
    assert len({source_id(f"https://example.org/{number}") for number in range(2000)}) == 2000


URL_PARTS = ["https://", "http://", "//", "www.", "m.", "a.org", "[", "]", ":", "@", "%", "%ff", "?", "#", "\\"]
URL_PARTS += ["\ud800", "é", "xn--", "bing.com/ck/a?u=a1", "duckduckgo.com/l/?uddg=http", "&", "=", "/", " "]


@given(st.one_of(st.text(), st.lists(st.sampled_from(URL_PARTS), max_size=12).map("".join)))
def test_any_text_gets_a_key_a_site_and_a_label(url):
    assert isinstance(normalise_url(url) + site_of(url), str)
    assert re.fullmatch(r"[a-z]{2}\d{3}[a-z]{2}", source_id(url))


names = st.text("abcXYZ019_é港", min_size=1, max_size=5)
pages = st.tuples(st.sampled_from(["a.org", "b.co.uk", "docs.a.org", "a.org:81"]), names, names)


@st.composite
def spellings(draw, page):
    host, path, value = page
    scheme, prefix = draw(st.sampled_from(["http", "HTTPS"])), draw(st.sampled_from(["", "www.", "m."]))
    spell, slash = draw(st.sampled_from([str, quote])), draw(st.sampled_from(["", "/"]))
    query = draw(st.permutations([f"id={spell(value)}", "page=2", draw(st.sampled_from(["utm_x=1", "gclid=2"]))]))
    url = f"{scheme}://{prefix}{host}/{spell(path)}{slash}?{'&'.join(query)}{draw(st.sampled_from(['', '#top']))}"
    return draw(st.sampled_from([str, *WRAPPERS]))(url)


@given(pages, pages, st.data())
def test_two_urls_match_exactly_when_they_spell_the_same_page(first, second, data):
    one, again, other = (normalise_url(data.draw(spellings(page))) for page in (first, first, second))
    assert one == again
    assert (one == other) == (first == second)
