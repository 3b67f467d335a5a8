"""What a research run returns."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from websearch_core.packing import pack
from websearch_core.research.searches import FailedSearch
from websearch_core.results import SearchResult


@dataclass(slots=True)
class Brief:
    topic: str
    depth: str
    queries: list[str]
    """Every query that was run, the failed ones too."""
    results: list[SearchResult]
    failed: list[FailedSearch] = field(default_factory=list)
    copies: dict[str, list[str]] = field(default_factory=dict)
    """By a result's id, the URLs of other pages with the same story."""
    pages_read: int = 0
    notes: list[str] = field(default_factory=list)
    max_tokens: int = 1000

    @property
    def note(self) -> str | None:
        return " ".join(self.notes) or None

    def for_model(self) -> str:
        """The JSON text that a model is given, within `max_tokens`."""
        head = {"topic": self.topic, "today": date.today().isoformat(), "searches": len(self.queries)}
        return pack(head, " ".join([self.topic, *self.queries]), self.results, self.max_tokens, self.notes)

    def to_dict(self) -> dict[str, Any]:
        """Every field, as plain JSON data."""
        return {
            "topic": self.topic,
            "depth": self.depth,
            "queries": [*self.queries],
            "results": [result.to_dict() | {"copies": [*self.copies.get(result.id, ())]} for result in self.results],
            "failed": [search.to_dict() for search in self.failed],
            "pages_read": self.pages_read,
            "note": self.note,
        }
