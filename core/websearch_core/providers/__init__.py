"""The search providers. To add one, write its file and list it here."""

from typing import TYPE_CHECKING

from websearch_core.providers.base import Provider
from websearch_core.providers.brave import Brave, BraveContext
from websearch_core.providers.duckduckgo import DuckDuckGo
from websearch_core.providers.exa import Exa
from websearch_core.providers.firecrawl import Firecrawl
from websearch_core.providers.parallel import Parallel
from websearch_core.providers.searxng import SearXNG
from websearch_core.providers.serpapi import SerpApi
from websearch_core.providers.serper import Serper
from websearch_core.providers.tavily import Tavily
from websearch_core.providers.wikipedia import Wikipedia

if TYPE_CHECKING:
    from websearch_core.providers.folder import Folder

__all__ = [
    "Brave",
    "BraveContext",
    "DuckDuckGo",
    "Exa",
    "Firecrawl",
    "Folder",
    "Parallel",
    "Provider",
    "SearXNG",
    "SerpApi",
    "Serper",
    "Tavily",
    "Wikipedia",
]

# `WebSearch()` takes each of these whose variable is set, in this order.
AUTOMATIC: tuple[type[Provider], ...] = (Serper, Tavily, Brave, SerpApi, Firecrawl, SearXNG, Exa, Parallel)
# WEBSEARCH_PROVIDERS can name these too.
BY_NAME_ONLY: tuple[type[Provider], ...] = (BraveContext, DuckDuckGo, Wikipedia)


def __getattr__(name: str) -> "type[Folder]":
    if name != "Folder":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from websearch_core.providers.folder import Folder  # a web search should not pay for importing SQLite

    return Folder
