"""Addresses are classified without connecting. Every URL that is read names this test's own servers."""

import socket

import pytest
import trustme
from hypothesis import given
from hypothesis import strategies as st

from tests.pages.samples import STORY, Listed, article, moved, tls_for
from websearch_core import PageError, WebSearch
from websearch_core.documents import Unreadable
from websearch_core.domains import host_of
from websearch_core.pages import addresses

PRIVATE = """0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 192.0.0.192 192.168.1.1 198.18.0.1
224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:10.0.0.1 ::ffff:100.64.0.1 ::ffff:0:10.0.0.1
64:ff9b::10.0.0.1 64:ff9b:1::1 2002:a00:1:: 2001::1 2001:db8::1 fc00::1 fe80::1%eth0 fec0::1 ff0e::1"""
LOOPBACK = r"""127.0.0.1 localhost LOCALHOST. a.localhost 127.1 2130706433 0x7f000001 0x7f.0.0.1 0177.0.0.1
127.0.0.1. [::ffff:127.0.0.1] ①②⑦.0.0.1 127。0。0。1 %31%32%37.0.0.1 public.test@127.0.0.1
127.0.0.1\@public.test"""


@pytest.fixture
def guarded():
    with WebSearch(Listed()) as web:
        yield web


@pytest.fixture
def dns(monkeypatch):
    """dns[name] lists the answers to give, one for each look-up; an answer is a list of addresses."""
    answers, resolve = {}, socket.getaddrinfo

    def look_up(host, port, *args, **options):
        found = answers[host].pop(0) if host in answers else [host]
        return [entry for address in found for entry in resolve(address, port, *args, **options)]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return answers


@pytest.fixture
def loopback_is_public(monkeypatch):
    """So that a server here can stand for a public one. 127.0.0.2 stays private."""
    monkeypatch.setattr(addresses, "is_public", lambda address: address == "127.0.0.1")


@pytest.mark.parametrize("address", PRIVATE.split())
def test_private_addresses(address):
    assert not addresses.is_public(address)


@pytest.mark.parametrize("address", ["1.2.3.4", "2a00::1", "::ffff:1.2.3.4", "64:ff9b::1.2.3.4", "2002:102:304::"])
def test_public_addresses(address):
    assert addresses.is_public(address)


@pytest.mark.parametrize("proxied", [False, True])
@pytest.mark.parametrize("host", LOOPBACK.split())
def test_no_spelling_of_loopback_is_read(guarded, serve, request, host, proxied):
    proxy = request.getfixturevalue("proxy") if proxied else None
    server = serve(article())
    name, slash, rest = host.partition("\\")

    with pytest.raises(PageError, match=r"not a public address|not a valid URL"):
        guarded.read(f"http://{name}:{server.port}{slash}{rest}")

    assert server.requests == [] and not (proxy and proxy.hosts)


@pytest.mark.parametrize("proxied", [False, True])
def test_one_private_address_among_a_names_answers_refuses_it(
    guarded, serve, request, dns, loopback_is_public, proxied
):
    if proxied:
        request.getfixturevalue("proxy")
    dns["news.test"] = [["127.0.0.1", "127.0.0.2"]]

    with pytest.raises(PageError, match="not a public address"):
        guarded.read(f"http://news.test:{serve(article()).port}/")


def test_the_checked_address_is_the_one_connected_to(serve, dns, loopback_is_public, tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    server = serve(article(), tls_for(authority, "news.test"))
    web = WebSearch(Listed(), ca_bundle=tmp_path / "ca.pem")
    dns["news.test"], dns["other.test"] = [["127.0.0.1"], []], [["127.0.0.1"]]

    page = web.read(f"https://news.test:{server.port}/a")

    assert (page.url, page.text) == (f"https://news.test:{server.port}/a", STORY)
    assert server.requests[0].headers["host"] == f"news.test:{server.port}"
    assert dns["news.test"] == [[]]  # it was not asked twice
    with pytest.raises(PageError, match="certificate"):
        web.read(f"https://other.test:{server.port}/a")


def test_a_name_is_checked_again_on_each_redirect(guarded, serve, dns, loopback_is_public):
    server = serve([moved("/next"), article()])
    dns["news.test"] = [["127.0.0.1"], ["127.0.0.2"]]

    with pytest.raises(PageError, match="not a public address"):
        guarded.read(f"http://news.test:{server.port}/")
    assert len(server.requests) == 1


@pytest.mark.parametrize("target", ["http://127.0.0.1:{}/", "//localhost:{}/", "ftp://127.0.0.1:{}/"])
def test_a_redirect_cannot_lead_inside(guarded, serve, proxy, target):
    inside = serve(article())
    proxy.routes["news.test"] = serve(moved(target.format(inside.port))).port

    with pytest.raises(PageError, match=r"not a public address|only http"):
        guarded.read("http://news.test/")
    assert proxy.hosts == ["news.test"] and inside.requests == []


def test_a_private_result_keeps_its_snippet(serve):
    server = serve(article())

    response = WebSearch(Listed(server.url)).search("canal", read_pages=True)

    assert response.results[0].snippets == ["snippet 0"] and "not a public address" in response.note
    assert server.requests == []


def test_a_password_in_the_url_is_neither_sent_nor_shown(web, serve):
    server = serve([article(), moved("")])
    url = server.url.replace("//", "//user:hunter2@")

    page = web.read(url)
    with pytest.raises(PageError) as failure:
        web.read(url)

    assert "hunter2" not in f"{page} {failure.value} {server.requests}"
    assert "authorization" not in server.requests[0].headers


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" <https://Example.org/a b>\n", "https://example.org/a%20b"),
        ('"example.org/a?b=c\\d"', "https://example.org/a?b=c\\d"),
        ("example.org:8443", "https://example.org:8443"),
        ("HTTP://bücher.example./港", "http://xn--bcher-kva.example/%E6%B8%AF"),
    ],
)
def test_urls_as_models_type_them(typed, meant):
    assert str(addresses.parse_url(typed)) == meant


@given(st.lists(st.sampled_from([*"/\\@:[]#?%. \té\ud800", "http://", "a.test", "::1", "99999", "xn--"])).map("".join))
def test_any_text_is_a_url_that_the_filters_read_alike_or_is_refused(text):
    try:
        url = addresses.parse_url(text)
    except Unreadable:
        return
    assert host_of(str(url)) == url.raw_host.decode() != ""
