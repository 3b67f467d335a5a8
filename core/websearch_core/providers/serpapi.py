"""SerpApi: Google's results through serpapi.com. Its key travels in the URL."""

import httpx

from websearch_core.providers import google
from websearch_core.providers.filters import Filters
from websearch_core.providers.keyed import KeyedProvider
from websearch_core.providers.refusals import OUT_OF_CREDIT, Refusal
from websearch_core.providers.reply import Reply, dig, first_list, results
from websearch_core.query import Query
from websearch_core.results import SearchResult


class SerpApi(KeyedProvider):
    name = "serpapi"
    source_index = "google"
    default_endpoint = "https://serpapi.com/search.json"
    key_variables = ("SERPAPI_API_KEY", "SERPAPI_KEY")
    timeout = 15.0
    page_size = 10
    operators = "all"
    domains_in_text = True

    def filters(self, query: Query) -> Filters:
        news = query.category == "news"
        return Filters(freshness=True, country=True, language=True, category=news, safe_search=True)

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        parameters = {
            "engine": "google",
            "q": query.text,
            "start": 10 * page or None,
            # The google_news engine has neither snippets nor a date filter.
            "tbm": "nws" if query.category == "news" else None,
            "tbs": google.tbs(query),
            "gl": google.gl(query),
            "hl": google.hl(query),
            "safe": query.safe_search and ("off" if query.safe_search == "off" else "active"),
            "api_key": self.key,
        }
        return self.address.get(self.endpoint, parameters, {})

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        # A web search can carry a box of news too, and the reverse.
        names = ["news_results", "organic_results"][:: 1 if query.category == "news" else -1]
        lists = [reply.data.get(name) for name in names]
        rows = first_list(lists)
        # "Nothing found" comes as a success with `error` set and no list.
        succeeded = dig(reply.data, "search_metadata", "status") == "Success"
        if rows == [] and not succeeded and (lists == [None, None] or reply.message):
            return None
        return results(_ungrouped(rows) if isinstance(rows, list) else rows, google.read_row)

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        if reply.status == 429 and "run out of searches" in reply.message.lower():
            return OUT_OF_CREDIT
        return super().diagnose(reply, query)


def _ungrouped(rows: list[object]) -> list[object]:
    """A group of news stories has no link of its own, so its leading story stands for it."""
    return [row if dig(row, "link") else dig(row, "highlight") or dig(row, "stories", 0) for row in rows]
