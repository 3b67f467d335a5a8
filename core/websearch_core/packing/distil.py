"""Reducing whole pages to their best passages."""

from collections.abc import Sequence

from websearch_core.packing.selection import appraise, cut_up
from websearch_core.packing.tokens import estimate_tokens
from websearch_core.results import SearchResult


def best_passages(query: str, text: str, max_tokens: int) -> list[str]:
    """The passages that best answer the query within the budget, in reading order."""
    passages = cut_up([[text]])
    appraise(query, passages)
    kept = set()
    for index in sorted(range(len(passages)), key=lambda index: -passages[index].worth):
        if (cost := estimate_tokens(passages[index].text)) <= max_tokens:
            max_tokens -= cost
            kept.add(index)
    return [passages[index].text for index in sorted(kept)]


async def distil(
    query: str, results: Sequence[SearchResult], max_tokens: int, stages: Sequence[object] = ()
) -> tuple[list[SearchResult], list[str]]:
    distilled = [result.copy() for result in results]
    for result in distilled:
        if sum(map(len, result.snippets)) > 2400:
            result.snippets = best_passages(query, "\n".join(result.snippets), max(max_tokens // 2, 150))
    return distilled, []
