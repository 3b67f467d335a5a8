"""aiohttp's pool, made to tell a request which connection it has."""

import weakref
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import aiohttp

from websearch_core.net.resolver import Resolver
from websearch_core.net.wire import LenientWire, Wire

IDLE_SECONDS = 60.0


@dataclass(slots=True)
class Exchange:
    pace: Callable[[], Awaitable[None]] | None
    lenient: bool
    wire: Wire | None = None


current_exchange: ContextVar[Exchange] = ContextVar("exchange")


class Connector(aiohttp.TCPConnector):
    def __init__(self, **options: Any) -> None:
        # aiohttp's DNS cache would have every later connection wait for a lookup that hangs.
        super().__init__(limit=0, keepalive_timeout=IDLE_SECONDS, resolver=Resolver(), use_dns_cache=False, **options)
        self._wires: weakref.WeakSet[Wire] = weakref.WeakSet()

    async def connect(self, *args: Any, **kwargs: Any) -> aiohttp.connector.Connection:
        exchange = current_exchange.get()
        if exchange.wire:  # aiohttp would repeat a GET, past the limiter and on_send
            raise aiohttp.ServerDisconnectedError from exchange.wire.error
        connection = await super().connect(*args, **kwargs)
        try:
            transport, handler = connection.transport, connection.protocol
            if transport is None or handler is None or transport.is_closing():
                raise aiohttp.ClientConnectionResetError
            if not isinstance(wire := transport.get_protocol(), Wire):
                self._wires.add(wire := (LenientWire if exchange.lenient else Wire)(transport, handler))
            exchange.wire = wire
            if exchange.pace:
                await exchange.pace()
        except BaseException:
            connection.close()
            raise
        return connection

    async def aclose(self) -> None:
        for wire in self._wires:  # the pool has forgotten those that it is still closing
            wire.finish_closing()
        await self.close()

    def __del__(self, *_: Any) -> None:
        """A loop that is dropped without a shutdown takes its idle sockets along, which deserves no complaint."""
