"""Results in the provider's order until the budget ends. An engine orders short snippets better than we can."""

from collections.abc import Callable, Iterable, Sequence

from websearch_core.packing.passages import clip_in_json
from websearch_core.packing.rows import row
from websearch_core.packing.tokens import surely_over, weigh, weigh_in_json
from websearch_core.results import SearchResult

_LEAST_TEXT = 4  # tokens; a shorter stub is not worth a title and a URL
_ORDINARY_ROW = 100  # tokens; where this much is left and a result cannot start, its URL is to blame

Excerpt = Callable[[str, float, str], str]
"""Given a text, the tokens left for it and all that is shown before it, the part to show."""


def _start(text: str, tokens: float, shown: str) -> str:
    return clip_in_json(text, tokens)


def in_order(results: Iterable[SearchResult], room: float, excerpt: Excerpt = _start) -> list[str]:
    """Rows of whole results from the top, then part of one."""
    rows: list[str] = []
    room += 1  # a row's opening shares a token with the bracket or comma before it
    for result in results:
        whole = row(result, result.title, result.snippets)
        if not surely_over(whole, room) and (cost := weigh(whole)) <= room:
            rows.append(whole)
            room -= cost
        elif part := _part_of(result, room, rows, excerpt):
            return [*rows, part]
        elif rows and room < _ORDINARY_ROW:
            break
    return rows


def _part_of(result: SearchResult, room: float, rows: Sequence[str], excerpt: Excerpt) -> str | None:
    """Some of a result. The only one to be shown gives up its title, then its text, before its URL."""
    left = room - weigh(row(result, "", [""])) - bool(result.title)  # an empty title's quotes are one token
    if left < (_LEAST_TEXT if rows else 0):
        return None
    text = " … ".join(result.snippets)
    title = clip_in_json(result.title, left / 2 if text else left)
    text = excerpt(text, left - weigh_in_json(title), " ".join([*rows, title]))
    return row(result, title, [text] if text else [])
