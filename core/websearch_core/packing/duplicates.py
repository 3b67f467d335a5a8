"""Telling a copy from a second witness."""

from collections.abc import Sequence

from websearch_core.packing.relevance import words

Shingles = frozenset[tuple[str, str, str]]

_SHARED = 0.7
_NEGATIONS = frozenset({"no", "not", "never", "t", "cannot", "without"})


def near_duplicates(first: str, second: str) -> bool:
    """Whether one text mostly repeats the other, without changing a figure or a negation."""
    shorter, longer = sorted((shingles(words(first)), shingles(words(second))), key=len)
    return repeats(shorter, longer)


def shingles(found: Sequence[str]) -> Shingles:
    """Every run of three words."""
    padded = [*found, "", ""][: max(3, len(found))]
    return frozenset(zip(padded, padded[1:], padded[2:], strict=False) if found else ())


def repeats(text: Shingles, earlier: Shingles) -> bool:
    """Whether `earlier` already says what `text` does."""
    if not text or len(text & earlier) < _SHARED * len(text):
        return False
    # The same two words that go on differently mark an edit; an added byline or date does not.
    ours, theirs = text - earlier, earlier - text
    return not (_changes_a_fact(ours, theirs) or _changes_a_fact(theirs, ours))


def _changes_a_fact(ours: Shingles, theirs: Shingles) -> bool:
    openings = {shingle[:2] for shingle in theirs}
    return any((a, b) in openings and (c in _NEGATIONS or c[:1].isdigit()) for a, b, c in ours)
