"""One order from several providers' lists."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from websearch_core.packing.relevance import query_terms, terms
from websearch_core.ranking.urls import normalise_url
from websearch_core.results import SearchResult

# Reciprocal rank fusion, damped by the length of a list: two indexes' twentieth places outweigh one's first.
_RANK_DAMPING = 20
# An engine's own snippet is too short to judge a page by, and the start of a long text will do.
_SNIPPET_CHARACTERS, _JUDGED_CHARACTERS = 300, 2000


class Hit(NamedTuple):
    """One provider's clean row. Callers share it through the cache, so it cannot be changed."""

    title: str
    url: str
    snippets: tuple[str, ...]
    published: date | None


class Ranking(NamedTuple):
    provider: str
    source_index: str
    """Whose crawl is behind the provider: two fronts for Google are one witness."""
    results: Sequence[Hit | SearchResult]


@dataclass(slots=True, eq=False)
class _Page:
    result: SearchResult
    witnesses: dict[str, int] = field(default_factory=dict)
    """Each independent index's best rank for the page."""

    @property
    def votes(self) -> float:
        return math.fsum(map(_vote, self.witnesses.values()))


def merge(rankings: Sequence[Ranking], query: str = "") -> list[SearchResult]:
    """New results, one per page, best first, with position, providers, ranks and confidence set.

    The order is that of confidence, except that a page whose text lacks the words of `query` moves down.
    """
    if len(rankings) == 1:  # nearly every search
        alone = list(_one_per_page(rankings[0].results).values())
        for rank, result in enumerate(alone, 1):
            result.ranks[rankings[0].provider] = rank
            _place(result, rank, _vote(rank))
        return alone
    pages: dict[str, _Page] = {}
    for provider, source_index, results in rankings:
        for rank, (key, result) in enumerate(_one_per_page(results).items(), 1):
            if page := pages.get(key):
                _keep_the_best(page.result, result)
            else:
                page = pages[key] = _Page(result)
            page.result.ranks[provider] = min(rank, page.result.ranks.get(provider, rank))
            page.witnesses[source_index] = min(rank, page.witnesses.get(source_index, rank))
    several = len({ranking.source_index for ranking in rankings if ranking.results}) > 1
    coverage = _coverage(query if several else "", list(pages.values()))
    merged = sorted(coverage, key=lambda page: (-page.votes * (1 + coverage[page]), -len(page.result.ranks)))
    for position, page in enumerate(merged, 1):
        _place(page.result, position, page.votes)
    return [page.result for page in merged]


def _vote(rank: int) -> float:
    """1 for an index's first place, and less further down."""
    return (_RANK_DAMPING + 1) / (_RANK_DAMPING + rank)


def _place(result: SearchResult, position: int, votes: float) -> None:
    result.position, result.providers = position, list(result.ranks)
    result.confidence = _confidence(votes)


@lru_cache(maxsize=256)  # nearly every search has one list, and so the same few
def _confidence(votes: float) -> float:
    """Each vote halves the doubt. Nothing is divided by how many answered, so a failure cannot raise it."""
    return round(1 - math.pow(0.5, votes), 4)


def _coverage(query: str, pages: Sequence[_Page]) -> dict[_Page, float]:
    """The share of the query's terms in each page's text; the average where there is too little text."""
    wanted = set(query_terms(query))
    texts = {page: " ".join(page.result.snippets)[:_JUDGED_CHARACTERS] for page in pages if wanted}
    shares = {
        page: len(wanted.intersection(terms(f"{page.result.title} {text}"))) / len(wanted)
        for page, text in texts.items()
        if len(text) > _SNIPPET_CHARACTERS
    }
    return dict.fromkeys(pages, math.fsum(shares.values()) / max(len(shares), 1)) | shares


def _one_per_page(results: Sequence[Hit | SearchResult]) -> dict[str, SearchResult]:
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
