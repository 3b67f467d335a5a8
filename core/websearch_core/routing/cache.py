"""Recent answers, in memory."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from datetime import date

from websearch_core.ranking.merge import Hit, Ranking
from websearch_core.routing.answer import Answer

MAX_ENTRIES = 1000
MAX_CHARACTERS = 16_000_000

# Plain tuples, which the garbage collector stops walking. As objects, a full cache would slow every collection.
_Hit = tuple[str, str, tuple[str, ...], date | None]
_Rankings = tuple[tuple[str, str, tuple[_Hit, ...]], ...]
_Entry = tuple[float, int, _Rankings, tuple[str, ...]]
"""When it expires, its characters, and the answer's rankings and notes."""


class Cache:
    """The least recently used answer goes first."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._characters = 0

    def get(self, key: Hashable) -> Answer | None:
        with self._lock:
            entry = self._entries.get(key)
            if entry is None or entry[0] <= time.monotonic():
                return None
            self._entries.move_to_end(key)
        _, _, plain, notes = entry
        rankings = [Ranking(provider, index, [Hit(*hit) for hit in hits]) for provider, index, hits in plain]
        return Answer(rankings, [*notes], cached=True)

    def put(self, key: Hashable, answer: Answer, ttl: float) -> None:
        plain, size = [], 0
        for provider, index, hits in answer.rankings:
            plain.append((provider, index, tuple([(h.title, h.url, tuple(h.snippets), h.published) for h in hits])))
            size += sum([len(h.title) + len(h.url) + sum(map(len, h.snippets)) for h in hits])
        with self._lock:
            if old := self._entries.pop(key, None):
                self._characters -= old[1]
            self._entries[key] = (time.monotonic() + ttl, size, tuple(plain), tuple(answer.notes))
            self._characters += size
            while len(self._entries) > MAX_ENTRIES or self._characters > MAX_CHARACTERS:
                self._characters -= self._entries.popitem(last=False)[1][1]
