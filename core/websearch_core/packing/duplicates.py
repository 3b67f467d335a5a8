"""Telling a copy from a second witness.

One word can turn a sentence round: "billion" for "million", "South" for "North". So a copy may lose an end, or gain
a short line before or after, but each sentence that it shares must be the same.
"""

import re
from itertools import accumulate, pairwise

from websearch_core.packing.relevance import words

_Run = tuple[str, str, str]

_SHARED = 0.7  # of a copy's wording
_MOST_ADDED = 12  # words; more is news of its own, not a byline
_EDITS = dict.fromkeys(["a", "an", "the", "that"], "") | dict.fromkeys(["says", "stated", "announced"], "said")
_DENIALS = frozenset({"no", "not", "never", "t", "false"})  # "t" is what is left of "n't"
_SYMBOL = re.compile(r"[-−<>=+#%$€£¥₹](?:(?<![-−])|(?<!\w.)(?=[\d$€£]))|!(?==)")  # a hyphen only as a minus
_PART_END = re.compile(r"[.!?][\"'”’)]*\s|[\n。！？：】]|\s[-–—|]\s|(?<=[\u0e00-\u0e7f\u4e00-\u9fff]) ")
# Copies have these in common, and differ inside them: a byline, a dateline or a date before, and a credit after.
_OPENING = re.compile(
    r"^(?:By [A-Z][^.\n]{0,40}[.\n]|(?:[^.\n]{0,50}\([\w ]+\)|\w{3} \d\d?, \d{4}|\d+ \w+ ago) ?(?:[-–—]+|\.\.\.) )"
)
_CLOSING = re.compile(r"(?:Read more|(?:Copyright )?©|Copyright \d{4}|责任编辑).{0,80}$")
# In Thai, Lao, Burmese and Khmer a "word" is two letters, and three in a row would match by chance.
_UNSPACED_ALPHABET = re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")


def near_duplicates(first: str, second: str) -> bool:
    """Whether one text mostly repeats the other, and says nothing different."""
    seen, shorter = _having_seen(first, second)
    return not seen.add(shorter)


def same_wording(first: str, second: str) -> bool:
    """Whether one text was copied from the other, however it was edited."""
    seen, shorter = _having_seen(first, second)
    return seen.knows(_runs(_wording(shorter), _stride(shorter)), _SHARED)


def _having_seen(first: str, second: str) -> tuple["Seen", str]:
    shorter, longer = sorted((first, second), key=len)
    seen = Seen()
    seen.add(longer)
    return seen, shorter


class Seen:
    """The wording met so far, as runs of three words. A check costs the same however much there is."""

    def __init__(self) -> None:
        self._runs: set[_Run] = set()

    def add(self, text: str) -> bool:
        """Remember the text and return True, unless it is a repeat."""
        runs = _runs(_wording(text), _stride(text))
        if self.knows(runs, 0.5) and self._is_copy(_CLOSING.sub("", _OPENING.sub("", text))):
            return False
        self._runs.update(runs)
        return True

    def knows(self, runs: list[_Run], share: float) -> bool:
        return bool(runs) and sum(map(self._runs.__contains__, runs)) >= share * len(runs)

    def _is_copy(self, text: str) -> bool:
        """Whether its parts, from the first with known wording to the last, are all known, and the rest is slight."""
        parts, stride = [*map(_wording, _PART_END.split(text))], _stride(text)
        found = [word for part in parts for word in part]
        runs = _runs(found, stride)
        known = {at + n for at, run in enumerate(runs) if run in self._runs for n in range(2 * stride + 1)}
        spans = pairwise(accumulate(map(len, parts), initial=0))
        shared = [(start, end) for start, end in spans if not known.isdisjoint(range(start, end))]
        if not shared:
            return False
        first, last = shared[0][0], shared[-1][1]
        added = found[:first] + found[last:]
        return (
            known.issuperset(range(first, last))
            and all(self._runs.issuperset(_runs(found[start:end], stride)) for start, end in shared)
            and len(added) <= _MOST_ADDED * stride
            and _DENIALS.isdisjoint(added)
        )


def _wording(text: str) -> list[str]:
    """The words and the symbols that mean something, without what editors change freely."""
    found = words(_SYMBOL.sub(lambda symbol: " percent " if symbol[0] == "%" else f" sign{ord(symbol[0])} ", text))
    return [*filter(None, map(_EDITS.get, found, found))]


def _stride(text: str) -> int:
    return 1 if text.isascii() or not _UNSPACED_ALPHABET.search(text) else 4


def _runs(found: list[str], stride: int) -> list[_Run]:
    return list(zip(found, found[stride:], found[2 * stride :], strict=False))
