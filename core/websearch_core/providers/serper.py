"""Serper: Google's results through serper.dev."""

import re

import httpx

from websearch_core.errors import ProviderError
from websearch_core.providers import google
from websearch_core.providers.filters import Filters
from websearch_core.providers.keyed import KeyedProvider
from websearch_core.providers.refusals import OUT_OF_CREDIT, Refusal, positive, too_fast
from websearch_core.providers.reply import Reply, first_list, results
from websearch_core.query import Query
from websearch_core.results import SearchResult


class Serper(KeyedProvider):
    name = "serper"
    source_index = "google"
    default_endpoint = "https://google.serper.dev/search"
    key_variables = ("SERPER_API_KEY",)
    page_size = 10  # free accounts are refused a larger `num`
    operators = "all"
    domains_in_text = True

    def filters(self, query: Query) -> Filters:
        return Filters(freshness=True, country=True, language=True, category=query.category == "news")

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        url = f"{self.endpoint.removesuffix('/search')}/news" if query.category == "news" else self.endpoint
        body = {
            "q": query.text,
            "num": self.count(query, free=10, most=10),
            "page": page + 1 if page else None,
            "tbs": google.tbs(query),
            "gl": google.gl(query),
            "hl": google.hl(query),
        }
        return self.address.post(url, body, {"X-API-KEY": self.key})

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        lists = [reply.data.get("organic"), reply.data.get("news")]
        if lists == [None, None] and ("searchParameters" not in reply.data or reply.message):
            return None
        return results(first_list(lists), google.read_row)

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        message = reply.message.lower()
        if message.startswith("not enough credits"):
            return OUT_OF_CREDIT
        if message.startswith("query pattern not allowed"):
            return Refusal(ProviderError, "search without quotes, operators or domain filters, or upgrade")
        if reply.status == 429 and (rate := re.search(r"(\d{1,6}) requests? per second", message)):
            return too_fast(reply, wait=1.0, per_second=positive(rate[1]))
        return super().diagnose(reply, query)
