"""The tools that go further than one search: `read_page`, `research_aggregate` and `fact_check`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from websearch_core.errors import InvalidQuery
from websearch_core.options import number
from websearch_core.text import shorten
from websearch_core.tools.base import Tool, ToolReply
from websearch_core.tools.repair import queries_in
from websearch_core.tools.search import MAX_QUERY

if TYPE_CHECKING:
    from websearch_core.research.progress import OnProgress


class ReadTool(Tool):
    name = "read_page"
    description = "Read a web page or PDF. Give a query to get the passages about it, or read a long page by part."
    argument = "url"
    example = "https://example.org/page"

    def _optional(self) -> dict[str, Any]:
        return {"query": {"type": "string"}, "part": {"type": "integer"}}

    async def _run(self, texts: list[str], others: dict[str, Any], on_progress: OnProgress | None) -> ToolReply:
        options: dict[str, Any] = self.options | {"max_tokens": self._settings.max_tokens}
        query = shorten(" ".join(queries_in(others.get("query"))), MAX_QUERY) or None
        part = int(number(others.get("part", 0), "part", 0, 100_000)) or None
        page = await self.search.get().aread(texts[0], query, part=part, **options)
        return ToolReply.of(page)


class ResearchTool(Tool):
    name = "research_aggregate"
    description = "Research a broad topic with several searches. Returns the best passages with their source ids."
    argument = "topic"
    example = "your topic"
    reports_progress = True

    def _optional(self) -> dict[str, Any]:
        return {
            "depth": {"type": "string", "enum": ["quick", "moderate", "comprehensive"]},
            "queries": {"type": "array", "items": {"type": "string"}, "description": "One for each angle."},
        }

    async def _run(self, texts: list[str], others: dict[str, Any], on_progress: OnProgress | None) -> ToolReply:
        queries = [shorten(query, MAX_QUERY) for query in texts[1:] + queries_in(others.get("queries"))]
        brief = await self.search.get().aresearch(
            shorten(texts[0], MAX_QUERY),
            depth=str(others.get("depth", "moderate")),
            queries=queries or None,
            on_progress=on_progress,
            **self.options,
        )
        return ToolReply.of(brief)


class FactCheckTool(Tool):
    name = "fact_check"
    description = "Check one factual claim against the web. Returns a verdict and quoted evidence with source ids."
    argument = "claim"
    example = "one complete statement"
    reports_progress = True

    async def _run(self, texts: list[str], others: dict[str, Any], on_progress: OnProgress | None) -> ToolReply:
        if len(texts) > 1:  # one verdict would be read as covering them all
            raise InvalidQuery(f"{len(texts)} claims were given; make one call for each.")
        return ToolReply.of(await self.search.get().afact_check(texts[0], on_progress=on_progress, **self.options))


def beside(first: Tool) -> list[Tool]:
    """The other three tools, on the same search and options as `first`."""
    tools = [ReadTool(), ResearchTool(), FactCheckTool()]
    for tool in tools:
        tool.search, tool.options = first.search, first.options
    return tools
