"""Sending one request.

Requests go straight to a transport. httpx's client would log each URL, key included, and keep cookies.
Nothing here follows a redirect or sets a timeout: callers hold a wall-clock deadline around the whole call.
"""

import asyncio
import os
import ssl
import threading
import urllib.request
import weakref
import zlib
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from contextvars import ContextVar
from typing import NamedTuple

import httpx

from websearch_core.bridge import after_fork, around_fork, in_thread
from websearch_core.net.origin import Origin
from websearch_core.net.tls import tls_context

USER_AGENT = "websearch-core/0.1.0"
DEFAULT_HEADERS = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"}
MAX_REPLY_BYTES = 5_000_000


class _OnLoop(NamedTuple):
    """What one `Http` has open on one loop."""

    origins: dict[tuple[str, bytes], Origin]
    adding: asyncio.Lock
    closer: AsyncGenerator[None, None]


# Held here, not by the `Http`, so that the garbage collector never meets an open socket.
_open: dict[tuple[object, asyncio.AbstractEventLoop], _OnLoop] = {}
_inherited: list[object] = []
after_fork(lambda: (_inherited.append(_open.copy()), _open.clear()))  # type: ignore[func-returns-value]
_loading = threading.Lock()
around_fork(_loading.acquire, _loading.release)


current_http: ContextVar["Http"] = ContextVar("current_http")
"""The running search's connections and certificates, for the rerankers that it calls."""


class Received(NamedTuple):
    """A whole reply, decompressed."""

    status_code: int
    headers: httpx.Headers
    content: bytes


class TooLarge(httpx.TransportError):
    def __init__(self, max_bytes: int) -> None:
        super().__init__(f"the reply is larger than the limit of {max_bytes / 1e6:g} MB")


class Http:
    """Pooled connections that work from any loop and thread. Failures are `httpx.HTTPError`s."""

    def __init__(self, ca_bundle: str | None = None) -> None:
        self._trust = (ca_bundle or os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))
        self._new_transport: Callable[..., httpx.AsyncBaseTransport] | None = None
        self._tls: ssl.SSLContext | None = None
        self._socks_loaded = False
        self._owner = object()
        weakref.finalize(self, _close_everywhere, self._owner).atexit = False

    async def send(
        self,
        request: httpx.Request,
        *,
        max_bytes: int = MAX_REPLY_BYTES,
        on_start: Callable[[], object] | None = None,
        pace: Callable[[], Awaitable[None]] | None = None,
    ) -> Received:
        """The whole reply, over a pooled connection.

        `on_start` is called when our own queueing is over. `pace` is awaited once connected, just before
        the request is written, so that a slow handshake cannot bunch up requests that were spaced.
        """
        request.extensions["pace"] = pace
        async with await self._origin(request.url) as transport:
            if on_start:
                on_start()
            async with aclosing(await transport.handle_async_request(request)) as reply:
                return Received(reply.status_code, reply.headers, await read_capped(reply, max_bytes))

    @asynccontextmanager
    async def stream(self, request: httpx.Request, *, direct: bool = False) -> AsyncIterator[httpx.Response]:
        """A reply whose body is still to be read, on a connection of its own. `direct` ignores the proxy variables."""
        request.extensions["lenient"] = True
        async with (
            await self._transport(request.url, direct) as transport,
            aclosing(await transport.handle_async_request(request)) as reply,
        ):
            yield reply

    async def aclose(self) -> None:
        """Close idle connections on every loop. A later request opens new ones."""
        if here := _open.get((self._owner, asyncio.get_running_loop())):
            await here.closer.aclose()
        _close_everywhere(self._owner)

    async def _origin(self, url: httpx.URL) -> Origin:
        key, origin = (self._owner, asyncio.get_running_loop()), (url.scheme, url.netloc)
        if (here := _open.get(key)) is None:
            for abandoned in [other for other in list(_open) if other[1].is_closed()]:
                _open.pop(abandoned, None)
            here = _open[key] = _OnLoop({}, asyncio.Lock(), _until_shutdown(key))
            await anext(here.closer)
        if origin not in here.origins:
            async with here.adding:
                if origin not in here.origins:
                    here.origins[origin] = Origin(await self._transport(url, direct=False))
        return here.origins[origin] if _open.get(key) is here else await self._origin(url)  # closed meanwhile

    async def _transport(self, url: httpx.URL, direct: bool) -> httpx.AsyncBaseTransport:
        proxy = None if direct else proxy_for(url)
        secure = url.scheme == "https" or (proxy or "").lower().startswith("https:")
        socks = (proxy or "").lower().startswith("socks")
        if self._new_transport is None or (secure and self._tls is None) or (socks and not self._socks_loaded):
            await in_thread(self._load, secure, socks)
        assert self._new_transport
        return self._new_transport(self._tls, proxy, DEFAULT_HEADERS)

    def _load(self, secure: bool, socks: bool) -> None:
        """Importing aiohttp and reading the roots each take tens of milliseconds, so both wait for a request."""
        with _loading:  # the first requests come together, and each would load the roots again
            from websearch_core.net.transport import Transport

            self._new_transport = Transport
            if socks:
                with suppress(ImportError):  # the transport says what to install
                    import aiohttp_socks  # noqa: F401
                self._socks_loaded = True
            if secure:
                self._tls = tls_context(*self._trust)


async def _until_shutdown(key: tuple[object, asyncio.AbstractEventLoop]) -> AsyncGenerator[None, None]:
    """A loop closes its async generators before it ends, which is the only notice it gives."""
    try:
        yield
    finally:
        if here := _open.pop(key, None):
            for origin in [*here.origins.values()]:
                await origin.close()


def _close_everywhere(owner: object) -> None:
    for (holder, loop), here in list(_open.items()):
        if holder is owner:
            with suppress(RuntimeError):  # the loop has ended
                loop.call_soon_threadsafe(lambda closer=here.closer: asyncio.ensure_future(closer.aclose()))  # type: ignore[misc]


def proxy_for(url: httpx.URL) -> str | None:
    """The proxy that HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY choose for this URL."""
    proxies = urllib.request.getproxies()
    address = proxies.get(url.scheme) or proxies.get("all")
    if not address or urllib.request.proxy_bypass(url.netloc.decode()):
        return None
    return address.strip() if "://" in address else f"http://{address.strip()}"


async def read_capped(reply: httpx.Response, max_bytes: int) -> bytes:
    """The decompressed body. httpx would inflate each chunk whole, and one chunk can hold 60 MB."""
    declared = reply.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > max_bytes:
        raise TooLarge(max_bytes)
    packed = reply.headers.get("content-encoding", "").lower() in ("gzip", "x-gzip", "deflate")
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32) if packed else None
    body, received = bytearray(), 0
    assert isinstance(reply.stream, httpx.AsyncByteStream)
    try:
        async for chunk in reply.stream:
            received += len(chunk)
            body += inflater.decompress(chunk, max_bytes + 1 - len(body)) if inflater else chunk
            if max(len(body), received) > max_bytes:
                raise TooLarge(max_bytes)
    except zlib.error:
        raise httpx.DecodingError("the reply's compression is broken") from None
    return bytes(body)


def explain(error: httpx.HTTPError) -> str:
    """A network failure in a line that says what to do. It can quote the server, so scrub it."""
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return (
            f"the TLS certificate was not trusted ({error}). Behind a proxy that re-signs TLS, "
            "point SSL_CERT_FILE or ca_bundle= at your company's CA file"
        )
    if isinstance(error, httpx.ProxyError):
        return f"the proxy failed ({error}); check HTTPS_PROXY and NO_PROXY"
    if isinstance(error, httpx.ConnectError):
        return f"could not connect ({error}); check the network and the address"
    return str(error) or f"the connection broke ({type(error).__name__})"
