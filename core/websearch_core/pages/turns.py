"""Taking turns at a host, or at the CPU."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class Turns:
    """At most `at_once` holders for each key, on each loop."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._queues: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, key: object = None, *, longest: float) -> AsyncIterator[None]:
        """After `longest` seconds the holder goes on but no longer counts, so it cannot starve the rest."""
        loop = asyncio.get_running_loop()
        queue = self._queues.setdefault((loop, key), asyncio.Semaphore(self._at_once))
        await queue.acquire()
        held = [queue]

        def end() -> None:
            if held:
                held.pop().release()

        overdue = loop.call_later(longest, end)
        try:
            yield
        finally:
            overdue.cancel()
            end()
