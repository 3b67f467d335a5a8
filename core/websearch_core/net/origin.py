"""The requests to one origin: how many may be open, and when its connections may be closed."""

import asyncio
import time

import httpx

FIRST_PLACES = 32
MAX_PLACES = 512
STEP = 16  # places added when the loop has had time to spare
LOOK_EVERY, SPARE, LONGEST_PAUSE = 0.002, 0.0005, 0.1  # seconds


class Origin:
    """`async with origin as transport` holds one place, which stands for a connection."""

    def __init__(self, transport: httpx.AsyncBaseTransport) -> None:
        self._transport = transport
        self._free = asyncio.Semaphore(FIRST_PLACES)
        self._places = FIRST_PLACES
        self._requests = 0
        """Open or waiting."""
        self._growing = self._closing = False
        self._grown_at = time.monotonic()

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

    def _grow_soon(self) -> None:
        if not self._growing and self._places < min(self._requests, MAX_PLACES):
            self._growing = True
            asyncio.get_running_loop().call_later(LOOK_EVERY, self._grow, _idle_clock())

    def _grow(self, idle_before: float) -> None:
        """A handshake costs more CPU than two searches. So places are added quickly while the loop only waits on a
        slow provider, and seldom while it is busy, when more of them would not help."""
        self._growing, now = False, time.monotonic()
        more = STEP if _idle_clock() - idle_before > SPARE else int((now - self._grown_at) > LONGEST_PAUSE)
        for _ in range(min(more, min(self._requests, MAX_PLACES) - self._places)):
            self._places, self._grown_at = self._places + 1, now
            self._free.release()
        self._grow_soon()


def _idle_clock() -> float:
    """It runs only while this thread does not."""
    return time.monotonic() - time.thread_time()
