"""Providers pointed at the stand-in, and backends that do as a test says."""

import asyncio
import time

from websearch_core import SearchResult
from websearch_core.providers import Serper, Tavily

KEY = "sk-test-0123456789abcdef"


def tavily(server, **options):
    return Tavily(api_key=KEY, endpoint=f"{server.url}/tavily/search", **options)


def serper(server, **options):
    return Serper(api_key=KEY, endpoint=f"{server.url}/serper/search", **options)


def tavily_body(*urls):
    return {"results": [{"title": "Canal tolls", "url": url, "content": "Tolls rose."} for url in urls]}


def outcomes(response):
    return [(attempt.provider, attempt.outcome) for attempt in response.attempts]


async def eventually(condition, seconds=5):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, "the condition never held"
        await asyncio.sleep(0.01)


class Scripted:
    """Records its queries. `answer` is results, an error to raise, or a function of the query."""

    def __init__(self, name="scripted", answer=None, *, delay=0, private=False):
        self.name, self.answer, self.delay, self.private = name, answer, delay, private
        self.queries = []

    @property
    def texts(self):
        return [query.text for query in self.queries]

    async def search(self, query):
        self.queries.append(query)
        await asyncio.sleep(self.delay)
        if isinstance(self.answer, Exception):
            raise self.answer
        if self.answer is None:
            return [
                SearchResult(f"{query.text} {n}", f"https://{self.name}.example/{n}", [f"Fact {n} on {query.text}."])
                for n in range(query.max_results)
            ]
        return self.answer(query) if callable(self.answer) else self.answer
