"""From stances to a verdict."""

import math
from collections.abc import Mapping, Sequence

from websearch_core.factcheck.result import Evidence, Verdict
from websearch_core.packing import same_wording
from websearch_core.ranking.urls import site_of

_ONE_WITNESS = 0.7  # however sure the judge, it may have misread, and the source may be wrong
_MOST = 0.95


def decide(evidence: Sequence[Evidence], stories: Mapping[str, str]) -> tuple[Verdict, float]:
    """`stories` has each source's text, by its id."""
    support = _weight([each for each in evidence if each.stance == "supports"], stories)
    denial = _weight([each for each in evidence if each.stance == "refutes"], stories)
    if support and denial:
        return "disputed", min(support, denial)
    if support or denial:
        return ("supported", support) if support else ("refuted", denial)
    return "unverified", 0.0


def _weight(side: Sequence[Evidence], stories: Mapping[str, str]) -> float:
    """Each independent witness takes away part of the doubt."""
    groups = _witnesses(side, stories)
    doubt = math.prod(1 - _ONE_WITNESS * max(each.strength for each in group) for group in groups)
    return round(min(1 - doubt, _MOST), 2)


def _witnesses(side: Sequence[Evidence], stories: Mapping[str, str]) -> list[list[Evidence]]:
    """Evidence from one site, or in the same words, belongs together."""
    groups: list[list[Evidence]] = []
    for each in side:
        related = [group for group in groups if any(_one_voice(each, other, stories) for other in group)]
        groups = [group for group in groups if group not in related]
        groups.append([each, *(other for group in related for other in group)])
    return groups


def _one_voice(first: Evidence, second: Evidence, stories: Mapping[str, str]) -> bool:
    # Under another byline, or cut short, a copy falls into other passages. So the quotes alone may differ.
    return (
        site_of(first.url) == site_of(second.url)
        or same_wording(first.quote, second.quote)
        or same_wording(stories[first.id], stories[second.id])
    )
