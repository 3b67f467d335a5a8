"""Counting tokens without a tokenizer.

Characters per token run from 5 in English news to 2.3 in Zulu, 1.4 in base64 and 0.4 in Amharic, so no one
ratio is both safe and thrifty. The text is split much as cl100k_base splits it, the pieces known to be one
token are looked up, other words are spelt from such pieces, and other scripts are priced by the character.
"""

import math
import re
from collections.abc import Container
from functools import cache, lru_cache
from itertools import filterfalse
from json.encoder import encode_basestring
from pathlib import Path

from websearch_core.packing.memo import per_word

MOST_CHARACTERS_PER_TOKEN = 10
"""A text longer than this allows is taken not to fit, without counting."""

# Letters take one space or mark before them. A space merges with neither a number nor, as a rule, kana and Han.
_RUN = re.compile(rb"[ -/:-@\[-`{-~]?+[A-Za-z]++| ?+[!-/:-@\[-`{-~]++|[0-9]{1,3}+| (?=[0-9\xe3-\xe9])")
_SPACES = re.compile(rb"   {0,30}")
_PRINTABLE = bytes(range(32, 127))
_SELDOM_PAIRED = "гёфхцшщъыэю"
# Here a character that is not a token of its own is two. Elsewhere it is one for each byte.
_TWO_TOKENS = re.compile(
    r"[\u0900-\u0aff\u0b80-\u0ebf\u0f00-\u0f7f\u1000-\u103f\u10c0-\u10ff\u1780-\u17ff\u1e80-\u1eff\u2000-\u20bf"
    r"\u2100-\u21bf\u2200-\u227f\u2500-\u267f\u2700-\u27bf\u3000-\u30ff\ufe00-\ufe3f\uff00-\uffff]"
)


def estimate_tokens(text: str) -> int:
    """About what cl100k_base would count."""
    return math.ceil(weigh(text))


def weigh(text: str) -> float:
    """The estimate before rounding, for adding up many small texts."""
    spelt = text.replace("’", "'").encode(errors="surrogatepass")
    chunks = spelt.split(b" ")
    others = [*filterfalse(_one_token().__contains__, chunks)]
    rest = b" ".join([b"", *others])
    cost = len(chunks) - len(others) + sum(map(_price_run, _RUN.findall(rest)))
    if b"" in others:
        cost += len(_SPACES.findall(spelt))
    if unprintable := rest.translate(None, _PRINTABLE):
        cost += sum(map(_price_character, unprintable.decode(errors="surrogatepass")))
    return cost


def has_more_words(text: str, tokens: float) -> bool:
    """Saves counting what plainly cannot fit: a word is at least one token."""
    return text.count(" ") > tokens and "  " not in text


def weigh_in_json(text: str) -> float:
    """The same, with quotes and line breaks escaped."""
    return weigh(encode_basestring(text)[1:-1])


@cache
def _one_token(kind: str = "words") -> Container[bytes]:
    """What is a single token in cl100k_base, from the vocabulary of OpenAI's tiktoken (MIT licence).

    Not a set, since the garbage collector would walk all of that in every full collection.
    """
    return dict.fromkeys((Path(__file__).parent / "vocabulary" / f"{kind}.txt").read_bytes().split())


@per_word
def _price_run(run: bytes) -> float:
    if run.isdigit() or run.isspace():
        return 1
    later = _one_token("pieces")
    first, text = (_one_token(), run[1:]) if run.startswith(b" ") else (later, run)
    count = _longest_first(text, first, later)
    if count == 3 and any(text[at:] in later and text[:at] in first for at in range(1, len(text))):
        count = 2  # a shorter first piece leaves one whole ending, and nine times in ten the tokenizer finds that
    # In a long run it does worse than we do, and it joins the "t" of an escaped tab to the word after it.
    return count + count // 5 + (0.5 if run.startswith(b"\\t") and run[2:3].islower() else 0)


def _longest_first(text: bytes, first: Container[bytes], later: Container[bytes]) -> int:
    """How many tokens spell the text, taking the longest each time."""
    known, start, count = first, 0, 0
    while piece := text[start : start + 16]:
        while len(piece) > 1 and piece not in known:
            piece = piece[:-1]
        known, start, count = later, start + len(piece), count + 1
    return count


@lru_cache(maxsize=16_384)
def _price_character(character: str) -> float:
    spelt = character.encode(errors="surrogatepass")
    if character.isascii() or spelt in _one_token("characters"):
        # Small Cyrillic letters often pair up, and Arabic ones sometimes.
        if "\u0430" <= character <= "\u045f":
            return 1.05 if character in _SELDOM_PAIRED else 0.6
        return 0.87 if "\u0627" <= character <= "\u064a" else 1
    if "\u0450" <= character <= "\u052f":  # a rare Cyrillic letter also keeps its neighbours apart
        return 3
    if "\u4e00" <= character <= "\u9fff" or "\uac00" <= character <= "\ud7a3":  # Han and Hangul
        return 2.4
    if ord(character) >> 12 in (0x1D, 0x1F):  # mathematical letters and emoji
        return 3
    return 2 if _TWO_TOKENS.match(character) else len(spelt)
