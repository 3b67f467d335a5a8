"""What holds for every backend's rows, whatever it sent: clean text, usable URLs, and the filters."""

from collections.abc import Iterable
from datetime import date

from websearch_core.dates import parse_date
from websearch_core.query import Query
from websearch_core.ranking.urls import unwrap
from websearch_core.results import SearchResult
from websearch_core.text import clean, one_line, shorten

MAX_TITLE = 300
MAX_URL = 4096
MAX_WEB_SNIPPETS, MAX_WEB_SNIPPET = 100, 100_000  # above what any provider sends for one page


def tidy(rows: Iterable[SearchResult], *, web_only: bool) -> list[SearchResult]:
    """New results, without the rows that have no usable URL."""
    results = []
    for row in rows:
        url = clean(unwrap(clean(str(row.url or ""))))
        if not url or len(url) > MAX_URL or (web_only and not url[:8].lower().startswith(("https://", "http://"))):
            continue
        snippets = [row.snippets] if isinstance(row.snippets, str) else row.snippets or ()
        if web_only:
            snippets = [snippet[:MAX_WEB_SNIPPET] for snippet in snippets[:MAX_WEB_SNIPPETS]]
        results.append(
            SearchResult(
                title=shorten(one_line(str(row.title or "")), MAX_TITLE),
                url="%20".join(url.split()),
                snippets=[text for snippet in snippets if (text := clean(str(snippet or "")))],
                published=row.published and parse_date(row.published),
            )
        )
    return results


def within_filters(results: list[SearchResult], query: Query) -> list[SearchResult]:
    """Those that the domain and date filters allow. An undated page passes."""
    first, last = query.dates or (date.min, date.max)
    if query.period:
        last = date.max  # it is already tomorrow somewhere
    return [r for r in results if query.allows(r.url) and first <= (r.published or first) <= last]
