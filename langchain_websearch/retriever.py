"""Search results as LangChain documents."""

import asyncio
from typing import Any

from langchain_core.callbacks import (
    AsyncCallbackManagerForRetrieverRun,
    BaseCallbackManager,
    CallbackManagerForRetrieverRun,
)
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables.config import patch_config, set_config_context
from pydantic import Field

from langchain_websearch.tool import split_keywords
from websearch_core.bridge import run_sync
from websearch_core.registry import SearchLike
from websearch_core.tools.retrieval import Retrieval


class WebSearchRetriever(BaseRetriever):
    """One document a result. Search options, such as `read_pages=True`, and `k` go here or on each call."""

    k: int = 5
    retrieval: Retrieval = Field(exclude=True, repr=False)

    def __init__(self, search: SearchLike | None = None, k: int = 5, **keywords: Any) -> None:
        fields, options = split_keywords(keywords, type(self).model_fields)
        k = options.pop("max_results", None) or k
        # LangChain builds configured copies from the fields, and those must keep our search.
        fields.update(retrieval=fields.get("retrieval") or Retrieval(search, **options), k=k)
        super().__init__(**fields)

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun, **options: Any
    ) -> list[Document]:
        return run_sync(self._documents(query, run_manager.get_child(), **options))

    async def _aget_relevant_documents(
        self, query: str, *, run_manager: AsyncCallbackManagerForRetrieverRun, **options: Any
    ) -> list[Document]:
        return await self._documents(query, run_manager.get_child(), **options)

    async def _documents(
        self, query: str, callbacks: BaseCallbackManager, k: int | None = None, verbose: bool = False, **options: Any
    ) -> list[Document]:
        # LangChain does this for tools but not retrievers: what a backend or reranker runs nests under us.
        with set_config_context(patch_config(None, callbacks=callbacks)) as context:
            search = self.retrieval.run(query, self.k if k is None else k, **options)
            found = await asyncio.create_task(search, context=context)
        return [Document(text, id=str(metadata["id"]), metadata=metadata) for text, metadata, _ in found]
