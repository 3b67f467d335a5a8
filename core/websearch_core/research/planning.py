"""Where queries come from when the caller gives none: a language model, or the first results."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise

from websearch_core.asking import Llm, ModelFailed, ask, quoted
from websearch_core.packing import terms
from websearch_core.ranking.urls import site_of
from websearch_core.results import SearchResult
from websearch_core.text import one_line, shorten

_PLANNING_SECONDS = 120
_PLAN = (
    "You plan web research. Today is {today}. Write {count} short web search queries, each on a different "
    "aspect of the topic and in the topic's language. Reply with only a JSON array of {count} strings."
)
_LONGEST_QUERY = 200
_STRING = re.compile(r'("(?:[^"\\\n]|\\.){0,1000}+")(\s*:\s*\[?)?')
_QUERY_KEY = re.compile(r'quer|search|question|"q?\d*"', re.I)
_LIST_ITEM = re.compile(r"^[ \t]*(?:\d{1,2}[.)、]|[-*•] )(.+)", re.M)
_JSON_LINE = re.compile(r'^[ \t]*[\[{][\s{]{0,40}"', re.M)
_PYTHON_LIST = re.compile(r"^[ \t]*\[\s{0,40}'([^\[\]]+)',?\s{0,40}\]", re.M)
_BARE_LINE = re.compile(r"^(.{0,100}[^\s.!:。！：`])[ \t\r]*$", re.M)  # prose ends in one of these marks

_READ_CHARACTERS = 1500
_HAN_OR_KATAKANA = re.compile(r"[\u3400-\u9fff]{2,}|[\u30a1-\u30fc]{3,}")
_CLAUSE = re.compile(r"(?:[^\W\d_\u3040-\u9fff]|[\u0900-\u0963\u0966-\u0eff ])+")


def distinct(queries: Iterable[str]) -> list[str]:
    """Without those that differ only in letter case or a closing mark."""
    first: dict[str, str] = {}
    for query in queries:
        first.setdefault(query.casefold().rstrip("?.!？。"), query)
    return list(first.values())


async def from_llm(llm: Llm, topic: str, count: int) -> list[str]:
    """Up to `count` queries beside the topic itself."""
    task = _PLAN.format(today=date.today(), count=count)
    reply = await ask(llm, task, f"Topic: {quoted(topic)}", _PLANNING_SECONDS)
    written = (one_line(query).strip("*`") for query in _queries_in(reply))
    by_terms = {frozenset(terms(topic)): topic}  # the same words in another order find the same pages
    for query in written:
        if terms(query) and len(query) <= _LONGEST_QUERY:
            by_terms.setdefault(frozenset(terms(query)), query)
    if not (queries := list(by_terms.values())[1 : count + 1]):
        raise ModelFailed("the model's reply held no queries")
    return queries


def _queries_in(reply: str) -> Iterator[str]:
    """The string values of JSON, which may be cut off or wrapped in anything, or a list's items, or bare lines."""
    if not _JSON_LINE.search(reply) and (items := _LIST_ITEM.findall(reply)):
        yield from (found[1][1:-1] if (found := _STRING.search(item)) else item for item in items)
    elif printed := _PYTHON_LIST.search(reply):
        yield from re.split(r"',\s*'", printed[1])
    elif opening := re.search(r"[\[{]", reply):
        key = ""
        for string, colon in _STRING.findall(reply, opening.start()):
            if not colon and (not key or _QUERY_KEY.search(key)):  # not "language": "en"
                with suppress(ValueError):
                    yield json.loads(string)
            key = string if colon and "[" not in colon else ""
    elif len(lines := [line.strip('" ,') for line in _BARE_LINE.findall(reply)]) > 1:  # one alone is a remark
        yield from lines


def from_results(topic: str, results: Sequence[SearchResult], count: int) -> list[str]:
    """The topic with each of the phrases that its results keep using, which are in their own language."""
    pages: dict[str, set[int]] = defaultdict(set)
    in_title = set()
    for index, result in enumerate(results):
        publisher = site_of(result.url).partition(".")[0]
        in_title.update(titled := list(_phrases(result.title)))
        for phrase in [*titled, *_phrases("\n".join(result.snippets)[:_READ_CHARACTERS])]:
            if publisher not in phrase.split() and publisher != phrase.replace(" ", ""):
                pages[phrase].add(index)

    def promise(phrase: str) -> tuple[bool, float]:
        # In every language the longer words carry the meaning. Bytes, since a Han character says more than a letter.
        weight = min(len(phrase.encode()), 16) * (2 if phrase in in_title else 1)
        return len(pages[phrase]) > 1, weight * len(pages[phrase]) ** 0.5

    used = set(terms(topic))
    queries: list[str] = []
    for phrase in sorted(pages, key=promise, reverse=True):
        if len(queries) < count and used.isdisjoint(new := terms(phrase)):
            used.update(new)
            queries.append(f"{shorten(topic, _LONGEST_QUERY)} {phrase}")
    return queries


def _phrases(text: str) -> Iterator[str]:
    """Long words, pairs of words, and short runs of the scripts that have no spaces."""
    for run in _HAN_OR_KATAKANA.findall(text):
        sizes = (2, 3, 4) if run[0] >= "\u3400" else (len(run),)
        yield from (run[start : start + size] for size in sizes for start in range(len(run) - size + 1))
    for clause in _CLAUSE.findall(text.lower()):
        words = [word if len(word.encode()) > 3 and len(word) < 30 and terms(word) else "" for word in clause.split()]
        yield from (word for word in words if len(word.encode()) > 5)
        yield from (f"{first} {second}" for first, second in pairwise(words) if first and second)
