"""Servers that bend or break HTTP."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.pages.samples import STORY, article
from websearch_core import Unavailable, WebSearch
from websearch_core.providers import SerpApi

KEY = "serpapi-key-0123456789"
HIT = b'{"organic_results": [{"title": "Tolls", "link": "https://news.test/tolls"}]}'
GOOD = b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(HIT), HIT)


@asynccontextmanager
async def answering(raw):
    """A provider whose server sends these bytes and hangs up, and the requests that it has had."""
    heads = []

    async def handle(reader, writer):
        heads.append(await reader.readuntil(b"\r\n\r\n"))
        writer.write(raw)
        writer.close()

    async with await asyncio.start_server(handle, "127.0.0.1", 0) as server:
        yield SerpApi(api_key=KEY, endpoint=f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/search"), heads


@pytest.mark.parametrize(
    "raw",
    [b"", b"SSH-2.0-OpenSSH\r\n", GOOD[:-9], b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n"],
)
async def test_a_broken_reply_is_a_failure_and_no_request_is_repeated_unannounced(raw):
    announced = []
    async with answering(raw) as (provider, heads):
        with pytest.raises(Unavailable) as failure:
            await WebSearch(provider, on_send=announced.append).asearch("tolls", provider="serpapi")
    assert len(heads) == len(announced) > 0
    assert "api_key" not in str(failure.value)


async def test_a_connection_that_the_server_has_closed_is_not_used_again():
    async with answering(GOOD) as (provider, _):
        web = WebSearch(provider)
        for query in ("one", "two"):
            assert (await web.asearch(query)).requests == 1
            await asyncio.sleep(0.02)


@pytest.mark.parametrize("header", ["x" * 30_000, "caf\xe9"], ids=["long", "latin-1"])
def test_a_page_with_an_odd_header_is_read(serve, header):
    page = article()
    page.headers["Content-Security-Policy"] = header
    assert WebSearch(allow_private_urls=True).read(serve(page).url).text == STORY
