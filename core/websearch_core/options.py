"""The options of an instance or a call, read as people type them."""

import difflib
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, TypedDict

from websearch_core.domains import narrow, parse_domains
from websearch_core.errors import InvalidQuery
from websearch_core.query import PERIOD_DAYS, Query
from websearch_core.text import setting

OnSend = Callable[[str], Awaitable[object] | object]
MAX_RESULTS = 100
MIN_TOKENS = 50
PAGE_SECONDS = 8.0


class SearchOptions(TypedDict, total=False):
    """What can be set on a `WebSearch` and again on each call. None means not given."""

    max_results: int | None
    max_tokens: int | None
    timeout: float | None
    include_domains: str | Iterable[str] | None
    exclude_domains: str | Iterable[str] | None
    country: str | None
    language: str | None
    category: str | None
    safe_search: bool | str | None
    freshness: str | None
    multi: bool | None
    read_pages: bool | None
    on_send: OnSend | None


@dataclass(frozen=True, slots=True)
class Settings:
    """Checked options."""

    max_results: int = 5
    max_tokens: int = 1000
    timeout: float = 20.0
    include_domains: tuple[str, ...] = ()
    exclude_domains: tuple[str, ...] = ()
    country: str | None = None
    language: str | None = None
    category: str | None = None
    safe_search: str | None = None
    freshness: str | None = None
    multi: bool = False
    read_pages: bool = False
    hooks: tuple[OnSend, ...] = ()
    """Every `on_send`: a call's runs after the instance's, which it cannot switch off."""
    given: frozenset[str] = frozenset()
    """The options that someone chose, as against defaults."""

    @property
    def page_timeout(self) -> float:
        """How long results' pages may take. They only add to snippets, so by default we wait less for them."""
        return self.timeout if "timeout" in self.given else PAGE_SECONDS

    def updated(self, options: Mapping[str, Any]) -> "Settings":
        """These settings with `options` on top. Domain filters only ever narrow."""
        changes: dict[str, Any] = {}
        for name, value in options.items():
            if name not in SearchOptions.__annotations__:
                advice = suggest(name, SearchOptions.__annotations__)
                raise TypeError(f"unknown option {name!r}. {advice} Any other belongs on WebSearch(...) itself.")
            if value is None or (isinstance(value, str) and not setting(value)):
                continue
            if name == "include_domains":
                changes[name] = narrow(self.include_domains, parse_domains(value, name))
            elif name == "exclude_domains":
                changes[name] = tuple(dict.fromkeys(self.exclude_domains + parse_domains(value, name)))
            elif name == "on_send":
                hooks = value if isinstance(value, tuple) else (value,)  # a retriever's and its call's
                if not all(map(callable, hooks)):
                    raise InvalidQuery("on_send must be a function that takes the provider's name")
                changes["hooks"] = (*self.hooks, *hooks)
            else:
                changes[name] = _READERS[name](value)
        return replace(self, **changes, given=self.given.union(changes)) if changes else self

    def query(self, text: str) -> Query:
        language, _, variant = (self.language or "").partition("-")
        return Query(
            text=text,
            max_results=self.max_results,
            include_domains=self.include_domains,
            exclude_domains=self.exclude_domains,
            country=self.country,
            language=language or None,
            language_variant=variant or None,
            category=self.category,
            safe_search=self.safe_search,
            freshness=self.freshness,
        )


def kept(options: SearchOptions) -> dict[str, Any]:
    """Options that a tool or retriever will pass on every call, checked now and safe to use twice."""
    settings = Settings().updated(options)
    return {name: getattr(settings, name) if name in settings.given else value for name, value in options.items()}


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that names the nearest choice, if one is near, and lists them all."""
    choices = list(choices)
    nearest = difflib.get_close_matches(word.lower(), choices, n=1)
    return (f"Did you mean {nearest[0]!r}? " if nearest else "") + f"Choose from: {', '.join(choices)}."


def number(value: object, name: str, low: float, high: float) -> float:
    try:
        parsed = float(setting(str(value)))
    except ValueError:
        parsed = float("nan")
    if not low <= parsed <= high:
        raise InvalidQuery(f"{name} must be a number from {low:,} to {high:,}, not {value!r}")
    return parsed


def flag(value: object, name: str) -> bool:
    word = _word(value)
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise InvalidQuery(f"{name} must be True or False, not {value!r}")
    return word in ("true", "yes", "on", "1")


def _word(value: object) -> str:
    return setting(str(value)).lower()


def _country(value: object) -> str:
    if not (match := re.fullmatch(r"(?:[a-z]{2,3}[-_])?([a-z]{2})(?:\.utf-?8)?", _word(value))):
        raise InvalidQuery(f"country must be a two-letter ISO code such as 'US' or 'DE', not {value!r}")
    return "GB" if match[1] == "uk" else match[1].upper()


def _language(value: object) -> str:
    pattern = r"([a-z]{2,3})(?:-([a-z0-9]{2,4})(?:-[a-z]{2})?)?(?:\.utf-?8)?"
    if not (match := re.fullmatch(pattern, _word(value).replace("_", "-"))):
        raise InvalidQuery(f"language must be an ISO code such as 'en' or 'pt-BR', not {value!r}")
    return f"{match[1]}-{match[2]}" if match[2] else match[1]


def _category(value: object) -> str | None:
    if not re.fullmatch(r"[\w ,-]{1,100}", word := _word(value)):
        raise InvalidQuery(f"category must be 'news' or a SearXNG category, not {value!r}")
    return None if word in ("general", "web") else word


def _safe_search(value: object) -> str:
    levels = dict.fromkeys(("true", "on", "yes", "2"), "strict") | dict.fromkeys(("false", "no", "0"), "off")
    level = (levels | {"1": "moderate"}).get(_word(value), _word(value))
    if level not in ("off", "moderate", "strict"):
        raise InvalidQuery(f"safe_search must be 'off', 'moderate' or 'strict', not {value!r}")
    return level


def _freshness(value: object) -> str:
    word = re.sub(r"^(past|last|this)[ _-]?", "", _word(value))
    for period in PERIOD_DAYS:
        if word in (period, period[0], f"p{period[0]}"):
            return period
    try:
        first, last = (date.fromisoformat(day.strip()) for day in word.split("to"))
    except ValueError:
        raise InvalidQuery(
            f"freshness must be day, week, month, year or YYYY-MM-DDtoYYYY-MM-DD, not {value!r}"
        ) from None
    if first > last:
        raise InvalidQuery(f"freshness starts after it ends: write {last}to{first}")
    return f"{first}to{last}"


_READERS: dict[str, Callable[[object], object]] = {
    "max_results": lambda value: int(number(value, "max_results", 1, MAX_RESULTS)),
    "max_tokens": lambda value: int(number(value, "max_tokens", MIN_TOKENS, 10_000_000)),
    "timeout": lambda value: number(value, "timeout", 0.001, 86_400),
    "country": _country,
    "language": _language,
    "category": _category,
    "safe_search": _safe_search,
    "freshness": _freshness,
    "multi": lambda value: flag(value, "multi"),
    "read_pages": lambda value: flag(value, "read_pages"),
}
