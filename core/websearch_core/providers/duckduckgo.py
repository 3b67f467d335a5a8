"""DuckDuckGo's plain HTML page. It needs no key, is not an official API, and often refuses programs."""

import re
from typing import TYPE_CHECKING
from urllib.parse import unquote

import httpx

from websearch_core.errors import Blocked, ProviderError
from websearch_core.providers.base import Provider
from websearch_core.providers.filters import Filters, covering_period, region
from websearch_core.providers.operators import quote_commands
from websearch_core.providers.refusals import Refusal, retry_after
from websearch_core.providers.reply import Reply, Row, result, results
from websearch_core.query import Query
from websearch_core.results import SearchResult
from websearch_core.routing.rate_limit import RateLimit

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser

# Country, then language, in DuckDuckGo's own spelling. A country's first entry is its default.
_REGION_LIST = """
ar-es au-en at-de be-nl be-fr br-pt bg-bg ca-en ca-fr cl-es cn-zh co-es hr-hr cz-cs dk-da ee-et fi-fi fr-fr
de-de gr-el hk-tzh hu-hu is-is in-en id-en ie-en il-en it-it jp-jp kr-kr lv-lv lt-lt my-en mx-es nl-nl nz-en
no-no pk-en pe-es ph-en pl-pl pt-pt ro-ro ru-ru xa-ar sg-en sk-sk sl-sl za-en es-es es-ca se-sv ch-de ch-fr
tw-tzh th-en tr-tr us-en us-es ua-uk uk-en vn-en
"""
_ISO_COUNTRY = {"uk": "gb", "xa": "sa", "sl": "si"}
_ISO_LANGUAGE = {"jp": "ja", "kr": "ko", "tzh": "zh"}
_REGIONS = {
    (_ISO_COUNTRY.get(code[:2], code[:2]).upper(), _ISO_LANGUAGE.get(code[3:], code[3:])): code
    for code in _REGION_LIST.split()
}
_HOME_OF = {"en": "US", "es": "ES", "de": "DE", "fr": "FR", "nl": "NL", "zh": "CN"}
_SAFE_SEARCH = {"strict": 1, "moderate": -1, "off": -2}

# !bang goes to another site, and \word to the first result.
_COMMAND = re.compile(r"[!\\]")
_WRAPPER = re.compile(r"(?:(?:https?:)?//(?:\w+\.)?duckduckgo\.com)?/l/?\?(?:[^#]*&)?uddg=([^&#]*)")
_AD = re.compile(r"(?:https?:)?//(?:\w+\.)?duckduckgo\.com/y\.js")
# Each selector names the html page's element, then the lite page's.
_ADS = ".result--ad, .result-sponsored"
_PARTS = "a.result__a, a.result-link, .result__snippet, .result-snippet, .result__extras__url > span, .timestamp"
_CHALLENGE = "form#challenge-form, form[action*='/anomaly.js'], .anomaly-modal__modal"
_NO_RESULTS = ".result--no-result, .no-results"
_MOST_TAGS = 10_000  # a real page has under 1,000, and parsing is quadratic in their nesting
_REST = 900.0


class DuckDuckGo(Provider):
    name = "duckduckgo"
    source_index = "bing"
    default_endpoint = "https://html.duckduckgo.com/html/"
    rate_limit = RateLimit(per_second=2, per_minute=30)
    max_chars = 499
    operators = "all"
    domains_in_text = True

    @property
    def endpoint(self) -> str:
        return self.address.origin + re.sub(r"/(html|lite)$", r"/\1/", self.address.path)

    def filters(self, query: Query) -> Filters:
        country, language = _locale(query) or (None, None)
        return Filters(
            freshness=bool(query.period),
            country=country == query.country,
            language=language == query.language,
            safe_search=True,
        )

    def escape(self, text: str) -> str:
        return quote_commands(text, _COMMAND)

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        period, locale = covering_period(query), _locale(query)
        parameters = {
            "q": query.text,
            "kl": _REGIONS[locale] if locale else "wt-wt",
            "df": period and period[0],
            "kp": _SAFE_SEARCH.get(query.safe_search or ""),
        }
        return self.address.get(self.endpoint, parameters, {"Accept": "text/html"})

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        page = _page(reply)
        if rows := _rows(page):
            return results(rows, _read_row)
        return [] if page.css_first(_NO_RESULTS) and not page.css_first(_CHALLENGE) else None

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        if reply.status in (202, 403, 429) or _page(reply).css_first(_CHALLENGE):
            advice = "a bot challenge limits this address; wait 15 minutes or more, or add a provider with a key"
            return Refusal(Blocked, advice, retry_after=max(_REST, retry_after(reply) or 0))
        if 300 <= reply.status < 400:
            return Refusal(ProviderError, "it took the query for a shortcut to another site; reword it", "")
        return super().diagnose(reply, query)


def _locale(query: Query) -> tuple[str, str] | None:
    """The nearest country and language on offer. With no language field, a lone language picks a country."""
    if not (query.country or query.language):
        return None
    home = _HOME_OF.get(query.language or "")

    def fit(offer: tuple[str, str]) -> tuple[bool, ...]:
        country, language = offer
        speaks = language == query.language
        return country == query.country, speaks, speaks and country.lower() == region(query), country == home

    best = max(_REGIONS, key=fit)
    return best if any(fit(best)) else None


def _page(reply: Reply) -> "LexborHTMLParser":
    from selectolax.lexbor import LexborHTMLParser

    return LexborHTMLParser(reply.text if reply.text.count("<") <= _MOST_TAGS else "")


def _rows(page: "LexborHTMLParser") -> list[Row]:
    """The lite page has no element around a result, so each link starts one and takes what follows it."""
    while ad := page.css_first(_ADS):
        ad.decompose()
    rows: list[Row] = []
    for node in page.css(_PARTS)[:200]:
        classes, words = node.attributes.get("class") or "", " ".join(node.text()[:2000].split())
        if "result__a" in classes or "result-link" in classes:
            rows.append({"url": _target(node.attributes.get("href") or ""), "title": words})
        elif rows:
            rows[-1]["snippet" if "snippet" in classes else "date"] = words
    return [row for row in rows if not _AD.match(row["url"])]


def _target(link: str) -> str:
    return unquote(wrapped[1]) if (wrapped := _WRAPPER.match(link)) else link


def _read_row(row: Row) -> SearchResult | None:
    return result(row["url"], row["title"], row.get("snippet"), row.get("date"))
