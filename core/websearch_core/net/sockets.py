"""asyncio's own streams under httpx.

httpcore's default goes through anyio, which adds a third to the CPU of a request, and it leaves the socket
open when a search is cancelled during the TLS handshake.
"""

import asyncio
import ssl
from typing import Any

import httpcore


class Sockets(httpcore.AsyncNetworkBackend):
    async def connect_tcp(self, host: str, port: int, timeout: float | None = None, *_: Any, **__: Any) -> "_Stream":
        try:
            async with asyncio.timeout(timeout):
                return _Stream(*await asyncio.open_connection(host, port, happy_eyeballs_delay=0.25))
        except TimeoutError as error:
            raise httpcore.ConnectTimeout("the connection timed out") from error
        except (OSError, UnicodeError) as error:
            raise httpcore.ConnectError(error) from error


class _Stream(httpcore.AsyncNetworkStream):
    """It keeps no timeouts, since callers hold a deadline around the whole request."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._socket = writer.transport
        self._unsent = b""

    async def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        # Headers and body go out together, when the reply is awaited. If the socket has closed, the read says why.
        if self._unsent and not self._writer.is_closing():
            self._writer.write(self._unsent)
        self._unsent = b""
        try:
            return await self._reader.read(max_bytes)
        except OSError as error:
            raise httpcore.ReadError(error) from error

    async def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._unsent += buffer

    async def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> "_Stream":
        try:
            await self._writer.start_tls(ssl_context, server_hostname=server_hostname)
        except OSError as error:
            raise httpcore.ConnectError(str(error) or "closed during the TLS handshake") from error
        return self

    async def aclose(self) -> None:
        self._socket.abort()

    def get_extra_info(self, info: str) -> Any:
        if info == "is_readable":  # asked of an idle connection: has the server closed it?
            return self._reader.at_eof() or self._socket.is_closing()
        return self._writer.get_extra_info(info)
