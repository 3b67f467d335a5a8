"""What a model leaves inside a string argument: the call's own markup, or data printed as text."""

import ast
import json
import re
from contextlib import suppress

from websearch_core.text import clean, one_line

_NAMES = "parameters?|function(?:_calls?)?|tool_calls?|tool_use|invoke|arg_value|arguments|query|web_search"
_TAG = rf"(?:\w{{1,10}}:)?(?:{_NAMES})"
_OPENER = rf"<(?:{_TAG}(?:=|\s+name=)[^<>]{{0,80}}|tool_call|query|arg_value)>"
_OPENERS = re.compile(rf"(?:\s*{_OPENER})+")
_END_OF_VALUE = re.compile(
    rf"</({_TAG})(?:>|\Z)|<{_TAG}(?:=|\s+name=)[^<>]{{0,80}}>|<[|｜][^<>]{{1,40}}[|｜]>|<end_of_turn>|\[/TOOL_CALLS\]"
)
_ABOUT_MARKUP = re.compile(r"\b(?:tags?|tokens?|xml|html|jsx|elements?|error|what is)\b", re.IGNORECASE)
_JSON_TAIL = re.compile(r'([^{"]+)" ?\}[\]} ]*')
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")

_FENCED = re.compile(r"```\w{0,10} ?([\[{].*[\]}]) ?```")
_KEYWORD = re.compile(r"""(?:web_search\((?:query ?= ?)?|query ?= ?)(["'])(.+)\1\)?""")
_LOOSE_OBJECT = re.compile(r"""\{ ?["']?(\w+)["']? ?: ?(?:"([^"]+)(?:".*)?|'(.+?)'? ?\}?|([^"'{}]+)\}?)""")
_LOOSE_LIST = re.compile(r"""\[ ?["']([^\[\]]*?)["']?,? ?(?:\],?)?""")
_BARE_LIST = re.compile(r"\[([^\[\],]{4,}(?:,[^\[\],]{4,})+)\]")
_MOST_BRACKETS = 100


def unmarked(text: str) -> str:
    """One line, without the call's markup at its ends. Markup that is the question's subject stays."""
    text = clean(text)
    if "<" in text or "[/" in text:
        text = _between_tags(text)
    if '"' not in text and sum(map(len, _ESCAPES.findall(text))) > max(len(text) / 2, 6):  # copied out of JSON
        text = _ESCAPES.sub(lambda run: str(json.loads(f'"{run[0]}"')), text)
    text = one_line(text)
    return tail[1].strip() if text.endswith(("}", "]")) and (tail := _JSON_TAIL.fullmatch(text)) else text


def decoded(text: str) -> object:
    """The list or object that was printed into this line, however loosely or cut short; otherwise the line."""
    if call := _KEYWORD.fullmatch(text):
        return {"query": call[2]}
    data = fenced[1] if (fenced := _FENCED.fullmatch(text)) else text
    if not data.startswith(("[", "{")) or data.count("[") + data.count("{") > _MOST_BRACKETS:
        return text
    with suppress(ValueError):
        return json.loads(data)
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        # Python's parser warns about odd escapes, and about a number that runs into a word.
        if not re.search(r"\\[^']|\d[a-z]", data) and isinstance(literal := ast.literal_eval(data), list | dict):
            return literal
    if pair := _LOOSE_OBJECT.fullmatch(data):
        return {pair[1]: pair[2] or pair[3] or pair[4]}
    if items := _LOOSE_LIST.fullmatch(data):
        return re.split(r"""["'] ?, ?["']""", items[1])
    return items[1].split(",") if (items := _BARE_LIST.fullmatch(data)) else text


def _between_tags(text: str) -> str:
    opened = _OPENERS.match(text)
    rest = text[opened.end() :] if opened else text
    for end in list(_END_OF_VALUE.finditer(rest))[:20]:
        before, after = rest[: end.start()], rest[end.end() :].lstrip(" ")
        if end[1] and f"<{end[1]}" in before:
            continue  # a whole element
        if not after and before.endswith(" ") and _ABOUT_MARKUP.search(before):
            break
        if not after.strip("\"'}] ") or after.startswith(("\n", "<")) or before.endswith("\n"):
            return before
    return rest if opened and "=" in opened[0] else text
