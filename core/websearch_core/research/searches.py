"""Many searches side by side, with the failures kept. Fact checks use this too."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from websearch_core.errors import AllProvidersFailed, InvalidQuery, ProviderError, RateLimited
from websearch_core.research.progress import OnProgress, tell
from websearch_core.results import SearchResponse
from websearch_core.routing.tasks import cancel
from websearch_core.text import one_line

if TYPE_CHECKING:
    from websearch_core.client import WebSearch

MAX_CHARACTERS = 2000
_AT_ONCE = 6
_LONGEST_WAIT = 5
_TOKENS_PER_SEARCH = 8000  # so that a search leaves the choice of passages to the whole run


@dataclass(frozen=True, slots=True)
class FailedSearch:
    query: str
    error: AllProvidersFailed

    @property
    def reason(self) -> str:
        return "; ".join(map(str, self.error.errors))

    def to_dict(self) -> dict[str, Any]:
        return {"query": self.query, "error": self.reason}


def failure_notes(failed: Sequence[FailedSearch], total: int) -> list[str]:
    if not failed:
        return []
    names = ", ".join(f"'{search.query}'" for search in failed)
    return [f"{len(failed)} of {total} searches failed, so evidence may be missing: {names} ({failed[0].reason})."]


def required_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise InvalidQuery(f"the {name} must be text, not {type(value).__name__}")
    if len(value) > MAX_CHARACTERS:
        raise InvalidQuery(f"the {name} has {len(value):,} characters; the most is {MAX_CHARACTERS:,}, so split it up")
    if not (text := one_line(value)):
        raise InvalidQuery(f"the {name} is empty; say what to look into")
    return text


@dataclass
class Searches:
    web: "WebSearch"
    provider: str | None
    options: Mapping[str, Any]
    on_progress: OnProgress | None
    queries: list[str] = field(default_factory=list)
    _outcomes: dict[str, SearchResponse | FailedSearch] = field(default_factory=dict)

    @property
    def responses(self) -> list[SearchResponse]:
        return [found for query in self.queries if isinstance(found := self._outcomes[query], SearchResponse)]

    @property
    def failed(self) -> list[FailedSearch]:
        return [found for query in self.queries if isinstance(found := self._outcomes[query], FailedSearch)]

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys(note for response in self.responses for note in response.notes))

    async def run(self, queries: Sequence[str]) -> None:
        """Raises if no search so far has been answered. Any error but a provider's ends them all."""
        self.queries += queries
        turns, one_by_one = asyncio.Semaphore(_AT_ONCE), asyncio.Lock()
        tasks = [asyncio.create_task(self._search(query, turns, one_by_one)) for query in queries]
        try:
            await asyncio.gather(*tasks)
        finally:
            await cancel(tasks)
        if not self.responses:
            errors = {str(error): error for search in self.failed for error in search.error.errors}
            raise self.failed[0].error.errors[0] if self.provider else AllProvidersFailed(list(errors.values()))

    async def _search(self, query: str, turns: asyncio.Semaphore, one_by_one: asyncio.Lock) -> None:
        async with turns:
            await tell(self.on_progress, "searching", f"Searching: {query}", query)
            outcome = await self._ask(query)
        if isinstance(outcome, FailedSearch) and (waits := _next_turns(outcome)):
            async with one_by_one:
                await asyncio.sleep(min(*waits, _LONGEST_WAIT))
                outcome = await self._ask(query)
        self._outcomes[query] = outcome
        if isinstance(outcome, FailedSearch):
            await tell(self.on_progress, "failed", f"Failed: {query} ({outcome.reason})", query)
        else:
            await tell(self.on_progress, "searched", f"Found {len(outcome.results)}: {query}", query)

    async def _ask(self, query: str) -> SearchResponse | FailedSearch:
        # Pages are read after pooling, so that one found by several queries is loaded once.
        options: dict[str, Any] = {**self.options, "max_tokens": _TOKENS_PER_SEARCH, "read_pages": False}
        try:
            return await self.web.asearch(query, provider=self.provider, **options)
        except AllProvidersFailed as error:
            return FailedSearch(query, error)
        except ProviderError as error:
            if not self.provider:  # then it is on_send's
                raise
            return FailedSearch(query, AllProvidersFailed([error]))


def _next_turns(search: FailedSearch) -> list[float]:
    """Seconds until each provider that was not asked, only because other searches took its turns, is free."""
    errors = search.error.errors
    return [error.retry_after or 0 for error in errors if isinstance(error, RateLimited) and error.reason == "wait"]
