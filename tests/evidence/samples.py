"""Texts and backends for the tests of ranking and packing."""

import json
import random
from dataclasses import dataclass

from websearch_core import SearchResult, WebSearch

WORDS = (
    "harbour cargo tide vessel crew pilot engine market winter report council garden river bridge museum "
    "factory farmer railway island village teacher concert library forest doctor kitchen mountain festival"
)


@dataclass
class Backend:
    name: str
    results: list

    async def search(self, query):
        return self.results


def filler(seed, sentences):
    """Prose that answers nothing and does not repeat itself."""
    draw = random.Random(seed)
    return " ".join(f"The {' '.join(draw.choices(WORDS.split(), k=12))}." for _ in range(sentences))


def result(number, *snippets, title=None):
    return SearchResult(title or f"Page {number}", f"https://site{number}.example/page", list(snippets))


def search(query, results, **options):
    rerankers = options.pop("rerankers", ())
    web = WebSearch([Backend("docs", results)], rerankers=rerankers)
    return web.search(query, **{"max_results": max(len(results), 1)} | options)


def shown(response):
    return json.loads(response.for_model())


def text_of(output):
    return " ".join(snippet for row in output["results"] for snippet in row["snippets"])
