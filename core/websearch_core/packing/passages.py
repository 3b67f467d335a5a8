"""Cutting text into passages."""

import re
from collections.abc import Callable, Iterator

from websearch_core.packing.tokens import MOST_CHARACTERS_PER_TOKEN, estimate_tokens, weigh_in_json
from websearch_core.text import shorten

_BREAK = re.compile(
    r"""[\n.!?。！？｡।॥؟۔።။។։](?:
        (?<=\n) | (?<=[.!?]) ["'”’)\]]* (?=[ \t]+[^a-z\s]) | (?<![\n.!?]) [”’」』）]*
    )""",
    re.X,
)
# A full stop after an initial, a title or a month does not end a sentence.
_ABBREVIATION = re.compile(
    r"(?<![^\s.(“\"])(?:[A-Za-z]|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Sen|Rep|Gov|Gen|Lt|Col|Sgt|Capt|Rev|No|Fig|vs|Inc"
    r"|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\Z"
)
_LONGEST_LINK = 2048
# A path can be in any script. Where there are no spaces, the sentence's own punctuation ends it.
_LINK = re.compile(rf"https?://[^\s\u3000-\u3003\uff01-\uff1f]{{1,{_LONGEST_LINK}}}")


def split_passages(text: str, size: int = 400) -> list[str]:
    """Whole sentences and lines, joined up to `size` characters. A longer sentence is cut between words."""
    return [text[start:end].strip() for start, end in spans(text, size, size)]


def spans(text: str, size: int, longest: int) -> list[tuple[int, int]]:
    """Where the passages lie: sentences joined up to `size` characters, and cut beyond `longest`."""
    found: list[tuple[int, int]] = []
    for start, end in _sentences(text, longest):
        if found and end - found[-1][0] <= size:
            found[-1] = (found[-1][0], end)
        else:
            found.append((start, end))
    return found


def clip(text: str, max_tokens: float, cost_of: Callable[[str], float] = estimate_tokens) -> str:
    """The text, or as much of its start as fits, with an ellipsis. Empty if nothing fits."""
    limit = int(max_tokens * MOST_CHARACTERS_PER_TOKEN)
    while limit > 0:
        start = text if len(text) <= limit else _without_half_a_link(text, shorten(text, limit))
        clipped = start if start == text or not start else cut_short(start)
        if (cost := cost_of(clipped)) <= max_tokens:
            return clipped
        limit = min(len(start) - 1, int(len(start) * max_tokens / cost) + 1)
    return ""


def cut_short(start: str) -> str:
    """With an ellipsis, which must not read as the end of a link."""
    return f"{start} …" if "://" in start.rpartition(" ")[2] else f"{start}…"


def clip_in_json(text: str, max_tokens: float) -> str:
    return clip(text, max_tokens, weigh_in_json)


def _without_half_a_link(text: str, start: str) -> str:
    """A cut URL looks whole and leads nowhere."""
    for link in _LINK.finditer(text, max(0, len(start) - _LONGEST_LINK), len(start) + 16):
        if link.start() < len(start) < link.end():
            return start[: link.start()].rstrip()
    return start


def _sentences(text: str, longest: int) -> Iterator[tuple[int, int]]:
    start = 0
    ends = [
        mark.end()
        for mark in _BREAK.finditer(text)
        if mark[0] != "." or not _ABBREVIATION.search(text, max(0, mark.start() - 4), mark.start())
    ]
    for end in [*ends, len(text)]:
        while start < end:
            stop = end if end - start <= longest else _word_break(text, start, longest)
            if not text[start:stop].isspace():
                yield start, stop
            start = stop


def _word_break(text: str, start: int, longest: int) -> int:
    for marks in ((", ", "; ", "，", "、", "；"), (" ",)):
        if (found := max(text.rfind(mark, start + longest // 2, start + longest) for mark in marks)) > start:
            return found + 1
    limit = start + longest
    link = _LINK.match(text, text.rfind("http", start, limit)) if "http" in text[start:limit] else None
    return max(limit, link.end()) if link else limit
