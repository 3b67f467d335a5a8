"""SearXNG: a metasearch engine that you run yourself."""

import re

import httpx

from websearch_core.errors import Misconfigured, RateLimited, Unavailable
from websearch_core.providers.base import Provider
from websearch_core.providers.filters import Filters, covering_period, region
from websearch_core.providers.operators import quote_commands
from websearch_core.providers.refusals import Refusal, retry_after
from websearch_core.providers.reply import Reply, Row, result, results, texts
from websearch_core.query import Query
from websearch_core.results import SearchResult
from websearch_core.routing.rate_limit import RateLimit

# !engine, !!bang, :language and <timeout
_COMMAND = re.compile(r"!|:.|<\d+$")
_SAFE_SEARCH = {"off": 0, "moderate": 1, "strict": 2}


class SearXNG(Provider):
    name = "searxng"
    source_index = "searxng"
    endpoint_variables = ("SEARXNG_URL", "SEARXNG_API_BASE", "SEARXNG_HOST", "SEARX_HOST")
    page_size = 10
    operators = "all"
    domains_in_text = True

    def __init__(
        self,
        endpoint: str | None = None,
        *,
        timeout: float | None = None,
        rate_limit: RateLimit | float | str | None = None,
    ) -> None:
        super().__init__(endpoint=endpoint, timeout=timeout, rate_limit=rate_limit)

    @property
    def endpoint(self) -> str:
        return f"{self.address.origin}{self.address.path.rstrip('/').removesuffix('/search')}/search"

    def filters(self, query: Query) -> Filters:
        return Filters(
            freshness=bool(query.period),
            country=bool(query.language) and region(query).upper() == query.country,  # only as in de-AT
            language=True,
            category=True,
            safe_search=True,
        )

    def escape(self, text: str) -> str:
        return quote_commands(text, _COMMAND)

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        locale = query.language and "-".join(filter(None, (query.language, region(query).upper())))
        parameters = {
            "q": query.text,
            "format": "json",
            "pageno": page + 1 if page else None,
            "categories": query.category,
            "language": locale,
            "time_range": covering_period(query),
            "safesearch": _SAFE_SEARCH.get(query.safe_search or ""),
        }
        # An instance's limiter refuses any request without these two. A named language would bias the search.
        headers = {"Accept": "application/json, text/html;q=0.9", "Accept-Language": locale or "*"}
        return self.address.get(self.endpoint, parameters, headers)

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        found = results(reply.data.get("results"), _read_row)
        # SearXNG answers 200 even when no engine could be reached.
        return None if not found and reply.data.get("unresponsive_engines") else found

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        if isinstance(engines := reply.data.get("unresponsive_engines"), list) and engines:
            said = "; ".join(": ".join(texts(engine)) for engine in engines[:20])
            return Refusal(Unavailable, "its engines failed; try later, or enable others in settings.yml", said)
        match reply.status:
            case 200 if reply.text.lstrip().startswith("<"):
                advice = "a web page came in place of JSON; check the URL, and any login proxy in front of it"
                return Refusal(Unavailable, advice)
            case 401:
                advice = "the proxy in front of it wants a login; check https://user:password@host in SEARXNG_URL"
                return Refusal(Misconfigured, advice)
            case 403:
                return Refusal(Misconfigured, "add json to search.formats in the instance's settings.yml")
            case 429:
                advice = "its limiter refused us; add this machine's address to pass_ip in limiter.toml"
                return Refusal(RateLimited, advice, retry_after=retry_after(reply))
        return super().diagnose(reply, query)


def _read_row(row: Row) -> SearchResult | None:
    return result(row.get("url"), row.get("title"), row.get("content"), row.get("publishedDate"))
