"""Identical searches in flight share one."""

import asyncio
import copy
import time
from collections.abc import Callable, Coroutine, Hashable
from typing import Any

from websearch_core.errors import SearchError
from websearch_core.routing.answer import Answer
from websearch_core.routing.tasks import cancel, wake

REGROUPINGS = 3
WORTH_A_TRY = 0.25  # seconds


class _Flight:
    """A search in a task of its own, so that one caller can leave it without ending it for the rest."""

    def __init__(self, search: Coroutine[Any, Any, Answer], deadline: float) -> None:
        self.task, self.deadline = asyncio.create_task(search), deadline
        self.callers: dict[asyncio.Future[None], None] = {}
        """In the order that they came, so that the earliest deadline leads the next try."""
        self.task.add_done_callback(self._land)

    def _land(self, _: object) -> None:
        for caller in self.callers:
            wake(caller)


class Flights:
    """Sharing stays within a loop, since another may be blocked on this very call. Sync calls are all on one."""

    def __init__(self) -> None:
        self._flights: dict[Hashable, _Flight] = {}

    async def share(self, key: Hashable, search: Callable[[], Coroutine[Any, Any, Answer]], deadline: float) -> Answer:
        loop = asyncio.get_running_loop()
        key = (loop, key)
        for _ in range(REGROUPINGS):
            flight, leads = self._flights.get(key), False
            if flight is None or flight.task.done() or flight.deadline > deadline + WORTH_A_TRY:
                flight, leads = _Flight(search(), deadline), True
                self._flights[key] = flight
            landed = loop.create_future()
            flight.callers[landed] = None
            try:
                await landed
            finally:
                del flight.callers[landed]
                if not flight.callers:
                    await self._close(key, flight)
            if leads:
                return flight.task.result()
            if flight.task.cancelled():
                continue
            if (error := flight.task.exception()) is None:
                return flight.task.result().reused()
            outlasted = flight.deadline <= time.monotonic() + 0.01 < deadline - WORTH_A_TRY
            if isinstance(error, SearchError) and not outlasted:
                raise copy.copy(error)
            # A veto from on_send, or an earlier deadline, belongs to the caller who led.
        return await search()

    async def _close(self, key: Hashable, flight: _Flight) -> None:
        """Its last caller has left, with the answer or without."""
        if self._flights.get(key) is flight:
            del self._flights[key]
        await cancel([flight.task])
