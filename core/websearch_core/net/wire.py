"""Between a socket and aiohttp's parser, for the endings that it misses and the pages that it would refuse."""

import asyncio
import re
import socket
from contextlib import suppress

import aiohttp
from aiohttp.client_proto import ResponseHandler
from aiohttp.http import HttpProcessingError

MAX_HEAD = 100_000  # aiohttp's own 8 kB a line is less than some sites' security policies

_BLANK_LINE = re.compile(rb"\n\r?\n")
_INTERIM = re.compile(rb"HTTP/\S+ +1")
_LENGTH = re.compile(rb"^content-length:(.*)\n", re.I | re.M)
_CHUNKED = re.compile(rb"^transfer-encoding:.*chunked", re.I | re.M)


class Wire(asyncio.Protocol):
    """Takes aiohttp's place as a connection's protocol, and passes everything on to it."""

    def __init__(self, transport: asyncio.Transport, handler: ResponseHandler) -> None:
        self.body: aiohttp.StreamReader | None = None
        """The latest reply's."""
        self.error: Exception | None = None
        """What broke the connection."""
        self._transport, self._handler = transport, handler
        self._socket = transport.get_extra_info("socket")
        self._ended = False
        transport.set_protocol(self)

    def abort(self) -> None:
        """aiohttp's close is a polite one, which a server that hangs never completes."""
        with suppress(OSError, TypeError):  # it has gone already, or it is uvloop's, which has no shutdown
            self._socket.shutdown(socket.SHUT_RDWR)  # asyncio cannot abort TLS that was closed twice
        self._transport.abort()

    def finish_closing(self) -> None:
        if self._transport.is_closing():
            self.abort()

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)
        self.finish_closing()

    def eof_received(self) -> None:
        self._ended = True
        self._handler.eof_received()

    def connection_lost(self, error: Exception | None) -> None:
        self.error = error
        if error and not self._ended:  # aiohttp takes a reset for the end of a body that has no length
            self._fail_unfinished_body()
        self._handler.connection_lost(error)
        self._fail_unfinished_body()  # after a malformed chunk it leaves the reader waiting

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()

    def _fail_unfinished_body(self) -> None:
        if self.body and not self.body.is_eof():
            self.body.set_exception(aiohttp.ClientPayloadError())


class LenientWire(Wire):
    """Mends a sloppy reply. It is for a connection with one request, where no later reply can be misread."""

    _unread: bytes | None = b""
    """What has come of the head, or None once that is passed on."""

    def data_received(self, data: bytes) -> None:
        while self._unread is not None:
            data = (self._unread + data).lstrip()
            end = _BLANK_LINE.search(data, 0, MAX_HEAD)
            if not b"HTTP/".startswith(data[:5]) or (not end and len(data) >= MAX_HEAD):
                self._handler.set_exception(HttpProcessingError())
                self.abort()
                return
            if not end:
                self._unread = data
                return
            head, data = data[: end.end()], data[end.end() :]
            self._unread = b"" if _INTERIM.match(head) else None
            # On its own, since bytes after the body make aiohttp drop a head that it parsed along with them.
            self._handler.data_received(_with_one_length(head))
        super().data_received(data)


def _with_one_length(head: bytes) -> bytes:
    """Chunks overrule a length, and one that is repeated counts once. Lengths that differ stay an error."""
    if _CHUNKED.search(head):
        return _LENGTH.sub(b"", head)
    lengths = {length.strip() for line in _LENGTH.findall(head) for length in line.split(b",")}
    if len(lengths) != 1:
        return head
    status, _, fields = _LENGTH.sub(b"", head).partition(b"\n")
    return b"%b\nContent-Length: %b\r\n%b" % (status, lengths.pop(), fields)
