"""Tool arguments as small models really write them. A query that was fine comes through unchanged."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from websearch_core.errors import InvalidQuery
from websearch_core.tools.printed import decoded, unmarked

MAX_DEPTH = 8
MAX_CHARACTERS = 100_000
MAX_ITEMS = 1000

# Names are compared without case or punctuation, so search\_query and searchQuery are both "searchquery".
_MAIN = {
    "query": "query q searchquery queries searchqueries search searchterm searchterms keywords question term",
    "url": "url link href uri urls page pageurl address",
    "topic": "topic subject query question q",
    "claim": "claim statement fact query question q",
}
_OTHERS = {
    "max_results": "maxresults numresults count limit k topk n num",
    "freshness": "freshness timerange recency timeframe period",
    "start_date": "startdate fromdate after",
    "end_date": "enddate todate before",
    "include_domains": "includedomains domains domain sites site alloweddomains",
    "query": "query question q",
    "queries": "queries searchqueries",
    **{name: name for name in ("category", "multi", "provider", "depth", "part")},
}
_OTHER_BY_SPELLING = {spelling: name for name, spellings in _OTHERS.items() for spelling in spellings.split()}
_HOLDERS = ("value", "text", "input", "content", "default", "const")  # {"type": "string", "value": "…"}
_WRAPPERS = ("arguments", "parameters", "properties")
_NOT_TEXT = re.compile(r"^(?:type|required|name|tool|id|format|additional.*|lang|language|country)$|safe|depth|mode")
_TYPE_NAMES = {"string", "str", "object", "array"}
_SCHEMA_NAMES = {*_TYPE_NAMES, "websearch", "function", "toolcall"}
_ABSENT = {"", "null", "none", "nil", "undefined", "n/a", "[]", "{}"}


def repair(arguments: object, main: str = "query") -> tuple[list[str], dict[str, Any]]:
    """The texts meant for the `main` argument, and the other arguments that we know, by our names."""
    others: dict[str, Any] = {}
    texts = _texts(arguments, main, others, depth=0)
    return list(dict.fromkeys(texts)), others


def queries_in(arguments: object) -> list[str]:
    """What a `web_search` call asks for; nothing if it is past repair."""
    with suppress(InvalidQuery):
        return repair(arguments)[0]
    return []


def _texts(value: object, main: str, others: dict[str, Any], depth: int) -> list[str]:
    if depth > MAX_DEPTH:
        raise InvalidQuery(f"The arguments are nested more than {MAX_DEPTH} deep; pass {main} as a plain string.")
    if isinstance(value, Mapping):
        if len(value) == 1 and main in value:  # nearly every call
            return _texts(value[main], main, others, depth + 1)
        return _from_mapping(value, main, others, depth)
    if isinstance(value, list | tuple):
        return [text for item in value[:MAX_ITEMS] for text in _texts(item, main, others, depth + 1)]
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return []
    if len(text := str(value)) > MAX_CHARACTERS:
        raise InvalidQuery(f"The {main} has over {MAX_CHARACTERS:,} characters; pass a short one.")
    text = unmarked(text)
    if _is_call_data(data := decoded(text), main):
        return _texts(data, main, others, depth + 1)
    return [text] if text else []


def _from_mapping(mapping: Mapping[Any, Any], main: str, others: dict[str, Any], depth: int) -> list[str]:
    named = {_spelling(key): value for key, value in mapping.items()}
    spellings = [spelling for spelling in _MAIN[main].split() if spelling in named]
    for spelling, value in named.items():
        name = _OTHER_BY_SPELLING.get(spelling)
        if name and spelling not in spellings[:1] and (value := _optional(value)) is not None:
            others.setdefault(name, value)
    unknown = [key for key in named if key not in _OTHER_BY_SPELLING and not _NOT_TEXT.search(key)]
    places = [
        *spellings,
        *_HOLDERS,
        *_WRAPPERS,
        *(key for key in unknown if isinstance(named[key], Mapping) or main in key or key.startswith("search")),
        # Where a model echoes the schema, it writes the value over one of the schema's own words.
        *("description", "title", "type"),
        *(unknown if len(unknown) == 1 and not spellings and isinstance(named[unknown[0]], str | list) else ()),
    ]
    for key in dict.fromkeys(place for place in places if place in named):
        texts = _texts(named[key], main, others, depth + 1)
        if key not in spellings and not (key == "value" and "description" not in named):  # "null" can be the query
            texts = [t for t in texts if t.lower() not in _ABSENT and _spelling(t) not in (main, *_SCHEMA_NAMES)]
        if texts:
            return texts
    return []


def _optional(value: object) -> object:
    """An optional argument's value, or None for any way of saying that it is not given."""
    if isinstance(value, Mapping):
        value = value.get("value")
    if isinstance(value, str):
        value = unmarked(value[:MAX_CHARACTERS])
        value = None if value.lower() in _ABSENT else decoded(value)
    if isinstance(value, str):
        return value.strip("[]")
    if isinstance(value, list):
        return [item for item in value[:MAX_ITEMS] if str(item).strip().lower() not in _ABSENT] or None
    return value


def _spelling(key: object) -> str:
    return re.sub(r"[\W_]", "", str(key).lower())


def _is_call_data(data: object, main: str) -> bool:
    """Whether it is arguments, and not a question about [1, 2, 3] or {"name": "my-package"}."""
    if isinstance(data, list):
        return not data or any(isinstance(item, str) or _is_call_data(item, main) for item in data)
    if not isinstance(data, dict):
        return False
    names = set(map(_spelling, data))
    holds_text = len(data) == 1 and any(isinstance(data.get(holder), str) for holder in _HOLDERS)
    is_schema = str(data.get("type")) in _TYPE_NAMES
    return not data or holds_text or is_schema or not names.isdisjoint([*_MAIN[main].split(), *_WRAPPERS])
