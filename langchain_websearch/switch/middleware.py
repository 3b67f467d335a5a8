"""The switch for `create_agent`."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import fields
from typing import Any, Unpack

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import BaseTool, ToolException

from langchain_websearch.switch.exchange import tool_message
from langchain_websearch.switch.model import SearchingChatModel
from langchain_websearch.switch.report import reply_in, turn_of
from langchain_websearch.tool import WebSearchTool
from websearch_core.errors import missing_extra
from websearch_core.registry import SearchLike
from websearch_core.switch import prompts
from websearch_core.switch.routes import Switch, SwitchOptions
from websearch_core.switch.toolkit import SEARCH, Slot, core_of, tool_name
from websearch_core.switch.turn import Call

try:
    from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse, ToolCallRequest
except ModuleNotFoundError as error:
    raise missing_extra("WebSearchMiddleware", "langchain") from error


class WebSearchMiddleware(AgentMiddleware[Any, Any, Any]):
    """Gives an agent web search: the model's own where it has one, else `fallback`.

    Each search, on either route, is written to `stream_mode="custom"` as
    `{"type": "web_search", "query": ..., "route": ...}`.
    """

    def __init__(self, fallback: SearchLike | None = None, **options: Unpack[SwitchOptions]) -> None:
        self.switch = Switch(fallback, **options)
        self.tools = [_SearchSlot()]

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        return handler(_SwitchedRequest.of(request, self.switch))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any]:
        return await handler(_SwitchedRequest.of(request, self.switch))

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]) -> Any:
        admitted = self._admit(request)
        return admitted if isinstance(admitted, ToolMessage) else handler(admitted)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]
    ) -> Any:
        admitted = self._admit(request)
        return admitted if isinstance(admitted, ToolMessage) else await handler(admitted)

    def _admit(self, request: ToolCallRequest) -> ToolCallRequest | ToolMessage:
        tool = self.switch.tool(WebSearchTool) if isinstance(request.tool, Slot) else self.switch.restrict(request.tool)
        if tool is None or (core := core_of(tool)) is None:
            return request
        if core.name != SEARCH:
            return request.override(tool=tool)
        messages = request.state["messages"]
        last = next(index for index in reversed(range(len(messages))) if isinstance(messages[index], AIMessage))
        call = Call(request.tool_call["id"] or "", SEARCH, request.tool_call["args"])
        # Parallel calls run apart, so each works out what those before it will use up.
        calls = [other for other in reply_in(messages[last]).calls if other.name == SEARCH]
        place = next((index for index, other in enumerate(calls) if other.id == call.id), 0)
        if refusal := turn_of(messages[:last]).refusals([*calls[:place], call], self.switch.max_searches)[-1]:
            return tool_message(refusal)
        if call.query:
            request.runtime.stream_writer(_event(call.query, "fallback"))
        return request.override(tool=tool)


class _SearchSlot(BaseTool, Slot):
    name: str = SEARCH
    description: str = "Search the web."
    handle_tool_error: bool = True

    def _run(self, query: str = "") -> str:
        raise ToolException(prompts.NO_FALLBACK)


class _SwitchedRequest(ModelRequest[Any]):
    """A request that also routes any model which later middleware puts in, so their order does not matter."""

    switch: Switch

    @classmethod
    def of(cls, request: ModelRequest[Any], switch: Switch) -> "_SwitchedRequest":
        values = {field.name: getattr(request, field.name) for field in fields(request)}
        values["model"] = _routing(request, switch)
        switched = cls(**values)
        object.__setattr__(switched, "switch", switch)
        return switched

    def override(self, **overrides: Any) -> ModelRequest[Any]:
        return self.of(super().override(**overrides), self.switch)


def _routing(request: ModelRequest[Any], switch: Switch) -> BaseChatModel:
    """The request's model, routed when tools are bound: only then is structured output's among them."""
    model, writer = request.model, getattr(request.runtime, "stream_writer", lambda event: None)
    searching = SearchingChatModel.model_construct(
        wrapped=model, switch=switch, announce=lambda query: writer(_event(query, "native"))
    )

    def bind_tools(tools: Sequence[Any], **kwargs: Any) -> Any:
        if SEARCH not in map(tool_name, tools):  # other middleware took search away, or is using the model itself
            return model.bind_tools(tools, **kwargs)
        return searching.bind_tools([*map(switch.restrict, tools)], **kwargs)

    # Other middleware and the agent itself go by the model's class and profile, so it is a copy.
    stand_in = model.model_copy() if isinstance(model, BaseChatModel) else searching.model_copy()
    object.__setattr__(stand_in, "bind_tools", bind_tools)
    return stand_in


def _event(query: str, route: str) -> dict[str, str]:
    return {"type": SEARCH, "query": query, "route": route}
