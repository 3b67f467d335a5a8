"""Results in the provider's order until the budget ends. An engine orders short snippets better than we can."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence

from websearch_core.packing.passages import clip_in_json
from websearch_core.packing.rows import document, row
from websearch_core.packing.tokens import MOST_CHARACTERS_PER_TOKEN, has_more_words, weigh, weigh_in_json
from websearch_core.results import SearchResult

_JOINT = 2  # tokens; the most by which a row counted alone differs from the same among others
_LEAST_TEXT = 4  # tokens; a shorter stub is not worth a title and a URL
_ORDINARY_ROW = 100  # tokens; where this much is left and a result cannot start, its URL is to blame
_STUB = 24  # tokens; Google opens a snippet with the page's date, which would take a third of this
_OPENING_DATE = re.compile(r"^[A-Z][a-z]{2} \d\d?, \d{4} (?:\.\.\.|—|·) (?=\w)")


class InOrder:
    """For one output. Counting tokens is most of the cost of packing, so no result's row is counted twice."""

    def __init__(self, max_tokens: int) -> None:
        self._max_tokens = max_tokens
        self._counted: dict[int, tuple[str, float, SearchResult]] = {}
        """By `id(result)`. The result is held too, so that no later one is given its id."""

    def everything(self, head: Mapping[str, object], results: Sequence[SearchResult], notes: Sequence[str]) -> str:
        """The output with nothing cut, or nothing if that does not fit."""
        rows, left = [], float(self._max_tokens)
        doubt = _JOINT * len(results)
        for result in results:
            text, cost = self._whole(result, left + doubt)
            rows.append(text)
            if (left := left - cost) < -doubt:
                return ""
        output = document(head, rows, notes)
        fits = weigh(document(head, [], notes)) + doubt <= left or weigh(output) <= self._max_tokens
        return output if fits else ""

    def rows(self, results: Iterable[SearchResult], room: float) -> list[str]:
        """Whole results from the top, then part of one."""
        rows: list[str] = []
        room += 1  # a row's opening shares a token with the bracket or comma before it
        for result in results:
            text, cost = self._whole(result, room)
            if cost <= room:
                rows.append(text)
                room -= cost
            elif part := _part_of(result, room, alone=not rows):
                return [*rows, part]
            elif rows and room < _ORDINARY_ROW:
                break
        return rows

    def _whole(self, result: SearchResult, room: float) -> tuple[str, float]:
        """Its uncut row and what that costs, or infinity where it plainly cannot fit."""
        if id(result) not in self._counted:
            text = row(result, result.title, result.snippets)
            if len(text) > MOST_CHARACTERS_PER_TOKEN * self._max_tokens or has_more_words(text, room):
                return text, math.inf
            self._counted[id(result)] = (text, weigh(text), result)
        return self._counted[id(result)][:2]


def _part_of(result: SearchResult, room: float, *, alone: bool) -> str | None:
    """Some of a result. The only one to be shown gives up its title, then its text, before its URL."""
    left = room - weigh(row(result, "", [""])) - bool(result.title)  # an empty title's quotes are one token
    if left < (0 if alone else _LEAST_TEXT):
        return None
    text = " … ".join(result.snippets)
    title = clip_in_json(result.title, left / 2 if text else left)
    left -= weigh_in_json(title)
    text = clip_in_json(_OPENING_DATE.sub("…", text) if left < _STUB else text, left)
    return row(result, title, [text] if text else [])
