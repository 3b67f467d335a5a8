"""From merged results to the ones returned: read, rerank, and cut long texts down to their best passages."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from websearch_core.net import Http, current_http
from websearch_core.options import Settings
from websearch_core.packing import distil
from websearch_core.results import SearchResponse

if TYPE_CHECKING:
    from websearch_core.pages import Reader
    from websearch_core.rerankers import Reranker

CANDIDATES = 10  # merging and reranking need more to choose from than they return
_READING_SHARE = 0.7  # of the time left, so that one page that never answers leaves some for the rerankers


async def read_pages(
    response: SearchResponse, settings: Settings, reader: Reader, deadline: float, *, reranked: bool
) -> None:
    pages = response.results[: max(settings.max_results, CANDIDATES if reranked else 0)]
    left = min((deadline - time.monotonic()) * (_READING_SHARE if reranked else 1), settings.page_timeout)
    response.notes += await reader.fill(pages, timeout=left, allows=settings.query("").allows)


async def rerank_and_distil(
    response: SearchResponse, settings: Settings, stages: Sequence[Reranker], http: Http, deadline: float
) -> None:
    from websearch_core.rerankers import run_stages

    token = current_http.set(http)
    try:
        # A first model load can outlast the default timeout, so only a chosen one binds the stages.
        async with asyncio.timeout(deadline - time.monotonic() if "timeout" in settings.given else None):
            response.results, notes = await run_stages(response.query, response.results, stages)
            response.notes += notes
            await keep_the_best(response, settings, stages)
    except TimeoutError:
        response.notes.append("Reranking did not finish within the timeout.")
        await keep_the_best(response, settings)
    finally:
        current_http.reset(token)


async def keep_the_best(response: SearchResponse, settings: Settings, stages: Sequence[Reranker] = ()) -> None:
    best = response.results[: settings.max_results]
    response.results, notes = await distil(response.query, best, settings.max_tokens, stages)
    response.notes += notes
