"""The `web_search` tool."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, Any, Unpack

from websearch_core.domains import narrow, parse_domains
from websearch_core.errors import InvalidQuery
from websearch_core.options import SearchOptions, Settings, suggest
from websearch_core.query import PERIOD_DAYS
from websearch_core.registry import SearchLike
from websearch_core.results import SearchResponse
from websearch_core.text import shorten
from websearch_core.tools.base import Tool, ToolReply

if TYPE_CHECKING:
    from websearch_core.research.progress import OnProgress

MAX_QUERY = 400
MOST_RESULTS = 20  # what a model may ask for when the developer has set no number
FILTERS = ("freshness", "include_domains", "category")
EXPOSABLE: dict[str, dict[str, Any]] = {
    "max_results": {"type": "integer"},
    "freshness": {
        "type": "string",
        "enum": list(PERIOD_DAYS),
        "description": "Only for recent events. Leave it out otherwise: it hides undated pages.",
    },
    "include_domains": {
        "type": "array",
        "items": {"type": "string"},
        "description": "Only when the user names sites.",
    },
    "category": {"type": "string", "description": '"news" for news reports; otherwise leave it out.'},
    "multi": {"type": "boolean", "description": "Ask every engine: slower, more thorough."},
    "provider": {"type": "string"},
}
_QUOTED = re.compile(r"""["“„«「]([^"“”«»「」]+)["”“»」]|'([^']+)'""")


class SearchTool(Tool):
    name = "web_search"
    description = (
        "Search the web for current or unfamiliar facts. "
        "Returns today's date and results with id, title, url, date and snippets."
    )
    argument = "query"
    example = "your search words"

    def __init__(
        self, search: SearchLike | None = None, expose: Iterable[str] = (), **options: Unpack[SearchOptions]
    ) -> None:
        super().__init__(search, **options)
        self.expose = tuple(expose.replace(",", " ").split() if isinstance(expose, str) else expose)
        for name in self.expose:
            if name not in EXPOSABLE:
                raise InvalidQuery(f"cannot expose {name!r}. {suggest(name, EXPOSABLE)}")

    def _optional(self) -> dict[str, Any]:
        offered = {name: {**EXPOSABLE[name]} for name in self.expose}
        if "provider" in offered:
            offered["provider"]["enum"] = list(dict.fromkeys(p.name for p in self.search.get().providers))
        return offered

    async def _run(self, texts: list[str], others: dict[str, Any], on_progress: OnProgress | None) -> ToolReply:
        query, notes = shorten(texts[0], MAX_QUERY), []
        if query != texts[0]:
            notes.append(f"The query was shortened to {len(query)} characters.")
        if len(texts) > 1:
            notes.append(f"Only the first of {len(texts)} queries was searched; make one call for each.")
        chosen = self._choices(others, notes) if self.expose and others else {}
        response = await self._search_until_found(query, chosen, notes)
        response.notes[:0] = notes
        return ToolReply.of(response)

    async def _search_until_found(self, query: str, chosen: dict[str, Any], notes: list[str]) -> SearchResponse:
        """When nothing is found, undo what the model added: its quotes, then its filters."""
        web = self.search.get()
        response = await web.asearch(query, **self.options | chosen)
        attempts = response.attempts
        if not response.results and (quoted := _QUOTED.fullmatch(query)) and (bare := quoted[1] or quoted[2]).strip():
            notes.append("The exact phrase matched nothing, so it was searched without quotes.")
            response = await web.asearch(query := bare, **self.options | chosen)
            attempts = attempts + response.attempts
        if filters := ", ".join(f"{name}={_shown(chosen[name])}" for name in FILTERS if name in chosen):
            if response.results:
                notes.append(f"Filter applied: {filters}.")
            else:
                notes.append(f"Nothing matched {filters}, so it was searched without that filter.")
                unfiltered = {name: value for name, value in chosen.items() if name not in FILTERS}
                response = await web.asearch(query, **self.options | unfiltered)
                attempts = attempts + response.attempts
        response.attempts = attempts
        return response

    def _choices(self, others: dict[str, Any], notes: list[str]) -> dict[str, Any]:
        """The exposed arguments that the model gave, within what the developer set."""
        if "start_date" in others or "end_date" in others:  # explicit dates win over a period
            first, last = others.get("start_date", "1990-01-01"), others.get("end_date", date.today())
            others["freshness"] = f"{str(first)[:10]}to{str(last)[:10]}"
        fixed, chosen = self._settings, {}
        for name in self.expose:
            try:
                if name in others and (value := _within(fixed, name, others[name])) is not None:
                    chosen[name] = value
            except InvalidQuery as error:
                notes.append(f"{name} was ignored: {shorten(str(error), 150)}.")
        return chosen


def _within(fixed: Settings, name: str, value: Any) -> object:
    if name == "provider":
        return str(value)
    if name == "include_domains":
        return narrow(fixed.include_domains, parse_domains(value, name))
    asked = Settings().updated({name: value})
    if name == "max_results":
        return min(asked.max_results, fixed.max_results if name in fixed.given else MOST_RESULTS)
    if name == "category" and fixed.category not in (None, asked.category):
        raise InvalidQuery(f"it is fixed at {fixed.category}")
    if name == "freshness" and (allowed := fixed.query("").dates) and (wanted := asked.query("").dates):
        first, last = max(allowed[0], wanted[0]), min(allowed[1], wanted[1])
        if first > last or (first, last) == allowed != wanted:
            raise InvalidQuery(f"it is fixed at {fixed.freshness}")
        return asked.freshness if (first, last) == wanted else f"{first}to{last}"
    return getattr(asked, name)


def _shown(value: object) -> str:
    return shorten(" ".join(value), 100) if isinstance(value, tuple) else str(value)
