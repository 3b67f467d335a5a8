"""The requests to one origin: how many may be open, and when its connections may be closed."""

import asyncio
import time

import httpx

FIRST_PLACES = 32
MAX_PLACES = 512
GROW_EVERY, LONGEST_PAUSE, BUSY = 0.002, 0.25, 0.02  # seconds


class Origin:
    """`async with origin as transport` holds one place, which stands for a connection."""

    def __init__(self, transport: httpx.AsyncBaseTransport) -> None:
        self._transport = transport
        self._free = asyncio.Semaphore(FIRST_PLACES)
        self._places = FIRST_PLACES
        self._requests = 0
        """Open or waiting."""
        self._growing = self._closing = False

    async def __aenter__(self) -> httpx.AsyncBaseTransport:
        self._requests += 1
        self._grow_soon()
        try:
            await self._free.acquire()
        except BaseException:
            await self._leave()
            raise
        return self._transport

    async def __aexit__(self, *error: object) -> None:
        self._free.release()
        await self._leave()

    async def close(self) -> None:
        """Now, or when the last request has ended."""
        self._closing = True
        if not self._requests:
            await self._transport.aclose()

    async def _leave(self) -> None:
        self._requests -= 1
        if self._closing:
            await self.close()

    def _grow_soon(self, wait: float = GROW_EVERY) -> None:
        if not self._growing and self._places < min(self._requests, MAX_PLACES):
            self._growing = True
            asyncio.get_running_loop().call_later(wait, self._grow, time.monotonic() + wait)

    def _grow(self, due: float) -> None:
        """A handshake costs more CPU than a search. So places are added quickly while the loop only waits on a
        slow provider, and seldom while it is too busy to keep time, when more of them would not help."""
        self._growing = False
        if self._places < self._requests:
            self._places += 1
            self._free.release()
            late = time.monotonic() - due
            self._grow_soon(min(4 * late, LONGEST_PAUSE) if late > BUSY else GROW_EVERY)
