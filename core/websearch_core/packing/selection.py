"""Choosing the passages that say most for their tokens.

The best few passages tend to say the same thing. So each word that is not in the query is treated as a
possible answer, as likely as the passages that hold it are relevant, and passages are taken by how much of
that likelihood they add per token. What several good passages mention comes first, and comes once.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from websearch_core.packing.appraisal import Passage, worthiest
from websearch_core.packing.duplicates import Seen
from websearch_core.packing.relevance import names_and_figures, query_terms, terms
from websearch_core.packing.tokens import weigh_in_json

_SHARPNESS = 4  # a passage worth 1 less is e^4 times less likely to hold the answer
_NAME_WEIGHT = 5  # most answers are names and figures
_OWN_WEIGHT = 0.1  # a relevant passage is worth something even if it has no new word
_HEADING_SHARE = 0.5  # the passages that come later share the cost of a result's title and URL
_FRAGMENT_PENALTY = 10  # tokens; without it headlines and captions look like bargains


class Heading(NamedTuple):
    """What must be shown before any passage of a result."""

    cost: float = 0
    title: frozenset[str] = frozenset()
    """Its terms."""


class _Candidate(NamedTuple):
    passage: Passage
    cost: float
    likelihood: float
    terms: frozenset[str]


def choose(query: str, passages: Iterable[Passage], room: float, headings: Sequence[Heading] = ()) -> list[Passage]:
    """The passages to show in `room` tokens, with each result's heading paid for once."""
    basket = _Basket(query, worthiest(passages, 30 + max(int(room), 0) // 20), room, headings)
    seen = Seen()
    return [basket.take(candidate) for candidate in basket.offers() if seen.add(candidate.passage.text)]


class _Basket:
    """What has been taken so far, and what that leaves: room, unpaid headings and unsaid answers."""

    def __init__(self, query: str, passages: Sequence[Passage], room: float, headings: Sequence[Heading]) -> None:
        self._room = room
        self._unpaid = dict(enumerate(headings))
        self._waiting: dict[int, _Candidate] = {}
        self._answers: dict[str, float] = defaultdict(float)
        asked = frozenset(query_terms(query))
        for index, passage in enumerate(passages):
            likelihood = math.exp(_SHARPNESS * (passage.worth - passages[0].worth))
            held = frozenset(terms(passage.text)) - asked
            names = names_and_figures(passage.text.lstrip())
            for term in held:
                self._answers[term] += likelihood * _NAME_WEIGHT if term in names else likelihood
            self._waiting[index] = _Candidate(passage, weigh_in_json(passage.text) + 1, likelihood, held)
        self._most = max((self._unsaid(each.terms) for each in self._waiting.values()), default=0) or 1
        self._queue = sorted(map(self._entry, self._waiting))

    def offers(self) -> Iterator[_Candidate]:
        """Each passage that fits, once: the worthiest, and then always the best bargain."""
        if self._fits(0):
            yield self._waiting.pop(0)
        while self._queue:
            _, index = heapq.heappop(self._queue)
            if self._fits(index):
                # Gains only shrink, so an entry need be brought up to date only when it reaches the top.
                entry = self._entry(index)
                if self._queue and entry > self._queue[0]:
                    heapq.heappush(self._queue, entry)
                else:
                    yield self._waiting.pop(index)

    def take(self, candidate: _Candidate) -> Passage:
        source = candidate.passage.source
        heading = self._unpaid.pop(source, _PAID)
        self._room -= candidate.cost + heading.cost
        self._answers.update(dict.fromkeys(candidate.terms | heading.title, 0))
        if heading.cost:  # its other passages have just become cheaper
            for index, other in self._waiting.items():
                if other.passage.source == source:
                    heapq.heappush(self._queue, self._entry(index))
        return candidate.passage

    def _fits(self, index: int) -> bool:
        candidate = self._waiting.get(index)
        return candidate is not None and candidate.cost + self._heading(candidate).cost <= self._room

    def _heading(self, candidate: _Candidate) -> Heading:
        return self._unpaid.get(candidate.passage.source, _PAID)

    def _entry(self, index: int) -> tuple[float, int]:
        candidate = self._waiting[index]
        heading = self._heading(candidate)
        gain = self._unsaid(candidate.terms | heading.title) / self._most + _OWN_WEIGHT * candidate.likelihood
        return -gain / (candidate.cost + _FRAGMENT_PENALTY + _HEADING_SHARE * heading.cost), index

    def _unsaid(self, held: Iterable[str]) -> float:
        return math.fsum(map(self._answers.__getitem__, held))  # exact, so a set's order cannot matter


_PAID = Heading()
