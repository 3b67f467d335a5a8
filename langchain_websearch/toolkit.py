"""All four tools."""

from collections.abc import Iterable
from typing import Unpack

from langchain_core.tools import BaseTool, BaseToolkit
from pydantic import PrivateAttr

from langchain_websearch.tool import CoreTool, WebSearchTool
from websearch_core.options import SearchOptions
from websearch_core.registry import SearchLike
from websearch_core.tools import beside


class WebSearchToolkit(BaseToolkit):
    """`web_search`, `read_page`, `research_aggregate` and `fact_check`, on one search."""

    _tools: list[BaseTool] = PrivateAttr()

    def __init__(
        self,
        search: SearchLike | None = None,
        *,
        expose: Iterable[str] = (),
        **options: Unpack[SearchOptions],
    ) -> None:
        super().__init__()
        first = WebSearchTool(search, expose=expose, **options)
        self._tools = [first, *map(CoreTool, beside(first.core))]

    def get_tools(self) -> list[BaseTool]:
        return [*self._tools]
