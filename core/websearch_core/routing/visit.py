"""Asking one provider in one search: its turn, `on_send`, the request, and what that teaches us."""

import asyncio
import inspect
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import httpx

from websearch_core.bridge import call, in_thread
from websearch_core.errors import ProviderError, RateLimited, Unavailable
from websearch_core.keys import scrub
from websearch_core.net import Http, TooLarge, explain
from websearch_core.options import OnSend
from websearch_core.providers.base import Backend, Provider
from websearch_core.query import Query
from websearch_core.ranking.merge import Ranking
from websearch_core.ranking.urls import normalise_url
from websearch_core.results import Attempt, Found, Outcome, SearchResult
from websearch_core.routing.hedging import FIRST_PATIENCE
from websearch_core.routing.limiter import pause_for
from websearch_core.routing.standing import Source, Standing, is_private, limiter_for
from websearch_core.routing.tidy import tidy, within_filters
from websearch_core.routing.tracing import span
from websearch_core.text import one_line, shorten

if TYPE_CHECKING:
    from websearch_core.routing.store import Store

MAX_PAGES = 10


@dataclass(frozen=True, slots=True)
class Job:
    """What all the visits of one search share. The deadline is on the monotonic clock."""

    query: Query
    deadline: float
    hooks: tuple[OnSend, ...]
    http: Http
    store: "Store | None"
    vetoes: list[Exception]

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()


class Veto(Exception):
    """Carries what `on_send` raised past the code that handles providers' errors."""


@contextmanager
def lifting_veto() -> Iterator[None]:
    try:
        yield
    except Veto as veto:
        raise veto.args[0] from veto.args[0].__cause__


class Visit:
    def __init__(self, source: Source, standing: Standing, job: Job) -> None:
        self.source, self.standing, self.job = source, standing, job
        self.name, self.private = source.name, is_private(source)
        self.outcome: Outcome | None = None
        self.error: ProviderError | None = None
        self.results: list[SearchResult] = []
        self.notes: list[str] = []
        self.hedge = False
        self.requests = 0
        self.timed_out = False
        self.may_pass = False
        """Whether the failure is worth a retry."""
        self.sent_at: float | None = None
        """When the request in flight left our own queues."""
        self._seconds = 0.0
        self._limiter = limiter_for(source, standing, job.query)
        self._shared = job.store.provider(source, job.query) if job.store and not self.private else None

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.name, self.outcome or "skipped", self._seconds, self.error, self.requests, self.hedge)

    @property
    def answered(self) -> bool:
        return self.outcome == "answered"

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.name, getattr(self.source, "source_index", self.name), self.results)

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
        limits = [limit for limit in (most_seconds, getattr(self.source, "timeout", None)) if limit]
        self._timeout = min(limits, default=None)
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
        if self.outcome == "cancelled" and self.sent_at is not None:
            self.overtaken()
            self.outcome, self.error = "failed", self._silence(time.monotonic() - self.sent_at)
        elif self.outcome in (None, "cancelled"):
            self.outcome = "skipped"
            self.error = Unavailable(self.name, "not asked: the search timed out first; raise timeout=")

    async def _ask_provider(self, provider: Provider) -> None:
        query, self.notes = provider.adapt(self.job.query)
        pace = partial(self._limiter.pace, self._shared)
        found: list[SearchResult] = []
        for page in range(MAX_PAGES):
            request = provider.request(query, page)
            try:
                async with self._request() as started:
                    reply = await self._send(provider, request, started, pace if self._limiter.spacing else None)
                    rows = provider.read(reply, query)
                    found += self._usable(rows, web_only=True)
            except ProviderError as error:
                if not self.results:
                    raise
                self.notes.append(f"Further results could not be fetched ({error}).")
                self.error = error
                return
            self.results = within_filters(found, self.job.query)
            if query is not self.job.query:  # a site: in the text may have become a filter
                self.results = within_filters(self.results, query)
            if not rows or not provider.has_more(reply, query, page, len(rows)) or self._enough(page):
                break
        self._note_filtered(found)

    async def _send(
        self,
        provider: Provider,
        request: httpx.Request,
        started: Callable[[], None],
        pace: Callable[[], Awaitable[None]] | None,
    ) -> httpx.Response:
        try:
            return await self.job.http.send(request, on_start=started, pace=pace)
        except httpx.HTTPError as error:
            self.may_pass = not isinstance(error, TooLarge)
            cause = shorten(one_line(scrub(explain(error), provider.secrets)), 300)
        # Raised out here so that httpx's error, which can hold the URL and its key, is not chained.
        raise Unavailable(self.name, cause)

    async def _ask_backend(self, backend: Backend) -> None:
        async with self._request() as started:
            started()
            try:
                rows = await call(backend.search, self.job.query)
                rows = rows if isinstance(rows, list) else await in_thread(lambda: list(rows))
                if strays := [row for row in rows if not isinstance(row, SearchResult)]:
                    raise TypeError(f"search() must return SearchResult objects, not {type(strays[0]).__name__}")
                found = self._usable(rows, web_only=False)
            except ProviderError:
                raise
            except Exception as error:
                self.timed_out = isinstance(error, TimeoutError | httpx.TimeoutException)
                cause = shorten(one_line(f"{type(error).__name__}: {error}"), 300)
                raise Unavailable(self.name, cause) from error
        self.notes = [one_line(note) for note in rows.notes] if isinstance(rows, Found) else []
        self.results = within_filters(found, self.job.query)
        self._note_filtered(found)

    @asynccontextmanager
    async def _request(self) -> AsyncIterator[Callable[[], None]]:
        """Around one request. The body calls what is yielded to start the request's clock."""
        async with self._limiter.turn(self.job.deadline, self._shared) as sent:
            await self._announce()
            clock = asyncio.timeout(None)

            def started() -> None:
                sent.append(True)
                self.requests, self.sent_at = self.requests + 1, time.monotonic()
                if self._timeout:
                    clock.reschedule(asyncio.get_running_loop().time() + self._timeout)

            try:
                async with clock:
                    yield started
            except TimeoutError:
                self.timed_out = True
                failure: ProviderError = self._silence(self._timeout or 0)
            except ProviderError as error:
                failure = error
            else:
                self.standing.latency.answered(time.monotonic() - (self.sent_at or 0))
                self.standing.health.answered()
                self.sent_at = None
                return
            await self._learn(failure)
            raise failure

    async def _announce(self) -> None:
        for hook in self.job.hooks:
            try:
                if not self.job.vetoes and inspect.isawaitable(pending := hook(self.name)):
                    await pending
            except Exception as error:
                self.job.vetoes.append(error)
        if self.job.vetoes:  # this visit's, or that of one beside it
            raise Veto(self.job.vetoes[0])

    async def _learn(self, error: ProviderError) -> None:
        sent_at, self.sent_at = self.sent_at or time.monotonic(), None
        if pause := pause_for(error):
            error.retry_after = pause
            self._limiter.learn(error, pause)
        # Resting a private backend would send its questions to the next provider unasked.
        rest = 0.0 if self.private else self.standing.health.failed(error, sent_at)
        if self._shared and (rest or pause):
            await self._shared.report(error, rest or pause, rests=bool(rest))

    def _usable(self, rows: list[SearchResult], *, web_only: bool) -> list[SearchResult]:
        results = tidy(rows, web_only=web_only)
        if rows and not results:
            raise Unavailable(self.name, "none of its results has a usable URL")
        return results

    def _enough(self, page: int) -> bool:
        """Filters of ours may empty page after page, so they get one more page at most."""
        wanted = self.job.query.max_results
        return len({normalise_url(r.url) for r in self.results}) >= wanted or page * 10 >= wanted

    def _note_filtered(self, found: list[SearchResult]) -> None:
        if found and not self.results:
            self.notes.append(f"All {len(found)} results from {self.name} were outside the domain or date filter.")

    def _silence(self, seconds: float) -> Unavailable:
        return Unavailable(self.name, f"timed out: no complete answer in {seconds:.2g} s")
