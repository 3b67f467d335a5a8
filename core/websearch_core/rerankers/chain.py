"""Running the stages in order."""

import logging
import math
from collections.abc import Sequence
from dataclasses import replace

from websearch_core.bridge import in_thread, sync_twin
from websearch_core.errors import InvalidQuery
from websearch_core.packing import best_passages
from websearch_core.rerankers.base import Order, Reranker, check_stages
from websearch_core.results import SearchResult
from websearch_core.text import one_line, shorten

_DOCUMENT_CHARACTERS = 2000
_EXCERPT_TOKENS = 160  # about the size of the passages that rerankers are trained on


async def run_stages(
    query: str, results: Sequence[SearchResult], stages: Sequence[Reranker]
) -> tuple[list[SearchResult], list[str]]:
    """Reranked copies of the results, and a note for each stage that could not do its work."""
    ranked = [result.copy() for result in results]
    notes: list[str] = []
    stages = check_stages(stages)
    if not ranked or not stages:
        return ranked, notes
    documents = await in_thread(lambda: {id(result): _document(query, result) for result in ranked})
    for stage in stages:
        try:
            order = await stage.rank(query, [documents[id(result)] for result in ranked], notes)
            ranked = _reorder(ranked, stage.settle(order, ranked))[: stage.top_k]
        except Exception as error:  # a better order is never worth the answer
            outcome = "was skipped" if isinstance(error, ImportError) else "failed, so the order is unchanged"
            cause = shorten(one_line(str(error)), 240).rstrip(".") or type(error).__name__
            notes.append(f"{type(stage).__name__} {outcome}: {cause}.")
    for position, result in enumerate(ranked, 1):
        result.position = position
    return ranked, notes


async def arerank(query: str, results: Sequence[SearchResult], stages: Sequence[Reranker]) -> list[SearchResult]:
    """Reranked copies of results from anywhere. A stage that fails changes nothing, and is logged."""
    ranked, notes = await run_stages(query, list(map(_checked, results)), stages)
    for note in notes:
        logging.getLogger("websearch").warning(note)
    return ranked


rerank = sync_twin(arerank)


def _checked(result: SearchResult) -> SearchResult:
    if not isinstance(result, SearchResult):
        raise InvalidQuery(f"each result must be a SearchResult(title, url, snippets), not a {type(result).__name__}")
    return replace(result, snippets=[result.snippets]) if isinstance(result.snippets, str) else result


def _document(query: str, result: SearchResult) -> str:
    """What a stage reads. Of a long page that is the best passages, since models cut off the end."""
    text = "\n".join(result.snippets)
    if len(text) > _DOCUMENT_CHARACTERS:
        text = "\n".join(best_passages(query, text, _EXCERPT_TOKENS))
    return f"{result.title}\n{text}".strip() or result.url


def _reorder(results: list[SearchResult], order: Order) -> list[SearchResult]:
    indexes = range(len(results))
    if not order or not all(index in indexes and math.isfinite(score) for index, score in order.items()):
        raise ValueError("its scores do not match the results")
    for index, result in enumerate(results):
        result.score = order.get(index)
    return [results[index] for index in dict.fromkeys([*order, *indexes])]
