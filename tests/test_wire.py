"""Servers that bend or break HTTP, and lookups that hang."""

import asyncio
import socket
import threading
import time

import pytest
import trustme

from tests.pages.samples import STORY, article, plain, tls_for
from tests.support.backends import eventually
from tests.support.server import RESET, RawServer, Reply
from websearch_core import PageError, SearchError, Unavailable, WebSearch
from websearch_core.providers import SerpApi

KEY = "serpapi-key-0123456789"
HIT = b'{"organic_results": [{"title": "Tolls", "link": "https://news.test/tolls"}]}'
OK = b"HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\n"
GOOD = OK + b"Content-Length: %d\r\n\r\n%b" % (len(HIT), HIT)
TEXT = STORY.encode()
LENGTH = b"Content-Length: %d\r\n" % len(TEXT)
CHUNKED = b"Transfer-Encoding: chunked\r\n"
CHUNK = b"%x\r\n%b\r\n" % (len(TEXT), TEXT)
AUTHORITY = trustme.CA()


@pytest.fixture(params=["http", "https"])
def raw(request, tmp_path, monkeypatch):
    """raw(*parts) starts a RawServer for this test."""
    AUTHORITY.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    servers = []

    def start(*parts, hang_up=False):
        tls = tls_for(AUTHORITY, "127.0.0.1") if request.param == "https" else None
        servers.append(RawServer(parts, tls, hang_up=hang_up))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


def serpapi(origin):
    return SerpApi(api_key=KEY, endpoint=f"{origin}/search", rate_limit=10_000)


def read(url):
    return WebSearch(allow_private_urls=True, timeout=5).read(url).text


@pytest.mark.parametrize("sent", [b"", b"SSH-2.0-OpenSSH\r\n", GOOD[:-9], OK + CHUNKED + b"\r\nzz\r\n"])
async def test_a_broken_reply_is_a_failure_and_no_request_is_repeated_unannounced(raw, sent):
    announced, server = [], raw(sent, hang_up=True)
    with pytest.raises(Unavailable) as failure:
        await WebSearch(serpapi(server.url), on_send=announced.append).asearch("tolls", provider="serpapi")
    assert len(server.heads) == len(announced) > 0
    assert "api_key" not in str(failure.value)


async def test_a_connection_that_the_server_has_closed_is_not_used_again(raw):
    web = WebSearch(serpapi(raw(GOOD, hang_up=True).url))
    for query in ("one", "two"):
        assert (await web.asearch(query)).requests == 1
        await asyncio.sleep(0.1)


@pytest.mark.parametrize("header", ["x" * 30_000, "caf\xe9"], ids=["long", "latin-1"])
def test_a_page_with_an_odd_header_is_read(serve, header):
    page = article()
    page.headers["Content-Security-Policy"] = header
    assert read(serve(page).url) == STORY


SLOPPY = {
    "many headers": OK + b"Set-Cookie: a=b\r\n" * 500 + LENGTH + b"\r\n" + TEXT,
    "bytes after the length": OK + LENGTH + b"\r\n" + TEXT + b"<!-- cached -->",
    "bytes after the chunks": OK + CHUNKED + b"\r\n" + CHUNK + b"0\r\n\r\n<!-- cached -->",
    "the length twice": OK + LENGTH + LENGTH.lower() + b"\r\n" + TEXT,
    "the length as a list": OK + b"Content-Length: %d, %d\r\n\r\n" % (len(TEXT), len(TEXT)) + TEXT,
    "a length and chunks": OK + b"Content-Length: 5\r\n" + CHUNKED + b"\r\n" + CHUNK + b"0\r\n\r\n",
    "after early hints": b"HTTP/1.1 103 Early Hints\r\n\r\n" + OK + LENGTH * 2 + b"\r\n" + TEXT + b"junk",
    "bare line feeds": (OK + LENGTH * 2 + b"\r\n").replace(b"\r", b"") + TEXT,
}


@pytest.mark.parametrize("kind", SLOPPY)
@pytest.mark.parametrize("cut", [0, 3, 50])
def test_a_sloppy_page_is_read(raw, kind, cut):
    assert read(raw(SLOPPY[kind][:cut], SLOPPY[kind][cut:]).url) == STORY


@pytest.mark.parametrize(
    "sent",
    [OK + LENGTH + b"Content-Length: 5\r\n\r\n" + TEXT, OK + b"A: %b\r\n" % (b"x" * 9000) * 50, b"SSH-2.0"],
    ids=["two lengths", "endless head", "another protocol"],
)
def test_a_page_past_mending_fails_at_once(raw, sent):
    with pytest.raises(PageError, match="not valid HTTP"):
        read(raw(sent).url)


def test_a_page_with_no_length_is_whole_after_a_close_but_not_after_a_reset(raw):
    assert read(raw(OK + b"\r\n", TEXT + b" " * 3_000_000 + b"End.", hang_up=True).url).endswith("End.")
    with pytest.raises(PageError, match="before the reply was complete"):
        read(raw(OK + b"\r\n", TEXT, RESET).url)


@pytest.mark.parametrize("chunks", [1, 10_000])
@pytest.mark.parametrize("verb", ["read", "search"])
def test_a_malformed_chunk_fails_at_once(raw, verb, chunks):
    server = raw(OK + CHUNKED + b"\r\n" + CHUNK, CHUNK * chunks + b"zz\r\n")
    web = WebSearch(serpapi(server.url), allow_private_urls=True, timeout=5)
    with pytest.raises(SearchError, match=r"before the reply was complete|not valid HTTP"):
        getattr(web, verb)(server.url)


@pytest.mark.parametrize(
    "parts",
    [
        [GOOD],
        [GOOD.replace(OK, OK + b"Connection: close\r\n")],
        [GOOD.replace(OK, OK + b"Connection: close\r\n")[:-5], GOOD[-5:]],
        [b"SSH-2.0-OpenSSH\r\n"],
        [GOOD, b"junk\r\n"],
    ],
    ids=["kept", "close", "close later", "junk", "junk later"],
)
@pytest.mark.parametrize("idle_seconds", [60, 0.01])
async def test_no_socket_outlives_close_though_the_server_never_hangs_up(raw, parts, idle_seconds, monkeypatch):
    monkeypatch.setattr("websearch_core.net.connector.IDLE_SECONDS", idle_seconds)
    server = raw(*parts)
    async with WebSearch(serpapi(server.url)) as web:
        await asyncio.gather(web.asearch("tolls"), return_exceptions=True)
        await asyncio.sleep(0.1)
    await eventually(lambda: server.left == len(server.heads) > 0)


def test_a_failed_connection_says_why(raw):
    server = raw(RESET)
    with pytest.raises(PageError, match="reset by peer"):
        read(server.url)
    server.close()
    with pytest.raises(PageError, match="refused"):
        read(server.url)


def test_an_endpoint_may_spell_its_address_short(serve):
    assert WebSearch(serpapi(f"http://127.1:{serve(Reply(HIT)).port}")).search("tolls").results


@pytest.mark.parametrize("target", ["/a?", "/a", "/a?b=?", "/a%3F"])
def test_a_page_is_asked_for_as_written(serve, target):
    server = serve(plain(STORY))
    read(f"{server.url}{target}#part?")
    assert server.requests[0].target == target


@pytest.fixture
def lookups(monkeypatch):
    """The names looked up. search.test is this host, and so is stuck.test, whose first lookup hangs."""
    names, over, resolve = [], threading.Event(), socket.getaddrinfo

    def look_up(host, *args, **options):
        names.append(host)
        over.wait(5 if names == ["stuck.test"] else 0.05)
        return resolve("127.0.0.1", *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    yield names
    over.set()


def test_a_hung_lookup_holds_up_neither_the_next_search_nor_the_loops_end(serve, lookups):
    server = serve(Reply(HIT))
    WebSearch(serpapi(server.url)).search("warm")
    web, began = WebSearch(serpapi(f"http://stuck.test:{server.port}")), time.monotonic()

    async def search_twice():
        with pytest.raises(SearchError, match="timed out"):
            await web.asearch("one", timeout=0.3)
        assert (await web.asearch("two", timeout=2)).results

    asyncio.run(search_twice())
    assert time.monotonic() - began < 4


async def test_a_burst_shares_its_lookups(serve, lookups):
    web = WebSearch(serpapi(f"http://search.test:{serve(Reply(HIT)).port}"))
    await asyncio.gather(*(web.asearch(f"query {n}") for n in range(100)))
    assert 0 < len(lookups) < 5
