"""`WebSearch`: the flow of a search from start to end, and the other verbs."""

from __future__ import annotations

import copy
import os
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, Unpack

from websearch_core.bridge import sync_twin
from websearch_core.errors import InvalidQuery
from websearch_core.net import Http
from websearch_core.options import SearchOptions, Settings, flag, number
from websearch_core.providers.base import Provider
from websearch_core.providers.environment import default_chain
from websearch_core.ranking.merge import merge
from websearch_core.refining import CANDIDATES, keep_the_best, read_pages, rerank_and_distil
from websearch_core.results import Attempt, SearchResponse
from websearch_core.routing.router import Policy, Router
from websearch_core.routing.standing import Source, is_private
from websearch_core.routing.tracing import span
from websearch_core.text import one_line, setting

if TYPE_CHECKING:  # each of these loads on first use, so that a plain search starts quickly
    from websearch_core.asking import Llm
    from websearch_core.factcheck import FactCheck
    from websearch_core.judges import Judge
    from websearch_core.pages import Page, Reader
    from websearch_core.rerankers import Reranker
    from websearch_core.research import Brief
    from websearch_core.research.progress import OnProgress

MAX_QUERY_CHARACTERS = 20_000


class WebSearch:
    """Search through an ordered list of providers, or those of the environment.

    Every option of `SearchOptions` can be set here and on each call. One instance serves any number of
    threads, loops and forked workers.
    """

    def __init__(
        self,
        providers: Source | Sequence[Source] | None = None,
        *,
        rerankers: Reranker | Sequence[Reranker] = (),
        judge: Judge | None = None,
        llm: Llm | None = None,
        fallback_on_empty: bool = False,
        hedge: bool = True,
        cache_ttl: float = 300,
        store: str | None = None,
        allow_private_urls: bool = False,
        ca_bundle: str | os.PathLike[str] | None = None,
        **options: Unpack[SearchOptions],
    ) -> None:
        sources, last_resort = default_chain() if providers is None else (_checked(providers), None)
        self.settings = Settings().updated(options)
        self.rerankers = _stages(rerankers) if rerankers else []
        self.judge, self.llm = judge, llm
        self._policy = Policy(
            sources=tuple(sources),
            last_resort=last_resort,
            fallback_on_empty=flag(fallback_on_empty, "fallback_on_empty"),
            hedge=flag(hedge, "hedge"),
            cache_ttl=number(cache_ttl or 0, "cache_ttl", 0, 31_622_400),
            store=setting(store or "") or None,
        )
        self._allow_private_urls = flag(allow_private_urls, "allow_private_urls")
        self._ca_bundle = os.path.expanduser(setting(os.fspath(ca_bundle))) if ca_bundle else None
        self._running: _Running | None = _Running(self)

    @property
    def providers(self) -> list[Source]:
        return list(self._policy.sources)

    @property
    def private_names(self) -> set[str]:
        return {source.name for source in self._policy.sources if is_private(source)}

    @property
    def private(self) -> bool:
        """Whether any backend is private, so that a vendor's own search must not stand in for this one."""
        return bool(self.private_names)

    @property
    def reader(self) -> Reader:
        return self._live.reader

    async def asearch(
        self, query: str, *, provider: str | None = None, **options: Unpack[SearchOptions]
    ) -> SearchResponse:
        """Search. No results means that the web had none: a failure raises a `SearchError`."""
        settings, live = self.settings.updated(options), self._live
        deadline = time.monotonic() + settings.timeout
        asked = settings.query(_query_text(query))
        if settings.multi or self.rerankers:
            asked = replace(asked, max_results=max(asked.max_results, CANDIDATES))
        with span("websearch.search", multi=settings.multi) as traced:
            answer = await live.router.answer(asked, settings, provider, deadline)
            response = SearchResponse(
                asked.text, merge(answer.rankings, asked.text), [*answer.attempts], [*answer.notes], answer.cached
            )
            response.max_tokens = settings.max_tokens
            if settings.read_pages:
                await read_pages(response, settings, live.reader, deadline, reranked=bool(self.rerankers))
            if self.rerankers:
                await rerank_and_distil(response, settings, self.rerankers, live.http, deadline)
            else:
                await keep_the_best(response, settings)
            traced(results=len(response.results), cached=response.cached, requests=response.requests)
        return response

    async def aread(
        self, url: str, query: str | None = None, *, part: int | None = None, **options: Unpack[SearchOptions]
    ) -> Page:
        """A page's main text: all of it, the passages that bear on `query`, or one `part` of `max_tokens`."""
        settings = self.settings.updated(options)
        return await self.reader.read(
            url,
            query=query,
            part=part,
            whole=not options.get("max_tokens"),
            max_tokens=settings.max_tokens,
            timeout=settings.timeout,
            allows=settings.query("").allows,
        )

    async def aresearch(
        self,
        topic: str,
        *,
        depth: str = "moderate",
        queries: Sequence[str] | None = None,
        llm: Llm | None = None,
        provider: str | None = None,
        on_progress: OnProgress | None = None,
        **options: Unpack[SearchOptions],
    ) -> Brief:
        """Several searches on a topic, as one brief."""
        from websearch_core.research import research

        return await research(
            self, topic, depth=depth, queries=queries, llm=llm, provider=provider, on_progress=on_progress, **options
        )

    async def afact_check(
        self,
        claim: str,
        *,
        judge: Judge | None = None,
        provider: str | None = None,
        on_progress: OnProgress | None = None,
        **options: Unpack[SearchOptions],
    ) -> FactCheck:
        """Quoted evidence on a claim and, with a judge, a verdict."""
        from websearch_core.factcheck import fact_check

        return await fact_check(self, claim, judge=judge, provider=provider, on_progress=on_progress, **options)

    async def acheck(self) -> list[Attempt]:
        """Ask each provider one small query, to see which work and how fast."""
        query = replace(self.settings.query("weather"), max_results=1)
        return await self._live.router.check(query, self.settings, time.monotonic() + self.settings.timeout)

    async def aclose(self) -> None:
        """Close idle connections. The instance can still be used, and opens new ones."""
        await self._live.http.aclose()
        if store := self._live.router.store:
            store.close()

    search = sync_twin(asearch)
    read = sync_twin(aread)
    research = sync_twin(aresearch)
    fact_check = sync_twin(afact_check)
    check = sync_twin(acheck)
    close = sync_twin(aclose)

    def stats(self) -> dict[str, dict[str, float]]:
        """By provider, for this process: requests, outcomes, hedges, cache hits and seconds."""
        return self._live.router.stats.totals()

    @property
    def _live(self) -> _Running:
        if self._running is None or self._running.pid != os.getpid():
            self._running = _Running(self)
        return self._running

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.aclose()

    def __repr__(self) -> str:
        return f"WebSearch({', '.join(source.name for source in self._policy.sources)})"

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_running": None}

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        # Frameworks copy tools freely. The copies spend one quota, so they share limits, health and the cache.
        twin = copy.copy(self)
        twin._running, twin.rerankers = self._running, [*self.rerankers]
        return twin


class _Running:
    """The part of a `WebSearch` that belongs to one process: locks, sockets and what it has learnt."""

    def __init__(self, web: WebSearch) -> None:
        self.pid = os.getpid()
        self.http = Http(web._ca_bundle)
        self.router = Router(web._policy, self.http)
        self._allow_private_urls = web._allow_private_urls

    @cached_property
    def reader(self) -> Reader:
        from websearch_core.pages import Reader

        return Reader(self.http, allow_private_urls=self._allow_private_urls)


def _stages(given: Reranker | Sequence[Reranker]) -> list[Reranker]:
    from websearch_core.rerankers.base import check_stages

    return list(check_stages(given))


def _checked(given: Source | Sequence[Source]) -> list[Source]:
    sources: list[Any] = list(given) if isinstance(given, Sequence) and not isinstance(given, str) else [given]
    if not sources:
        raise InvalidQuery("the list of providers is empty; leave it out to take them from the environment")
    for source in sources:
        if isinstance(source, type):
            raise TypeError(f"pass an instance, {source.__name__}(), not the class")
        searches = isinstance(source, Provider) or callable(getattr(source, "search", None))
        if not searches or not isinstance(getattr(source, "name", None), str):
            raise TypeError(
                f"a {type(source).__name__} is not a provider: pass one from websearch_core.providers, such as "
                "Tavily(), or an object with a `name` and a `search(query)` method"
            )
    return sources


def _query_text(query: str) -> str:
    if not isinstance(query, str):
        raise InvalidQuery(f"the query must be text, not {type(query).__name__}")
    if len(query) > MAX_QUERY_CHARACTERS:
        raise InvalidQuery(f"the query has {len(query):,} characters; the most is {MAX_QUERY_CHARACTERS:,}")
    if not (text := one_line(query)):
        raise InvalidQuery("the query is empty; say what to search for")
    return text
