"""Connections to one origin.

httpx's own pool looks at every connection on every request, which is quadratic under load. Here each
transport holds one connection and the idle ones wait on a stack, so a request costs the same at any size.
"""

import asyncio
from collections import deque
from collections.abc import Callable

import httpx

FIRST_CONNECTIONS = 32
MAX_CONNECTIONS = 512
GROW_EVERY = 0.002
IDLE_SECONDS = 60.0


class Pool:
    def __init__(self, connect: Callable[[], httpx.AsyncHTTPTransport]) -> None:
        self._connect = connect
        self._idle: deque[tuple[float, httpx.AsyncHTTPTransport]] = deque()
        self._turns = asyncio.Semaphore(FIRST_CONNECTIONS)
        self._size = FIRST_CONNECTIONS
        self._waiting = 0
        self._growing = False
        self._closed = False
        self._loop = asyncio.get_running_loop()

    async def take(self) -> httpx.AsyncHTTPTransport:
        if self._turns.locked() and not self._growing:
            self._grow_soon()
        self._waiting += 1
        try:
            await self._turns.acquire()
        finally:
            self._waiting -= 1
        try:
            return self._idle.pop()[1] if self._idle else self._connect()
        except BaseException:
            self._turns.release()
            raise

    async def give_back(self, transport: httpx.AsyncHTTPTransport, *, reusable: bool) -> None:
        now = self._loop.time()
        self._turns.release()
        if not reusable or self._closed:
            await transport.aclose()
            return
        self._idle.append((now, transport))
        if now - self._idle[0][0] > IDLE_SECONDS:  # left over from a burst
            await self._idle.popleft()[1].aclose()

    async def close(self) -> None:
        self._closed = True
        while self._idle:
            await self._idle.pop()[1].aclose()

    def _grow_soon(self) -> None:
        # A handshake costs several searches' CPU, so the pool grows by one for each turn of the loop:
        # fast while we wait on a slow provider, hardly at all when the CPU is what holds us back.
        self._growing = True
        self._loop.call_later(GROW_EVERY, self._grow)

    def _grow(self) -> None:
        self._growing = False
        if self._waiting and self._size < MAX_CONNECTIONS:
            self._size += 1
            self._turns.release()
            self._grow_soon()
