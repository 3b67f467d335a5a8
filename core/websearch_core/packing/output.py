"""Deciding what a model is shown when not everything fits."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from websearch_core.packing.appraisal import LONGEST_PASSAGE, Passage, appraised, rejoin, worthiest
from websearch_core.packing.in_order import InOrder
from websearch_core.packing.passages import clip_in_json
from websearch_core.packing.recency import recency
from websearch_core.packing.relevance import query_terms
from websearch_core.packing.rows import document, headings, row
from websearch_core.packing.selection import choose
from websearch_core.packing.snippets import lean
from websearch_core.packing.tokens import weigh
from websearch_core.results import SearchResult

# Choosing passages costs ten times the CPU. An engine has chosen its own snippets for the query already, so
# while about half of them fit, and the best match is among those, they keep their order.
_ENGINE_SNIPPET = 1600  # characters
_FRAME_SHARE = 0.4  # of the budget, for the query and the notes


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
    in_order = InOrder(max_tokens)
    if not distilled and (whole := in_order.everything(head, results, notes)):
        return whole

    short = max(lengths, default=0) <= LONGEST_PASSAGE and not distilled
    longest_note = _cut_note(shown=1, dropped=len(results), short=short)
    if (frame := weigh(document(head, [], [*notes, longest_note]))) > _FRAME_SHARE * max_tokens:
        head, notes = _make_room(head, notes, max_tokens)
        frame = weigh(document(head, [], [*notes, longest_note]))
    room = max_tokens - frame
    if not results:
        return document(head, [], notes)
    if short:
        rows = in_order.rows(lean(query, results), room)
    else:
        rows = in_order.rows(results, room) if max(lengths) <= _ENGINE_SNIPPET and not distilled else []
        if not _top_will_do(query, results, len(rows)):
            rows = _by_relevance(query, results, max_tokens, room)
    return document(head, rows, [*notes, _cut_note(len(rows), len(results) - len(rows), short)])


def _top_will_do(query: str, results: Sequence[SearchResult], shown: int) -> bool:
    """Whether a good part of the results is shown, and none of the rest has more of the query's terms."""
    if shown < 0.4 * len(results):
        return False
    wanted, best = set(query_terms(query)), 0
    for place, result in enumerate(results):
        text = " ".join([result.title, *result.snippets]).casefold()
        matched = sum(term in text for term in wanted)
        if place >= shown - 1 and matched > best:  # the last one shown is cut
            return False
        if (best := max(best, matched)) == len(wanted):
            break
    return True


def _by_relevance(query: str, results: Sequence[SearchResult], max_tokens: int, room: float) -> list[str]:
    """Rows of the best passages, in the results' order."""
    passages = _scored_passages(results) or appraised(query, [r.snippets for r in results], max_tokens)
    gains = recency(query, results)
    for passage in passages:
        passage.worth += gains[passage.source]
    lowest = min((passage.worth for passage in passages), default=0)
    passages += [Passage(source, 0, 0, "", lowest) for source, r in enumerate(results) if not r.snippets]
    costs, allowed = headings(results), room
    while picked := choose(query, passages, allowed, costs):
        chosen = defaultdict(list)
        for passage in picked:
            chosen[passage.source].append(passage)
        rows = [row(results[at], results[at].title, list(rejoin(chosen[at]))) for at in sorted(chosen)]
        if (excess := weigh(",".join(rows)) - room) <= 0:
            return rows
        allowed -= max(excess, 2)  # the parts were counted apart
    stubs = [replace(results[best.source], snippets=[best.text.lstrip()]) for best in worthiest(passages, 20)]
    return InOrder(max_tokens).rows(stubs, room)[:1]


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


def _make_room(
    head: Mapping[str, object], notes: Sequence[str], max_tokens: int
) -> tuple[Mapping[str, object], Sequence[str]]:
    """Keep a long query and long notes from crowding out the results."""
    if weigh(document(head, [], notes)) <= _FRAME_SHARE * max_tokens:
        return head, notes
    share = max(max_tokens * 0.15, 8)
    head = {name: clip_in_json(text, share) if isinstance(text, str) else text for name, text in head.items()}
    share = max(max_tokens * 0.35 - 15, 5)
    room = share if len(notes) < 2 else max(share / len(notes), 12)
    return head, [clip_in_json(" ".join(clip_in_json(note, room) for note in notes), share)] if notes else []


def _cut_note(shown: int, dropped: int, short: bool) -> str:
    """What was left out. Among short snippets a few tokens matter, so there an ellipsis alone marks the cut."""
    if not shown:
        return f"Found {dropped}, but max_tokens is too small."
    if not dropped:
        return "Shortened."
    return f"{'' if short else 'Shortened; '}{dropped} result{'s' * (dropped > 1)} dropped."
