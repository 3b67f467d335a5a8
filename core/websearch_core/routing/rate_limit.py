"""How fast a provider may be asked."""

import re
from dataclasses import dataclass

from websearch_core.errors import InvalidQuery
from websearch_core.text import setting

DEFAULT_PAUSE = 5.0  # after a 429 that does not say how long
LONGEST_PAUSE = 3600.0


@dataclass(frozen=True, kw_only=True)
class RateLimit:
    per_second: float | None = None
    """Starts are spaced evenly: 4 means 250 ms apart."""
    per_minute: int | None = None
    """Starts in any sliding minute."""
    concurrency: int | None = None
    max_wait: float = 2.0
    """How long a request may wait for its turn before it is refused."""

    def __post_init__(self) -> None:
        for name in ("per_second", "per_minute", "concurrency"):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise InvalidQuery(f"rate_limit's {name} must be above 0; leave it out for no limit")
        if self.per_minute:
            object.__setattr__(self, "per_minute", max(int(self.per_minute), 1))

    @classmethod
    def parse(cls, given: "RateLimit | float | str") -> "RateLimit":
        """A number is requests a second; text is "20/second" or "100/minute"."""
        if isinstance(given, RateLimit):
            return given
        pattern = r"(\d*\.?\d+)\s*(?:(?:/|per|a)\s*(s|sec|second|m|min|minute))?"
        if not (match := re.fullmatch(pattern, setting(str(given)).lower())):
            raise InvalidQuery(
                f"rate_limit must be requests a second, '20/second', '100/minute' or a RateLimit, not {given!r}"
            )
        if (match[2] or "s").startswith("m"):
            return cls(per_minute=int(float(match[1])))
        return cls(per_second=float(match[1]))
