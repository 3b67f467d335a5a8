"""Providers in order until one answers, with the next asked early when one is late."""

import asyncio
import random
import time
from collections import deque

from websearch_core.errors import RateLimited, Unavailable
from websearch_core.routing.hedging import FIRST_PATIENCE, LEAST_PATIENCE, HedgeBudget
from websearch_core.routing.standing import Source
from websearch_core.routing.tasks import cancel, first_ended, raise_first
from websearch_core.routing.visit import Visit

LONGEST_RETRY_WAIT = 2.0
SHARE_OF_DEADLINE = 0.75  # what a provider may use while another waits behind it
# The delay is ours, not the provider's, when a timer fires this late or the loop has been this busy.
BUSY_LOOP, BUSY_SHARE = 0.03, 0.6
LOOK_AGAIN = 0.2
SHORTEST_LOOK = 0.05  # long enough to tell a busy loop from an idle one


class Fallback:
    def __init__(
        self, visits: list[Visit], *, budget: HedgeBudget | None, last_resort: Source | None, on_empty: bool
    ) -> None:
        self._visits, self._budget = visits, budget
        self._last_resort, self._on_empty = last_resort, on_empty
        self._waiting = deque(visits)

    async def run(self) -> None:
        """Afterwards the visits hold their outcomes."""
        while visit := await self._next():
            if self._budget and not visit.private and self._has_stand_in():
                await self._race(visit, self._budget)
            else:
                await visit.run(self._most_seconds(visit))
            if any(map(self._will_do, self._visits)):
                return
        if not any(visit.answered for visit in self._visits):
            await self._last_chances()

    def _will_do(self, visit: Visit) -> bool:
        return visit.answered and (bool(visit.results) or not self._on_empty)

    async def _next(self) -> Visit | None:
        while self._waiting:
            visit = self._waiting.popleft()
            if visit.source is self._last_resort and any(v.answered for v in self._visits):
                continue
            if not self._kept_from(visit) and await visit.admitted():
                return visit
        return None

    def _kept_from(self, visit: Visit) -> bool:
        """A private backend's slowness never sends its question to a public provider."""
        slow = next((v for v in self._visits if v.private and v.slow), None)
        if slow is None or visit.private:
            return False
        visit.outcome = "skipped"
        visit.error = Unavailable(visit.name, f"not asked, since the private backend {slow.name} was only slow")
        return True

    def _most_seconds(self, visit: Visit) -> float | None:
        behind = any((v.private or not visit.private) and not v.standing.health.resting for v in self._waiting)
        return visit.job.seconds_left * SHARE_OF_DEADLINE if behind else None

    def _has_stand_in(self) -> bool:
        visit = next((v for v in self._waiting if not v.standing.health.resting), None)
        return visit is not None and not visit.private and visit.source is not self._last_resort

    async def _race(self, first: Visit, budget: HedgeBudget) -> None:
        """Until one has results, `first` has answered, or all that were started have ended."""
        running = {asyncio.create_task(first.run(self._most_seconds(first))): first}
        wait = LEAST_PATIENCE
        try:
            while running:
                due, cpu = time.monotonic() + wait, time.thread_time()
                done = await first_ended(running, wait)
                ended = [*map(running.pop, done)]
                raise_first(done)
                if any(visit.results for visit in ended) or (first in ended and self._will_do(first)):
                    break
                crowded = time.thread_time() - cpu > BUSY_SHARE * wait and not _silent(first)
                if done:
                    wait = LOOK_AGAIN
                elif crowded or time.monotonic() - due > BUSY_LOOP:
                    wait = 2 * LOOK_AGAIN  # every search in a burst is looking, which is itself work
                elif (wait := _until_late(list(running.values())[-1])) <= 0:
                    wait, silent = LOOK_AGAIN, _silent(first)
                    if silent and not self._on_empty and any(v.answered for v in self._visits):
                        break  # a hedge's "nothing found" will have to do
                    # Leaving a provider that others have already given up on is a fallback, and free.
                    free = silent and first.standing.health.suspect
                    if self._has_stand_in() and (free or budget.spend()) and (extra := await self._next()):
                        extra.hedge = True
                        running[asyncio.create_task(extra.run())] = extra
        finally:
            await cancel(running)
        if first in running.values():
            first.overtaken()

    async def _last_chances(self) -> None:
        """With no one left: those resting only for passing faults, then a short retry of the last one asked."""
        if not any(visit.private and visit.slow for visit in self._visits):
            for visit in self._visits:
                if visit.outcome == "skipped" and isinstance(visit.error, Unavailable):
                    await visit.run()
                    if visit.answered:
                        return
        asked = [v for v in self._visits if v.requests or isinstance(v.error, RateLimited)]
        # The last resort is not the user's choice, so it does not take the retry from the one that is.
        asked = [v for v in asked if v.source is not self._last_resort] or asked
        for _ in range(4):
            if not asked or (wait := _retry_wait(asked[-1])) is None:
                return
            await asyncio.sleep(wait)
            await asked[-1].run()


def _until_late(visit: Visit) -> float:
    if visit.sent_at is None:  # still in a queue of ours, and it cannot be late sooner than this
        return LEAST_PATIENCE
    patience = min(visit.patience(), (visit.job.deadline - visit.sent_at) / 2)
    # Look again soon: other searches may teach us its pace meanwhile.
    left = visit.sent_at + patience - time.monotonic()
    return min(max(left, SHORTEST_LOOK), 2 * LOOK_AGAIN) if left > 0 else 0


def _silent(visit: Visit) -> bool:
    return visit.sent_at is not None and time.monotonic() - visit.sent_at >= FIRST_PATIENCE


def _retry_wait(visit: Visit) -> float | None:
    error = visit.error
    if visit.answered or error is None or not visit.may_pass:
        return None
    pause, limit = error.retry_after or 0.15, visit.standing.limit
    reason = error.reason if isinstance(error, RateLimited) else None
    if visit.requests > (2 if reason else 1) or reason == "minute":
        return None
    if reason == "wait":  # worth one more wait of the same length, if its turn is sure to come by then
        if limit.concurrency or pause > 2.2 * limit.max_wait:
            return None
        pause = min(pause, limit.max_wait) / 2
    wait = pause + random.uniform(0.01, 0.1)
    return wait if pause <= LONGEST_RETRY_WAIT and wait + 0.1 < visit.job.seconds_left else None
