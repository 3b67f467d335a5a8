"""One order from several providers' lists."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from websearch_core.ranking.urls import normalise_url
from websearch_core.results import SearchResult

# A tenth place is worth half a first, so two indexes' first pages outweigh one index's best guess.
_RANK_DAMPING = 8


class Ranking(NamedTuple):
    provider: str
    source_index: str
    """Whose crawl is behind the provider: two fronts for Google are one witness."""
    results: list[SearchResult]


@dataclass(slots=True)
class _Page:
    result: SearchResult
    witnesses: dict[str, int] = field(default_factory=dict)
    """Each independent index's best rank for the page."""


def merge(rankings: Sequence[Ranking]) -> list[SearchResult]:
    """New results, one per page, best first, with position, providers, ranks and confidence set."""
    pages: dict[str, _Page] = {}
    for provider, source_index, results in rankings:
        for rank, (key, result) in enumerate(_one_per_page(results).items(), 1):
            if page := pages.get(key):
                _keep_the_best(page.result, result)
            else:
                page = pages[key] = _Page(result)
            page.result.ranks[provider] = min(rank, page.result.ranks.get(provider, rank))
            page.witnesses[source_index] = min(rank, page.witnesses.get(source_index, rank))
    for page in pages.values():
        page.result.providers = list(page.result.ranks)
        page.result.confidence = _confidence(page.witnesses)
    merged = [page.result for page in pages.values()]
    if len(rankings) > 1:
        merged.sort(key=lambda result: (-result.confidence, -len(result.ranks)))
    for position, result in enumerate(merged, 1):
        result.position = position
    return merged


def _confidence(witnesses: dict[str, int]) -> float:
    """Each witness removes a share of the doubt: half for a first place, less further down.

    Nothing is divided by the number that answered, so a provider's failure can only lower it.
    """
    votes = math.fsum((_RANK_DAMPING + 1) / (_RANK_DAMPING + rank) for rank in witnesses.values())
    return round(1 - math.pow(0.5, votes), 4)


def _one_per_page(results: Sequence[SearchResult]) -> dict[str, SearchResult]:
    """Fresh copies. A page listed twice keeps both texts, since backends return several parts of one."""
    pages: dict[str, SearchResult] = {}
    repeated = set()
    for result in results:
        key = normalise_url(result.url)
        if page := pages.get(key):
            page.snippets += result.snippets
            page.title, page.published = page.title or result.title, page.published or result.published
            repeated.add(key)
        else:
            pages[key] = SearchResult(result.title, result.url, [*result.snippets], result.published)
    for key in repeated:
        pages[key].snippets = list(dict.fromkeys(pages[key].snippets))
    return pages


def _keep_the_best(page: SearchResult, other: SearchResult) -> None:
    if sum(map(len, other.snippets)) > sum(map(len, page.snippets)):
        page.snippets = other.snippets
    if not page.title or (page.title.endswith(("...", "…")) and len(other.title) > len(page.title)):
        page.title = other.title
    page.published = page.published or other.published
    page.url = min(page.url, other.url, key=_url_preference)


def _url_preference(url: str) -> tuple[bool, int]:
    """Secure first, then with the fewest parameters and fragments."""
    return not url.startswith("https:"), sum(map(url.count, "?&#"))
