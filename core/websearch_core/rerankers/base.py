"""What a stage of the rerank chain is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from websearch_core.errors import InvalidQuery
from websearch_core.options import number
from websearch_core.results import SearchResult

Order = dict[int, float]
"""Documents by their index, best first, with their scores."""


class Reranker(ABC):
    """Orders documents. The chain keeps the best `top_k`, or all of them."""

    def __init__(self, top_k: int | None = None) -> None:
        self.top_k = None if top_k is None else int(number(top_k, "top_k", 1, 10_000))

    @abstractmethod
    async def rank(self, query: str, documents: Sequence[str], notes: list[str]) -> Order:
        """Documents left out go last. A failure is raised, and a partial one is added to `notes`."""

    def settle(self, order: Order, results: Sequence[SearchResult]) -> Order:
        """The final order, for a stage that weighs more than the text that `rank` read."""
        return order


def by_score(scores: Iterable[tuple[int, float]]) -> Order:
    """Highest first. Ties keep the order that they came in."""
    return dict(sorted(scores, key=lambda pair: (-pair[1], pair[0])))


def check_stages(stages: Reranker | Sequence[Reranker]) -> tuple[Reranker, ...]:
    """One stage or several, as a tuple."""
    listed = tuple(stages) if isinstance(stages, list | tuple) else (stages,)
    for stage in listed:
        if not isinstance(stage, Reranker):
            given = getattr(stage, "__name__", f"a {type(stage).__name__}")
            raise InvalidQuery(f"rerankers must be a list such as [CrossEncoderReranker()], not {given}")
    return listed
