"""An httpx transport that sends through aiohttp.

httpx's own takes twice the CPU for a request, and its pool costs time quadratic in its size.
"""

import asyncio
import ssl
import weakref
from collections.abc import AsyncIterator, Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import aiohttp
import httpx
from aiohttp.http import HttpProcessingError
from yarl import URL

from websearch_core.errors import missing_extra

IDLE_SECONDS = 60.0
MAX_HEADER = 100_000  # aiohttp's own 8 kB is less than some sites' security policies

_FAILURES = (aiohttp.ClientError, HttpProcessingError, OSError, ValueError)


@dataclass(slots=True)
class _Exchange:
    pace: Callable[[], Awaitable[None]] | None
    socket: asyncio.Transport | None = None

    def abort(self) -> None:
        """aiohttp's close is a polite one, which a server that hangs never completes."""
        if self.socket:
            self.socket.abort()


_exchange: ContextVar[_Exchange] = ContextVar("exchange")


class _Connector(aiohttp.TCPConnector):
    async def connect(self, *args: Any, **kwargs: Any) -> aiohttp.connector.Connection:
        exchange = _exchange.get()
        if exchange.socket:  # aiohttp would repeat a GET, past the limiter and on_send
            raise aiohttp.ServerDisconnectedError
        connection = await super().connect(*args, **kwargs)
        exchange.socket = connection.transport
        try:
            if exchange.pace:
                await exchange.pace()
        except BaseException:
            connection.close()
            raise
        return connection

    def __del__(self, *_: Any) -> None:
        """A loop that is dropped without a shutdown takes its idle sockets along, which deserves no complaint."""


class Transport(httpx.AsyncBaseTransport):
    """Reads the extensions "sni_hostname", "connect_seconds" and "pace", which is awaited just before writing."""

    def __init__(self, tls: ssl.SSLContext | None, proxy: str | None, headers: dict[str, str]) -> None:
        self._tls: ssl.SSLContext | bool = tls or True
        self._proxy = _proxy_url(proxy) if proxy else None
        options: dict[str, Any] = {"limit": 0, "keepalive_timeout": IDLE_SECONDS}
        if self._proxy and self._proxy.scheme.startswith("socks"):
            self._connector, self._proxy = _socks_connector(self._proxy, options), None
        else:
            self._connector = _Connector(resolver=aiohttp.ThreadedResolver(), **options)
        self._session = aiohttp.ClientSession(
            connector=self._connector,
            headers=headers,
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
            auto_decompress=False,
            max_line_size=MAX_HEADER,
            max_field_size=MAX_HEADER,
        )
        weakref.finalize(self, self._session.detach)  # for the same reason as the connector's silence

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        extensions = request.extensions
        token = _exchange.set(exchange := _Exchange(extensions.get("pace")))
        try:
            reply = await self._session.request(
                request.method,
                URL(str(request.url), encoded=True),
                headers=[(name.decode(), value.decode()) for name, value in request.headers.raw],
                data=request.content or None,
                allow_redirects=False,
                ssl=self._tls,
                server_hostname=extensions.get("sni_hostname") if request.url.scheme == "https" else None,
                proxy=self._proxy,
                timeout=aiohttp.ClientTimeout(connect=extensions.get("connect_seconds")),
            )
        except BaseException as error:
            exchange.abort()
            if isinstance(error, _FAILURES):
                raise _translated(error) from None
            raise
        finally:
            _exchange.reset(token)
        headers = [(_as_sent(name), _as_sent(text)) for name, text in reply.headers.items()]
        return httpx.Response(reply.status, headers=headers, stream=_Body(reply, exchange))

    async def aclose(self) -> None:
        await self._connector.close()


class _Body(httpx.AsyncByteStream):
    def __init__(self, reply: aiohttp.ClientResponse, exchange: _Exchange) -> None:
        self._reply, self._exchange = reply, exchange

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self

    async def __anext__(self) -> bytes:
        try:
            if chunk := await self._reply.content.readany():
                return chunk
        except _FAILURES as error:
            raise _translated(error) from None
        raise StopAsyncIteration

    async def aclose(self) -> None:
        if self._reply.connection:  # once the last byte is in, it is back in the pool
            self._exchange.abort()
            self._reply.close()


def _as_sent(header: str) -> bytes:
    return header.encode(errors="surrogateescape")


def _proxy_url(address: str) -> URL:
    try:
        if (url := URL(address)).host and url.scheme in ("http", "https", "socks4", "socks5", "socks5h"):
            return url
    except ValueError:
        pass  # the message would quote the address with its password
    raise httpx.ProxyError("the proxy variable is not an http, https or socks5 URL")


def _socks_connector(proxy: URL, options: dict[str, Any]) -> _Connector:
    try:
        import aiohttp_socks as socks
    except ImportError:
        raise httpx.ProxyError(str(missing_extra("A SOCKS proxy", "socks"))) from None

    class Connector(_Connector, socks.ProxyConnector):
        async def connect(self, *args: Any, **kwargs: Any) -> aiohttp.connector.Connection:
            try:
                return await super().connect(*args, **kwargs)
            except (socks.ProxyError, socks.ProxyConnectionError, socks.ProxyTimeoutError, EOFError) as error:
                raise httpx.ProxyError(str(error)) from None

    kind = socks.ProxyType.SOCKS4 if proxy.scheme == "socks4" else socks.ProxyType.SOCKS5
    return Connector(proxy.host or "", proxy.port or 1080, kind, proxy.user, proxy.password, **options)


def _translated(error: BaseException) -> httpx.TransportError:
    """Without the URL that aiohttp's own messages quote, since it can hold a key or a proxy's password."""
    match error:
        case aiohttp.ClientHttpProxyError():
            return httpx.ProxyError(f"{error.status} {error.message}")
        case aiohttp.ClientConnectorCertificateError():
            return httpx.ConnectError(str(error.certificate_error))
        case aiohttp.ClientProxyConnectionError():
            return httpx.ProxyError(f"could not connect to it: {error.os_error}")
        case aiohttp.ClientConnectorError():
            return httpx.ConnectError(str(error.os_error) or "closed during the TLS handshake")
        case aiohttp.ConnectionTimeoutError():
            return httpx.ConnectTimeout("the connection timed out")
        case aiohttp.ClientResponseError() | HttpProcessingError():
            return httpx.RemoteProtocolError("the reply is not valid HTTP")
        case aiohttp.ClientPayloadError():
            return httpx.ReadError("the connection broke before the reply was complete")
        case ValueError():
            return httpx.LocalProtocolError("the request's address or one of its headers is not valid")
    return httpx.ReadError(f"the connection broke ({type(error).__name__})")
