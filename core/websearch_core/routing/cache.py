"""Recent answers, in memory."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable

from websearch_core.routing.answer import Answer

MAX_ENTRIES = 1000
MAX_CHARACTERS = 16_000_000


class Cache:
    """The least recently used answer goes first."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._entries: OrderedDict[Hashable, tuple[float, int, Answer]] = OrderedDict()
        self._characters = 0

    def get(self, key: Hashable) -> Answer | None:
        with self._lock:
            entry = self._entries.get(key)
            if entry is None or entry[0] <= time.monotonic():
                return None
            self._entries.move_to_end(key)
            return entry[2]

    def put(self, key: Hashable, answer: Answer, ttl: float) -> None:
        results = [result for ranking in answer.rankings for result in ranking.results]
        size = sum(len(r.url) + len(r.title) + sum(map(len, r.snippets)) for r in results)
        with self._lock:
            if old := self._entries.pop(key, None):
                self._characters -= old[1]
            self._entries[key] = (time.monotonic() + ttl, size, answer.reused())
            self._characters += size
            while len(self._entries) > MAX_ENTRIES or self._characters > MAX_CHARACTERS:
                self._characters -= self._entries.popitem(last=False)[1][1]
