"""Web search for agents: providers, fallback, ranking, research and fact checks, with no framework."""

from websearch_core.client import WebSearch
from websearch_core.errors import (
    AllProvidersFailed,
    Blocked,
    FallbackNotConfigured,
    InvalidQuery,
    Misconfigured,
    OutOfCredit,
    PageError,
    ProviderError,
    RateLimited,
    SearchError,
    Unavailable,
)
from websearch_core.providers.base import Backend
from websearch_core.query import Query
from websearch_core.registry import configure
from websearch_core.results import Attempt, Found, SearchResponse, SearchResult
from websearch_core.routing.rate_limit import RateLimit

__all__ = [
    "AllProvidersFailed",
    "Attempt",
    "Backend",
    "Blocked",
    "FallbackNotConfigured",
    "Found",
    "InvalidQuery",
    "Misconfigured",
    "OutOfCredit",
    "PageError",
    "ProviderError",
    "Query",
    "RateLimit",
    "RateLimited",
    "SearchError",
    "SearchResponse",
    "SearchResult",
    "Unavailable",
    "WebSearch",
    "configure",
]
