"""One list of sources from several searches."""

from collections import Counter
from collections.abc import Sequence

from websearch_core.packing import near_duplicates
from websearch_core.packing.duplicates import Seen
from websearch_core.packing.relevance import words
from websearch_core.ranking.merge import Ranking, merge
from websearch_core.ranking.urls import site_of
from websearch_core.results import SearchResponse, SearchResult

_STORY_CHARACTERS = 4000
_LEAST_WORDS = 10  # two writers can hit on the same short sentence


def pool(responses: Sequence[SearchResponse]) -> list[SearchResult]:
    """Each page once, with all that the searches saw of it. Those that many found, and high, come first."""
    pages: dict[str, SearchResult] = {}
    for result in (result for response in responses for result in response.results):
        page = pages.setdefault(result.id, result.copy())
        page.snippets = list(dict.fromkeys(page.snippets + result.snippets))
        page.providers = list(dict.fromkeys(page.providers + result.providers))
        page.ranks = result.ranks | page.ranks
        page.confidence = max(page.confidence, result.confidence)
        page.published = page.published or result.published
        page.passages = {}  # they were scored for one query
    fused = merge([Ranking(response.query, response.query, response.results) for response in responses])
    return [pages[result.id] for result in fused]


def spread(results: Sequence[SearchResult]) -> list[SearchResult]:
    """A site's second page falls to twice its place, its third to three times, and so on."""
    met: Counter[str] = Counter()
    places = []
    for place, result in enumerate(results, 1):
        met[site := site_of(result.url)] += 1
        places.append((place * met[site], met[site], place))
    return [results[place - 1] for *_, place in sorted(places)]


def story(result: SearchResult) -> str:
    """Enough of a page to know a copy of it by."""
    return " ".join(result.snippets)[:_STORY_CHARACTERS]


def fold(results: Sequence[SearchResult], copies: dict[str, list[str]]) -> list[SearchResult]:
    """The first telling of each story. The others' URLs go into `copies`, under its id."""
    seen = Seen()
    kept: list[tuple[SearchResult, str]] = []
    for result in results:
        text = story(result)
        repeats = not seen.add(text) and len(words(text)) >= _LEAST_WORDS
        if original := repeats and next((first for first, told in kept if near_duplicates(told, text)), None):
            copies.setdefault(original.id, []).extend([result.url, *copies.pop(result.id, [])])
        else:
            kept.append((result, text))
    return [result for result, _ in kept]
