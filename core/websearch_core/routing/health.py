"""Resting a provider that cannot answer, and trying it again later."""

import copy
import logging
import threading
import time

from websearch_core.errors import Blocked, Misconfigured, OutOfCredit, ProviderError, Unavailable

log = logging.getLogger("websearch")

# The first rest and the longest, in seconds. Each failed probe doubles it.
RESTS: dict[type[ProviderError], tuple[float, float]] = {
    Misconfigured: (60, 1800),
    OutOfCredit: (60, 1800),
    Blocked: (60, 3600),
    Unavailable: (15, 300),
}
STRIKES = 3
PROBE_SECONDS = 10.0


class Health:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._cause: ProviderError | None = None
        self._until = 0.0
        self._rest = 0.0
        self._strikes = 0
        self._last_news = 0.0

    @property
    def resting(self) -> bool:
        return self._cause is not None and time.monotonic() < self._until

    @property
    def suspect(self) -> bool:
        """Whether the latest news of it was a failure."""
        return self._strikes > 0

    def admit(self) -> ProviderError | None:
        """Why the provider is resting, or None to go ahead. When a rest ends, one caller probes."""
        if self._cause is None:
            return None
        with self._lock:
            if self.resting:
                return copy.copy(self._cause)
            self._until = time.monotonic() + PROBE_SECONDS
            return None

    def answered(self) -> None:
        with self._lock:
            self._cause, self._strikes, self._rest = None, 0, 0.0
            self._last_news = time.monotonic()

    def failed(self, error: ProviderError, sent_at: float) -> float:
        """Count a failure, and return the length of the rest that it starts, or 0."""
        rests = next((rests for kind, rests in RESTS.items() if isinstance(error, kind)), None)
        if rests is None:
            return 0.0
        with self._lock:
            now = time.monotonic()
            # Requests that were in flight together are one piece of news, however many they are.
            stale = sent_at < self._last_news
            if isinstance(error, Unavailable):
                if stale:
                    return 0.0
                self._strikes, self._last_news = self._strikes + 1, now
                if self._strikes < STRIKES:
                    return 0.0
            elif stale and type(error) is type(self._cause):
                return 0.0
            self._last_news = now
            asked = (error.retry_after or 0) if isinstance(error, Blocked) else 0
            self._rest = min(max(rests[0], self._rest * 2, asked), rests[1])
            self._begin(error, now + self._rest)
            return self._rest

    def adopt(self, error: ProviderError, seconds: float) -> None:
        """Rest on another process's word."""
        with self._lock:
            self._begin(error, time.monotonic() + seconds)

    def _begin(self, error: ProviderError, until: float) -> None:
        if type(error) is not type(self._cause):
            log.warning("%s (resting this provider; next try in %.0f s)", error, until - time.monotonic())
        self._cause, self._until = copy.copy(error), until  # the copy holds no traceback
