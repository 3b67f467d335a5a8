"""Choosing the passages that say most for their tokens.

The best few passages tend to say the same thing. So each word that is not in the query is treated as a
possible answer, as likely as the passages that hold it are relevant, and passages are taken by how much of
that likelihood they add per token. What several good passages mention comes first, and comes once.
"""

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from websearch_core.packing.appraisal import Passage, worthiest
from websearch_core.packing.duplicates import Seen
from websearch_core.packing.relevance import query_terms, terms
from websearch_core.packing.tokens import weigh_in_json

_SHARPNESS = 4  # a passage worth 1 less is e^4 times less likely to hold the answer
_NAME_OR_FIGURE = re.compile(r"(?<=\s)[“\"(]?[A-ZÀ-ÞΑ-ΩА-Я]\w*|\d+")
_NAME_WEIGHT = 5  # most answers are names and figures
_OWN_WEIGHT = 0.1  # a relevant passage is worth something even if it has no new word
_HEADING_SHARE = 0.5  # the passages that come later share the cost of a result's title and URL


class Heading(NamedTuple):
    """What must be shown before any passage of a result."""

    cost: float
    title: str


class _Candidate(NamedTuple):
    passage: Passage
    cost: float
    likelihood: float
    terms: frozenset[str]


def choose(query: str, passages: Iterable[Passage], room: float, headings: Sequence[Heading] = ()) -> list[Passage]:
    """The passages to show in `room` tokens, with each result's heading paid for once."""
    candidates, answers = _candidates(query, worthiest(passages, max(20, int(room) // 6)))
    unpaid = {source: (cost, frozenset(terms(title))) for source, (cost, title) in enumerate(headings)}

    def entry(index: int) -> tuple[float, int]:
        passage, cost, likelihood, held = candidates[index]
        heading, title = unpaid.get(passage.source, (0, ()))
        gain = math.fsum(map(answers.__getitem__, answers.keys() & held.union(title)))
        return -(gain + _OWN_WEIGHT * likelihood) / (cost + _HEADING_SHARE * heading), index

    # Gains only shrink, so an entry need be brought up to date only when it reaches the top.
    queue = sorted(map(entry, range(1, len(candidates))))
    waiting, seen, chosen = set(range(len(candidates))), Seen(), []
    index = 0 if candidates else None  # the worthiest goes first, whatever it costs
    while index is not None:
        passage, cost, _, held = candidates[index]
        heading, title = unpaid.get(passage.source, (0, ()))
        if index in waiting and cost + heading <= room:
            waiting.remove(index)
            if seen.add(passage.text):
                chosen.append(passage)
                room -= cost + heading
                for term in held.union(title):
                    answers.pop(term, None)
                if unpaid.pop(passage.source, None):
                    for other in waiting:
                        if candidates[other].passage.source == passage.source:
                            heapq.heappush(queue, entry(other))
        index = None
        while queue and index is None:
            _, top = heapq.heappop(queue)
            if top in waiting and candidates[top].cost <= room:
                fresh = entry(top)
                if queue and fresh > queue[0]:
                    heapq.heappush(queue, fresh)
                else:
                    index = top
    return chosen


def _candidates(query: str, passages: Sequence[Passage]) -> tuple[list[_Candidate], dict[str, float]]:
    """The passages, which come best first, and each possible answer's weight."""
    asked = frozenset(query_terms(query))
    candidates = []
    answers: dict[str, float] = defaultdict(float)
    for passage in passages:
        likelihood = math.exp(_SHARPNESS * (passage.worth - passages[0].worth))
        held = frozenset(terms(passage.text)) - asked
        names = set(terms(" ".join(_NAME_OR_FIGURE.findall(passage.text.lstrip()))))
        for term in held:
            answers[term] += likelihood * _NAME_WEIGHT if term in names else likelihood
        candidates.append(_Candidate(passage, weigh_in_json(passage.text) + 1, likelihood, held))
    most = max((math.fsum(map(answers.__getitem__, each.terms)) for each in candidates), default=0) or 1
    return candidates, {term: weight / most for term, weight in answers.items()}
