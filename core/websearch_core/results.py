"""What a search returns."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal

from websearch_core.errors import ProviderError
from websearch_core.ranking.urls import source_id

Outcome = Literal["answered", "failed", "skipped", "cancelled"]


@dataclass(slots=True)
class SearchResult:
    """One page. A backend fills in the first four fields, and the search does the rest."""

    title: str = ""
    url: str = ""
    snippets: list[str] = field(default_factory=list)
    published: date | None = None
    position: int = 0
    """Its place in the response, from 1."""
    providers: list[str] = field(default_factory=list)
    ranks: dict[str, int] = field(default_factory=dict)
    """Where each provider placed it, from 1."""
    confidence: float = 0.0
    """From 0 to 1: how many independent indexes returned it, and how high."""
    score: float | None = None
    """The last reranker's score, if one ran."""
    passages: dict[str, list[tuple[str, float]]] = field(default_factory=dict, repr=False, compare=False)
    """For `for_model()`: each snippet's passages and their worth, where they were scored in a longer text."""

    @property
    def id(self) -> str:
        """A short label that is the same for this page in every search."""
        return source_id(self.url)

    def copy(self) -> "SearchResult":
        return replace(
            self,
            snippets=[*self.snippets],
            providers=[*self.providers],
            ranks={**self.ranks},
            passages={**self.passages},
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "title": self.title,
            "url": self.url,
            "snippets": [*self.snippets],
            "published": self.published and self.published.isoformat(),
            "position": self.position,
            "providers": [*self.providers],
            "ranks": {**self.ranks},
            "confidence": self.confidence,
            "score": self.score,
        }


class Found(list[SearchResult]):
    """A backend's results, when it has something to say beside them."""

    def __init__(self, results: Iterable[SearchResult] = (), *, notes: Iterable[str] = ()) -> None:
        super().__init__(results)
        self.notes = list(notes)


@dataclass(frozen=True, slots=True)
class Attempt:
    """What became of one provider in one search. `requests` counts pages and retries."""

    provider: str
    outcome: Outcome
    seconds: float = 0.0
    error: ProviderError | None = None
    requests: int = 0
    hedge: bool = False

    def to_dict(self) -> dict[str, Any]:
        return {
            "provider": self.provider,
            "outcome": self.outcome,
            "seconds": round(self.seconds, 4),
            "error": self.error and str(self.error),
            "requests": self.requests,
            "hedge": self.hedge,
        }


@dataclass(slots=True)
class SearchResponse:
    query: str
    results: list[SearchResult] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    cached: bool = False
    """True when the cache, or another caller's identical search, gave the answer."""
    max_tokens: int = 1000

    @property
    def note(self) -> str | None:
        return " ".join(self.notes) or None

    @property
    def requests(self) -> int:
        """How many requests this search sent to providers."""
        return sum(attempt.requests for attempt in self.attempts)

    def for_model(self) -> str:
        """The JSON text that a model is given, within `max_tokens`."""
        from websearch_core.packing import pack  # packing imports this module

        head = {"query": self.query, "today": date.today().isoformat()}
        return pack(head, self.query, self.results, self.max_tokens, self.notes)

    def to_dict(self) -> dict[str, Any]:
        """Every field, as plain JSON data."""
        return {
            "query": self.query,
            "results": [result.to_dict() for result in self.results],
            "attempts": [attempt.to_dict() for attempt in self.attempts],
            "note": self.note,
            "cached": self.cached,
            "requests": self.requests,
        }
