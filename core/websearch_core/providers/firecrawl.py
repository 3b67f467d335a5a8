"""Firecrawl's search, hosted or on your own server."""

import re

import httpx

from websearch_core.providers import google
from websearch_core.providers.filters import Filters, one_domain_list, one_list_is_enough, wants_safe_search
from websearch_core.providers.keyed import KeyedProvider
from websearch_core.providers.refusals import Refusal, seconds, too_fast
from websearch_core.providers.reply import Reply, Row, first_list, result, results
from websearch_core.query import Query
from websearch_core.results import SearchResult

_MOST_DOMAINS = 1000


class Firecrawl(KeyedProvider):
    name = "firecrawl"
    source_index = "firecrawl"
    default_endpoint = "https://api.firecrawl.dev/v2/search"
    key_variables = ("FIRECRAWL_API_KEY",)
    timeout = 15.0
    max_chars = 500
    operators = "all"

    @property
    def endpoint(self) -> str:
        return self.address.origin + (self.address.path.rstrip("/") or "/v2/search")

    def filters(self, query: Query) -> Filters:
        news = query.category == "news"
        domains = one_list_is_enough(query, _MOST_DOMAINS)
        return Filters(domains=domains, freshness=not news, country=True, category=news, safe_search=True)

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        news = query.category == "news"
        included, excluded = one_domain_list(query, _MOST_DOMAINS)
        # An unknown field is refused, so an older server is sent none that the search does not need.
        body = {
            "query": query.text,
            "limit": self.count(query, free=-(-query.max_results // 10) * 10, most=100),  # billed by the ten
            "sources": [{"type": "news"}] if news else None,
            "tbs": None if news else google.tbs(query),
            "country": query.country,
            "includeDomains": included,
            "excludeDomains": excluded,
            "safe": wants_safe_search(query) or None,
        }
        return self.address.post(self.endpoint, body, {"Authorization": f"Bearer {self.key}"})

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        if reply.data.get("success") is not True:
            return None
        rows = reply.data.get("data")
        if isinstance(rows, dict):  # v1 has the list itself here
            sources = ("news", "web") if query.category == "news" else ("web", "news")
            rows = first_list(map(rows.get, sources))
        return results(rows, _read_row)

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        if reply.status == 429 and (wait := re.search(r"retry after (\d{1,9}) ?s", reply.message, re.I)):
            return too_fast(reply, wait=seconds(wait[1]))
        return super().diagnose(reply, query)


def _read_row(row: Row) -> SearchResult | None:
    snippet = row.get("description") or row.get("snippet")
    return result(row.get("url"), row.get("title"), snippet, row.get("date"))
