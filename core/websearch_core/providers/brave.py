"""Brave Search: its web and news results, and its LLM Context endpoint."""

from typing import Unpack

import httpx

from websearch_core.dates import parse_date
from websearch_core.errors import Misconfigured, ProviderError
from websearch_core.options import number
from websearch_core.providers.base import ProviderOptions, choice
from websearch_core.providers.filters import Filters, is_traditional_chinese, region
from websearch_core.providers.keyed import ApiKey, KeyedProvider
from websearch_core.providers.refusals import OUT_OF_CREDIT, Refusal, positive, seconds, too_fast
from websearch_core.providers.reply import (
    Reply,
    Response,
    Row,
    dig,
    first_list,
    result,
    results,
    text,
    texts,
    without_html,
)
from websearch_core.query import Query
from websearch_core.results import SearchResult

# Brave refuses any code that is not in its lists.
_COUNTRY_LIST = """
AR AU AT BE BR CA CL DK FI FR DE HK IN ID IT JP KR MY MX NL NZ NO CN PL PT PH RU SA ZA ES SE CH TW TR GB US
"""
_LANGUAGE_LIST = """
ar eu bn bg ca zh-hans zh-hant hr cs da nl en en-gb et fi fr gl de gu he hi hu is it jp kn ko lv lt ms ml mr
nb pl pt-br pt-pt pa ro ru sr sk sl es sv ta te th tr uk vi
"""
_MOST_RULES = 100  # they travel in the URL


class _BraveApi(KeyedProvider):
    source_index = "brave"
    key_variables = ("BRAVE_SEARCH_API_KEY", "BRAVE_API_KEY")
    max_chars = 400
    max_words = 50
    operators = "all"
    countries = frozenset(_COUNTRY_LIST.split())
    languages = frozenset(_LANGUAGE_LIST.split())

    def filters(self, query: Query) -> Filters:
        return Filters(
            domains=len(query.include_domains) + len(query.exclude_domains) <= _MOST_RULES,
            freshness=True,
            country=query.country in self.countries,
            language=_language(query) in self.languages,
            safe_search=True,
        )

    def _get(self, url: str, query: Query, parameters: dict[str, object]) -> httpx.Request:
        can = self.filters(query)
        shared = {
            "q": query.text,
            "freshness": f"p{query.period[0]}" if query.period else query.freshness,
            "country": query.country if can.country else None,
            "search_lang": _language(query) if can.language else None,
            "safesearch": query.safe_search,
            "goggles": _goggles(query),
        }
        headers = {"Accept": "application/json", "X-Subscription-Token": self.key}
        return self.address.get(url, shared | parameters, headers)

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        code = dig(reply.data, "error", "code")
        if code == "SUBSCRIPTION_TOKEN_INVALID":
            return self.bad_key
        if code in ("QUOTA_LIMITED", "USAGE_LIMIT_EXCEEDED"):
            return OUT_OF_CREDIT
        if code == "OPTION_NOT_IN_PLAN":
            # If a filter may be the cause, searches without it should go on.
            kind = ProviderError if query.category or _goggles(query) else Misconfigured
            return Refusal(kind, "your plan lacks this endpoint or filter; change the plan or the search")
        if reply.status == 429:
            # Each header holds a list, whose first number is for the limit per second.
            reset, limit = (reply.headers.get(f"x-ratelimit-{n}", "").split(",")[0] for n in ("reset", "limit"))
            rate = positive(limit) or positive(dig(reply.data, "error", "meta", "rate_limit"))
            return too_fast(reply, wait=seconds(reset) or 1.0, per_second=rate)
        return super().diagnose(reply, query)


class Brave(_BraveApi):
    name = "brave"
    default_endpoint = "https://api.search.brave.com/res/v1/web/search"
    page_size = 20

    def filters(self, query: Query) -> Filters:
        return super().filters(query)._replace(category=query.category == "news")

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        parameters: dict[str, object] = {
            "count": self.count(query, free=20, most=_page_size(query)),
            "offset": page or None,
            "extra_snippets": "true",
        }
        if query.category == "news":
            return self._get(f"{self.endpoint.removesuffix('/web/search')}/news/search", query, parameters)
        return self._get(self.endpoint, query, {**parameters, "result_filter": "web", "text_decorations": "false"})

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        data, web = reply.data, reply.data.get("web")
        lists = [web.get("results") if isinstance(web, dict) else web, data.get("results")]
        # With nothing found there is no `web` at all.
        is_answer = data.get("type") in ("search", "news") or isinstance(data.get("query"), dict)
        if lists == [None, None] and not is_answer:
            return None
        return results(first_list(lists), _read_row)

    def has_more(self, response: Response, query: Query, page: int, found: int) -> bool:
        if query.max_results <= _page_size(query) * (page + 1) or not found:
            return False
        more = dig(Reply(response).data, "query", "more_results_available")
        return found >= _page_size(query) if more is None else more is True


class BraveContext(_BraveApi):
    """Passages taken from the pages themselves, chosen by Brave for the query."""

    name = "bravecontext"
    default_endpoint = "https://api.search.brave.com/res/v1/llm/context"
    countries = _BraveApi.countries | {"GR"}
    languages = _BraveApi.languages | {"el"}

    def __init__(
        self,
        *,
        api_key: ApiKey = None,
        max_results: int | None = None,
        candidate_count: int | None = None,
        max_tokens: int | None = 4096,
        max_snippets: int | None = None,
        max_tokens_per_url: int | None = None,
        max_snippets_per_url: int | None = None,
        context_threshold_mode: str | None = None,
        **options: Unpack[ProviderOptions],
    ) -> None:
        super().__init__(api_key=api_key, **options)
        self.max_results = _up_to(50, max_results, "max_results")
        self.candidate_count = _up_to(50, candidate_count, "candidate_count")
        self.max_tokens = _up_to(32768, max_tokens, "max_tokens")
        self.max_snippets = _up_to(256, max_snippets, "max_snippets")
        self.max_tokens_per_url = _up_to(8192, max_tokens_per_url, "max_tokens_per_url")
        self.max_snippets_per_url = _up_to(100, max_snippets_per_url, "max_snippets_per_url")
        self.context_threshold_mode = context_threshold_mode and choice(
            context_threshold_mode, "context_threshold_mode", ("strict", "balanced", "lenient", "disabled")
        )

    @property
    def options(self) -> dict[str, object]:
        names = [name for name in vars(self) if name.startswith(("max_", "candidate_", "context_"))]
        return {name: value for name in names if (value := getattr(self, name))}

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        pages = self.max_results or self.count(query, free=20, most=50)
        parameters: dict[str, object] = {
            "maximum_number_of_urls": pages,
            "count": self.candidate_count or (pages if pages > 20 else None),  # Brave considers 20 unless told
            "maximum_number_of_tokens": self.max_tokens and max(self.max_tokens, 1024),  # Brave's least
            "maximum_number_of_snippets": self.max_snippets,
            "maximum_number_of_tokens_per_url": self.max_tokens_per_url,
            "maximum_number_of_snippets_per_url": self.max_snippets_per_url,
            "context_threshold_mode": self.context_threshold_mode or None,
        }
        return self._get(self.endpoint, query, parameters)

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        if not isinstance(grounding := reply.data.get("grounding"), dict):
            return None
        parts = [part for name in ("generic", "poi", "map") if (part := grounding.get(name))]
        rows = [row for part in parts for row in (part if isinstance(part, list) else [part])]

        def read_row(row: Row) -> SearchResult | None:
            # One date in several spellings, of which "392 days ago" is the least exact.
            ages = texts(dig(reply.data, "sources", text(row.get("url")), "age"))
            days = map(parse_date, sorted(ages, key=lambda age: age.endswith("ago")))
            title = row.get("title") or row.get("name")
            return result(row.get("url"), title, row.get("snippets"), next(filter(None, days), None))

        return results(rows, read_row)


def _read_row(row: Row) -> SearchResult | None:
    snippets = [without_html(snippet) for snippet in (row.get("description"), *texts(row.get("extra_snippets")))]
    published = parse_date(row.get("page_age")) or row.get("age")
    return result(row.get("url"), without_html(row.get("title")), list(dict.fromkeys(snippets)), published)


def _page_size(query: Query) -> int:
    return 50 if query.category == "news" else 20


def _language(query: Query) -> str | None:
    match query.language:
        case "zh":
            return "zh-hant" if is_traditional_chinese(query) else "zh-hans"
        case "pt":
            return "pt-pt" if region(query) == "pt" else "pt-br"
        case "en" if query.language_variant == "gb":
            return "en-gb"
        case "ja":
            return "jp"
        case "no" | "nn":
            return "nb"
    return query.language


def _goggles(query: Query) -> str | None:
    """The domain filters as ranking rules, which unlike `site:` take none of the query's 400 characters."""
    allowed = query.include_domains if len(query.include_domains) <= _MOST_RULES else ()
    rules = ["$discard", *(f"$boost,site={domain}" for domain in allowed)] if allowed else []
    rules += [f"$discard,site={domain}" for domain in query.exclude_domains[: _MOST_RULES - len(allowed)]]
    return "\n".join(rules) or None


def _up_to(most: int, value: int | None, name: str) -> int | None:
    return None if value is None else int(number(value, name, 1, most))
