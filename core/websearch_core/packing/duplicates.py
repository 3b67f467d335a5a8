"""Telling a copy from a second witness.

One word can turn a sentence round: "million" for "billion", "child" for "adult". So a copy may gain a byline or lose
an end, but within a sentence it may change only words that are known to be harmless.
"""

import re

from websearch_core.packing.relevance import STOP_WORDS, words

_Run = tuple[str, str, str]

_SHARED = 0.7  # of a copy's wording
_MOST_NEW = 12  # words; more is a sentence of its own, not a byline
_HARMLESS = frozenset({"a", "an", "the", "that", "said", "says", "stated", "announced", "reported"})
_NEGATIONS = frozenset({"no", "not", "never"})
# In Thai, Lao, Burmese and Khmer a "word" is two letters, and three in a row would match by chance.
_UNSPACED_ALPHABET = re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
_SIGN = re.compile(r"[-−<>$€£¥₹](?=\d)(?<!\w.)")
_SENTENCE_START = re.compile(r"(?:[.!?][\"'”’)]*\s|[\n。！？])\W*(?=(\w+))")
_SUBJECT = re.compile(r"\b[A-Z]\w+(?=(?:['’]s|,)? [a-z])")  # it may open the sentence, as a byline's name never does


def near_duplicates(first: str, second: str) -> bool:
    """Whether one text mostly repeats the other, and says nothing different."""
    seen, shorter = _having_seen(first, second)
    return not seen.add(shorter)


def same_wording(first: str, second: str) -> bool:
    """Whether one text was copied from the other, however it was edited."""
    seen, shorter = _having_seen(first, second)
    return seen.is_familiar(_runs(shorter))


def _having_seen(first: str, second: str) -> tuple["Seen", str]:
    shorter, longer = sorted((first, second), key=len)
    seen = Seen()
    seen.add(longer)
    return seen, shorter


class Seen:
    """The wording met so far, as runs of three words. A check costs the same however much there is."""

    def __init__(self) -> None:
        self._runs: set[_Run] = set()
        self._pairs: set[tuple[str, str]] = set()

    def add(self, text: str) -> bool:
        """Remember the text and return True, unless it is a repeat."""
        runs = _runs(text)
        if self.is_familiar(runs) and not self._differs(text, set(runs) - self._runs):
            return False
        self._runs.update(runs)
        self._pairs.update([run[1:] for run in runs])
        return True

    def is_familiar(self, runs: list[_Run]) -> bool:
        # The runs that reach back before the start would be new in any excerpt.
        inner = {run for run in runs if run[0]} if len(runs) > 4 else set(runs)
        return bool(inner) and len(inner & self._runs) >= _SHARED * len(inner)

    def _differs(self, text: str, new: set[_Run]) -> bool:
        """Whether known words are said of someone else, or go on in another way within a sentence."""
        if not new:
            return False
        subjects = set(words(" ".join(_SUBJECT.findall(text)))) - STOP_WORDS
        starts = {word for start in _SENTENCE_START.findall(text) for word in words(start)[:1]} - _NEGATIONS
        for first, second, word in new:
            begins_alike, ends_alike = (first, second) in self._pairs, (second, word) in self._pairs
            if ends_alike and first in subjects:
                return True
            is_excerpt = ends_alike and not first
            if begins_alike and not is_excerpt and word not in starts and word not in _HARMLESS:
                return True
        return len(new) > _MOST_NEW


def _runs(text: str) -> list[_Run]:
    """Each word with the two before it. A figure's sign or currency is a word too."""
    found = words(_SIGN.sub(lambda sign: f" sign{ord(sign[0])} ", text))
    step = 1 if text.isascii() or not _UNSPACED_ALPHABET.search(text) else 4
    padded = [""] * 2 * step + found
    return list(zip(padded, padded[step:], found, strict=False))
