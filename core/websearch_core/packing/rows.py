"""The spelling of the output: compact JSON, with text that stays text."""

import re
from collections.abc import Mapping, Sequence
from json.encoder import encode_basestring as quoted

from websearch_core.packing.relevance import terms
from websearch_core.packing.selection import Heading
from websearch_core.packing.tokens import weigh
from websearch_core.results import SearchResult
from websearch_core.text import to_json

# A page can work out another page's label, and pass its own words off as a citation of that page.
_LABEL = re.compile(r"\b([a-z]{2}\d{3})([a-z]{2})\b")


def document(head: Mapping[str, object], rows: Sequence[str], notes: Sequence[str]) -> str:
    opening = f"{to_json(dict(head))[:-1]}," if head else "{"
    note = f',"note":{quoted(" ".join(notes))}' if notes else ""
    return f'{opening}"results":[{",".join(rows)}]{note}}}'


def row(result: SearchResult, title: str, snippets: Sequence[str]) -> str:
    published = f',"published":{quoted(str(result.published))}' if result.published else ""
    source = f'"id":"{result.id}","title":{_inert(title)},"url":{quoted(result.url)}{published}'
    return f'{{{source},"snippets":[{",".join(map(_inert, snippets))}]}}'


def headings(results: Sequence[SearchResult]) -> list[Heading]:
    return [Heading(weigh(row(r, r.title, [])), frozenset(terms(r.title))) for r in results]


def _inert(text: str) -> str:
    """A JSON string in which nothing reads as a source's label."""
    may_have_one = "[" in text or ('"' in text and '"id"' in text)  # one character is far quicker to look for
    return quoted(_LABEL.sub(r"\1-\2", text) if may_have_one else text)
