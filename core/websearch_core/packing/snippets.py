"""Engines' short snippets in a budget that cannot hold them all. They keep their order, and lose what says nothing."""

from collections import Counter
from collections.abc import Sequence

from websearch_core.packing.duplicates import Seen
from websearch_core.packing.in_order import in_order
from websearch_core.packing.passages import clip_in_json, spans
from websearch_core.packing.relevance import STOP_WORDS, names_and_figures, query_terms, terms
from websearch_core.results import SearchResult

_SHARED = 0.8  # of a copy's wording: all but a word or two, since short answers to one question share a good deal
_FEW_TERMS = 3
_CUT_BY_THE_ENGINE = (" ...", "\xa0...", " …", "\xa0…")


def snippet_rows(query: str, results: Sequence[SearchResult], room: float) -> list[str]:
    mentions = Counter(term for result in results for term in set(terms(" ".join([result.title, *result.snippets]))))

    def excerpt(text: str, tokens: float, shown: str) -> str:
        """From the sentence that brings in most of what the results mention and the model has not yet seen."""
        said = {*query_terms(query), *terms(shown)}
        tails = [f"…{text[start:].lstrip()}" if start else text for start, _ in spans(text, 0, len(text))]
        excerpts = [clip_in_json(tail, tokens) for tail in tails]
        return max(excerpts, key=lambda each: sum(mentions[term] for term in set(terms(each)) - said), default="")

    return in_order(_lean(query, results), room, excerpt)


def _lean(query: str, results: Sequence[SearchResult]) -> list[SearchResult]:
    """Without near-duplicates and loose ends."""
    seen, said, kept = Seen(_SHARED), set(query_terms(query)), []
    for result in results:
        if seen.add(" ".join(result.snippets)):
            said.update(terms(result.title))
            snippets = [_without_loose_end(snippet, said) for snippet in result.snippets]
            said.update(*map(terms, snippets))
            kept.append(SearchResult(result.title, result.url, snippets, result.published))
    return kept


def _without_loose_end(snippet: str, said: set[str]) -> str:
    """Engines stop mid-sentence, and what they had begun often leads nowhere: "…in May. It was one of the ..."."""
    if not snippet.endswith(_CUT_BY_THE_ENGINE) or not (text := snippet.rstrip(".…").rstrip()):
        return snippet
    last_sentence = spans(text, 0, len(text))[-1][0]
    before, begun = text[:last_sentence], text[last_sentence:].lstrip()
    new = set(terms(begun)).difference(said, terms(before))
    if len(begun) < len(before) and len(new) <= _FEW_TERMS and new.isdisjoint(names_and_figures(begun)):
        return before
    words = text.split(" ")
    while len(words) > 1 and words[-1] in STOP_WORDS:
        words.pop()
    return f"{' '.join(words).rstrip(',;')}…"
