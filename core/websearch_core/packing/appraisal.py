"""What each passage is worth to a query."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from websearch_core.packing.passages import spans
from websearch_core.packing.relevance import score_passages

LONGEST_PASSAGE = 400
_SHORTEST_PASSAGE = 120

# Beside 1 for the best match of the query's words:
_NEIGHBOUR = 0.25  # an answer often follows the sentence that names the subject
_FIRST_RESULT = 0.3  # the engine knew more about the page than its words
_OPENING = 0.5  # writers put the point first
_OPENING_CHARACTERS = 500


@dataclass(slots=True, eq=False)
class Passage:
    source: int
    """Which result it is from."""
    snippet: int
    place: int
    """Its number within the snippet, so that neighbours can be joined again."""
    text: str
    """With the white space that divides it from the one before."""
    worth: float = 0.0


def appraised(query: str, sources: Sequence[Sequence[str]], max_tokens: int) -> list[Passage]:
    """Every passage of each source's snippets, in reading order, with its worth."""
    passages = [p for source, snippets in enumerate(sources) for p in _cut_up(source, snippets, max_tokens)]
    _appraise(query, passages)
    return passages


def _cut_up(source: int, snippets: Sequence[str], max_tokens: int) -> list[Passage]:
    """Single sentences for a tight budget, and paragraphs where there is room for them."""
    size = min(max(max_tokens // 5, _SHORTEST_PASSAGE), LONGEST_PASSAGE)
    passages = []
    for number, snippet in enumerate(snippets):
        sample = snippet[:2000]
        width = len(sample.encode(errors="replace")) / max(len(sample), 1) or 1  # wide scripts cost more
        previous = 0
        for place, (_, end) in enumerate(spans(snippet, int(size / width), int(LONGEST_PASSAGE / width**0.5))):
            piece = snippet[previous:end].rstrip()
            text = piece.lstrip()
            _, newline, indent = piece[: len(piece) - len(text)].rpartition("\n")
            passages.append(Passage(source, number, place, f"{newline}{indent[:24]}{text}"))
            previous += len(piece)
    return passages


def _appraise(query: str, passages: Sequence[Passage]) -> None:
    """Set each passage's worth from its words, its neighbours and its place."""
    scores = score_passages(query, [passage.text for passage in passages])
    best = max(scores, default=0) or 1
    depth = 0
    for index, passage in enumerate(passages):
        follows = index > 0 and passages[index - 1].source == passage.source
        precedes = index + 1 < len(passages) and passages[index + 1].source == passage.source
        neighbour = max(scores[index - 1] if follows else 0, scores[index + 1] if precedes else 0)
        depth = depth + len(passages[index - 1].text) if follows else 0
        passage.worth = (
            (scores[index] + _NEIGHBOUR * neighbour) / best
            + _FIRST_RESULT / (1 + passage.source)
            + _OPENING / (1 + depth / _OPENING_CHARACTERS)
        )
    if any(scores):  # wherever it stands, the best match is as good as any
        passages[scores.index(best)].worth = max(passage.worth for passage in passages)


def worthiest(passages: Iterable[Passage], count: int) -> list[Passage]:
    """The best passages, best first, with no text twice."""
    distinct: dict[str, Passage] = {}
    for passage in sorted(passages, key=lambda passage: -passage.worth):
        distinct.setdefault(passage.text.lstrip() or str(passage.source), passage)
        if len(distinct) == count:
            break
    return list(distinct.values())


def rejoin(passages: Iterable[Passage]) -> dict[str, list[Passage]]:
    """One result's passages as snippets, in reading order, with neighbours joined."""
    runs: list[list[Passage]] = []
    for passage in sorted(passages, key=lambda passage: (passage.snippet, passage.place)):
        if runs and (runs[-1][-1].snippet, runs[-1][-1].place + 1) == (passage.snippet, passage.place):
            runs[-1].append(passage)
        elif passage.text:
            runs.append([passage])
    return {"".join(passage.text for passage in run).lstrip(): run for run in runs}
