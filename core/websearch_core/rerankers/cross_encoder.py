"""Reranking with a model in this process."""

from collections.abc import Sequence

from websearch_core.local_models import LocalModel
from websearch_core.rerankers.base import Order, Reranker, by_score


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

    async def score_passages(self, query: str, texts: Sequence[str]) -> list[float]:
        return await self._local.predict([(query, text) for text in texts], self._batch_size)
