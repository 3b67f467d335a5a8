"""Deciding what a model is shown when not everything fits."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from websearch_core.packing.appraisal import LONGEST_PASSAGE, Passage, appraised, rejoin, worthiest
from websearch_core.packing.duplicates import Seen
from websearch_core.packing.passages import clip
from websearch_core.packing.rows import document, headings, row
from websearch_core.packing.selection import choose
from websearch_core.packing.tokens import MOST_CHARACTERS_PER_TOKEN, weigh, weigh_in_json
from websearch_core.results import SearchResult

# Choosing passages costs ten times the CPU, and gains little where most of an engine's own snippets fit.
_ENGINE_SNIPPET, _SLIGHTLY_OVER = 1000, 1.3
_LEAST_TEXT = 4  # tokens; a shorter stub is not worth a title and a URL
_ORDINARY_ROW = 100  # tokens; where this much is left and a result cannot start, its URL is to blame

_clip = partial(clip, cost_of=weigh_in_json)


def pack(
    head: Mapping[str, object],
    query: str,
    results: Sequence[SearchResult],
    max_tokens: int,
    notes: Sequence[str],
) -> str:
    """Compact JSON of `head`, "results" and, where there is something to say, "note", within the budget."""
    lengths = [sum(map(len, result.snippets)) for result in results]
    distilled = any(result.passages for result in results)
    size = math.inf
    if not distilled and sum(lengths) <= max_tokens * MOST_CHARACTERS_PER_TOKEN:
        whole = document(head, [row(result, result.title, result.snippets) for result in results], notes)
        if (size := weigh(whole)) <= max_tokens:
            return whole

    head, notes = _make_room(head, notes, max_tokens)
    if not results:
        return document(head, [], notes)
    if max(lengths) <= LONGEST_PASSAGE and not distilled:
        fill: Callable[[float], list[str]] = partial(_in_order, _without_repeats(results))
    elif max(lengths) <= _ENGINE_SNIPPET and size <= _SLIGHTLY_OVER * max_tokens:
        fill = partial(_in_order, results)
    else:
        fill = _by_relevance(query, results, max_tokens)

    room = max_tokens - weigh(document(head, [], [*notes, _cut_note(1, len(results))]))
    while True:
        rows = fill(room)
        text = document(head, rows, [*notes, _cut_note(len(rows), len(results))])
        if not rows or (excess := weigh(text) - max_tokens) <= 0:
            return text
        room -= max(excess, 2)  # the parts were counted apart


def _by_relevance(query: str, results: Sequence[SearchResult], max_tokens: int) -> Callable[[float], list[str]]:
    """A function from the room that there is to rows of the best passages, in the results' order."""
    passages = _scored_passages(results) or appraised(query, [r.snippets for r in results], max_tokens)
    lowest = min((passage.worth for passage in passages), default=0)
    passages += [Passage(source, 0, 0, "", lowest) for source, r in enumerate(results) if not r.snippets]
    costs = headings(results)

    def fill(room: float) -> list[str]:
        chosen = defaultdict(list)
        for passage in choose(query, passages, room, costs):
            chosen[passage.source].append(passage)
        rows = [row(results[at], results[at].title, list(rejoin(chosen[at]))) for at in sorted(chosen)]
        if rows:
            return rows
        stubs = [(results[best.source], best.text.lstrip()) for best in worthiest(passages, 20)]
        return _in_order([SearchResult(r.title, r.url, [text], r.published) for r, text in stubs], room)[:1]

    return fill


def _scored_passages(results: Sequence[SearchResult]) -> list[Passage]:
    """As `distil` left them, or nothing if a snippet has changed since."""
    if not all(snippet in result.passages for result in results for snippet in result.snippets):
        return []
    return [
        Passage(source, number, place, text, worth)
        for source, result in enumerate(results)
        for number, snippet in enumerate(result.snippets)
        for place, (text, worth) in enumerate(result.passages[snippet])
    ]


def _without_repeats(results: Sequence[SearchResult]) -> list[SearchResult]:
    seen = Seen()
    return [result for result in results if seen.add(" ".join(result.snippets))]


def _in_order(results: Sequence[SearchResult], room: float) -> list[str]:
    """Whole results from the top, then part of one. An engine orders short snippets better than we can."""
    rows: list[str] = []
    for result in results:
        whole = row(result, result.title, result.snippets)
        if (cost := weigh(whole)) <= room:
            rows.append(whole)
            room -= cost
        elif part := _part_of(result, room, only=not rows):
            return [*rows, part]
        elif rows and room < _ORDINARY_ROW:
            break
    return rows


def _part_of(result: SearchResult, room: float, *, only: bool) -> str | None:
    """The start of a result. The only one to be shown gives up its title, then its text, before its URL."""
    left = room - weigh(row(result, "", [""]))
    if left < (0 if only else _LEAST_TEXT):
        return None
    text = " … ".join(result.snippets)
    title = _clip(result.title, left / 2 if text else left)
    text = _clip(text, left - weigh_in_json(title))
    return row(result, title, [text] if text else [])


def _make_room(
    head: Mapping[str, object], notes: Sequence[str], max_tokens: int
) -> tuple[Mapping[str, object], Sequence[str]]:
    """Keep a long query and long notes from crowding out the results."""
    if weigh(document(head, [], notes)) <= max_tokens * 0.4:
        return head, notes
    share = max(max_tokens * 0.15, 8)
    head = {name: _clip(text, share) if isinstance(text, str) else text for name, text in head.items()}
    share = max(max_tokens * 0.35 - 15, 5)
    room = share if len(notes) < 2 else max(share / len(notes), 12)
    return head, [_clip(" ".join(_clip(note, room) for note in notes), share)] if notes else []


def _cut_note(shown: int, found: int) -> str:
    if not shown:
        return f"Found {found}, but max_tokens is too small."
    dropped = found - shown
    return f"Shortened to fit; {dropped} result{'s' * (dropped > 1)} dropped." if dropped else "Shortened to fit."
