"""What holds for every backend's rows, whatever it sent: clean text, usable URLs, and the filters."""

from collections.abc import Iterable
from datetime import date
from itertools import islice

from websearch_core.dates import parse_date
from websearch_core.query import Query
from websearch_core.ranking.merge import Hit
from websearch_core.ranking.urls import unwrap
from websearch_core.results import SearchResult
from websearch_core.text import clean, one_line, shorten

MAX_TITLE = 300
MAX_URL = 4096
MAX_WEB_SNIPPETS, MAX_WEB_SNIPPET = 100, 100_000  # above what any provider sends for one page


def tidy(rows: Iterable[SearchResult], *, web_only: bool) -> list[Hit]:
    """Without the rows that have no usable URL."""
    hits = []
    for row in rows:
        if not (url := _usable_url(str(row.url or ""), web_only)):
            continue
        snippets = [row.snippets] if isinstance(row.snippets, str) else row.snippets or ()
        most, longest = (MAX_WEB_SNIPPETS, MAX_WEB_SNIPPET) if web_only else (None, None)
        texts = [text for snippet in islice(snippets, most) if (text := clean(str(snippet or "")[:longest]))]
        title = shorten(one_line(str(row.title or "")), MAX_TITLE)
        hits.append(Hit(title, url, tuple(texts), row.published and parse_date(row.published)))
    return hits


def _usable_url(given: str, web_only: bool) -> str | None:
    given = clean(given)
    if (url := unwrap(given)) is not given:
        url = clean(url)
    if len(url) > MAX_URL or (web_only and not url[:8].lower().startswith(("https://", "http://"))):
        return None
    return "%20".join(url.split())


def within_filters(results: list[Hit], query: Query) -> list[Hit]:
    """Those that the domain and date filters allow. An undated page passes."""
    first, last = query.dates or (date.min, date.max)
    if query.period:
        last = date.max  # it is already tomorrow somewhere
    return [r for r in results if query.allows(r.url) and first <= (r.published or first) <= last]
