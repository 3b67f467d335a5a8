"""Publication dates, as providers spell them."""

import re
from datetime import date, datetime, timedelta
from functools import lru_cache

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {spelling: number for number, name in enumerate(_MONTH_NAMES.split(), 1) for spelling in (name, name[:3])} | {
    "sept": 9
}
_UNIT_HOURS = {"sec": 1 / 3600, "min": 1 / 60, "hour": 1, "hr": 1, "day": 24, "week": 168}
_UNIT_HOURS |= {"month": 30 * 24, "year": 365 * 24}

_AGO = re.compile(rf"(\d{{1,4}}|an?) ({'|'.join(_UNIT_HOURS)})[a-z]* ago")
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_SPELLINGS = [
    re.compile(r"(?P<y>\d{4})[-/.年] ?(?P<m>\d\d?)[-/.月] ?(?P<d>\d\d?)(?!\d)"),
    re.compile(_WEEKDAY + r"(?P<m>[a-z]+)\.? (?P<d>\d\d?)(?:st|nd|rd|th)?,? (?P<y>\d{4})(?!\d)"),
    re.compile(_WEEKDAY + r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)? (?P<m>[a-z]+)\.?,? (?P<y>\d{4})(?!\d)"),
    # Only Google News's full form is known to put the month first; a bare 10/06/2025 could be either.
    re.compile(r"(?P<m>\d\d)/(?P<d>\d\d)/(?P<y>\d{4}), \d\d:\d\d [ap]m"),
]


def parse_date(value: object) -> date | None:
    """The day in a date, a datetime or text such as "May 23, 2024" or "3 hours ago"; None if unreadable."""
    if not isinstance(value, str):
        return value.date() if isinstance(value, datetime) else value if isinstance(value, date) else None
    meaning = _read(value[:100])
    try:
        return (datetime.now() - meaning).date() if isinstance(meaning, timedelta) else meaning
    except OverflowError:
        return None


@lru_cache(maxsize=4096)
def _read(spelt: str) -> date | timedelta | None:
    """A day, or an age. An age is not turned into a day here, since the cache outlives today."""
    text = " ".join(spelt.lower().split())
    for spelling in _SPELLINGS:
        if match := spelling.match(text):
            try:
                return date(int(match["y"]), _MONTHS.get(match["m"]) or int(match["m"]), int(match["d"]))
            except ValueError:
                return None
    if match := _AGO.fullmatch(text):
        return timedelta(hours=(int(match[1]) if match[1].isdecimal() else 1) * _UNIT_HOURS[match[2]])
    return {"today": timedelta(0), "yesterday": timedelta(1)}.get(text)
