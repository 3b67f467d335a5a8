"""Choosing the passages that are worth their tokens."""

from collections.abc import Sequence
from dataclasses import dataclass

from websearch_core.packing.passages import spans
from websearch_core.packing.relevance import score_passages


@dataclass(slots=True)
class Passage:
    source: int
    text: str
    worth: float = 0.0


def cut_up(texts: Sequence[Sequence[str]]) -> list[Passage]:
    return [
        Passage(source, snippet[start:end].strip())
        for source, snippets in enumerate(texts)
        for snippet in snippets
        for start, end in spans(snippet, 200, 400)
    ]


def appraise(query: str, passages: Sequence[Passage]) -> None:
    for passage, score in zip(passages, score_passages(query, [p.text for p in passages]), strict=True):
        passage.worth = score + 1 / (1 + passage.source)
