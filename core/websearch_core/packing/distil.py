"""Reducing whole pages to their best passages."""

from collections.abc import Sequence
from itertools import groupby
from typing import Protocol, runtime_checkable

from websearch_core.bridge import in_thread
from websearch_core.packing.appraisal import LONGEST_PASSAGE, Passage, appraise, cut_up, rejoin, worthiest
from websearch_core.packing.output import headings
from websearch_core.packing.passages import clip
from websearch_core.packing.selection import choose
from websearch_core.packing.tokens import weigh
from websearch_core.results import SearchResult

_LONG_TEXT = 2400  # characters; more than any engine's own snippets
_LEAST_TOKENS = 100  # of text for each result, since a retriever hands on all of them
_PASSAGES_FOR_MODEL = 40
_MODEL_WEIGHT = 0.2  # logits span about ten, and a passage's worth about two
_WORDS_WEIGHT = 0.5


@runtime_checkable
class PassageScorer(Protocol):
    async def score_passages(self, query: str, texts: Sequence[str]) -> list[float]:
        """A logit for each text."""


def best_passages(query: str, text: str, max_tokens: int) -> list[str]:
    """The passages that best answer the query within the budget, in reading order."""
    passages = cut_up(0, [text], max_tokens * 2)  # with one source there is room for longer ones
    appraise(query, passages)
    if chosen := choose(query, passages, max_tokens):
        return list(rejoin(chosen))
    return [start for best in worthiest(passages, 1) if (start := clip(best.text.lstrip(), max_tokens))]


async def distil(
    query: str, results: Sequence[SearchResult], max_tokens: int, stages: Sequence[object] = ()
) -> tuple[list[SearchResult], list[str]]:
    """The results with long texts cut down to their best passages, and a note if a model failed."""
    longest = max((_length(result) for result in results), default=0)
    scorer = next((stage for stage in reversed(stages) if isinstance(stage, PassageScorer)), None)
    if longest <= _LONG_TEXT and not (scorer and longest > LONGEST_PASSAGE and not _fit(results, max_tokens)):
        return list(results), []
    passages = await in_thread(_appraised, query, results, max_tokens)
    notes = await _rescore(query, passages, results, scorer) if scorer else []
    return await in_thread(_reduce, query, passages, results, max_tokens), notes


def _length(result: SearchResult) -> int:
    return sum(map(len, result.snippets))


def _fit(results: Sequence[SearchResult], max_tokens: int) -> bool:
    texts = (snippet for result in results for snippet in result.snippets)
    return sum(map(weigh, texts)) + sum(heading.cost for heading in headings(results)) <= max_tokens


def _appraised(query: str, results: Sequence[SearchResult], max_tokens: int) -> list[Passage]:
    passages = [p for source, result in enumerate(results) for p in cut_up(source, result.snippets, max_tokens)]
    appraise(query, passages)
    return passages


async def _rescore(
    query: str, passages: list[Passage], results: Sequence[SearchResult], scorer: PassageScorer
) -> list[str]:
    """Let the model read the most promising passages. The rest fall in behind them."""
    promising = worthiest(passages, _PASSAGES_FOR_MODEL)
    # The title says whom "he" or "the company" stands for.
    texts = [f"{results[passage.source].title} {passage.text.lstrip()}".lstrip() for passage in promising]
    try:
        logits = dict(zip(promising, await scorer.score_passages(query, texts), strict=True))
    except ImportError:
        return []  # the rerank chain has said so
    except Exception as error:
        return [f"Passages were chosen without {type(scorer).__name__}, which raised {type(error).__name__}."]
    lowest = min(logits.values(), default=0)
    for passage in passages:
        passage.worth = _WORDS_WEIGHT * passage.worth + _MODEL_WEIGHT * logits.get(passage, lowest)
    return []


def _reduce(
    query: str, passages: list[Passage], results: Sequence[SearchResult], max_tokens: int
) -> list[SearchResult]:
    # More than will be shown, since only `pack` knows what the query and the notes leave.
    chosen = set(choose(query, passages, 1.5 * max_tokens, headings(results)))
    share = max(_LEAST_TOKENS, max_tokens / len(results))
    reduced = [result.copy() for result in results]
    for source, group in groupby(passages, key=lambda passage: passage.source):
        result, own = reduced[source], list(group)
        if _length(result) > _LONG_TEXT:
            kept = chosen.intersection(own).union(choose(query, own, share) or worthiest(own, 1))
            runs = rejoin(kept)
            result.snippets = list(runs)
        else:
            runs = {result.snippets[number]: list(run) for number, run in groupby(own, key=lambda p: p.snippet)}
        result.passages = {text: [(p.text, p.worth) for p in run] for text, run in runs.items()}
    return list(results) if len(chosen) == len(passages) and _fit(results, max_tokens) else reduced
