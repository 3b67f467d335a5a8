"""Reading one page, or a search's pages side by side, under one deadline."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import httpx

from websearch_core import net
from websearch_core.bridge import in_thread
from websearch_core.documents import Unreadable
from websearch_core.errors import InvalidQuery, PageError
from websearch_core.pages.addresses import parse_url, printable
from websearch_core.pages.download import Allows, Downloader
from websearch_core.pages.extract import Document, extract, require_extra
from websearch_core.pages.page import Page, make_page
from websearch_core.pages.turns import Turns
from websearch_core.results import SearchResult
from websearch_core.text import one_line, shorten

KEPT_PAGES = 8
KEPT_SECONDS = 300.0
MAX_NAMED = 5


class Reader:
    """Serves any number of loops and threads."""

    def __init__(self, http: net.Http, *, allow_private_urls: bool) -> None:
        self._downloader = Downloader(http, allow_private_urls)
        # More threads would finish no sooner, and the loop would queue behind each for the GIL.
        self._extracting = Turns(1)
        # The last long pages, so that their later parts continue the same text and cost no second download.
        self._kept: dict[httpx.URL, tuple[float, Document]] = {}

    async def read(
        self,
        url: str,
        *,
        query: str | None = None,
        part: int | None = None,
        whole: bool,
        max_tokens: int,
        timeout: float,
        allows: Allows,
    ) -> Page:
        """The passages that bear on `query`, or one `part` of `max_tokens`, or else with `whole` all the text."""
        _check_arguments(url, query, part)
        require_extra()
        async with _within(timeout, url) as deadline:
            address = parse_url(url)
            kept = self._recall(address, allows) if part and part > 1 else None
            document = kept or await self._load(address, allows, deadline)
            page = await in_thread(make_page, document, query and one_line(query), part, whole, max_tokens)
        if page.parts > 1 and not kept:
            others = [item for item in self._kept.items() if item[0] != address][1 - KEPT_PAGES :]
            self._kept = dict([*others, (address, (time.monotonic() + KEPT_SECONDS, document))])
        return page

    async def fill(self, results: Sequence[SearchResult], *, timeout: float, allows: Allows | None = None) -> list[str]:
        """Put each page's main text in place of its snippets, and give notes on the pages that failed."""
        require_extra()

        async def fill_one(result: SearchResult) -> PageError | None:
            try:
                async with _within(timeout, result.url) as deadline:
                    document = await self._load(parse_url(result.url), allows, deadline)
            except PageError as error:
                return error
            result.snippets = [document.text]
            result.title = result.title or document.title
            return None

        on_the_web = [result for result in results if result.url.lower().startswith(("http:", "https:"))]
        failures = [error for error in await asyncio.gather(*map(fill_one, on_the_web)) if error]
        notes = [f"{error}." for error in failures[:MAX_NAMED]]
        if unnamed := failures[MAX_NAMED:]:
            notes.append(f"Also not read: {', '.join(error.url for error in unnamed)}.")
        return notes

    async def _load(self, url: httpx.URL, allows: Allows | None, deadline: float) -> Document:
        download = await self._downloader.get(url, allows, deadline - time.monotonic())
        async with self._extracting.take(longest=0.5):
            return await in_thread(extract, download, deadline)

    def _recall(self, url: httpx.URL, allows: Allows | None) -> Document | None:
        until, document = self._kept.get(url, (0.0, None))
        if not document or until < time.monotonic():
            return None
        return document if not allows or (allows(str(url)) and allows(document.url)) else None


@asynccontextmanager
async def _within(timeout: float, url: str) -> AsyncIterator[float]:
    """Give the deadline, hold the block to it, and turn whatever stops the page into a `PageError`."""
    try:
        async with asyncio.timeout(timeout):
            yield time.monotonic() + timeout
    except TimeoutError:
        raise PageError(printable(url), f"it timed out after {max(timeout, 0):.1f} s") from None
    except Unreadable as error:
        raise PageError(printable(url), str(error)) from error.__cause__
    except httpx.HTTPError as error:
        raise PageError(printable(url), shorten(one_line(net.explain(error)), 400)) from None
    except ImportError:
        raise
    except Exception as error:  # a parser's surprise at one page must not cost a search its other results
        raise PageError(printable(url), f"reading it raised {type(error).__name__}") from error


def _check_arguments(url: object, query: object, part: object) -> None:
    if not isinstance(url, str):
        raise InvalidQuery(f"the URL must be text, not {type(url).__name__}")
    if not isinstance(query, str | None):
        raise InvalidQuery(f"the query must be text, not {type(query).__name__}")
    if part is not None and not (isinstance(part, int) and part >= 1):
        raise InvalidQuery(f"part must be a whole number from 1, not {part!r}")
