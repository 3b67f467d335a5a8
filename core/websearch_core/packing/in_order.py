"""Results in the provider's order until the budget ends. An engine orders short snippets better than we can."""

import math
import re
from collections.abc import Iterable, Iterator

from websearch_core.packing.passages import clip_in_json
from websearch_core.packing.rows import row
from websearch_core.packing.tokens import surely_over, weigh, weigh_in_json
from websearch_core.results import SearchResult

_LEAST_TEXT = 4  # tokens; a shorter stub is not worth a title and a URL
_ORDINARY_ROW = 100  # tokens; where this much is left and a result cannot start, its URL is to blame
_STUB = 24  # tokens; Google opens a snippet with the page's date, which would take a third of this
_OPENING_DATE = re.compile(r"^[A-Z][a-z]{2} \d\d?, \d{4} (?:\.\.\.|—|·) (?=\w)")


Whole = tuple[SearchResult, str, float]
"""A result, its uncut row, and that row's cost, which is infinite if it plainly cannot follow those before it."""


def weighed(results: Iterable[SearchResult], room: float) -> Iterator[Whole]:
    """One at a time, since counting tokens is most of the cost of packing."""
    for result in results:
        text = row(result, result.title, result.snippets)
        cost = math.inf if surely_over(text, room) else weigh(text)
        yield result, text, cost
        room -= cost if cost <= room else 0


def all_within(wholes: Iterable[Whole], room: float) -> tuple[list[str], float] | None:
    """Every row and their cost together, or None if they do not fit."""
    rows, spent = [], 0.0
    for _, text, cost in wholes:
        rows.append(text)
        if (spent := spent + cost) > room:
            return None
    return rows, spent


def in_order(wholes: Iterable[Whole], room: float) -> list[str]:
    """Rows of whole results from the top, then part of one."""
    rows: list[str] = []
    room += 1  # a row's opening shares a token with the bracket or comma before it
    for result, text, cost in wholes:
        if cost <= room:
            rows.append(text)
            room -= cost
        elif part := _part_of(result, room, alone=not rows):
            return [*rows, part]
        elif rows and room < _ORDINARY_ROW:
            break
    return rows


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
