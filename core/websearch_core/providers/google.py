"""Google's spellings, shared by the providers that pass them on."""

import re

from websearch_core.providers.filters import is_traditional_chinese
from websearch_core.providers.reply import Row, result, text
from websearch_core.query import Query
from websearch_core.results import SearchResult

# The target is encrypted, so the page behind such a link can be neither cited nor checked against a filter.
_OPAQUE_LINK = re.compile(r"https?://(?:www\.)?google\.[a-z.]{2,6}/goto\?(?!(?:.*&)?url=http)", re.I)


def tbs(query: Query) -> str | None:
    if query.period:
        return f"qdr:{query.period[0]}"
    if not query.dates:
        return None
    first, last = query.dates
    return f"cdr:1,cd_min:{first:%m/%d/%Y},cd_max:{last:%m/%d/%Y}"


def gl(query: Query) -> str | None:
    return query.country and query.country.lower()


def hl(query: Query) -> str | None:
    if query.language == "zh":
        return "zh-tw" if is_traditional_chinese(query) else "zh-cn"
    if query.language == "pt" and query.language_variant in ("br", "pt"):
        return f"pt-{query.language_variant}"
    return "no" if query.language == "nb" else query.language


def read_row(row: Row) -> SearchResult | None:
    if _OPAQUE_LINK.match(link := text(row.get("link"))):
        return None
    return result(link, row.get("title"), row.get("snippet"), row.get("iso_date") or row.get("date"))
