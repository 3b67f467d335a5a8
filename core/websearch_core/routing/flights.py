"""Identical searches in flight share one."""

import asyncio
import copy
import time
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any

from websearch_core.errors import SearchError
from websearch_core.routing.answer import Answer
from websearch_core.routing.job import Job
from websearch_core.routing.tasks import cancel, first_ended

REGROUPINGS = 3
WORTH_A_TRY = 0.25  # seconds


@dataclass(slots=True)
class _Flight:
    task: asyncio.Task[Answer]
    deadline: float
    callers: int = 0


class Flights:
    """Sharing stays within a loop, since another may be blocked on this very call. Sync calls are all on one."""

    def __init__(self) -> None:
        self._flights: dict[Hashable, _Flight] = {}

    async def share(self, search: Callable[[Job], Coroutine[Any, Any, Answer]], job: Job, timeout: float) -> Answer:
        """Jobs are identical only with the same `timeout` and hooks, since those change what may be sent."""
        key = (asyncio.get_running_loop(), job.query, job.route, timeout, *map(id, job.hooks))
        deadline = job.deadline
        for _ in range(REGROUPINGS):
            flight = self._flights.get(key)
            if flight is None or flight.task.done() or flight.deadline > deadline + WORTH_A_TRY:
                flight = self._flights[key] = _Flight(asyncio.create_task(search(job)), deadline)
                await self._board(key, flight)
                return flight.task.result()
            await self._board(key, flight)
            if flight.task.cancelled():
                continue
            if (error := flight.task.exception()) is None:
                return flight.task.result().reused()
            outlasted = flight.deadline <= time.monotonic() + 0.01 < deadline - WORTH_A_TRY
            if isinstance(error, SearchError) and not outlasted:
                raise copy.copy(error)
            # A veto from on_send, or an earlier deadline, belongs to the caller who led.
        return await search(job)

    async def _board(self, key: Hashable, flight: _Flight) -> None:
        """Wait for the search, which is cancelled only when its last caller has left."""
        flight.callers += 1
        try:
            await first_ended([flight.task])
        finally:
            flight.callers -= 1
            if not flight.callers:
                if self._flights.get(key) is flight:
                    del self._flights[key]
                await cancel([flight.task])
