"""Reranking with a model in this process."""

from collections.abc import Sequence

from websearch_core.local_models import LocalModel
from websearch_core.rerankers.base import Order, Reranker, by_score
from websearch_core.results import SearchResult

# Reciprocal rank fusion with its usual damping. The model, having read the text, has twice the engines' say.
_DAMPING, _MODEL_SAY = 60, 2
_SCALE = 30  # ranks from the best score down to 0, so that a clear lead counts for more than one place
_ONE_INDEX = 0.5  # the most confidence that a page can have without a second witness


class CrossEncoderReranker(Reranker):
    """A sentence-transformers cross-encoder, by name or folder. No text leaves the process.

    It also chooses among the passages of long results.
    """

    def __init__(
        self,
        model: str = "cross-encoder/ms-marco-MiniLM-L6-v2",
        top_k: int | None = None,
        *,
        device: str = "cpu",
        max_length: int = 512,
        batch_size: int = 32,
    ) -> None:
        super().__init__(top_k)
        self.model = str(model)
        self._local = LocalModel(self.model, device, max_length)
        self._batch_size = batch_size

    async def rank(self, query: str, documents: Sequence[str], notes: list[str]) -> Order:
        return by_score(enumerate(await self.score_passages(query, documents)))

    def settle(self, order: Order, results: Sequence[SearchResult]) -> Order:
        """Among the pages that it finds most relevant its scores say little, so there the engines' agreement counts."""
        if all(result.confidence <= _ONE_INDEX for result in results):
            return order
        best = max(order.values())
        votes = {
            index: _MODEL_SAY / (_DAMPING + max(rank, _SCALE * (1 - score / best))) + 1 / (_DAMPING + index + 1)
            for rank, (index, score) in enumerate(order.items(), 1)
            if score > best / 2 > 0  # suits logits and probabilities alike
        }
        return dict(sorted(order.items(), key=lambda scored: -votes.get(scored[0], 0)))

    async def score_passages(self, query: str, texts: Sequence[str]) -> list[float]:
        return await self._local.predict([(query, text) for text in texts], self._batch_size)
