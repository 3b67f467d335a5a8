"""What was searched, found and cited, in one shape for every vendor and both routes."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from websearch_core.ranking.urls import source_id
from websearch_core.text import one_line

RouteKind = Literal["native", "fallback"]
RECORD = "web_search"
"""The key under which a reply carries its evidence, as plain JSON data."""


@dataclass(frozen=True, slots=True)
class Search:
    query: str
    error: str | None = None
    """Why it failed. None for a search that was answered, even with nothing."""


@dataclass(frozen=True, slots=True)
class Source:
    id: str
    url: str
    title: str = ""


@dataclass(frozen=True, slots=True)
class Citation:
    """`start` and `end` count characters of the answer, and cover the claim or the label or link after it."""

    url: str
    title: str = ""
    start: int | None = None
    end: int | None = None
    quote: str | None = None
    """Words from the page, where the vendor gives them."""


@dataclass(slots=True)
class Evidence:
    route: RouteKind | None = None
    reason: str = ""
    vendor: str = ""
    searches: list[Search] = field(default_factory=list)
    sources: dict[str, Source] = field(default_factory=dict)
    citations: list[Citation] = field(default_factory=list)
    """The vendor's own, for the latest reply."""
    numbers: set[str] = field(default_factory=set)
    """Those in the results' text."""
    results: list[str] = field(default_factory=list)
    """Tool output that the conversation does not hold, kept while the model still needs it."""

    def add_source(self, url: object, title: object = "") -> None:
        if not isinstance(url, str) or not url:
            return
        # The label is computed, never read from a result, so that no page can claim another's.
        label = source_id(url)
        known = self.sources.get(label)
        if known is None or not known.title:
            self.sources[label] = Source(label, known.url if known else url, one_line(str(title or "")))

    def add(self, later: "Evidence") -> None:
        if later.route:
            self.route, self.reason, self.vendor = later.route, later.reason, later.vendor
        self.searches += later.searches
        for label, source in later.sources.items():
            if label not in self.sources or not self.sources[label].title:
                self.sources[label] = source
        self.numbers |= later.numbers

    def citing(self, citations: list[Citation]) -> "Evidence":
        return replace(self, citations=citations)

    def to_dict(self) -> dict[str, Any]:
        return {
            "route": self.route,
            "reason": self.reason,
            "vendor": self.vendor,
            "searches": [asdict(search) for search in self.searches],
            "sources": [asdict(source) for source in self.sources.values()],
            "citations": [asdict(citation) for citation in self.citations],
            "numbers": sorted(self.numbers),
            "results": [*self.results],
        }

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> "Evidence":
        return cls(
            record["route"],
            record["reason"],
            record["vendor"],
            [Search(**search) for search in record["searches"]],
            {source["id"]: Source(**source) for source in record["sources"]},
            [Citation(**citation) for citation in record["citations"]],
            set(record["numbers"]),
            [*record["results"]],
        )
