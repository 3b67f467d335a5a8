"""Engines' short snippets in a budget that cannot hold them all. They keep their order, and lose what says nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from websearch_core.packing.duplicates import Seen
from websearch_core.packing.passages import cut_short
from websearch_core.packing.relevance import STOP_WORDS, query_terms, terms
from websearch_core.results import SearchResult

_CUT_BY_THE_ENGINE = (" ...", "\xa0...", " …", "\xa0…")


def lean(query: str, results: Sequence[SearchResult]) -> Iterator[SearchResult]:
    """Without near-duplicates and loose ends. A copy stays if it has more of the query, such as a version."""
    seen, missing = Seen(), set(query_terms(query))
    for result in results:
        text = " ".join(result.snippets)
        found = missing and missing.intersection(terms(f"{result.title} {text}"))
        if seen.add(text) or found:
            missing = missing - found
            snippets = [*map(_without_loose_end, result.snippets)]
            yield result if snippets == result.snippets else replace(result, snippets=snippets)


def _without_loose_end(snippet: str) -> str:
    """Engines stop mid-sentence, often after words that say nothing yet: "It was opened by Ferdinand and the ..."."""
    if not snippet.endswith(_CUT_BY_THE_ENGINE) or not (text := snippet.rstrip(".…").rstrip()):
        return snippet
    words = text.split(" ")
    while len(words) > 1 and words[-1] in STOP_WORDS:
        words.pop()
    return cut_short(" ".join(words).rstrip(",;"))
