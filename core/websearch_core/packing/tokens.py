"""Counting tokens without a tokenizer.

Characters per token run from 5 in English news to 2.3 in Zulu, 1.4 in base64 and 0.4 in Amharic, so no one
ratio is both safe and thrifty. The text is split much as cl100k_base splits it, the pieces known to be one
token are looked up, and the rest are priced by length and script.
"""

import math
import re
from functools import cache, lru_cache
from itertools import filterfalse
from json.encoder import encode_basestring
from pathlib import Path

MOST_CHARACTERS_PER_TOKEN = 10
"""A text longer than this allows is taken not to fit, without counting."""

_MARK = r"[!-/:-@\[-`{-~]"
_PIECE = re.compile(
    rf"""[A-Za-z]{{1,32}}
      | (?<![^A-Za-z0-9]) (?:{_MARK} [A-Za-z]{{1,32}} | ’s\b)
      | [0-9]{{1,3}} | {_MARK}{{1,16}} | \n{{1,4}}
      | [ ] (?: [ ]{{1,15}} | [\u2e80-\uffff] | (?=[0-9]) )
      | [^ ]""",
    re.X,
)
_HARD_TO_SAY = re.compile(r"[^aeiouy]{3}", re.I)
_CAPITALS = re.compile(r"[a-z][A-Z]|[A-Z]{3}")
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
    chunks = text.split(" ")
    others = list(filterfalse(_one_token().__contains__, chunks))
    return len(chunks) - len(others) + sum(map(_price, _PIECE.findall(" ".join(others))))


def weigh_in_json(text: str) -> float:
    """The same, with quotes and line breaks escaped."""
    return weigh(encode_basestring(text)[1:-1])


@cache
def _one_token() -> frozenset[str]:
    """Words, punctuation and characters from the vocabulary of cl100k_base (OpenAI's tiktoken, MIT)."""
    return frozenset(Path(__file__).with_name("one_token.txt").read_text(encoding="utf-8").split())


@lru_cache(maxsize=16384)
def _price(piece: str) -> float:
    if not piece.isascii():
        return 1 if piece == "’s" else _price_character(piece[-1]) + 0.4 * (len(piece) - 1)
    if piece in _one_token() or piece.isdigit() or piece.isspace():
        return 1
    if piece.isalpha():
        return _price_word(piece)
    if piece[-1].isalpha():  # a hyphen or a slash merges with the word after it about half the time
        return 1 if piece == "'s" else 0.55 + _price(piece[1:])
    return max(1, 0.66 * len(piece))


def _price_word(word: str) -> float:
    known = _one_token()
    # A rare word is often a common one with an ending.
    stem = next((size for size in range(min(len(word) - 1, 14), 4, -1) if word[:size] in known), 0)
    if stem:
        return 1 + (1 if word[stem:] in known else max(1, 0.3 + 0.33 * (len(word) - stem)))
    return 0.6 + 0.33 * len(word) + 0.9 * len(_HARD_TO_SAY.findall(word)) + 0.4 * len(_CAPITALS.findall(word))


def _price_character(character: str) -> float:
    if "\u0400" <= character <= "\u052f":  # Cyrillic letters pair up, except around the rare ones
        return 0.64 if character in _one_token() else 3
    if character in _one_token():
        return 0.85 if "\u0600" <= character <= "\u06ff" else 1  # some Arabic ones do too
    if "\u4e00" <= character <= "\ud7a3":  # Han and Hangul
        return 2.4
    if "\U0001d000" <= character <= "\U0001ffff":  # emoji and mathematical letters
        return 3
    return 2 if _TWO_TOKENS.match(character) else len(character.encode(errors="surrogatepass"))
