"""Remembering what a function gives for each word."""

from collections.abc import Callable
from typing import TypeVar

Word = TypeVar("Word", bound=str | bytes)
T = TypeVar("T")

_MOST_WORDS = 30_000


def per_word(function: Callable[[Word], T]) -> Callable[[Word], T]:
    """Quicker than `lru_cache`, which would also fill up with serial numbers and other runs that never come again."""
    return _Memo(function).__getitem__


class _Memo(dict[Word, T]):
    def __init__(self, function: Callable[[Word], T]) -> None:
        self._function = function

    def __missing__(self, word: Word) -> T:
        value = self._function(word)
        if len(self) > _MOST_WORDS:
            self.clear()
        if len(word) <= (4 if word.isdigit() else 32):
            self[word] = value
        return value
