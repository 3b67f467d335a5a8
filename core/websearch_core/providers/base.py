"""What the router needs from a provider. A provider builds a request and reads a reply; it sends nothing."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Iterable
from typing import ClassVar, Protocol

import httpx

from websearch_core.query import Query
from websearch_core.results import SearchResult
from websearch_core.routing.rate_limit import RateLimit


class Backend(Protocol):
    """A search of the user's own. It is private unless it sets `private = False`."""

    @property
    def name(self) -> str: ...

    def search(self, query: Query, /) -> Iterable[SearchResult] | Awaitable[Iterable[SearchResult]]: ...


class Provider(ABC):
    """A web search API."""

    name: ClassVar[str]
    source_index: ClassVar[str]
    """Whose crawl answers, such as "google"; providers that share one count as one witness."""
    private: ClassVar[bool] = False
    in_fallback: ClassVar[bool] = True
    """False: beside other providers it answers only pinned and multi searches."""
    endpoint: str
    """Never holds a secret."""
    timeout: float = 10.0
    rate_limit: RateLimit = RateLimit()

    @property
    def secrets(self) -> tuple[str, ...]:
        """What must never be shown."""
        return ()

    def shared_limit(self, query: Query) -> str | None:
        """A name, if the whole process shares one limiter under it and not one per provider object."""
        return None

    def adapt(self, query: Query) -> tuple[Query, list[str]]:
        """The query within this provider's limits, and a sentence for each thing changed or not applied."""
        return query, []

    @abstractmethod
    def request(self, query: Query, page: int = 0) -> httpx.Request:
        """The request for one page of an adapted query."""

    @abstractmethod
    def read(self, response: httpx.Response, query: Query) -> list[SearchResult]:
        """The results in a reply of any status, or a `ProviderError` with no secret in it. Nothing else."""

    def has_more(self, response: httpx.Response, query: Query, page: int, found: int) -> bool:
        """Whether to ask for the next page, when this one gave `found` rows and the caller wants more."""
        return False
