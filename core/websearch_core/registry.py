"""The process's fallback search, and what `search=` and `fallback=` accept."""

from collections.abc import Sequence
from typing import TypeAlias

from websearch_core.client import WebSearch
from websearch_core.routing.standing import Source

SearchLike: TypeAlias = WebSearch | Source | Sequence[Source]


class _Unchanged:
    pass


_fallback: WebSearch | None = None


def configure(*, fallback: SearchLike | _Unchanged | None = _Unchanged()) -> None:  # noqa: B008
    """Register the search that adapters use when given none. What is left out stays; None clears it."""
    global _fallback
    if not isinstance(fallback, _Unchanged):
        _fallback = None if fallback is None else as_search(fallback)


def registered() -> WebSearch | None:
    return _fallback


def as_search(search: SearchLike) -> WebSearch:
    return search if isinstance(search, WebSearch) else WebSearch(search)


class SearchChoice:
    """What a tool or retriever searches with: what it was given, else what is registered, else the default."""

    def __init__(self, search: SearchLike | None) -> None:
        self.given = None if search is None else as_search(search)
        self._default: WebSearch | None = None

    def get(self) -> WebSearch:
        if chosen := self.given or registered():
            return chosen
        self._default = self._default or WebSearch()
        return self._default
