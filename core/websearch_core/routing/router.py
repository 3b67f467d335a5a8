"""From a query to providers' answers: who is asked, and whether anyone has to be."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass, field

from websearch_core.errors import AllProvidersFailed, InvalidQuery
from websearch_core.net import Http
from websearch_core.options import Settings, suggest
from websearch_core.query import Query
from websearch_core.results import Attempt
from websearch_core.routing.answer import Answer
from websearch_core.routing.cache import Cache
from websearch_core.routing.fallback import Fallback
from websearch_core.routing.flights import Flights
from websearch_core.routing.hedging import HedgeBudget
from websearch_core.routing.job import Job, Route, Veto
from websearch_core.routing.multi import ask_all, ask_each
from websearch_core.routing.standing import Source, is_private, standing_of
from websearch_core.routing.starts import Starts
from websearch_core.routing.stats import Stats
from websearch_core.routing.visit import Visit
from websearch_core.text import setting


@dataclass(frozen=True)
class Policy:
    """How an instance routes. It is plain data, so it survives pickling and forks where a router does not."""

    sources: tuple[Source, ...]
    last_resort: Source | None
    fallback_on_empty: bool
    hedge: bool
    cache_ttl: float
    store: str | None = field(repr=False)


class Router:
    def __init__(self, policy: Policy, http: Http) -> None:
        self._policy, self._http = policy, http
        self._standings = {id(source): standing_of(source) for source in policy.sources}
        sources = list(policy.sources)
        self._chain = Route("fallback", [s for s in sources if getattr(s, "in_fallback", True)] or sources)
        self._everyone = Route("multi", sources)
        self._pinned: dict[str, Route] = {}
        for source in sources:
            self._pinned.setdefault(source.name.lower(), Route("pinned", [])).sources.append(source)
        self._budget = HedgeBudget() if policy.hedge else None
        self._cache, self._flights, self._starts = Cache(), Flights(), Starts()
        self.store = None
        if policy.store:
            from websearch_core.routing.store import Store

            self.store = Store(policy.store)
        self.stats = Stats(source.name for source in policy.sources)

    async def answer(self, query: Query, settings: Settings, pinned: str | None, deadline: float) -> Answer:
        route = self._pinned_to(pinned) if pinned else self._everyone if settings.multi else self._chain
        if (answer := self._cache.get((query, route))) is None:
            job = Job(query, route, deadline, settings.hooks, self._http, self.store)
            try:
                if any(map(is_private, route.sources)):
                    answer = await self._recall_or_ask(job)
                else:
                    answer = await self._flights.share(self._recall_or_ask, job, settings.timeout)
            except Veto as veto:
                veto.lift()
        if answer.cached:
            self.stats.count_cache_hit(ranking.provider for ranking in answer.rankings)
        return answer

    async def check(self, query: Query, settings: Settings, deadline: float) -> list[Attempt]:
        """Ask every provider once, resting or not, with no cache and no retry."""
        job = Job(query, self._everyone, deadline, settings.hooks, self._http, self.store)
        visits = self._visits(job)
        try:
            await self._ask(visits, ask_each(visits), job)
        except Veto as veto:
            veto.lift()
        return [visit.attempt for visit in visits]

    def _pinned_to(self, name: str) -> Route:
        wanted = setting(str(name)).lower()
        if route := self._pinned.get(wanted):
            return route
        names = dict.fromkeys(source.name for source in self._policy.sources)
        raise InvalidQuery(f"provider {name!r} is not configured. {suggest(wanted, names)}")

    async def _recall_or_ask(self, job: Job) -> Answer:
        if wait := self._starts.wait(job.seconds_left):
            await asyncio.sleep(wait)
        route, ttl, entry = job.route, self._policy.cache_ttl, None
        if self.store and ttl and not is_private(route.sources[0]):
            entry = self.store.entry(route.sources, job.query, route.mode, self._policy.fallback_on_empty)
            if answer := await entry.get(ttl):
                return answer
        visits = self._visits(job)
        await self._ask(visits, self._asking(visits, route.mode), job)
        answer = self._conclude(visits, route.mode)
        if ttl and answer.complete and not any(visit.private and visit.outcome for visit in visits):
            self._cache.put((job.query, route), answer, ttl)
            if entry:
                await entry.put(answer, ttl)
        return answer

    def _visits(self, job: Job) -> list[Visit]:
        return [Visit(source, self._standings[id(source)], job) for source in job.route.sources]

    def _asking(self, visits: list[Visit], mode: str) -> Awaitable[None]:
        if mode == "multi":
            return ask_all(visits)
        policy, budget = self._policy, self._budget if mode == "fallback" else None
        if budget:
            budget.earn()
        return Fallback(visits, budget=budget, last_resort=policy.last_resort, on_empty=policy.fallback_on_empty).run()

    async def _ask(self, visits: list[Visit], asking: Awaitable[None], job: Job) -> None:
        """Hold the search's deadline, and count what happened however it ends."""
        try:
            async with asyncio.timeout(job.seconds_left):
                await asking
        except TimeoutError:
            for visit in visits:
                visit.out_of_time()
        finally:
            self.stats.count(visit.attempt for visit in visits if visit.outcome)

    def _conclude(self, visits: list[Visit], mode: str) -> Answer:
        unasked = [visit.name for visit in visits if not visit.outcome]
        visits = [visit for visit in visits if visit.outcome]
        answered = [visit for visit in visits if visit.answered]
        missing = [visit for visit in visits if not visit.answered]
        if not answered:
            errors = [visit.error for visit in visits if visit.error]
            raise errors[0] if mode == "pinned" else AllProvidersFailed(errors)
        if mode != "multi":
            answered = [next((visit for visit in answered if visit.results), answered[0])]
        # An ordinary fallback is nothing for the model to read about. These change what the answer is worth.
        poorer = mode == "multi" or (self._policy.fallback_on_empty and not answered[0].results)
        told = [v for v in missing if poorer or v.private or answered[0].source is self._policy.last_resort]
        notes = [note for visit in answered for note in visit.notes]
        notes += [f"No answer from {visit.error or f'{visit.name}: too slow'}." for visit in told]
        if unasked and answered[0].private and not answered[0].results:
            notes.append(f"Only {answered[0].name} was searched, not {', '.join(unasked)}.")
        return Answer(
            rankings=[visit.ranking for visit in answered],
            notes=list(dict.fromkeys(notes)),
            attempts=[visit.attempt for visit in visits],
            complete=not (poorer and missing) and not any(visit.error for visit in answered),
        )
