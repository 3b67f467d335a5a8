"""Judged results, served the way a user's own backend would serve them."""

from dataclasses import dataclass
from importlib.util import find_spec

from websearch_core import Query, SearchResponse, SearchResult
from websearch_core.rerankers import CrossEncoderReranker


@dataclass
class Recorded:
    name: str
    results: list[SearchResult]

    async def search(self, query: Query) -> list[SearchResult]:
        return self.results


def cross_encoder() -> list[CrossEncoderReranker]:
    """The default model as a chain, or no stage where the local extra is not installed."""
    if find_spec("sentence_transformers"):
        return [CrossEncoderReranker()]
    print("  (the cross-encoder's rows need the local extra)")
    return []


def check_reranked(response: SearchResponse) -> None:
    """A stage that fails changes nothing, which must not be measured as its work."""
    if any(result.score is None for result in response.results):
        raise SystemExit(f"The reranker did not run: {response.note}")
