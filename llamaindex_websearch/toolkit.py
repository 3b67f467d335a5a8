"""All four tools."""

from collections.abc import Iterable
from typing import Unpack

from llama_index.core.tools import FunctionTool, ToolMetadata
from llama_index.core.tools.tool_spec.base import SPEC_FUNCTION_TYPE, BaseToolSpec

from llamaindex_websearch.tool import CoreTool
from websearch_core import InvalidQuery
from websearch_core.options import SearchOptions, suggest
from websearch_core.registry import SearchLike
from websearch_core.tools import SearchTool, beside


class WebSearchToolSpec(BaseToolSpec):
    """`web_search`, `read_page`, `research_aggregate` and `fact_check`, on one search."""

    def __init__(
        self,
        search: SearchLike | None = None,
        *,
        expose: Iterable[str] = (),
        **options: Unpack[SearchOptions],
    ) -> None:
        first = SearchTool(search, expose, **options)
        self._tools = {tool.name: tool for tool in (first, *beside(first))}
        self.spec_functions = [*self._tools]

    def to_tool_list(
        self,
        spec_functions: list[SPEC_FUNCTION_TYPE] | None = None,
        func_to_metadata_mapping: dict[str, ToolMetadata] | None = None,
    ) -> list[FunctionTool]:
        tools: list[FunctionTool] = []
        for spec in spec_functions or self.spec_functions:
            if (name := spec if isinstance(spec, str) else spec[0]) not in self._tools:
                raise InvalidQuery(f"there is no tool {name!r}. {suggest(name, self._tools)}")
            tools.append(CoreTool(self._tools[name], (func_to_metadata_mapping or {}).get(name)))
        return tools
