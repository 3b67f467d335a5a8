"""Reducing whole pages to their best passages."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import Protocol, runtime_checkable

from websearch_core.bridge import in_thread
from websearch_core.packing.appraisal import LONGEST_PASSAGE, Passage, appraised, rejoin, worthiest
from websearch_core.packing.duplicates import Seen
from websearch_core.packing.passages import clip
from websearch_core.packing.rows import headings
from websearch_core.packing.selection import choose
from websearch_core.packing.tokens import weigh
from websearch_core.results import SearchResult

_LONG_TEXT = 2400  # characters; more than any engine's own snippets
_LEAST_CHARACTERS = 400  # for each result, since a retriever hands on all of them
_CHARACTERS_KEPT = 8  # for each token of the budget: about twice what fits, so that `pack` has a choice
_PASSAGES_FOR_MODEL = 40
# Logits span about ten and worth about two, so the model has the larger say.
_MODEL_WEIGHT, _WORDS_WEIGHT = 0.15, 0.5


@runtime_checkable
class PassageScorer(Protocol):
    async def score_passages(self, query: str, texts: Sequence[str]) -> list[float]:
        """A logit for each text."""


def best_passages(query: str, text: str, max_tokens: int) -> list[str]:
    """The passages that best answer the query within the budget, in reading order."""
    passages = appraised(query, [[text]], max_tokens * 2)  # with one source there is room for longer ones
    if chosen := choose(query, passages, max_tokens):
        return list(rejoin(chosen))
    return [start for best in worthiest(passages, 1) if (start := clip(best.text.lstrip(), max_tokens))]


async def distil(
    query: str, results: Sequence[SearchResult], max_tokens: int, stages: Sequence[object] = ()
) -> tuple[list[SearchResult], list[str]]:
    """The results with long texts cut down to their best passages, and a note if a model failed."""
    longest = max(map(_length, results), default=0)
    scorer = next((stage for stage in reversed(stages) if isinstance(stage, PassageScorer)), None)
    if longest <= _LONG_TEXT and not (scorer and longest > LONGEST_PASSAGE and not _fit(results, max_tokens)):
        return list(results), []
    passages = await in_thread(appraised, query, [result.snippets for result in results], max_tokens)
    notes = await _rescore(query, passages, results, scorer) if scorer else []
    return await in_thread(_reduce, passages, results, max_tokens), notes


def _length(result: SearchResult) -> int:
    return sum(map(len, result.snippets))


def _fit(results: Sequence[SearchResult], max_tokens: int) -> bool:
    texts = (snippet for result in results for snippet in result.snippets)
    return sum(map(weigh, texts)) + sum(heading.cost for heading in headings(results)) <= max_tokens


async def _rescore(
    query: str, passages: list[Passage], results: Sequence[SearchResult], scorer: PassageScorer
) -> list[str]:
    """Let the model read the most promising passages. The rest fall in behind them."""
    promising = worthiest(passages, _PASSAGES_FOR_MODEL)
    # The title says whom "he" or "the company" stands for.
    texts = [f"{results[passage.source].title} {passage.text.lstrip()}".lstrip() for passage in promising]
    try:
        logits = dict(zip(promising, await scorer.score_passages(query, texts), strict=True))
        if not all(map(math.isfinite, logits.values())):
            raise ValueError("a score is not a number")
    except ImportError:
        return []  # the rerank chain has said so
    except Exception as error:
        return [f"Passages were chosen without {type(scorer).__name__}, which raised {type(error).__name__}."]
    lowest = min(logits.values(), default=0)
    for passage in passages:
        passage.worth = _WORDS_WEIGHT * passage.worth + _MODEL_WEIGHT * logits.get(passage, lowest)
    return []


def _reduce(passages: list[Passage], results: Sequence[SearchResult], max_tokens: int) -> list[SearchResult]:
    chosen = _topped_up(set(), passages, _CHARACTERS_KEPT * max_tokens)
    share = max(_LEAST_CHARACTERS, min(_LONG_TEXT, 3 * max_tokens // len(results)))
    reduced = [result.copy() for result in results]
    for source, group in groupby(passages, key=lambda passage: passage.source):
        result, own = reduced[source], list(group)
        if _length(result) > _LONG_TEXT:
            runs = rejoin(_topped_up(chosen.intersection(own), own, share))
            result.snippets = list(runs)
        else:
            runs = {result.snippets[number]: list(run) for number, run in groupby(own, key=lambda p: p.snippet)}
        result.passages = {text: [(p.text, p.worth) for p in run] for text, run in runs.items()}
    return list(results) if len(chosen) == len(passages) and _fit(results, max_tokens) else reduced


def _topped_up(kept: set[Passage], passages: Sequence[Passage], characters: int) -> set[Passage]:
    """What is kept already, and the next best passages that are no copies, up to about this many characters."""
    characters -= sum(len(passage.text) for passage in kept)
    seen = Seen()
    for passage in sorted(passages, key=lambda passage: (passage not in kept, -passage.worth)):
        if characters <= 0:
            break
        if seen.add(passage.text) and passage not in kept:
            kept.add(passage)
            characters -= len(passage.text)
    return kept
