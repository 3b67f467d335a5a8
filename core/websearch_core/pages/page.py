"""A page as the caller gets it: whole, by question or in parts."""

from dataclasses import dataclass, field, replace
from typing import Any

from websearch_core.documents import Unreadable
from websearch_core.packing import best_passages, clip, estimate_tokens, terms
from websearch_core.packing.passages import spans
from websearch_core.pages.extract import Document
from websearch_core.ranking.urls import source_id
from websearch_core.text import to_json

SMALL_BUDGET = 100

_GAP = "\n…\n"
_MORE = "For more, ask for part {} or give a query."
_MATCHED = "Only passages that match the query. Ask for a part to read in order."
_UNMATCHED = "Nothing on the page matches the query; this is its start."


@dataclass(frozen=True, slots=True)
class Page:
    url: str
    """Where the redirects ended."""
    title: str
    text: str
    part: int | None = None
    """Which part a model is shown, from 1; None when it is shown the passages for a query."""
    parts: int = 1
    """How many parts of `max_tokens` the whole page has."""
    note: str | None = None
    max_tokens: int = 1000
    _excerpt: str | None = field(default=None, repr=False)
    """What a model is shown, where `text` is too long for it."""

    @property
    def id(self) -> str:
        """The same label that a search result for this URL has."""
        return source_id(self.url)

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data, with no more of the text than a model is shown."""
        return {
            "id": self.id,
            "url": self.url,
            "title": self.title,
            "text": self.text if self._excerpt is None else self._excerpt,
            "part": self.part,
            "parts": self.parts,
            "note": self.note,
        }

    def for_model(self) -> str:
        """The JSON text that a model is given, within `max_tokens`."""
        shown = self.to_dict() | {"title": clip(self.title, self.max_tokens / 10)}
        if self.parts == 1:
            del shown["part"], shown["parts"]
        if self.max_tokens < SMALL_BUDGET:
            del shown["note"]
        if estimate_tokens(self.url) > self.max_tokens / 3:
            del shown["url"]  # a cut URL would lead nowhere
        return to_json({name: value for name, value in shown.items() if value})


def make_page(document: Document, query: str | None, part: int | None, whole: bool, max_tokens: int) -> Page:
    page = Page(document.url, document.title, document.text, 1, max_tokens=max_tokens)
    frame = replace(page, text="…", part=9999, parts=9999, note=_MATCHED).for_model()
    room = max(page.max_tokens - estimate_tokens(frame), 4)
    parts = _parts(document.text, room)
    number = part or 1
    if number > len(parts):
        raise Unreadable(f"there is no part {number}; the last is part {len(parts)}")
    if len(parts) == 1:
        return page
    note = _MORE.format(number + 1) if number < len(parts) else None
    page = replace(page, part=number, parts=len(parts), note=note)
    if query and number == 1:  # models send part=1 as a stand-in for "not given"
        if passages := _passages(query, document.text, room):
            return replace(page, text=passages, part=None, note=_MATCHED)
        page = replace(page, note=_UNMATCHED)
    if query or part or not whole:
        return replace(page, text=parts[number - 1])
    return replace(page, _excerpt=parts[0])


def _parts(text: str, room: int) -> list[str]:
    """The whole text in order, cut between sentences where they are short enough."""
    size = max(1, min(400, room // 3))  # a character seldom costs more than three tokens
    parts, start, used = [], 0, 0
    previous_end = 0
    for _, end in spans(text, size, size):
        cost = _cost(text[previous_end:end])
        if used and used + cost > room:
            parts.append(text[start:previous_end].strip())
            start, used = previous_end, 0
        used, previous_end = used + cost, end
    return [*parts, text[start:].strip()]


def _passages(query: str, text: str, room: int) -> str:
    if set(terms(query)).isdisjoint(terms(text)) and query.casefold() not in text.casefold():
        return ""
    budget = room * 9 // 10
    while (cost := _cost(joined := _GAP.join(best_passages(query, text, budget)))) > room:
        budget = budget * room // cost - 1  # the gaps and JSON's escapes cost tokens too
    return joined


def _cost(text: str) -> int:
    return estimate_tokens(to_json(text)[1:-1])
