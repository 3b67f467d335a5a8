"""Exa, with a key or on its keyless tier."""

import re

import httpx

from websearch_core.providers.filters import Filters, one_domain_list, one_list_is_enough, wants_safe_search
from websearch_core.providers.mcp import McpFreeTierProvider, tool_output
from websearch_core.providers.refusals import REFUSED, Refusal
from websearch_core.providers.reply import MAX_ROWS, Reply, Row, result, results
from websearch_core.query import Query
from websearch_core.results import SearchResult

_MOST_DOMAINS = 1200
# A page's text can hold the rule too, so only one that a title and an address follow starts a result.
_NEXT_BLOCK = re.compile(r"\n\n---\n\n(?=Title:.*\nURL:)")
_BODY = re.compile(r"^(?:Highlights|Text):", re.M)
_FIELD = re.compile(r"^(Title|URL|Published): *(.*)", re.M)


class Exa(McpFreeTierProvider):
    name = "exa"
    source_index = "exa"
    default_endpoint = "https://api.exa.ai/search"
    keyless_endpoint = "https://mcp.exa.ai/mcp"
    key_variables = ("EXA_API_KEY",)

    def filters(self, query: Query) -> Filters:
        if self.keyless:
            return Filters()
        domains, news = one_list_is_enough(query, _MOST_DOMAINS), query.category == "news"
        return Filters(domains=domains, freshness=True, country=True, category=news, safe_search=True)

    def request(self, query: Query, page: int = 0) -> httpx.Request:
        count = self.count(query, free=10, most=100)
        if self.keyless:
            return self.call_tool("web_search_exa", {"query": query.text, "numResults": count})
        included, excluded = one_domain_list(query, _MOST_DOMAINS)
        first, last = query.dates or (None, None)
        body = {
            "query": query.text,
            "numResults": count,
            "contents": {"highlights": {"maxCharacters": 1500}},  # without this, rows have no text
            "startPublishedDate": first and f"{first}T00:00:00.000Z",
            "endPublishedDate": f"{last}T23:59:59.999Z" if last and not query.period else None,
            "userLocation": query.country,
            "includeDomains": included,
            "excludeDomains": excluded,
            "category": "news" if query.category == "news" else None,
            "moderation": wants_safe_search(query) or None,
        }
        return self.address.post(self.endpoint, body, {"x-api-key": self.key})

    def parse(self, reply: Reply, query: Query) -> list[SearchResult] | None:
        if not self.keyless:
            return results(reply.data.get("results"), _read_row)
        output = tool_output(reply).strip()
        if output.startswith("No search results found"):
            return []
        return results([_as_row(block) for block in _NEXT_BLOCK.split(output, MAX_ROWS)], _read_row)

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        if reply.status == 403 and reply.data and not self.keyless:
            return REFUSED  # its content policy or the plan; a bad key is a 401
        return super().diagnose(reply, query)


def _read_row(row: Row) -> SearchResult | None:
    passages = row.get("highlights") or row.get("summary") or row.get("text")
    return result(row.get("url"), row.get("title"), passages, row.get("publishedDate"))


def _as_row(block: str) -> Row:
    """One of the keyless tier's text blocks, in the shape of the API's rows."""
    head, *body = _BODY.split(block, 1)
    fields = {name: value for name, value in _FIELD.findall(head) if value.strip() != "N/A"}
    return {
        "url": fields.get("URL"),
        "title": fields.get("Title"),
        "publishedDate": fields.get("Published"),
        "highlights": body,
    }
