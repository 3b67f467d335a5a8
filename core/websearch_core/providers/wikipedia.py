"""Wikipedia's keyword search, or that of any other MediaWiki site."""

import re
import string
from dataclasses import replace
from typing import Unpack
from urllib.parse import quote

import httpx

from websearch_core.errors import Misconfigured, ProviderError, RateLimited
from websearch_core.keys import from_environment
from websearch_core.net.http import USER_AGENT
from websearch_core.providers.base import Provider, ProviderOptions
from websearch_core.providers.filters import Filters
from websearch_core.providers.refusals import Refusal, retry_after
from websearch_core.providers.reply import Reply, Row, result, results, text, without_html
from websearch_core.query import Query
from websearch_core.results import SearchResult
from websearch_core.routing.rate_limit import DEFAULT_PAUSE, RateLimit
from websearch_core.text import one_line, setting

_SEARCH_PATH = "/w/rest.php/v1/search/page"
_ENGLISH = "https://en.wikipedia.org"
_HOST_NAMES = {"nb": "no", "fil": "tl", "yue": "zh-yue"}
_IDENTIFY = "pass app= and contact= (your e-mail address or URL), or set WEBSEARCH_CONTACT"


class Wikipedia(Provider):
    """`app` ("name/version") and `contact` tell Wikimedia who is asking, which raises its rate limit."""

    name = "wikipedia"
    source_index = "wikipedia"
    in_fallback = False
    default_endpoint = _ENGLISH
    timeout = 3.0
    rate_limit = RateLimit(concurrency=3, per_second=4, per_minute=200)
    max_chars = 300
    operators = "no site"

    def __init__(
        self, *, app: str | None = None, contact: str | None = None, **options: Unpack[ProviderOptions]
    ) -> None:
        super().__init__(**options)
        self._follows_language = not options.get("endpoint")
        contact = setting(contact or "") or from_environment(["WEBSEARCH_CONTACT"])
        app = setting(app or "")
        agent = f"{app or USER_AGENT} {f'({contact})' if contact else ''} {USER_AGENT if app else ''}"
        self.user_agent = quote(one_line(agent), safe=f" {string.punctuation}")  # a header is ASCII
        if not contact and options.get("rate_limit") is None and self.address.origin.endswith(".wikipedia.org"):
            self.rate_limit = replace(self.rate_limit, per_minute=10)

    @property
    def endpoint(self) -> str:
        path = self.address.path.rstrip("/")
        return self.address.origin + (path if "/rest.php/" in path else path + _SEARCH_PATH)

    def shared_limit(self, query: Query) -> str:
        return self._origin(query)

    def filters(self, query: Query) -> Filters:
        language = _HOST_NAMES.get(query.language or "", query.language)
        return Filters(language=f"//{language}." in self._origin(query))

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        url = self._origin(query) + self.endpoint.removeprefix(self.address.origin)
        parameters = {"q": query.text, "limit": min(query.max_results, 100)}
        return self.address.get(url, parameters, {"User-Agent": self.user_agent})

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        folder = self.endpoint.removeprefix(self.address.origin).partition("/rest.php/")[0].removesuffix("/w")
        articles = f"{self._origin(query)}{folder}/wiki/"

        def read_row(row: Row) -> SearchResult | None:
            key = quote(text(row.get("key")), safe="(),:/", errors="replace")
            snippet = without_html(row.get("excerpt")) or row.get("description")
            return result(key and articles + key, row.get("title"), snippet)

        return results(reply.data.get("pages"), read_row)

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        pause = retry_after(reply) or DEFAULT_PAUSE
        if reply.status == 403:
            return Refusal(Misconfigured, f"our User-Agent was refused; {_IDENTIFY}")
        if reply.status == 429:
            return Refusal(RateLimited, f"too many requests; for a higher limit, {_IDENTIFY}", retry_after=pause)
        refusal = super().diagnose(reply, query)
        if refusal.kind is Misconfigured and self._origin(query) != self.address.origin:
            return Refusal(ProviderError, f"there is no Wikipedia in {query.language!r}; use another language")
        return replace(refusal, retry_after=pause) if reply.status == 503 else refusal

    def _origin(self, query: Query) -> str:
        # The language becomes part of a host name, so nothing but a language code may pass.
        if self._follows_language and query.language and re.fullmatch("[a-z]{2,3}", query.language):
            return f"https://{_HOST_NAMES.get(query.language, query.language)}.wikipedia.org"
        return self.address.origin
