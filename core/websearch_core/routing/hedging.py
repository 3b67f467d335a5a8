"""When a provider is late by its own standard, and how many extra requests that may cost."""

import threading
from collections import deque

FIRST_PATIENCE = 3.0
LEAST_PATIENCE = 0.3  # sooner than this, a second provider would not be quicker
SAMPLES = 100
ENOUGH_SAMPLES = 10
EARNED_PER_SEARCH = 0.08
MOST_SAVED = 10.0


class Latency:
    """One provider's recent times, from leaving our queues to the last byte."""

    def __init__(self) -> None:
        self._samples: deque[float] = deque(maxlen=SAMPLES)
        self._longest_given_up = 0.0

    def answered(self, seconds: float) -> None:
        self._samples.append(seconds)
        if seconds < self._longest_given_up:  # it is back to its old pace
            self._longest_given_up = 0.0

    def gave_up(self, seconds: float) -> None:
        self._longest_given_up = max(self._longest_given_up, seconds)

    def patience(self, first: float = FIRST_PATIENCE) -> float:
        """How long to wait before calling it late; `first` if it has never answered."""
        times = sorted(self._samples.copy())
        if not times:
            usual = first
        elif len(times) < ENOUGH_SAMPLES:
            usual = max(1.5 * times[-1], min(3 * times[len(times) // 2], first))
            usual = min(usual, max(first, 2 * times[len(times) // 2]))  # one stall is not its standard
        else:
            usual = max(1.6 * times[len(times) // 2], 1.3 * times[len(times) * 9 // 10 - 1])
        return max(usual, LEAST_PATIENCE)

    @property
    def grace(self) -> float:
        """A cancelled request teaches nothing, so the next one to be sent gets longer, in case it has slowed down."""
        return self._longest_given_up + min(self._longest_given_up, 1.5)


class HedgeBudget:
    """Each search earns a fraction of an extra request."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._saved = MOST_SAVED

    def earn(self) -> None:
        with self._lock:
            self._saved = min(self._saved + EARNED_PER_SEARCH, MOST_SAVED)

    def spend(self) -> bool:
        with self._lock:
            if self._saved < 1:
                return False
            self._saved -= 1
            return True
