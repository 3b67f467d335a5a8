"""Tavily, with a key or on its keyless tier."""

from typing import Unpack

import httpx

from websearch_core.providers.base import ProviderOptions, choice
from websearch_core.providers.filters import Filters, wants_safe_search
from websearch_core.providers.keyed import ApiKey, FreeTierProvider
from websearch_core.providers.refusals import OUT_OF_CREDIT, REFUSED, Refusal, seconds
from websearch_core.providers.reply import Reply, Row, dig, result, results, text
from websearch_core.query import Query
from websearch_core.results import SearchResult

_TOPICS = ("news", "finance")
_MOST_INCLUDED, _MOST_EXCLUDED = 300, 150
# Tavily takes a country's English name, and refuses any that is not here.
_COUNTRY_LIST = """
AF afghanistan, AL albania, DZ algeria, AD andorra, AO angola, AR argentina, AM armenia, AU australia,
AT austria, AZ azerbaijan, BS bahamas, BH bahrain, BD bangladesh, BB barbados, BY belarus, BE belgium,
BZ belize, BJ benin, BT bhutan, BO bolivia, BA bosnia and herzegovina, BW botswana, BR brazil, BN brunei,
BG bulgaria, BF burkina faso, BI burundi, KH cambodia, CM cameroon, CA canada, CV cape verde,
CF central african republic, TD chad, CL chile, CN china, CO colombia, KM comoros, CG congo,
CR costa rica, HR croatia, CU cuba, CY cyprus, CZ czech republic, DK denmark, DJ djibouti,
DO dominican republic, EC ecuador, EG egypt, SV el salvador, GQ equatorial guinea, ER eritrea, EE estonia,
ET ethiopia, FJ fiji, FI finland, FR france, GA gabon, GM gambia, GE georgia, DE germany, GH ghana,
GR greece, GT guatemala, GN guinea, HT haiti, HN honduras, HU hungary, IS iceland, IN india, ID indonesia,
IR iran, IQ iraq, IE ireland, IL israel, IT italy, JM jamaica, JP japan, JO jordan, KZ kazakhstan,
KE kenya, KW kuwait, KG kyrgyzstan, LV latvia, LB lebanon, LS lesotho, LR liberia, LY libya,
LI liechtenstein, LT lithuania, LU luxembourg, MG madagascar, MW malawi, MY malaysia, MV maldives,
ML mali, MT malta, MR mauritania, MU mauritius, MX mexico, MD moldova, MC monaco, MN mongolia,
ME montenegro, MA morocco, MZ mozambique, MM myanmar, NA namibia, NP nepal, NL netherlands,
NZ new zealand, NI nicaragua, NE niger, NG nigeria, KP north korea, MK north macedonia, NO norway,
OM oman, PK pakistan, PA panama, PG papua new guinea, PY paraguay, PE peru, PH philippines, PL poland,
PT portugal, QA qatar, RO romania, RU russia, RW rwanda, SA saudi arabia, SN senegal, RS serbia,
SG singapore, SK slovakia, SI slovenia, SO somalia, ZA south africa, KR south korea, SS south sudan,
ES spain, LK sri lanka, SD sudan, SE sweden, CH switzerland, SY syria, TW taiwan, TJ tajikistan,
TZ tanzania, TH thailand, TG togo, TT trinidad and tobago, TN tunisia, TR turkey, TM turkmenistan,
UG uganda, UA ukraine, AE united arab emirates, GB united kingdom, US united states, UY uruguay,
UZ uzbekistan, VE venezuela, VN vietnam, YE yemen, ZM zambia, ZW zimbabwe
"""
_COUNTRIES = dict(entry.strip().split(" ", 1) for entry in _COUNTRY_LIST.split(","))


class Tavily(FreeTierProvider):
    name = "tavily"
    source_index = "tavily"
    default_endpoint = keyless_endpoint = "https://api.tavily.com/search"
    key_variables = ("TAVILY_API_KEY",)
    max_chars = 400  # newer documents say 1,500, but refusals above 400 were seen in mid-2026

    def __init__(
        self,
        *,
        api_key: ApiKey = None,
        keyless: bool = False,
        search_depth: str = "basic",
        **options: Unpack[ProviderOptions],
    ) -> None:
        super().__init__(api_key=api_key, keyless=keyless, **options)
        self.search_depth = choice(search_depth, "search_depth", ("basic", "advanced", "fast", "ultra-fast"))

    @property
    def options(self) -> dict[str, object]:
        return super().options | {"search_depth": self.search_depth}

    def filters(self, query: Query) -> Filters:
        return Filters(
            domains=len(query.include_domains) <= _MOST_INCLUDED and len(query.exclude_domains) <= _MOST_EXCLUDED,
            freshness=True,
            country=query.country in _COUNTRIES and query.category not in _TOPICS,
            language=len(query.language or "") == 2,
            category=query.category in _TOPICS,
            safe_search="fast" not in self.search_depth,
        )

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        can, included = self.filters(query), query.include_domains
        first, last = (query.dates if not query.period else None) or (None, None)
        body = {
            "query": query.text,
            "max_results": self.count(query, free=20, most=20),
            "search_depth": self.search_depth,
            "include_published_date": True,
            "topic": query.category if can.category else None,
            "time_range": query.period,
            "start_date": first and first.isoformat(),
            "end_date": last and last.isoformat(),
            "country": _COUNTRIES[query.country] if query.country and can.country else None,
            "language": query.language if can.language else None,
            "include_domains": included if 0 < len(included) <= _MOST_INCLUDED else None,
            "exclude_domains": query.exclude_domains[:_MOST_EXCLUDED] or None,
            "safe_search": (can.safe_search and wants_safe_search(query)) or None,
        }
        keyless = {"X-Tavily-Access-Mode": "keyless", "X-Client-Name": "websearch-core"}
        headers = keyless if self.keyless else {"Authorization": f"Bearer {self.key}"}
        return self.address.post(self.endpoint, body, headers)

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        return results(reply.data.get("results"), _read_row)

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        if self.keyless and (wait := seconds(dig(reply.data, "error", "retry_after_seconds"))):
            return self.allowance_spent(reply, wait)
        if reply.status in (432, 433):
            return self.allowance_spent(reply) if self.keyless else OUT_OF_CREDIT
        if reply.status == 403 and reply.data and wants_safe_search(query):
            return REFUSED  # safe search is not in every plan, and the key may be good
        return super().diagnose(reply, query)


def _read_row(row: Row) -> SearchResult | None:
    passages = text(row.get("content")).split(" [...] ")
    return result(row.get("url"), row.get("title"), passages, row.get("published_date"))
