"""The core's tools as LangChain tools."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal

from langchain_core.callbacks import adispatch_custom_event
from langchain_core.tools import BaseTool, ToolException
from pydantic import Field

from websearch_core import SearchError
from websearch_core.bridge import run_sync
from websearch_core.options import SearchOptions
from websearch_core.registry import SearchLike
from websearch_core.tools import SearchTool, Tool

if TYPE_CHECKING:
    from websearch_core.research import Progress

PROGRESS_EVENT = "web_search_progress"


class CoreTool(BaseTool):
    core: Tool = Field(exclude=True, repr=False)
    response_format: Literal["content", "content_and_artifact"] = "content_and_artifact"

    def __init__(self, core: Tool, **fields: Any) -> None:
        defaults: dict[str, Any] = {"name": core.name, "description": core.description, "handle_tool_error": True}
        super().__init__(**defaults | fields | {"core": core, "args_schema": core.parameters})

    def _to_args_and_kwargs(self, tool_input: Any, tool_call_id: str | None) -> tuple[tuple[Any], dict[str, Any]]:
        # The core repairs the arguments, so it gets them whole, whatever their names.
        return (tool_input,), {}

    def _run(self, arguments: Any) -> Any:
        return run_sync(self._arun(arguments))

    async def _arun(self, arguments: Any) -> Any:
        try:
            text, artifact = await self.core.run(arguments, _report)
        except SearchError as error:
            if not self.handle_tool_error:
                raise
            raise ToolException(self.core.explain(error)) from error
        return text if self.response_format == "content" else (text, artifact)


class WebSearchTool(CoreTool):
    """The `web_search` tool. Its content is compact JSON and its artifact is the whole response.

    Keywords are the options of a search (`max_results`, `include_domains`, …) or fields of `BaseTool`.
    `expose` names the options that the model may set. A failed search is a tool error that the model reads;
    with `handle_tool_error=False` the `SearchError` is raised.
    """

    def __init__(self, search: SearchLike | None = None, *, expose: Iterable[str] = (), **keywords: Any) -> None:
        fields, options = split_keywords(keywords, type(self).model_fields)
        # LangChain builds configured copies from the fields, and those must keep our search.
        super().__init__(fields.pop("core", None) or SearchTool(search, expose, **options), **fields)


def split_keywords(keywords: dict[str, Any], fields: Iterable[str]) -> tuple[dict[str, Any], SearchOptions]:
    """LangChain's own fields, and the rest: search options, where a misspelling is an error."""
    options: Any = {name: value for name, value in keywords.items() if name not in fields}
    return {name: value for name, value in keywords.items() if name in fields}, options


async def _report(progress: "Progress") -> None:
    """To `astream_events` and callbacks, and inside a graph to `stream_mode="custom"`."""
    event = {"type": PROGRESS_EVENT, **progress.to_dict()}
    await adispatch_custom_event(PROGRESS_EVENT, event)
    if graph := sys.modules.get("langgraph.config"):
        with suppress(RuntimeError, KeyError):  # not running in a graph
            graph.get_stream_writer()(event)
