"""Search results as LlamaIndex nodes."""

from typing import Unpack

from llama_index.core.callbacks import CallbackManager
from llama_index.core.retrievers import BaseRetriever
from llama_index.core.schema import NodeWithScore, QueryBundle, TextNode

from websearch_core.bridge import run_sync
from websearch_core.options import SearchOptions
from websearch_core.registry import SearchLike
from websearch_core.tools.retrieval import Retrieval

_FOR_THE_MODEL = ("title", "url", "published")


class WebSearchRetriever(BaseRetriever):
    """One node a result, scored by the last reranker or else by confidence. Keywords are search options."""

    def __init__(
        self,
        search: SearchLike | None = None,
        similarity_top_k: int = 5,
        *,
        callback_manager: CallbackManager | None = None,
        **options: Unpack[SearchOptions],
    ) -> None:
        super().__init__(callback_manager=callback_manager)
        self.similarity_top_k = options.pop("max_results", None) or similarity_top_k
        self._retrieval = Retrieval(search, **options)

    def _retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        return run_sync(self._nodes(query_bundle.query_str))

    async def _aretrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        return await self._nodes(query_bundle.query_str)

    async def _nodes(self, query: str) -> list[NodeWithScore]:
        nodes = []
        for text, metadata, score in await self._retrieval.run(query, self.similarity_top_k):
            node = TextNode(
                id_=str(metadata["id"]),
                text=text,
                metadata=metadata,
                excluded_llm_metadata_keys=[key for key in metadata if key not in _FOR_THE_MODEL],
                excluded_embed_metadata_keys=[key for key in metadata if key != "title"],
            )
            nodes.append(NodeWithScore(node=node, score=score))
        return nodes
