"""Totals by provider."""

import threading
from collections.abc import Iterable

from websearch_core.results import Attempt

_COUNTERS = ("requests", "answered", "failed", "skipped", "cancelled", "hedges", "cache_hits", "seconds")


class Stats:
    def __init__(self, providers: Iterable[str]) -> None:
        self._lock = threading.Lock()
        self._totals: dict[str, dict[str, float]] = {name: dict.fromkeys(_COUNTERS, 0) for name in providers}

    def count(self, attempts: Iterable[Attempt]) -> None:
        with self._lock:
            for attempt in attempts:
                totals = self._totals[attempt.provider]
                totals[attempt.outcome] += 1
                totals["requests"] += attempt.requests
                totals["hedges"] += attempt.hedge
                totals["seconds"] += attempt.seconds

    def count_cache_hit(self, providers: Iterable[str]) -> None:
        with self._lock:
            for name in providers:
                self._totals[name]["cache_hits"] += 1

    def totals(self) -> dict[str, dict[str, float]]:
        with self._lock:
            return {name: dict(totals) for name, totals in self._totals.items()}
