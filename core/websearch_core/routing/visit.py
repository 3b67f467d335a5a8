"""Asking one provider in one search: its turn, `on_send`, the request, and what that teaches us."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar, TypeVarTuple

import httpx

from websearch_core.errors import ProviderError, RateLimited, Unavailable
from websearch_core.keys import scrub
from websearch_core.net import Received, TooLarge, explain
from websearch_core.providers.base import Backend, Provider
from websearch_core.query import Query
from websearch_core.ranking.merge import Hit, Ranking
from websearch_core.ranking.urls import normalise_url
from websearch_core.results import Attempt, Outcome, SearchResult
from websearch_core.routing.backends import is_timeout, rows_from
from websearch_core.routing.hedging import FIRST_PATIENCE
from websearch_core.routing.job import Job
from websearch_core.routing.limiter import pause_for
from websearch_core.routing.standing import Source, Standing, is_private, limiter_for
from websearch_core.routing.tidy import tidy, within_filters
from websearch_core.routing.tracing import span
from websearch_core.text import one_line, shorten

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MAX_PAGES = 10


class Visit:
    _clock: asyncio.Timeout
    """Of the request in flight."""

    def __init__(self, source: Source, standing: Standing, job: Job) -> None:
        self.source, self.standing, self.job = source, standing, job
        self.name, self.private = source.name, is_private(source)
        self.outcome: Outcome | None = None
        self.error: ProviderError | None = None
        self.results: Sequence[Hit] = ()
        self.notes: Sequence[str] = ()
        self.hedge = False
        self.requests = 0
        self.timed_out = False
        self.may_pass = False
        """Whether the failure is worth a retry."""
        self.sent_at: float | None = None
        """When the request in flight left our own queues."""
        self._seconds = self._grace = 0.0
        own = getattr(source, "timeout", None)  # on a user's backend it may be anything
        self._timeout = self._own_timeout = own if isinstance(own, int | float) and own > 0 else math.inf
        self._limiter = limiter_for(source, standing, job.query)
        self._shared = job.store.provider(source, job.query) if job.store and not self.private else None

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.name, self.outcome or "skipped", self._seconds, self.error, self.requests, self.hedge)

    @property
    def answered(self) -> bool:
        return self.outcome == "answered"

    @property
    def slow(self) -> bool:
        """Whether it only lacked time: for its answer, or for a turn under our own limit."""
        return self.timed_out or (isinstance(self.error, RateLimited) and self.error.reason == "wait")

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.name, getattr(self.source, "source_index", self.name), self.results)

    def patience(self, first: float = FIRST_PATIENCE) -> float:
        """Its grace does not grow once it is sent, or each search that left a hung provider would hold up the rest."""
        latency = self.standing.latency
        return max(latency.patience(first), min(self._grace, latency.grace))

    async def admitted(self) -> bool:
        """False, with the reason as `error`, while the provider rests."""
        if self._shared and not self.standing.health.resting:
            for trouble, seconds, rests in await self._shared.troubles():
                (self.standing.health.adopt if rests else self._limiter.learn)(trouble, seconds)
        if error := self.standing.health.admit():
            self.outcome, self.error = "skipped", error
        return error is None

    async def run(self, most_seconds: float | None = None) -> None:
        """Ask, and leave the outcome here. Only a `Veto`, cancellation or a bug of ours is raised."""
        began, before = time.monotonic(), self.requests
        self._timeout = min(most_seconds or math.inf, self._own_timeout)
        self.outcome, self.error, self.timed_out, self.may_pass = "cancelled", None, False, True
        with span("websearch.attempt", provider=self.name, hedge=self.hedge) as traced:
            try:
                if isinstance(self.source, Provider):
                    await self._ask_provider(self.source)
                else:
                    await self._ask_backend(self.source)
                self.outcome = "answered"
            except ProviderError as error:
                self.outcome, self.error = "failed" if self.requests > before else "skipped", error
                self.timed_out |= is_timeout(error)
                self.may_pass &= isinstance(error, Unavailable | RateLimited) and not self.timed_out
            finally:
                self._seconds += time.monotonic() - began
                traced(outcome=self.outcome, results=len(self.results), error=self.error)

    def overtaken(self) -> None:
        """It was cancelled for being late. A long silence counts against it like a timeout."""
        if self.sent_at is not None:
            waited = time.monotonic() - self.sent_at
            self.standing.latency.gave_up(waited)
            if waited >= FIRST_PATIENCE and not self.private:
                self.standing.health.failed(self._silence(waited), self.sent_at)

    def out_of_time(self) -> None:
        """The search's deadline came before this visit ended, or before it began."""
        if self.outcome == "cancelled" and self.results:
            self._keep_earlier_pages(Unavailable(self.name, "the search timed out"))
        elif self.outcome == "cancelled" and self.sent_at is not None:
            self.overtaken()
            self.outcome, self.error = "failed", self._silence(time.monotonic() - self.sent_at)
        elif self.outcome in (None, "cancelled"):
            self.outcome = "skipped"
            self.error = Unavailable(self.name, "not asked: the search timed out first; raise timeout=")

    async def _ask_provider(self, provider: Provider) -> None:
        query, self.notes = provider.adapt(self.job.query)
        # A provider that filtered by date knows better than the "1 month ago" that it shows.
        checked = replace(query, freshness=None) if query.freshness and provider.filters(query).freshness else query
        found: list[Hit] = []
        for page in range(MAX_PAGES):
            request = provider.request(query, page)
            try:
                reply, count, usable = await self._request(self._fetch, provider, request, query)
            except ProviderError as error:
                if not self.results:
                    raise
                self._keep_earlier_pages(error)
                return
            found += usable
            self.results = within_filters(found, checked)
            if not count or not provider.has_more(reply, query, page, count) or self._enough(page):
                break
        self._note_filtered(found)

    async def _fetch(self, provider: Provider, request: httpx.Request, query: Query) -> tuple[Received, int, list[Hit]]:
        """The reply, how many rows it has, and those that can be used."""
        pace = partial(self._limiter.pace, self._shared) if self._limiter.spacing else None
        try:
            reply = await self.job.http.send(request, on_start=self._start_clock, pace=pace)
        except httpx.HTTPError as error:
            self.may_pass = not isinstance(error, TooLarge)
            cause = shorten(one_line(scrub(explain(error), provider.secrets)), 300)
        else:
            rows = provider.read(reply, query)
            return reply, len(rows), self._usable(rows, web_only=True)
        # Raised out here so that httpx's error, which can hold the URL and its key, is not chained.
        raise Unavailable(self.name, cause)

    async def _ask_backend(self, backend: Backend) -> None:
        found, self.notes = await self._request(self._call, backend)
        self.results = within_filters(found, self.job.query)
        self._note_filtered(found)

    async def _call(self, backend: Backend) -> tuple[list[Hit], list[str]]:
        self._start_clock()
        rows = await rows_from(backend, self.job.query)
        return self._usable(rows, web_only=False), rows.notes

    async def _request(self, send: Callable[[*Arguments], Awaitable[T]], *arguments: *Arguments) -> T:
        """One request, in its turn. `send` starts the clock once it has left our own queues."""
        turn, before = await self._limiter.take_turn(self.job.deadline, self._shared), self.requests
        try:
            if self.job.hooks:
                await self.job.announce(self.name)
            try:
                async with asyncio.timeout(None) as self._clock:
                    answer = await send(*arguments)
            except TimeoutError:
                self.timed_out = True
                failure: ProviderError = self._silence(self._timeout)
            except ProviderError as error:
                failure = error
            else:
                self.standing.latency.answered(time.monotonic() - (self.sent_at or 0))
                self.standing.health.answered()
                self.sent_at = None
                return answer
            await self._learn(failure)
            raise failure
        finally:
            self._limiter.end_turn(turn, sent=self.requests > before)

    def _start_clock(self) -> None:
        self._grace = self.standing.latency.grace
        self.requests, self.sent_at = self.requests + 1, time.monotonic()
        if self._timeout < math.inf:
            self._clock.reschedule(asyncio.get_running_loop().time() + self._timeout)

    async def _learn(self, error: ProviderError) -> None:
        sent_at, self.sent_at = self.sent_at or time.monotonic(), None
        if pause := pause_for(error):
            error.retry_after = pause
            self._limiter.learn(error, pause)
        # Resting a private backend would send its questions to the next provider unasked.
        # And one caller's short deadline says nothing about the provider.
        hurried = self.timed_out and self._timeout < min(self._own_timeout, FIRST_PATIENCE)
        rest = 0.0 if self.private or hurried else self.standing.health.failed(error, sent_at)
        if self._shared and (rest or pause):
            await self._shared.report(error, rest or pause, rests=bool(rest))

    def _usable(self, rows: list[SearchResult], *, web_only: bool) -> list[Hit]:
        results = tidy(rows, web_only=web_only)
        if rows and not results:
            raise Unavailable(self.name, "none of its results has a usable URL")
        return results

    def _enough(self, page: int) -> bool:
        """Filters of ours may empty page after page, so they get one more page at most."""
        wanted = self.job.query.max_results
        return len({normalise_url(r.url) for r in self.results}) >= wanted or page * 10 >= wanted

    def _keep_earlier_pages(self, error: ProviderError) -> None:
        self.outcome, self.error = "answered", error
        self.notes = [*self.notes, f"Further results could not be fetched ({error})."]

    def _note_filtered(self, found: list[Hit]) -> None:
        if found and not self.results:
            note = f"All {len(found)} results from {self.name} were outside the domain or date filter."
            self.notes = [*self.notes, note]

    def _silence(self, seconds: float) -> Unavailable:
        return Unavailable(self.name, f"timed out: no complete answer in {seconds:.2g} s")
