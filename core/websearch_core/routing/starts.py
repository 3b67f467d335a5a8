"""A burst's searches begin a moment apart.

Together they would move in step: no request would leave until the last was built, and then the process would
sit idle until the replies came, also together.
"""

import time

APART = 0.0002  # seconds; about the CPU that it takes to get one request out
SHORTEST_WAIT, LONGEST_WAIT = 0.005, 0.25
SHARE_OF_DEADLINE = 0.1


class Starts:
    """No lock, since threads that race here only begin a little closer together."""

    def __init__(self) -> None:
        self._latest = 0.0

    def wait(self, seconds_left: float) -> float:
        """How long the next search should hold back. It is 0 for all but a burst."""
        now = time.monotonic()
        self._latest = min(max(self._latest + APART, now), now + LONGEST_WAIT)
        wait = min(self._latest - now, seconds_left * SHARE_OF_DEADLINE)
        return wait if wait >= SHORTEST_WAIT else 0.0
