"""What a fact check returns."""

import json
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any, Literal

from websearch_core.judges import Stance
from websearch_core.packing import best_passages, clip, estimate_tokens
from websearch_core.packing.rows import row
from websearch_core.research.searches import FailedSearch
from websearch_core.results import SearchResult
from websearch_core.text import to_json

Verdict = Literal["supported", "refuted", "disputed", "unverified"]
_QUOTE_TOKENS = (400, 120, 60)
_LEAST_QUOTE_TOKENS = 25


@dataclass(frozen=True, slots=True)
class Evidence:
    id: str
    url: str
    title: str
    quote: str
    stance: Stance = "unjudged"
    strength: float = 0.0
    """How sure the judge was of a stance for or against, from 0 to 1."""
    published: date | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"published": self.published and self.published.isoformat()}


@dataclass(slots=True)
class FactCheck:
    claim: str
    verdict: Verdict = "unverified"
    confidence: float = 0.0
    """From 0 to 1; it grows with the number of independent sources, and is 0 without a verdict."""
    evidence: list[Evidence] = field(default_factory=list)
    """The strongest for and against by turns, then the rest."""
    queries: list[str] = field(default_factory=list)
    failed: list[FailedSearch] = field(default_factory=list)
    judge_error: str | None = None
    """Why the judge left some or all of the evidence unread."""
    notes: list[str] = field(default_factory=list)
    max_tokens: int = 1000

    @property
    def note(self) -> str | None:
        return " ".join(self.notes) or None

    def for_model(self) -> str:
        """The JSON text that a model is given, within `max_tokens`. Quotes shrink, then the weakest go."""
        count = len(self.evidence)
        plans = [(count, size) for size in _QUOTE_TOKENS]
        plans += [(shown, _QUOTE_TOKENS[-1]) for shown in range(count - 1, 1, -1)]
        plans += [(shown, _LEAST_QUOTE_TOKENS) for shown in (2, 1, 0)]
        for shown, size in plans:
            if estimate_tokens(text := self._document(shown, size, self.max_tokens / 4)) <= self.max_tokens:
                return text
        return to_json({"verdict": self.verdict, "note": clip(self.note or "", self.max_tokens / 2)})

    def to_dict(self) -> dict[str, Any]:
        """Every field, as plain JSON data."""
        return {
            "claim": self.claim,
            "verdict": self.verdict,
            "confidence": self.confidence,
            "evidence": [evidence.to_dict() for evidence in self.evidence],
            "queries": [*self.queries],
            "failed": [search.to_dict() for search in self.failed],
            "judge_error": self.judge_error,
            "note": self.note,
        }

    def _document(self, shown: int, quote_tokens: int, share: float) -> str:
        rows = [self._row(evidence, quote_tokens) for evidence in self.evidence[:shown]]
        dropped = len(self.evidence) - len(rows)
        note = clip(self.note or "", share) + (f" Quotes dropped to fit: {dropped}." if dropped else "")
        head = {"claim": clip(self.claim, share), "verdict": self.verdict, "confidence": self.confidence}
        return to_json(head | {"evidence": rows} | ({"note": note.strip()} if note else {}))

    def _row(self, evidence: Evidence, tokens: int) -> dict[str, str]:
        quote = evidence.quote
        if estimate_tokens(quote) > tokens:
            quote = " … ".join(best_passages(self.claim, quote, tokens))
        source = SearchResult(url=evidence.url, published=evidence.published)
        fields = json.loads(row(source, clip(evidence.title, tokens / 4), [quote]))  # as a search shows a page
        [quote] = fields.pop("snippets")
        return {**fields, "stance": evidence.stance, "quote": quote}
