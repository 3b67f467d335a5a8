"""The JSON that a model is given."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from json.encoder import encode_basestring as quoted

from websearch_core.packing.appraisal import LONGEST_PASSAGE, Passage, appraise, cut_up, rejoin, worthiest
from websearch_core.packing.duplicates import Seen
from websearch_core.packing.passages import clip
from websearch_core.packing.selection import Heading, choose
from websearch_core.packing.tokens import MOST_CHARACTERS_PER_TOKEN, weigh, weigh_in_json
from websearch_core.results import SearchResult

_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
# A page can work out another page's label, and pass its own words off as a citation of it.
_LABEL = re.compile(r"(\[|\bid\W{1,4})([a-z]{2}\d{3})([a-z]{2})\b")
_LEAST_TEXT = 6  # tokens; a shorter stub is not worth a title and a URL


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
    if not distilled and sum(lengths) <= max_tokens * MOST_CHARACTERS_PER_TOKEN:
        whole = _document(head, [_row(result, result.title, result.snippets) for result in results], notes)
        if weigh(whole) <= max_tokens:
            return whole

    head, notes = _make_room(head, notes, max_tokens)
    if not results:
        return _document(head, [], notes)
    if distilled or max(lengths) > LONGEST_PASSAGE:
        fill = _by_relevance(query, results, max_tokens)
    else:
        fill = lambda room: _in_order(results, room)  # noqa: E731

    room = max_tokens - weigh(_document(head, [], [*notes, _cut_note(1, len(results))]))
    while True:
        rows = fill(room)
        text = _document(head, rows, [*notes, _cut_note(len(rows), len(results))])
        if not rows or (excess := weigh(text) - max_tokens) <= 0:
            return text
        room -= max(excess, 2)  # the parts were counted apart


def headings(results: Sequence[SearchResult]) -> list[Heading]:
    return [Heading(weigh(_row(result, result.title, [])), result.title) for result in results]


def _by_relevance(query: str, results: Sequence[SearchResult], max_tokens: int) -> Callable[[float], list[str]]:
    """A function from the room that there is to rows of the best passages, in the results' order."""
    passages = _scored_passages(results)
    if not passages:
        passages = [p for source, r in enumerate(results) for p in cut_up(source, r.snippets, max_tokens)]
        appraise(query, passages)
    lowest = min((passage.worth for passage in passages), default=0)
    passages += [Passage(source, 0, 0, "", lowest) for source, r in enumerate(results) if not r.snippets]
    costs = headings(results)

    def fill(room: float) -> list[str]:
        chosen = defaultdict(list)
        for passage in choose(query, passages, room, costs):
            chosen[passage.source].append(passage)
        rows = [_row(results[at], results[at].title, list(rejoin(chosen[at]))) for at in sorted(chosen)]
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


def _in_order(results: Sequence[SearchResult], room: float) -> list[str]:
    """Whole results from the top, then part of one. An engine orders short snippets better than we can."""
    rows: list[str] = []
    seen = Seen()
    for result in results:
        snippets = [snippet for snippet in result.snippets if seen.add(snippet)]
        if result.snippets and not snippets and rows:
            continue
        row: str | None = _row(result, result.title, snippets)
        if row and weigh(row) > room:
            row = _part_of(result, " … ".join(snippets), room, only=not rows)
        if row:
            rows.append(row)
            room -= weigh(row)
    return rows


def _part_of(result: SearchResult, text: str, room: float, *, only: bool) -> str | None:
    """The start of a result. The only one to be shown gives up its title, then its text, before its URL."""
    left = room - weigh(_row(result, "", [""]))
    if left < (0 if only else _LEAST_TEXT):
        return None
    title = _clip_in_json(result.title, left / 2 if text else left)
    text = _clip_in_json(text, left - weigh_in_json(title))
    return _row(result, title, [text] if text else [])


def _clip_in_json(text: str, room: float) -> str:
    limit = room
    while (cost := weigh_in_json(clipped := clip(text, limit))) > room and clipped:
        limit = limit * room / cost - 1
    return clipped


def _make_room(
    head: Mapping[str, object], notes: Sequence[str], max_tokens: int
) -> tuple[Mapping[str, object], Sequence[str]]:
    """Keep a long query and long notes from crowding out the results."""
    if weigh(_document(head, [], notes)) <= max_tokens * 0.4:
        return head, notes
    share = max(max_tokens * 0.15, 8)
    head = {name: _clip_in_json(text, share) if isinstance(text, str) else text for name, text in head.items()}
    share = max(max_tokens * 0.35 - 15, 5)
    room = share if len(notes) < 2 else max(share / len(notes), 12)
    return head, [_clip_in_json(" ".join(_clip_in_json(note, room) for note in notes), share)] if notes else []


def _cut_note(shown: int, found: int) -> str:
    if not shown:
        return f"Found {found}, but max_tokens is too small."
    dropped = found - shown
    return f"Shortened to fit; {dropped} result{'s' * (dropped > 1)} dropped." if dropped else "Shortened to fit."


def _document(head: Mapping[str, object], rows: Sequence[str], notes: Sequence[str]) -> str:
    opening = f"{_to_json(dict(head))[:-1]}," if head else "{"
    note = f',"note":{quoted(" ".join(notes))}' if notes else ""
    return f'{opening}"results":[{",".join(rows)}]{note}}}'


def _row(result: SearchResult, title: str, snippets: Sequence[str]) -> str:
    published = f',"published":{quoted(str(result.published))}' if result.published else ""
    texts = ",".join(map(_inert, snippets))
    return f'{{"id":"{result.id}","title":{_inert(title)},"url":{quoted(result.url)}{published},"snippets":[{texts}]}}'


def _inert(text: str) -> str:
    """A JSON string in which nothing reads as a source's label."""
    return quoted(_LABEL.sub(r"\1\2-\3", text))
