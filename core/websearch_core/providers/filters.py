"""Which filters a provider applies itself, and what the model is told about the rest."""

from datetime import date
from typing import NamedTuple

from websearch_core.query import PERIOD_DAYS, Query


class Filters(NamedTuple):
    """True for each filter that the provider can apply to one query."""

    domains: bool = False
    freshness: bool = False
    country: bool = False
    language: bool = False
    category: bool = False
    safe_search: bool = False

    def checked_by_us(self, query: Query) -> bool:
        """Whether rows may be removed after they arrive, so that spare ones are worth asking for."""
        return self._misses_domains(query) or bool(query.freshness and not self.freshness)

    def notes(self, provider: str, query: Query) -> list[str]:
        asked = {
            "country": query.country and not self.country,
            "language": query.language and not self.language,
            f"category {query.category}": query.category and not self.category,
            "safe search": wants_safe_search(query) and not self.safe_search,
        }
        notes = []
        if ignored := [name for name, missed in asked.items() if missed]:
            notes.append(f"Not applied by {provider}: {', '.join(ignored)}.")
        if self._misses_domains(query):
            notes.append(f"The domain filter was applied after {provider} searched, so results may be few.")
        if query.freshness and not self.freshness:
            notes.append(f"Freshness was checked after {provider} searched; undated results may be outside it.")
        return notes

    def _misses_domains(self, query: Query) -> bool:
        return bool(query.include_domains or query.exclude_domains) and not self.domains


def one_domain_list(query: Query, most: int) -> tuple[list[str] | None, list[str] | None]:
    """The domains to include and exclude, for a provider that takes one list of up to `most`, never both."""
    if 0 < len(query.include_domains) <= most:
        return list(query.include_domains), None
    return None, list(query.exclude_domains[:most]) or None


def one_list_is_enough(query: Query, most: int) -> bool:
    """Whether `one_domain_list` says all that the two lists do."""
    included, excluded = query.include_domains, query.exclude_domains
    if len(included or excluded) > most:
        return False
    return _with_parents(excluded).isdisjoint(included) and _with_parents(included).isdisjoint(excluded)


def _with_parents(domains: tuple[str, ...]) -> set[str]:
    return {domain.split(".", cut)[-1] for domain in domains for cut in range(domain.count(".") + 1)}


def covering_period(query: Query) -> str | None:
    """The shortest of day to year that holds the freshness, for a provider that takes no date range."""
    if query.period or not query.dates:
        return query.period
    age = (date.today() - query.dates[0]).days
    return next((period for period, days in PERIOD_DAYS.items() if age + 1 < days), None)


def wants_safe_search(query: Query) -> bool:
    return query.safe_search in ("moderate", "strict")


def region(query: Query) -> str:
    """The lower-case country whose form of the language is meant; empty if neither says."""
    variant = {"hant": "tw", "hans": "cn"}.get(query.language_variant or "", query.language_variant or "")
    return variant if len(variant) == 2 else (query.country or "").lower()


def is_traditional_chinese(query: Query) -> bool:
    return query.language == "zh" and region(query) in ("tw", "hk", "mo")
