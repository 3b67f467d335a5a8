"""Engines' short snippets in a budget that cannot hold them all. They keep their order, and lose what says nothing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from websearch_core.packing.duplicates import Seen
from websearch_core.packing.in_order import in_order
from websearch_core.packing.passages import clip_in_json, cut_short, spans
from websearch_core.packing.relevance import STOP_WORDS, query_terms, terms
from websearch_core.results import SearchResult

_SHARED = 0.8  # of a copy's wording: all but a word or two, since short answers to one question share a good deal
_CUT_BY_THE_ENGINE = (" ...", "\xa0...", " …", "\xa0…")
# What follows such a sentence may be the very thing that it denies.
_DOUBT = re.compile(r"\b(?:no|not|never|un(?:true|founded)|false|fake|myth|hoax|rumou?r|claim|wrong)|n['’]t\b", re.I)


def snippet_rows(query: str, results: Sequence[SearchResult], room: float) -> list[str]:
    mentions = Counter(term for result in results for term in set(terms(" ".join([result.title, *result.snippets]))))

    def excerpt(text: str, tokens: float, shown: str) -> str:
        """From the sentence that brings in most of what other results mention and the model has not yet seen."""
        said = {*query_terms(query), *terms(shown)}
        excerpts = [clip_in_json(tail, tokens) for tail in _tails(text)]
        return max(excerpts, key=lambda each: sum(mentions[term] - 1 for term in set(terms(each)) - said))

    return in_order(_lean(query, results), room, excerpt)


def _tails(text: str) -> Iterator[str]:
    """The text, and what is left of it after each sentence that can be passed over."""
    yield text
    for start, end in spans(text, 0, len(text))[:-1]:
        if _DOUBT.search(text, start, end):
            return
        yield f"…{text[end:].lstrip()}"


def _lean(query: str, results: Sequence[SearchResult]) -> Iterator[SearchResult]:
    """Without near-duplicates and loose ends. A copy stays if its title has what was asked for, such as a version."""
    seen, missing = Seen(_SHARED), set(query_terms(query))
    for result in results:
        text, named = " ".join(result.snippets), missing.intersection(terms(result.title))
        if seen.add(text) or named:
            missing.difference_update(named, terms(text))
            yield SearchResult(result.title, result.url, [*map(_without_loose_end, result.snippets)], result.published)


def _without_loose_end(snippet: str) -> str:
    """Engines stop mid-sentence, often after words that say nothing yet: "It was opened by Ferdinand and the ..."."""
    if not snippet.endswith(_CUT_BY_THE_ENGINE) or not (words := snippet.rstrip(".…").split()):
        return snippet
    while len(words) > 1 and words[-1] in STOP_WORDS:
        words.pop()
    return cut_short(" ".join(words).rstrip(",;"))
