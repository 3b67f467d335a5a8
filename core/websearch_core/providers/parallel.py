"""Parallel's search, with a key or on its keyless tier."""

from datetime import date
from typing import Unpack

import httpx

from websearch_core.providers.base import ProviderOptions, choice
from websearch_core.providers.filters import Filters, one_domain_list, one_list_is_enough
from websearch_core.providers.keyed import ApiKey
from websearch_core.providers.mcp import McpFreeTierProvider, tool_output
from websearch_core.providers.reply import Reply, Row, json_object, result, results
from websearch_core.query import Query
from websearch_core.results import SearchResult
from websearch_core.text import shorten

_MOST_DOMAINS = 200


class Parallel(McpFreeTierProvider):
    name = "parallel"
    source_index = "parallel"
    default_endpoint = "https://api.parallel.ai/v1/search"
    keyless_endpoint = "https://search.parallel.ai/mcp"
    key_variables = ("PARALLEL_API_KEY",)
    timeout = 15.0

    def __init__(
        self,
        *,
        api_key: ApiKey = None,
        keyless: bool = False,
        mode: str = "fast",
        **options: Unpack[ProviderOptions],
    ) -> None:
        super().__init__(api_key=api_key, keyless=keyless, **options)
        self.mode = choice(mode, "mode", ("turbo", "fast", "basic", "advanced"))

    @property
    def options(self) -> dict[str, object]:
        return super().options if self.keyless else {"mode": self.mode}

    def filters(self, query: Query) -> Filters:
        if self.keyless:
            return Filters()
        ends_early = query.dates is not None and query.dates[1] < date.today()  # it takes no last day
        return Filters(domains=one_list_is_enough(query, _MOST_DOMAINS), freshness=not ends_early, country=True)

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        # The objective carries the whole text; the queries are meant to be short.
        search = {"objective": query.text, "search_queries": [shorten(query.text, 200)]}
        if self.keyless:
            return self.call_tool("web_search", search)
        included, excluded = one_domain_list(query, _MOST_DOMAINS)
        settings = {
            "max_results": self.count(query, free=10, most=100),
            "location": query.country and query.country.lower(),
            "excerpt_settings": {"max_chars_per_result": 1500},
            "source_policy": {
                "include_domains": included,
                "exclude_domains": excluded,
                "after_date": query.dates and query.dates[0].isoformat(),
            },
        }
        body = {**search, "mode": self.mode, "advanced_settings": settings}
        return self.address.post(self.endpoint, body, {"x-api-key": self.key})

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        data = json_object(tool_output(reply)) if self.keyless else reply.data
        return results(data.get("results"), _read_row)


def _read_row(row: Row) -> SearchResult | None:
    return result(row.get("url"), row.get("title"), row.get("excerpts"), row.get("publish_date"))
