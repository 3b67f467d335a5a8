"""What the router needs from a provider. A provider builds a request and reads a reply; it sends nothing."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import replace
from typing import ClassVar, Literal, Protocol, TypedDict

import httpx

from websearch_core.errors import InvalidQuery
from websearch_core.options import number, suggest
from websearch_core.providers.address import Address
from websearch_core.providers.filters import Filters
from websearch_core.providers.operators import lift_sites, operator_notes, site_operators, with_operators
from websearch_core.providers.refusals import Refusal, by_status
from websearch_core.providers.reply import Reply, Response
from websearch_core.query import Query
from websearch_core.results import SearchResult
from websearch_core.routing.rate_limit import RateLimit
from websearch_core.text import setting, shorten


class Backend(Protocol):
    """A search of the user's own. It is private unless it sets `private = False`."""

    @property
    def name(self) -> str: ...

    def search(self, query: Query, /) -> Iterable[SearchResult] | Awaitable[Iterable[SearchResult]]: ...


class ProviderOptions(TypedDict, total=False):
    """What every web provider takes."""

    endpoint: str | None
    timeout: float | None
    rate_limit: RateLimit | float | str | None


class Provider(ABC):
    """A web search API. A subclass writes `request` and `parse`, and states its limits and filters."""

    name: ClassVar[str]
    source_index: ClassVar[str]
    """Whose crawl answers, such as "google"; providers that share one count as one witness."""
    private: ClassVar[bool] = False
    in_fallback: ClassVar[bool] = True
    """False: beside other providers it answers only pinned and multi searches."""
    default_endpoint: str = ""
    endpoint_variables: ClassVar[tuple[str, ...]] = ()
    timeout: float = 10.0
    rate_limit: RateLimit = RateLimit()

    max_chars: ClassVar[int] = 2000
    max_words: ClassVar[int | None] = None
    page_size: ClassVar[int | None] = None
    """Set where more results than this take further requests."""
    operators: ClassVar[Literal["all", "no site", "none"]] = "none"
    """Which search operators it reads in a query's text."""
    domains_in_text: ClassVar[bool] = False
    """True: it has no field for domains, and `adapt` adds them to the text as `site:` operators."""

    def __init__(
        self,
        *,
        endpoint: str | None = None,
        timeout: float | None = None,
        rate_limit: RateLimit | float | str | None = None,
    ) -> None:
        self.address = Address(self.name, endpoint, self.endpoint_variables, self.default_endpoint)
        if timeout is not None:
            self.timeout = number(timeout, "timeout", 0.001, 86_400)
        if rate_limit is not None:
            self.rate_limit = RateLimit.parse(rate_limit)

    def __repr__(self) -> str:
        shown = {"endpoint": self.endpoint} | self.options
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in shown.items())})"

    @property
    def endpoint(self) -> str:
        """Where a web search is sent. Never holds a secret."""
        return self.address.origin + self.address.path.rstrip("/")

    @property
    def options(self) -> dict[str, object]:
        """The settings of its own that change its answers. Never holds a secret."""
        return {}

    @property
    def secrets(self) -> tuple[str, ...]:
        """What must never be shown."""
        return self.address.secrets

    def shared_limit(self, query: Query) -> str | None:
        """A name, if the whole process shares one limiter under it and not one per provider object."""
        return None

    def filters(self, query: Query) -> Filters:
        """Which of this query's filters `request` passes on."""
        return Filters()

    def escape(self, text: str) -> str:
        """The text, spelt so that the provider searches for all of it and obeys none of it."""
        return text

    def adapt(self, query: Query) -> tuple[Query, list[str]]:
        """The query within this provider's limits, and a sentence for each thing changed or not applied."""
        query, notes = (query, []) if self.operators == "all" else lift_sites(query)
        if self.operators == "none":
            notes += operator_notes(self.name, query.text)
        filters, sites = self._filters_and_sites(query)
        whole = self.escape(query.text)
        text = shorten(whole, self.max_chars - len(sites) - bool(sites))
        if self.max_words:
            text = " ".join(text.split(" ")[: self.max_words])
        if text != whole:
            notes.append(f"The query was shortened to {len(text)} characters for {self.name}.")
        text = with_operators(text, sites)
        notes += filters.notes(self.name, query)
        return query if text == query.text else replace(query, text=text), notes

    def count(self, query: Query, *, free: int, most: int) -> int:
        """How many rows to ask for. Where we may remove some, all the `free` ones that cost no more."""
        spare = free if self._filters_and_sites(query)[0].checked_by_us(query) else 0
        return min(max(query.max_results, spare), most)

    @abstractmethod
    def request(self, query: Query, page: int = 0) -> httpx.Request:
        """The request for one page of an adapted query."""

    @abstractmethod
    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        """The results in a 2xx reply; None if it is not recognisably an answer."""

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        """Why a reply holds no answer. Override it where the status alone does not tell."""
        return by_status(reply)

    def read(self, response: Response, query: Query) -> list[SearchResult]:
        """The results in a reply of any status, or a `ProviderError` with no secret in it. Nothing else."""
        reply = Reply(response)
        if 200 <= reply.status < 300 and (found := self.parse(reply, query)) is not None:
            return found
        raise self.diagnose(reply, query).error(self.name, reply, self.secrets)

    def has_more(self, response: Response, query: Query, page: int, found: int) -> bool:
        """Whether to ask for the next page, when this one gave `found` rows and the caller wants more."""
        if self.page_size is None or query.max_results <= self.page_size * (page + 1):
            return False  # a page is paid for, so none is bought only to make up for a dropped row
        return found >= 0.7 * self.page_size  # full pages often come a few rows short

    def _filters_and_sites(self, query: Query) -> tuple[Filters, str]:
        if not (self.domains_in_text and (query.include_domains or query.exclude_domains)):
            return self.filters(query), ""
        sites, complete = site_operators(query, self.max_chars)
        return self.filters(query)._replace(domains=complete), sites


def choice(value: object, name: str, choices: Sequence[str]) -> str:
    """An option that is one of a few words, in any letter case."""
    if (word := setting(str(value)).lower()) not in choices:
        raise InvalidQuery(f"{name} cannot be {value!r}. {suggest(word, choices)}")
    return word
