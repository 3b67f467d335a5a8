"""Telling a copy from a second witness."""

from collections.abc import Sequence

from websearch_core.packing.relevance import words

_SHARED = 0.7
_NEGATIONS = frozenset({"no", "not", "never", "t", "cannot", "without"})  # "t" is what is left of "n't"


def near_duplicates(first: str, second: str) -> bool:
    """Whether one text mostly repeats the other, without changing a figure or a negation."""
    shorter, longer = sorted((first, second), key=len)
    seen = Seen()
    seen.add(longer)
    return not seen.add(shorter) and bool(words(shorter))


class Seen:
    """The wording met so far, as runs of three words. A check costs the same however much there is."""

    def __init__(self) -> None:
        self._runs: set[tuple[str, str, str]] = set()
        self._openings: set[tuple[str, str]] = set()
        self._before_figure: set[tuple[str, str]] = set()
        self._before_negation: set[tuple[str, str]] = set()

    def add(self, text: str) -> bool:
        """Remember the text and return True, unless it is a repeat."""
        found = ["", "", *words(text)]
        runs = set(zip(found, found[1:], found[2:], strict=False))
        new = runs - self._runs
        # The two runs that reach back before the start are new in any excerpt.
        edge = len(new.intersection(zip(found, found[1:], found[2:4], strict=False))) if len(runs) > 4 else 0
        if runs and len(new) - edge <= (1 - _SHARED) * (len(runs) - edge) and not any(map(self._contradicts, new)):
            return False
        self._runs |= new
        for first, second, third in new:
            self._openings.add((first, second))
            if third[0].isdigit():
                self._before_figure.add((first, second))
            elif third in _NEGATIONS:
                self._before_negation.add((first, second))
        return True

    def _contradicts(self, run: Sequence[str]) -> bool:
        """Known words that go on with another figure, or gain or lose a negation. A byline does neither."""
        opening, word = (run[0], run[1]), run[2]
        if word in _NEGATIONS:
            return opening in self._openings
        return opening in self._before_negation or (word[0].isdigit() and opening in self._before_figure)
