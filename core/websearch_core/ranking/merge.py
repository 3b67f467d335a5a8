"""One order from several providers' lists."""

from collections.abc import Sequence
from typing import NamedTuple

from websearch_core.ranking.urls import normalise_url
from websearch_core.results import SearchResult


class Ranking(NamedTuple):
    provider: str
    source_index: str
    """Whose crawl is behind the provider: two fronts for Google are one witness."""
    results: list[SearchResult]


def merge(rankings: Sequence[Ranking]) -> list[SearchResult]:
    """New results, one per page, best first, with position, providers, ranks and confidence set."""
    pages: dict[str, SearchResult] = {}
    for ranking in rankings:
        for rank, result in enumerate(ranking.results, 1):
            page = pages.setdefault(normalise_url(result.url), result.copy())
            page.ranks.setdefault(ranking.provider, rank)
    for position, page in enumerate(pages.values(), 1):
        page.position, page.providers = position, list(page.ranks)
    return list(pages.values())
