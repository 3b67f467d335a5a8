"""How well a passage matches a query, by its words alone."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from websearch_core.packing.memo import per_word

# Thai, Lao, Burmese, Khmer, kana and Han have no spaces, and Korean joins its particles to the word.
_UNSPACED = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17d3\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3"
_UNSPACED_RUN = re.compile(f"([{_UNSPACED}]+)")
_WORD = re.compile(r"[\w\u0900-\u0963\u0966-\u0dff]+")  # \w leaves out the vowel signs of Indic scripts
_ACCENTS = re.compile(r"[\u0300-\u036f\u0591-\u05bd\u064b-\u0655]+")
_ASCII_WORDS = bytes(ord(c.lower()) if c.isascii() and c.isalnum() else 32 for c in map(chr, range(256)))
_PUNCTUATION = re.compile(r"[\xa0\u2010-\u2027]")
_ENGLISH_ENDING = re.compile(r"(?<=...)(?:ing|ed|e|ly|ment|ion)$")
STOP_WORDS = frozenset(
    _WORD.findall(
        "a about after also am an and any are as at be been but by can could did do does for from had has "
        "have he her his how i if in into is it its many me much my of on or our s she should so such t than "
        "that the their them then there these they this those to was we were what when where which who whom "
        "whose why will with would you your"
    )
)
_OPERATOR = re.compile(r"(?<!\S)(?:-?(?:site|filetype|inurl|before|after):\S+|in(?:title|text):)")
_NAME_OR_FIGURE = re.compile(r" [“\"($]?([A-ZÀ-ÞΑ-ΩА-Я0-9]\w*)")
_K1, _B = 1.2, 0.75


def words(text: str) -> list[str]:
    """Lower-case words without accents; in scripts without spaces, overlapping pairs of characters."""
    if text.isascii() or (text := _PUNCTUATION.sub(" ", text)).isascii():
        return text.encode().translate(_ASCII_WORDS).decode().split()
    text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text))).casefold()
    found: list[str] = []
    for index, run in enumerate(_UNSPACED_RUN.split(text.replace("_", " "))):
        found += (list(map(str.__add__, run, run[1:])) or [run]) if index % 2 else _WORD.findall(run)
    return found


def terms(text: str) -> list[str]:
    """The words that carry meaning, stemmed, in order."""
    return list(filter(None, map(_stem, words(text))))


def names_and_figures(text: str) -> set[str]:
    """The terms that begin with a capital or a digit, but for the first word, which would anyway."""
    return set(terms(" ".join(_NAME_OR_FIGURE.findall(text))))


def score_passages(query: str, passages: Sequence[str]) -> list[float]:
    """BM25, with the passages themselves as the collection. 0 means that no term of the query occurs."""
    wanted = set(query_terms(query))
    found = [words(passage) for passage in passages]
    # Stemming keeps a word's start, so only the words that begin like a term need it.
    starts = {term[:2] for term in wanted}
    forms = {word for word in set().union(*found) if word[:2] in starts and _stem(word) in wanted}
    matches = [[_stem(word) for word in filter(forms.__contains__, each)] for each in found]
    frequency = Counter(chain.from_iterable(map(set, matches)))
    weights = {term: math.log((len(passages) + 1) / (count + 0.5)) for term, count in frequency.items()}
    mean_length = sum(map(len, found)) / len(found) if frequency else 1
    scores = [0.0] * len(found)
    for index, match in enumerate(matches):
        damping = _K1 * (1 - _B + _B * len(found[index]) / mean_length)
        for term in dict.fromkeys(match):
            scores[index] += weights[term] * (_K1 + 1) / (1 + damping / match.count(term))
    return scores


def query_terms(query: str) -> list[str]:
    """Without search operators, which are addressed to the engine."""
    return terms(_OPERATOR.sub(" ", query))


@per_word
def _stem(word: str) -> str:
    if word in STOP_WORDS:
        return ""
    if not word.isalpha():
        return word
    if not word.isascii():
        return word[: max(4, min(6, len(word) - 2))]  # most languages inflect at the end
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    word = _ENGLISH_ENDING.sub("", word)
    if len(word) > 3 and word[-1] == word[-2]:  # stopped, stop
        return word[:-1]
    return word[:-1] + "i" if len(word) > 3 and word[-1] == "y" else word  # cities, city
