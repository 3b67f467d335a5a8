"""Tool arguments as small models really write them. A query that was fine comes through unchanged."""

import ast
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from websearch_core.errors import InvalidQuery
from websearch_core.text import one_line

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
_SCHEMA_WORDS = {"type", "required", "name", "tool", "format", "additionalproperties", "language", "country"}
_TYPE_NAMES = {"string", "str", "object", "array"}
_ABSENT = {"", "null", "none", "nil", "undefined", "n/a", "[]", "{}"}

_TAG = r"(?:\w+:)?(?:parameters?|function(?:_calls?)?|tool_calls?|tool_use|invoke|arg_value|arguments|query|web_search)"
_CLOSER = re.compile(rf"</({_TAG})>|<\|(?:im_end|eot_id|eom_id|end|call|endoftext|tool_call\w*)\|>|\[/TOOL_CALLS\]")
_OPENERS = re.compile(rf"(?:\s*<(?:{_TAG}(?:=[^<>]*|\s+name=[^<>]*)|tool_call|query|arg_value)>)+")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)+)"?')
_CUT_LIST = re.compile(r'\[\s*(?:"(?:[^"\\]|\\.)*"\s*,\s*)*(?:"(?:[^"\\]|\\.)*"?\s*)?\]?')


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
        return _from_mapping(value, main, others, depth)
    if isinstance(value, list | tuple):
        return [text for item in value[:MAX_ITEMS] for text in _texts(item, main, others, depth + 1)]
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return []
    if len(text := str(value)) > MAX_CHARACTERS:
        raise InvalidQuery(f"The {main} has over {MAX_CHARACTERS:,} characters; pass a short one.")
    text = _without_markup(one_line(text))
    if _is_call_data(decoded := _decode(text), main):
        return _texts(decoded, main, others, depth + 1)
    return [text] if text else []


def _from_mapping(mapping: Mapping[Any, Any], main: str, others: dict[str, Any], depth: int) -> list[str]:
    named = {_spelling(key): value for key, value in mapping.items()}
    spellings = [spelling for spelling in _MAIN[main].split() if spelling in named]
    for spelling, value in named.items():
        name = _OTHER_BY_SPELLING.get(spelling)
        if name and spelling not in spellings[:1] and (value := _optional(value)) is not None:
            others.setdefault(name, value)
    unknown = {k: v for k, v in named.items() if k not in _OTHER_BY_SPELLING and k not in _SCHEMA_WORDS}
    wrappers = [key for key, value in unknown.items() if isinstance(value, Mapping)]
    # Where a model echoes the schema, it writes the value over the description or the title.
    echoes = ["description", "title"]
    for key in dict.fromkeys([*spellings, *_HOLDERS, *wrappers, *echoes, *(unknown if len(unknown) == 1 else ())]):
        texts = _texts(named[key], main, others, depth + 1) if key in named else []
        if key in echoes:
            texts = [text for text in texts if _spelling(text) not in (main, "websearch", *_TYPE_NAMES)]
        if texts:
            return texts
    return []


def _optional(value: object) -> object:
    """An optional argument's value, or None for any way of saying that it is not given."""
    if isinstance(value, Mapping):
        value = value.get("value")
    if isinstance(value, str):
        value = _without_markup(one_line(value[:MAX_CHARACTERS]))
        value = None if value.lower() in _ABSENT else _decode(value)
    if isinstance(value, list):
        return [item for item in value[:MAX_ITEMS] if str(item).strip().lower() not in _ABSENT] or None
    return value


def _spelling(key: object) -> str:
    return re.sub(r"[\W_]", "", str(key).lower())


def _decode(text: str) -> object:
    """A list or object that was printed into a string, whole or cut short; otherwise the string."""
    if not text.startswith(("[", "{")) or text.count("[") + text.count("{") > 100:
        return text
    with suppress(ValueError):
        return json.loads(text)
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        if "\\" not in text:  # Python's parser warns about odd escapes
            return ast.literal_eval(text)
    return _QUOTED.findall(text) if '"' in text and _CUT_LIST.fullmatch(text) else text


def _is_call_data(decoded: object, main: str) -> bool:
    """Whether it is arguments, and not a question about [1, 2, 3] or {"a": 1}."""
    if isinstance(decoded, list):
        return all(isinstance(item, str) or _is_call_data(item, main) for item in decoded)
    known = {*_MAIN[main].split(), "value", "description", "properties", "arguments", "parameters"}
    return isinstance(decoded, dict) and (not decoded or any(_spelling(key) in known for key in decoded))


def _without_markup(text: str) -> str:
    """Cut the call's own tags from the ends. A tag with words after it, or with its opener, is the subject."""
    if "<" not in text and "[/" not in text:
        return text
    opened = _OPENERS.match(text)
    rest = text[opened.end() :] if opened else text
    for closer in list(_CLOSER.finditer(rest))[:20]:
        before, after = rest[: closer.start()], rest[closer.end() :].lstrip()
        ends_call = not after.strip("\"'}] ") or _CLOSER.match(after) or _OPENERS.match(after)
        if ends_call and not (closer[1] and f"<{closer[1]}" in before):
            return before.strip()
    return rest.strip() if opened and "=" in opened[0] else text
