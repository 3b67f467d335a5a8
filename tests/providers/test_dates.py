from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from websearch_core.dates import parse_date

DAY = date(2025, 10, 6)


@pytest.mark.parametrize(
    "value",
    [
        DAY,
        datetime(2025, 10, 6, 23, 59),
        "2025-10-06",
        "2025-10-06T12:30:00.0000000",
        "\xa0 2025-10-06T00:00:00.000Z",
        "Oct 6, 2025",
        "6 Oct 2025",
        "Monday, October 6, 2025",
        "Mon, 06 Oct 2025 11:31:51 GMT",
        "10/06/2025, 09:28 PM, +0000 UTC",
        "2025年10月6日",
    ],
)
def test_spellings_of_one_day(value):
    assert parse_date(value) == DAY


@pytest.mark.parametrize(
    ("text", "days"), [("1 day ago", 1), ("a week ago", 7), ("48 hours ago", 2), ("2 years ago", 730)]
)
def test_an_age_counts_back_from_today(text, days):
    assert parse_date(text) == date.today() - timedelta(days)


@pytest.mark.parametrize(
    "value", [None, "", 20251006, "10/06/2025", "2025-02-30", "6 marrask. 2025", "vor 3 Tagen", "9999 years ago"]
)
def test_an_unreadable_or_ambiguous_date_is_none(value):
    assert parse_date(value) is None


@given(st.dates(date(1000, 1, 1)), st.sampled_from(["%Y-%m-%d", "%b %d, %Y", "%d %B %Y", "%a, %d %b %Y 00:00:00 GMT"]))
def test_any_day_is_read_back(day, spelling):
    assert parse_date(day.strftime(spelling)) == day
