"""Reading a reply that may hold anything. Nothing here raises, whatever the bytes."""

import html
import json
import re
from collections.abc import Callable, Iterable
from typing import Any

import httpx

from websearch_core.dates import parse_date
from websearch_core.net import Received
from websearch_core.results import SearchResult

Response = Received | httpx.Response
"""What came over the wire, or a saved reply in a test."""
Row = dict[str, Any]
MAX_ROWS = 500

_DECODER = json.JSONDecoder(strict=False)
_MESSAGE_PATHS: tuple[tuple[str | int, ...], ...] = (
    ("error", "detail"),
    ("error", "message"),
    ("detail", "error"),
    ("detail", 0, "msg"),
    ("error",),
    ("message",),
    ("detail",),
    ("messageTranslations", "en"),
)
_WEB_URL = re.compile(r"https?://[^\s/]", re.I)
_HIGHLIGHT = re.compile(r"</?(?:strong|b|em|i|mark|span)(?: [^<>]*)?>", re.I)
_ENTITY = re.compile(r"&#?\w{1,32};")


class Reply:
    """A response, decoded once. `data` is its JSON object, and empty if the body is anything else."""

    __slots__ = ("data", "headers", "status", "text")

    def __init__(self, response: Response) -> None:
        self.status, self.headers = response.status_code, response.headers
        self.text = response.content.decode("utf-8-sig", "replace")
        self.data = json_object(self.text)

    @property
    def message(self) -> str:
        """The error text, from wherever providers and gateways put it. It may quote a key."""
        if self.data:
            return next(filter(None, (text(dig(self.data, *path)) for path in _MESSAGE_PATHS)), "")
        is_prose = self.status >= 400 and self.text.lstrip()[:1].isalpha() and "\ufffd" not in self.text
        return self.text if is_prose else ""


def json_object(source: str) -> Row:
    try:
        data = _DECODER.decode(source)
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def dig(data: Any, *path: str | int) -> Any:
    """The value at a path in JSON data, or None."""
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data


def text(value: object) -> str:
    return value if isinstance(value, str) else ""


def texts(value: object) -> list[str]:
    """The strings in a field that holds one string or a list of them."""
    if isinstance(value, list):
        return [item for item in value if isinstance(item, str)]
    return [value] if isinstance(value, str) else []


def without_html(value: object) -> str:
    """Text without highlighting tags and entities. Other angle brackets, as in `Vec<T>`, are content."""
    plain = text(value)
    if "</" in plain:
        plain = _HIGHLIGHT.sub("", plain)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), plain) if "&" in plain else plain


def result(url: object, title: object, snippets: object, published: object = None) -> SearchResult | None:
    """A result from a row's fields, whatever their types; None if it has no web address."""
    if not _WEB_URL.match(link := text(url).strip()):
        return None
    passages = [passage for snippet in texts(snippets) if (passage := snippet.strip())]
    return SearchResult(text(title), link, passages, parse_date(published) if published else None)


def results(rows: object, read: Callable[[Row], SearchResult | None]) -> list[SearchResult] | None:
    """The rows that can be read. None if `rows` is no list, or if it has rows and none can be read."""
    if not isinstance(rows, list):
        return None
    found = [hit for row in rows[:MAX_ROWS] if isinstance(row, dict) and (hit := read(row))]
    return found if found or not rows else None


def first_list(candidates: Iterable[object]) -> object:
    """The first of several optional fields that has rows, or is of the wrong type; else an empty list."""
    return next((rows for rows in candidates if rows is not None and rows != []), [])
