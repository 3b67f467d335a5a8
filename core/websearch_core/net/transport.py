"""An httpx transport that sends through aiohttp.

httpx's own takes twice the CPU for a request, and its pool costs time quadratic in its size.
aiohttp's errors quote the URL, which can hold a key. So ours are raised outside `except`, where none is chained.
"""

import os
import socket
import ssl
import weakref
from collections.abc import AsyncIterator, Awaitable

import aiohttp
import httpx
from aiohttp.http import HttpProcessingError
from yarl import URL

from websearch_core.domains import literal_address
from websearch_core.net.connector import Connector, Exchange, current_exchange
from websearch_core.net.proxies import login_header, proxy_url, socks_connector
from websearch_core.net.wire import MAX_HEAD, Wire

MAX_HEADERS = 1000

_FAILURES = (aiohttp.ClientError, HttpProcessingError, OSError, ValueError)


class Transport(httpx.AsyncBaseTransport):
    """Reads the extensions "sni_hostname", "connect_seconds", "pace", which is awaited just before writing,
    and "lenient", for a request that has the transport to itself."""

    def __init__(self, tls: ssl.SSLContext | None, proxy: str | None, headers: dict[str, str]) -> None:
        self._tls: ssl.SSLContext | bool = tls or True
        self._proxy: URL | None = None
        self._login: dict[str, str] = {}
        via = proxy_url(proxy) if proxy else None
        if via and via.scheme.startswith("socks"):
            self._connector = socks_connector(via)
        else:
            self._connector = Connector()
            if via:
                self._proxy, self._login = via.with_user(None), login_header(via)
        self._session = aiohttp.ClientSession(
            connector=self._connector,
            headers=headers,
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
            auto_decompress=False,
            max_line_size=MAX_HEAD,
            max_field_size=MAX_HEAD,
            max_headers=MAX_HEADERS,
        )
        weakref.finalize(self, self._session.detach)  # for the same reason as the connector's silence

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        exchange = Exchange(request.extensions.get("pace"), request.extensions.get("lenient", False))
        token = current_exchange.set(exchange)
        try:
            reply = await self._send(request)
        except BaseException as error:
            if exchange.wire:
                exchange.wire.abort()
            if not isinstance(error, _FAILURES):
                raise
            failure = _translated(error)
        else:
            headers = [(_as_sent(name), _as_sent(text)) for name, text in reply.headers.items()]
            return httpx.Response(reply.status, headers=headers, stream=_Body(reply, exchange.wire))
        finally:
            current_exchange.reset(token)
        raise failure

    async def aclose(self) -> None:
        await self._connector.aclose()

    def _send(self, request: httpx.Request) -> Awaitable[aiohttp.ClientResponse]:
        secure = request.url.scheme == "https"
        headers = [(name.decode(), value.decode()) for name, value in request.headers.raw]
        if not secure:  # the proxy reads this request itself; inside a tunnel, the site would
            headers += self._login.items()
        return self._session.request(
            request.method,
            _as_written(str(request.url)),
            headers=headers,
            data=request.content or None,
            allow_redirects=False,
            ssl=self._tls,
            server_hostname=request.extensions.get("sni_hostname") if secure else None,
            proxy=self._proxy,
            proxy_headers=self._login,
            timeout=aiohttp.ClientTimeout(connect=request.extensions.get("connect_seconds")),
        )


class _Body(httpx.AsyncByteStream):
    def __init__(self, reply: aiohttp.ClientResponse, wire: Wire | None) -> None:
        """A replayed recording has no wire."""
        self._reply, self._wire = reply, wire
        if wire and reply.connection:
            wire.body = reply.content

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self

    async def __anext__(self) -> bytes:
        if self._wire:  # aiohttp may have closed it on "Connection: close", or on junk that it had buffered
            self._wire.finish_closing()
        try:
            if chunk := await self._reply.content.readany():
                return chunk
        except _FAILURES as error:
            failure = _translated(error)
        else:
            raise StopAsyncIteration
        raise failure

    async def aclose(self) -> None:
        if self._wire and self._reply.connection:  # once the last byte is in, it is back in the pool
            self._wire.abort()
            self._reply.close()


def _as_written(address: str) -> URL:
    """aiohttp would drop a final "?", and refuse a host such as 127.1."""
    url = URL(address, encoded=True)
    if not url.raw_query_string and "?" in address.partition("#")[0]:
        url = url.with_path(f"{url.raw_path}?", encoded=True)
    host = url.raw_host or ""
    if host.replace(".", "").isdecimal() and (full := literal_address(host)) and full != host:
        url = url.with_host(full)
    return url


def _as_sent(header: str) -> bytes:
    return header.encode(errors="surrogateescape")


def _translated(error: BaseException) -> httpx.TransportError:
    match error:
        case aiohttp.ClientHttpProxyError():
            return httpx.ProxyError(f"{error.status} {error.message}")
        case aiohttp.ClientConnectorCertificateError():
            return httpx.ConnectError(str(error.certificate_error))
        case aiohttp.ClientProxyConnectionError():
            return httpx.ProxyError(f"could not connect to it: {_reason(error.os_error) or error.os_error}")
        case aiohttp.ClientConnectorError():
            cause = _reason(error.os_error) or str(error.os_error)
            return httpx.ConnectError(cause or "closed during the TLS handshake")
        case aiohttp.ConnectionTimeoutError():
            return httpx.ConnectTimeout("the connection timed out")
        case aiohttp.ClientResponseError() | HttpProcessingError():
            return httpx.RemoteProtocolError("the reply is not valid HTTP")
        case aiohttp.ClientPayloadError():
            return httpx.ReadError("the connection broke before the reply was complete")
        case ValueError():
            return httpx.LocalProtocolError("the request's address or one of its headers is not valid")
    return httpx.ReadError(f"the connection broke ({_reason(error) or type(error).__name__})")


def _reason(error: BaseException) -> str | None:
    """The system's own words. asyncio and aiohttp put theirs in `strerror`, and those can quote the URL."""
    while error.__cause__:
        error = error.__cause__
    if isinstance(error, ssl.SSLError | socket.gaierror):  # their numbers are not the system's
        return str(error)
    return os.strerror(error.errno) if isinstance(error, OSError) and error.errno else None
