"""What a provider is asked: the text and its filters, already in one spelling."""

from dataclasses import dataclass
from datetime import date, timedelta

from websearch_core.domains import host_of, within

PERIOD_DAYS = {"day": 1, "week": 7, "month": 31, "year": 366}


@dataclass(frozen=True, slots=True)
class Query:
    text: str
    max_results: int = 5
    include_domains: tuple[str, ...] = ()
    exclude_domains: tuple[str, ...] = ()
    country: str | None = None
    """ISO 3166, upper case: "GB"."""
    language: str | None = None
    """ISO 639, lower case: "pt"."""
    language_variant: str | None = None
    """What followed the language, lower case: "br" for pt-BR, "hant" for zh-Hant."""
    category: str | None = None
    """ "news" or a SearXNG category; None is the general web."""
    safe_search: str | None = None
    """ "off", "moderate" or "strict"."""
    freshness: str | None = None
    """ "day", "week", "month", "year" or "YYYY-MM-DDtoYYYY-MM-DD"."""

    @property
    def period(self) -> str | None:
        """The freshness, when it is one of the words day to year."""
        return self.freshness if self.freshness in PERIOD_DAYS else None

    @property
    def dates(self) -> tuple[date, date] | None:
        """The first and last day that the freshness allows, whichever way it was given."""
        if self.freshness is None:
            return None
        if self.period:
            today = date.today()
            return today - timedelta(PERIOD_DAYS[self.period]), today
        first, last = self.freshness.split("to")
        return date.fromisoformat(first), date.fromisoformat(last)

    def allows(self, url: str) -> bool:
        """Whether the domain filters let this URL through."""
        if not (self.include_domains or self.exclude_domains):
            return True
        host = host_of(url)
        if within(host, self.exclude_domains):
            return False
        return within(host, self.include_domains) if self.include_domains else True
