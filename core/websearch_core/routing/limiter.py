"""One limiter for every provider: concurrency, spacing, a sliding minute, and pauses that it asked for."""

import asyncio
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from websearch_core.errors import ProviderError, RateLimited, Unavailable
from websearch_core.routing.rate_limit import DEFAULT_PAUSE, LONGEST_PAUSE, RateLimit

if TYPE_CHECKING:
    from websearch_core.routing.store import SharedProvider

LESSON_SECONDS = 600.0  # a rate learnt from a 429 is forgotten, since plans change
MARGIN = 1.05  # the provider counts arrivals, and the network moves those a little
SLOT_POLL = 0.01  # waiters are on any loop and thread, so they look rather than being woken

_REFUSALS = {
    "wait": "no turn came within {wait:g} s under its rate limit",
    "minute": "its limit for the minute is used up",
    "blocked": "it asked for a pause",
}


def pause_for(error: ProviderError) -> float:
    """How long everyone should leave the provider alone after this error, if at all."""
    if not isinstance(error, RateLimited | Unavailable):
        return 0.0
    if error.retry_after and error.retry_after > 0:
        return min(error.retry_after, LONGEST_PAUSE)
    return DEFAULT_PAUSE if isinstance(error, RateLimited) or error.retry_after is not None else 0.0


@dataclass(slots=True)
class Ledger:
    """What has been sent to one service, and what it has asked of us."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    active: int = 0
    starts: deque[float] = field(default_factory=deque)
    """Granted in the last minute, or promised for soon."""
    next_write: float = 0.0
    paused_until: float = 0.0
    learnt_spacing: float = 0.0
    learnt_until: float = 0.0


class Limiter:
    """One provider's limits, held against a ledger that others may share."""

    def __init__(self, provider: str, limit: RateLimit, ledger: Ledger) -> None:
        self._provider, self._limit, self._ledger = provider, limit, ledger

    @property
    def spacing(self) -> float:
        stated = 1 / self._limit.per_second if self._limit.per_second else 0.0
        return (
            max(stated, self._ledger.learnt_spacing if time.monotonic() < self._ledger.learnt_until else 0.0) * MARGIN
        )

    def learn(self, error: ProviderError, pause: float) -> None:
        """Take in the provider's own refusal. A pause never shrinks."""
        now = time.monotonic()
        with self._ledger.lock:
            self._ledger.paused_until = max(self._ledger.paused_until, now + pause)
            if isinstance(error, RateLimited) and error.per_second:
                self._ledger.learnt_spacing, self._ledger.learnt_until = 1 / error.per_second, now + LESSON_SECONDS

    async def take_turn(self, deadline: float, shared: "SharedProvider | None") -> float:
        """Wait for a slot, or raise `RateLimited`. Pass the result to `end_turn`, however the request ends."""
        give_up = min(time.monotonic() + self._limit.max_wait * MARGIN + SLOT_POLL, deadline)
        while (start := self._reserve(give_up)) is None:
            await asyncio.sleep(SLOT_POLL)
        try:
            if (delay := start - time.monotonic()) > 0:
                await asyncio.sleep(delay)
            if shared:
                await self._shared_turn(shared, give_up)
            self._refuse_if_paused()
        except BaseException:
            self.end_turn(start, sent=False)
            raise
        return start

    def end_turn(self, start: float, *, sent: bool) -> None:
        """Free the slot. If nothing was sent, the start is given back too."""
        with self._ledger.lock:
            self._ledger.active -= 1
            if not sent and start in self._ledger.starts:
                self._ledger.starts.remove(start)

    async def pace(self, shared: "SharedProvider | None") -> None:
        """Keep the spacing on the wire too, after a slow `on_send` or handshake."""
        spacing = self.spacing * 0.99  # a little under the turns' own, so that a backlog here drains
        with self._ledger.lock:
            now = time.monotonic()
            start = max(now, self._ledger.next_write)
            self._ledger.next_write = start + spacing
        await asyncio.sleep(start - now)
        if shared:
            await asyncio.sleep(await shared.reserve("write", spacing, LONGEST_PAUSE) or 0)

    def _reserve(self, give_up: float) -> float | None:
        """The time at which to start, or None while every slot is taken."""
        limit, spacing, starts = self._limit, self.spacing, self._ledger.starts
        with self._ledger.lock:
            self._refuse_if_paused()
            now = time.monotonic()
            while starts and starts[0] <= now - max(60, spacing):
                starts.popleft()
            if limit.per_minute and len(starts) >= limit.per_minute:
                raise self._refusal("minute", starts[-limit.per_minute] + 60 - now)
            start = max(now, starts[-1] + spacing) if starts else now
            full = limit.concurrency is not None and self._ledger.active >= limit.concurrency
            if start > give_up and (full or start > now):
                raise self._refusal("wait", max(start - now, spacing) or None)
            if full:
                return None
            self._ledger.active += 1
            if spacing or limit.per_minute:
                starts.append(start)
            return start

    async def _shared_turn(self, shared: "SharedProvider", give_up: float) -> None:
        if spacing := self.spacing:
            delay = await shared.reserve("turn", spacing, max(give_up - time.monotonic(), 0))
            if delay is None:
                raise self._refusal("wait", self._limit.max_wait)
            await asyncio.sleep(delay)
        if self._limit.per_minute and (full_for := await shared.spend_minute(self._limit.per_minute)):
            raise self._refusal("minute", full_for)

    def _refuse_if_paused(self) -> None:
        if (left := self._ledger.paused_until - time.monotonic()) > 0:
            raise self._refusal("blocked", left)

    def _refusal(self, reason: str, retry_after: float | None) -> RateLimited:
        cause = _REFUSALS[reason].format(wait=self._limit.max_wait)
        when = f"in {retry_after:.1f} s" if retry_after else "later"
        message = f"not asked: {cause}; try again {when}"
        return RateLimited(self._provider, message, retry_after=retry_after, reason=reason)
