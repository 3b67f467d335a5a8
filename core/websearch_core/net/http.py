"""Sending one request.

Requests go straight to httpx's transport. Its client would log each URL, key included, and keep cookies.
Nothing here follows a redirect or sets a timeout: callers hold a wall-clock deadline around the whole call.
"""

import asyncio
import logging
import os
import ssl
import threading
import urllib.request
import weakref
import zlib
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

import httpx

from websearch_core.bridge import after_fork, in_thread
from websearch_core.net.pool import IDLE_SECONDS, Pool

USER_AGENT = "websearch-core/0.1.0"
MAX_REPLY_BYTES = 5_000_000

_Pools = dict[tuple[object, ...], Pool]
# The pools of each `Http` on each loop, with the generator that closes them. Held here, not by the `Http`,
# so that the garbage collector never meets an open socket.
_open: dict[tuple[object, asyncio.AbstractEventLoop], tuple[_Pools, AsyncGenerator[None, None]]] = {}
_inherited: list[object] = []
after_fork(lambda: (_inherited.append(_open.copy()), _open.clear()))  # type: ignore[func-returns-value]


current_http: ContextVar["Http"] = ContextVar("current_http")
"""The running search's connections and certificates, for the rerankers that it calls."""


# At DEBUG, httpcore logs a reply's headers, and a redirect repeats our URL, key included, in one of them.
_sending = ContextVar("sending", default=False)
logging.getLogger("httpcore.http11").addFilter(lambda record: not _sending.get())


class TooLarge(httpx.TransportError):
    def __init__(self, max_bytes: int) -> None:
        super().__init__(f"the reply is larger than the limit of {max_bytes / 1e6:g} MB")


class Http:
    """Pooled connections that work from any loop and thread. Failures are `httpx.HTTPError`s."""

    def __init__(self, ca_bundle: str | None = None) -> None:
        self._trust = (ca_bundle or os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))
        self._tls: ssl.SSLContext | None = None
        self._loading = threading.Lock()
        self._owner = object()
        weakref.finalize(self, _close_everywhere, self._owner).atexit = False

    async def send(
        self,
        request: httpx.Request,
        *,
        max_bytes: int = MAX_REPLY_BYTES,
        on_start: Callable[[], object] | None = None,
        pace: Callable[[], Awaitable[None]] | None = None,
    ) -> httpx.Response:
        """The whole reply.

        `on_start` is called when our own queueing is over. `pace` is awaited once connected, just before
        the request is written, so that a slow handshake cannot bunch up requests that were spaced.
        """
        async with self.stream(request, on_start=on_start, pace=pace) as reply:
            body = await read_capped(reply, max_bytes)
        reply.headers.pop("content-encoding", None)
        return httpx.Response(reply.status_code, headers=reply.headers, content=body)

    @asynccontextmanager
    async def stream(
        self,
        request: httpx.Request,
        *,
        pooled: bool = True,
        direct: bool = False,
        on_start: Callable[[], object] | None = None,
        pace: Callable[[], Awaitable[None]] | None = None,
    ) -> AsyncIterator[httpx.Response]:
        """A reply whose body is still to be read. `direct` ignores the proxy variables."""
        url = request.url
        request.headers.setdefault("user-agent", USER_AGENT)
        request.headers["accept-encoding"] = "gzip"
        if self._tls is None and url.scheme == "https":
            self._tls = await in_thread(self._load_tls)
        connect = _connector(url.scheme, url.netloc, direct, self._tls, self._trust)
        pool = await self._pool((url.scheme, url.netloc, direct), connect) if pooled else Pool(connect)
        transport = await pool.take()
        finished = False
        try:
            if pace:
                request.extensions["trace"] = _before_writing(pace)
            if on_start:
                on_start()
            quiet = _sending.set(True)
            try:
                reply = await transport.handle_async_request(request)
            finally:
                _sending.reset(quiet)
            try:
                yield reply
            finally:
                await reply.aclose()
            finished = True
        finally:
            await pool.give_back(transport, reusable=finished and pooled)

    async def aclose(self) -> None:
        """Close idle connections on every loop. A later request opens new ones."""
        if here := _open.get((self._owner, asyncio.get_running_loop())):
            await here[1].aclose()
        _close_everywhere(self._owner)

    def _load_tls(self) -> ssl.SSLContext:
        with self._loading:  # the first requests come together, and each would load the roots again
            return _tls_context(*self._trust)

    async def _pool(self, origin: tuple[object, ...], connect: Callable[[], httpx.AsyncHTTPTransport]) -> Pool:
        key = (self._owner, asyncio.get_running_loop())
        if key not in _open:
            for abandoned in [other for other in list(_open) if other[1].is_closed()]:
                _open.pop(abandoned, None)
            _open[key] = ({}, _until_shutdown(key))
            await anext(_open[key][1])
        pools = _open[key][0]
        return pools.get(origin) or pools.setdefault(origin, Pool(connect))


async def _until_shutdown(key: tuple[object, asyncio.AbstractEventLoop]) -> AsyncGenerator[None, None]:
    """A loop closes its async generators before it ends, which is the only notice it gives."""
    try:
        yield
    finally:
        if entry := _open.pop(key, None):
            for pool in entry[0].values():
                await pool.close()


def _close_everywhere(owner: object) -> None:
    for (holder, loop), (_, closer) in list(_open.items()):
        if holder is owner:
            with suppress(RuntimeError):  # the loop has ended
                loop.call_soon_threadsafe(lambda closer=closer: asyncio.ensure_future(closer.aclose()))  # type: ignore[misc]


def _before_writing(pace: Callable[[], Awaitable[None]]) -> Callable[[str, dict[str, Any]], Awaitable[None]]:
    async def trace(event: str, details: dict[str, Any]) -> None:
        if event.endswith("send_request_headers.started") and details["request"].method != b"CONNECT":
            await pace()

    return trace


def _connector(
    scheme: str, netloc: bytes, direct: bool, tls: ssl.SSLContext | None, trust: tuple[str | None, str | None]
) -> Callable[[], httpx.AsyncHTTPTransport]:
    def connect() -> httpx.AsyncHTTPTransport:
        address = None if direct else proxy_for(httpx.URL(scheme=scheme, netloc=netloc))
        try:
            secure = _tls_context(*trust) if address and address.startswith("https:") else None
            transport = httpx.AsyncHTTPTransport(
                verify=tls or _NO_TLS,
                proxy=httpx.Proxy(address, ssl_context=secure) if address else None,
                limits=httpx.Limits(max_connections=1, keepalive_expiry=IDLE_SECONDS),
            )
            from websearch_core.net.sockets import Sockets  # httpx too loads httpcore only now

            transport._pool._network_backend = Sockets()  # httpx has no argument for it
            return transport
        except (ValueError, ImportError, httpx.InvalidURL):
            pass  # httpx's message would quote the address with its password
        raise httpx.ProxyError("the proxy variable is not an http(s) URL; SOCKS needs httpx[socks] installed")

    return connect


_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # trusts no one; spares plain HTTP the loading of roots


@lru_cache(maxsize=8)
def _tls_context(ca_file: str | None, ca_folder: str | None) -> ssl.SSLContext:
    """The public roots plus the user's own, so that hosts outside a re-signing proxy still verify."""
    context = httpx.create_ssl_context(trust_env=False)
    if ca_file or ca_folder:
        try:
            context.load_verify_locations(ca_file or None, ca_folder or None)
        except OSError as error:
            raise httpx.ConnectError(
                f"cannot load certificates from {ca_file or ca_folder} (ca_bundle= or SSL_CERT_FILE): {error}"
            ) from None
    return context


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
    chunks: Any = aiter(reply.stream)
    try:
        async for chunk in chunks:
            received += len(chunk)
            body += inflater.decompress(chunk, max_bytes + 1 - len(body)) if inflater else chunk
            if max(len(body), received) > max_bytes:
                raise TooLarge(max_bytes)
    except zlib.error:
        raise httpx.DecodingError("the reply's compression is broken") from None
    finally:
        await chunks.aclose()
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
