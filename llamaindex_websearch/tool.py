"""The core's tools as LlamaIndex tools."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Unpack

from llama_index.core.tools import FunctionTool, ToolMetadata, ToolOutput
from llama_index.core.workflow import Event
from pydantic import BaseModel, ConfigDict, create_model

from websearch_core import SearchError
from websearch_core.bridge import run_sync
from websearch_core.options import SearchOptions
from websearch_core.registry import SearchLike
from websearch_core.tools import SearchTool, Tool

if TYPE_CHECKING:
    from websearch_core.research import Progress

_CONTEXT = "_workflow_context"  # not a name that a model would give an argument
_TYPES = {"string": str, "integer": int, "boolean": bool, "array": list[str]}


class ProgressEvent(Event):
    """A step of a research run or fact check, in an agent's event stream."""

    message: str
    details: dict[str, Any]


@dataclass
class _Metadata(ToolMetadata):
    def __reduce__(self) -> tuple[Any, ...]:
        # The schema's class is made at run time, so pickle cannot find it by name.
        return _metadata, (self.get_name(), self.description, self.get_parameters_dict(), self.return_direct)


class CoreTool(FunctionTool):
    def __init__(self, core: Tool, metadata: ToolMetadata | None = None) -> None:
        self.core = core
        metadata = metadata or _metadata(core.name, core.description, core.parameters)
        super().__init__(fn=self._text, async_fn=self._atext, metadata=metadata)
        if core.reports_progress:
            self.requires_context, self.ctx_param_name = True, _CONTEXT

    def call(self, /, *args: Any, **kwargs: Any) -> ToolOutput:
        return run_sync(self._output(args, kwargs))

    async def acall(self, /, *args: Any, **kwargs: Any) -> ToolOutput:
        return await self._output(args, kwargs)

    async def _output(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> ToolOutput:
        context = kwargs.pop(_CONTEXT, None)

        def report(progress: Progress) -> None:
            if context:
                context.write_event_to_stream(ProgressEvent(message=progress.message, details=progress.to_dict()))

        arguments = {self.core.argument: args[0], **kwargs} if args else kwargs
        name, raw_input = self.metadata.get_name(), {"args": args, "kwargs": kwargs}
        try:
            text, artifact = await self.core.run(arguments, report)
        except SearchError as error:
            text = self.core.explain(error)
            return ToolOutput(name, text, raw_input=raw_input, raw_output=text, is_error=True, exception=error)
        return ToolOutput(name, text, raw_input=raw_input, raw_output=artifact)

    # `fn` and `async_fn`, for code that takes the bare function out of a tool.
    def _text(self, /, *args: Any, **kwargs: Any) -> str:
        return run_sync(self._atext(*args, **kwargs))

    async def _atext(self, /, *args: Any, **kwargs: Any) -> str:
        return (await self._output(args, kwargs)).content

    def __reduce__(self) -> tuple[Any, ...]:
        # FunctionTool holds closures, which cannot be pickled.
        return CoreTool, (self.core, self.metadata)


def web_search_tool(
    search: SearchLike | None = None, *, expose: Iterable[str] = (), **options: Unpack[SearchOptions]
) -> CoreTool:
    """The `web_search` tool. Its content is compact JSON and its `raw_output` is the whole response.

    `expose` names the options that the model may set. A failed search is an output with `is_error` set.
    """
    return CoreTool(SearchTool(search, expose, **options))


def _metadata(name: str, description: str, parameters: dict[str, Any], return_direct: bool = False) -> _Metadata:
    return _Metadata(description, name, _schema(name, parameters), return_direct)


def _schema(name: str, parameters: dict[str, Any]) -> type[BaseModel]:
    """The model class that LlamaIndex wants, showing exactly the core's schema."""
    fields: dict[str, Any] = {
        field: (_TYPES[spec["type"]], ... if field in parameters["required"] else None)
        for field, spec in parameters["properties"].items()
    }
    config = ConfigDict(json_schema_extra=lambda schema: schema.update(copy.deepcopy(parameters)))
    return create_model(name, __config__=config, **fields)
