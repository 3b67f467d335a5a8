"""Telling a copy from a second witness."""

import re

from websearch_core.packing.relevance import STOP_WORDS, words

_Run = tuple[str, str, str]

_AFTER_DIGITS = ":"  # a word that sorts before this begins with a digit
# In Thai, Lao, Burmese and Khmer a "word" is two letters, and three in a row would match by chance.
_UNSPACED_ALPHABET = re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
_NEGATIONS = frozenset({"no", "not", "never", "t", "cannot", "without"})  # "t" is what is left of "n't"
# The words that turn a report round.
_DIRECTION = re.compile(
    r"r[io]s(?:e[sn]?|ing)|f[ae]ll(?:s|en|ing)?|up|down|more|less|fewer|before|after|for|against|true|false|w[io]ns?"
    r"|los[et]s?|guilty|innocent|(?:un)?(?:safe|likely)|(?:il)?legal|(?:high|low)(?:er|est)?|cuts?|bann?(?:s|ed)?"
    r"|(?:increas|decreas|rais|reduc|lower|drop|approv|reject|allow|open|clos|confirm|den[iy]|pass|fail)\w{0,4}"
)
_NAME = re.compile(r"(?<=[a-z,] )[A-Z]\w+")
_SUBJECT = re.compile(r"\b[A-Z]\w+(?=(?:['’]s|,)? [a-z])")  # it may open the sentence, as a byline's name never does


def near_duplicates(first: str, second: str) -> bool:
    """Whether one text mostly repeats the other, without changing a figure, a name, a direction or a negation."""
    shorter, longer = sorted((first, second), key=len)
    seen = Seen()
    seen.add(longer)
    return not seen.add(shorter) and bool(words(shorter))


class Seen:
    """The wording met so far, as runs of three words. A check costs the same however much there is."""

    def __init__(self, shared: float = 0.7) -> None:
        self._shared = shared
        """How much of a text's wording must be old for it to be a repeat."""
        self._runs: set[_Run] = set()
        self._openings: set[tuple[str, str]] = set()
        self._facts: set[_Run] = set()
        """Two words, and whether a figure ("0") or a negation ("not") has followed them."""

    def add(self, text: str) -> bool:
        """Remember the text and return True, unless it is a repeat."""
        found = words(text)
        step = 1 if text.isascii() or not _UNSPACED_ALPHABET.search(text) else 4
        padded = [""] * 2 * step + found
        runs = list(zip(padded, padded[step:], found, strict=False))
        # The runs that reach back before the start would be new in any excerpt.
        inner = set(runs[2 * step :] if len(runs) > 4 * step else runs)
        is_familiar = inner and len(inner & self._runs) >= self._shared * len(inner)
        if is_familiar:
            names, subjects = (set(words(" ".join(kind.findall(text)))) - STOP_WORDS for kind in (_NAME, _SUBJECT))
            if not any(self._contradicts(run, names, subjects) for run in set(runs) - self._runs):
                return False
        self._runs.update(runs)
        self._openings.update(zip(padded, padded[step:-step], strict=False))
        self._facts.update(
            [(a, b, "not" if c in _NEGATIONS else "0") for a, b, c in runs if c < _AFTER_DIGITS or c in _NEGATIONS]
        )
        return True

    def _contradicts(self, run: _Run, names: set[str], subjects: set[str]) -> bool:
        """Known words that are said of someone else, go on to another fact, or gain or lose a negation."""
        first, second, word = run
        if first in subjects and (second, word) in self._openings:
            return True
        if word in _NEGATIONS or (second and (word in names or _DIRECTION.fullmatch(word))):
            return (first, second) in self._openings
        return (first, second, "not") in self._facts or (word < _AFTER_DIGITS and (first, second, "0") in self._facts)
