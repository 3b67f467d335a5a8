"""The requests to one origin: how many may be open, and when its connections may be closed."""

import asyncio
import time

import httpx

FIRST_PLACES = 32
MAX_PLACES = 512
STEP = 16
LOOK_EVERY, SPARE_PER_PLACE, LONG_WAIT = 0.002, 0.0005, 0.25  # seconds


class Origin:
    """`async with origin as transport` holds one place, which stands for a connection."""

    def __init__(self, transport: httpx.AsyncBaseTransport) -> None:
        self._transport = transport
        self._free = asyncio.Semaphore(FIRST_PLACES)
        self._places = FIRST_PLACES
        self._requests = 0
        """Open or waiting."""
        self._growing = self._closing = False
        self._spare = 0.0
        """Idle seconds that have not yet earned a place."""
        self._serving = 0.0
        """When the request that last got a place came. None still waiting came before it."""

    async def __aenter__(self) -> httpx.AsyncBaseTransport:
        self._requests += 1
        self._grow_soon()
        came = time.monotonic()
        try:
            await self._free.acquire()
        except BaseException:
            await self._leave()
            raise
        self._serving = came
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
        """A handshake costs the CPU of one to three searches. So each place is earned by time that the process had to
        spare, and on a busy loop one is added now and then, for a queue that is slow to move."""
        self._growing = False
        earned, self._spare = divmod(self._spare + max(_idle_clock() - idle_before, 0), SPARE_PER_PLACE)
        slow_to_move = time.monotonic() - self._serving > LONG_WAIT
        more = max(min(int(earned), STEP), 1 if slow_to_move else 0)
        for _ in range(min(more, min(self._requests, MAX_PLACES) - self._places)):
            self._places += 1
            self._free.release()
        self._grow_soon()


def _idle_clock() -> float:
    """It runs only while the process does not. Another thread's work counts, since that holds the GIL."""
    return time.monotonic() - time.process_time()
