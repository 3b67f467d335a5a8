"""A question about the present. Last year's report of the same event matches its words just as well."""

import re
from collections.abc import Sequence
from datetime import date

from websearch_core.results import SearchResult

_ABOUT_NOW = re.compile(
    r"\b(?:this (?:past )?(?:week|weekend|month|season|year)|last (?:night|week|weekend|month)"
    r"|today|tonight|yesterday|right now|recent(?:ly)?|currently|latest|newest"
    r"|(?<!electric )(?<!direct )(?<!ocean )current (?!(?:account|in|is|of|through)\b)\w+)\b",  # not the noun
    re.I,
)
_NEWEST = 0.3  # in a passage's worth, as much as being the engine's first result
_HALF_AFTER_DAYS = 30


def recency(query: str, results: Sequence[SearchResult]) -> list[float]:
    """What each result's date adds to its passages. Having no date, or one in the future, counts as average."""
    tomorrow = date.today().toordinal() + 1
    days = {at: r.published.toordinal() for at, r in enumerate(results) if isinstance(r.published, date)}
    days = {at: day for at, day in days.items() if day <= tomorrow}
    if not days or not _ABOUT_NOW.search(query):
        return [0.0] * len(results)
    newest = max(days.values())
    gains = {at: _NEWEST / (1 + (newest - day) / _HALF_AFTER_DAYS) for at, day in days.items()}
    average = sum(gains.values()) / len(gains)
    return [gains.get(at, average) for at in range(len(results))]
