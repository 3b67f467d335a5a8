"""Reranking with Cohere's v2 API."""

import asyncio
from collections.abc import Sequence
from functools import cache

import httpx
from pydantic import BaseModel, SecretStr, ValidationError

from websearch_core.errors import Unavailable
from websearch_core.keys import Key, scrub
from websearch_core.net import Http, current_http, explain
from websearch_core.options import number
from websearch_core.rerankers.base import Order, Reranker, by_score
from websearch_core.text import one_line, setting

_own_http = cache(Http)  # outside a search there is no client to borrow connections from


class _Row(BaseModel, defer_build=True):
    index: int
    relevance_score: float


class _Reply(BaseModel, defer_build=True):
    results: list[_Row] = []
    message: str = ""


class CohereReranker(Reranker):
    """Sends the query and the results' text to Cohere. The key is `api_key`, COHERE_API_KEY or CO_API_KEY."""

    def __init__(
        self,
        api_key: str | SecretStr | None = None,
        endpoint: str = "https://api.cohere.com/v2/rerank",
        model: str = "rerank-v3.5",
        top_k: int | None = None,
        *,
        timeout: float = 30.0,
    ) -> None:
        super().__init__(top_k)
        self._key = Key("cohere", api_key, ("COHERE_API_KEY", "CO_API_KEY"))
        self.endpoint, self.model = setting(endpoint), model
        self.timeout = number(timeout, "timeout", 0.001, 86_400)

    async def rank(self, query: str, documents: Sequence[str], notes: list[str]) -> Order:
        texts = [one_line(document) for document in documents]
        body: dict[str, object] = {"model": self.model, "query": one_line(query), "documents": texts}
        if self.top_k:
            body["top_n"] = min(self.top_k, len(documents))
        headers = {"Authorization": f"Bearer {self._key.value}"}
        request = httpx.Request("POST", self.endpoint, json=body, headers=headers)
        try:
            async with asyncio.timeout(self.timeout):
                response = await (current_http.get(None) or _own_http()).send(request)
        except TimeoutError:
            cause = f"no answer within {self.timeout:g} s"
        except httpx.HTTPError as error:
            cause = explain(error)
        else:
            reply = _parse(response.content)
            if httpx.codes.is_success(response.status_code) and reply.results:
                return by_score((row.index, row.relevance_score) for row in reply.results)
            cause = f"HTTP {response.status_code}, {reply.message or 'an unreadable reply'}"
        raise Unavailable("cohere", scrub(one_line(cause), [self._key.value]))


def _parse(content: bytes) -> _Reply:
    try:
        return _Reply.model_validate_json(content)
    except ValidationError:
        return _Reply()
