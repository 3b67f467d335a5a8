"""What to search for, and which passages to put before the judge."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from websearch_core.factcheck.details import FIGURE, figures, names
from websearch_core.judges.base import coverage
from websearch_core.judges.negation import affirmed
from websearch_core.packing import near_duplicates, split_passages, terms
from websearch_core.ranking.urls import site_of
from websearch_core.research.planning import distinct
from websearch_core.results import SearchResult
from websearch_core.text import one_line

MAX_PASSAGES = 8
_FROM_ONE_PAGE = 3
_WHOLE_SNIPPET, _PASSAGE = 1000, 600  # characters
_CANDIDATES = 40
_QUESTION = re.compile(r"(?:(?:claim|fact[ -]?check|true or false) ?[:?] ?|is it true that )+(.+?)\??", re.I)
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th|s)\b")
_QUOTED = re.compile(r'\A["“](\w[^"“”]*+)["”]\.?\Z')


class Passage(NamedTuple):
    source: SearchResult
    text: str
    subject: str
    """A name from the title, to put before a text that says only "it" or "she". Often empty."""


def statement(claim: str) -> str:
    """Without the label or question around it, which no passage can entail."""
    found = _QUESTION.fullmatch(claim)
    return found[1] if found else claim


def queries_for(claim: str) -> list[str]:
    """The claim, and the claim without the parts that may be wrong, which finds pages that say otherwise.

    No word is added, so a page is not found for saying "myth" or "true".
    """
    claim = _QUOTED.sub(r"\1", claim)  # as an exact phrase it would find only pages that repeat it
    plain = affirmed(claim)
    opened = [one_line(FIGURE.sub(" ", _ORDINAL_ENDING.sub("", plain)))]
    if len(named := names(plain)) > 1:  # the subject tends to come first, and what is said of it last
        opened.append(one_line(" ".join(plain.rsplit(" ".join(named[-1]), 1))))
    return distinct([claim, *(query.rstrip(" .,") for query in opened if len(terms(query)) > 1)])


def choose(claim: str, results: Sequence[SearchResult]) -> list[Passage]:
    """Those with most of the claim's terms. Every site is heard once before any is heard again."""
    shares = {
        (index, text): share
        for index, result in enumerate(results)
        for text in _texts(result)
        if (share := coverage(claim, text))
    }
    repeats = _repeats(claim)
    from_page: Counter[int] = Counter()
    from_site: Counter[str] = Counter()
    candidates: list[tuple[int, Passage]] = []
    for index, text in sorted(shares, key=lambda key: -shares[key]):
        from_page[index] += 1
        if from_page[index] > _FROM_ONE_PAGE or any(repeats(text, other.text) for _, other in candidates):
            continue
        from_site[site := site_of(results[index].url)] += 1
        candidates.append((from_site[site], Passage(results[index], text, _subject(claim, results[index], text))))
        if len(candidates) == _CANDIDATES:
            break
    return [passage for _, passage in sorted(candidates, key=lambda candidate: candidate[0])[:MAX_PASSAGES]]


def _texts(result: SearchResult) -> list[str]:
    pieces = ([text] if len(text) <= _WHOLE_SNIPPET else split_passages(text, _PASSAGE) for text in result.snippets)
    return [one_line(text) for texts in pieces for text in texts]


def _subject(claim: str, result: SearchResult, text: str) -> str:
    """Only the name, since a whole headline can state the very claim that its page goes on to deny."""
    name = " ".join(next(iter(names(claim)), ()))
    return f"{name}: " if name and name in result.title and name not in text else ""


def _repeats(claim: str) -> Callable[[str, str], bool]:
    """A copy that differs on a word or figure of the claim is the other side's evidence, and no repeat."""
    wanted = frozenset(terms(claim))
    facts = cache(lambda text: (wanted.intersection(terms(text)), figures(text)))  # each text meets every other

    def repeats(text: str, other: str) -> bool:
        (words, numbers), (other_words, other_numbers) = facts(text), facts(other)
        return words == other_words and numbers <= other_numbers and near_duplicates(text, other)

    return repeats
