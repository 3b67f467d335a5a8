"""The switch as an agent."""

from collections.abc import Sequence
from contextlib import aclosing
from typing import Any

from llama_index.core.agent.workflow import (
    AgentInput,
    AgentOutput,
    AgentStream,
    FunctionAgent,
    ToolCallResult,
)
from llama_index.core.llms import ChatMessage
from llama_index.core.memory import BaseMemory
from llama_index.core.tools import AsyncBaseTool, ToolMetadata, ToolOutput, ToolSelection
from llama_index.core.workflow import Context, Event
from pydantic import BaseModel, Field

from llamaindex_websearch.switch.exchange import ChatExchange, tool_message
from llamaindex_websearch.switch.report import calls_in, result_of, result_record
from llamaindex_websearch.tool import web_search_tool
from websearch_core.bridge import run_sync
from websearch_core.registry import SearchLike
from websearch_core.switch import prompts
from websearch_core.switch.evidence import RECORD, RouteKind
from websearch_core.switch.exchange import Searching
from websearch_core.switch.routes import Switch, SwitchOptions
from websearch_core.switch.toolkit import SEARCH, Slot, tool_name
from websearch_core.switch.turn import Call


class SearchEvent(Event):
    """A search, on either route, in an agent's event stream."""

    query: str
    route: RouteKind


class WebSearchAgent(FunctionAgent):
    """A `FunctionAgent` with web search: the LLM's own where it has one, else `fallback`.

    It takes `mode`, `include_domains`, `exclude_domains`, `country` and `max_searches` as well.
    """

    switch: Switch = Field(exclude=True, repr=False)

    def __init__(self, *args: Any, fallback: SearchLike | None = None, **keywords: Any) -> None:
        options = {name: keywords.pop(name) for name in SwitchOptions.__annotations__ if name in keywords}
        super().__init__(*args, switch=Switch(fallback, **options), **keywords)
        # An AgentWorkflow looks for the tool to run in this list, not through the agent's methods.
        self.tools = [*map(self.switch.restrict, self.tools or ())]
        if SEARCH not in map(tool_name, self.tools):
            self.tools.append(_SearchSlot(self.switch))

    async def take_step(
        self, ctx: Any, llm_input: list[ChatMessage], tools: Sequence[AsyncBaseTool], memory: BaseMemory
    ) -> AgentOutput:
        scratchpad: list[ChatMessage] = await ctx.store.get(self.scratchpad_key, default=[])
        self.switch.require_restricted(tools)  # a tool_retriever's are not
        while True:
            exchange = await self._ask(ctx, [*llm_input, *scratchpad], tools)
            searches = exchange.search_calls
            refusals = exchange.turn.refusals(searches, self.switch.max_searches)
            admitted = [call for call, refusal in zip(searches, refusals, strict=True) if not refusal]
            response = exchange.finished([*searches, *exchange.other_calls])
            scratchpad += [response.message, *(tool_message(refusal) for refusal in refusals if refusal)]
            calls = [*admitted, *exchange.other_calls]
            if calls or not searches:  # with every call refused, the workflow would take this for the answer
                break
        for query in filter(None, (call.query for call in admitted)):
            ctx.write_event_to_stream(SearchEvent(query=query, route="fallback"))
        await ctx.store.set(self.scratchpad_key, scratchpad)
        return AgentOutput(
            response=response.message,
            tool_calls=_selections(calls),
            raw=_raw(response.raw),
            current_agent_name=self.name,
        )

    async def handle_tool_call_results(self, ctx: Context, results: list[ToolCallResult], memory: BaseMemory) -> None:
        start = len(await ctx.store.get(self.scratchpad_key, default=[]))
        await super().handle_tool_call_results(ctx, results, memory)
        scratchpad: list[ChatMessage] = await ctx.store.get(self.scratchpad_key)
        for message, ran in zip(scratchpad[start:], results, strict=False):
            if message.role == "tool":
                call = Call(ran.tool_id, ran.tool_name, ran.tool_kwargs)
                message.additional_kwargs[RECORD] = result_record(result_of(call, ran.tool_output))
        await ctx.store.set(self.scratchpad_key, scratchpad)

    async def _ask(self, ctx: Any, messages: list[ChatMessage], tools: Sequence[AsyncBaseTool]) -> ChatExchange:
        arguments: dict[str, Any] = {"allow_parallel_tool_calls": self.allow_parallel_tool_calls}
        if self.initial_tool_choice is not None and messages[-1].role == "user":
            arguments["tool_choice"] = self.initial_tool_choice
        exchange = ChatExchange(self.switch, self.llm, messages, tools, arguments, streaming=self.streaming)
        ctx.write_event_to_stream(AgentInput(input=messages, current_agent_name=self.name))
        async with aclosing(exchange.step()) as pieces:
            async for piece in pieces:
                if isinstance(piece, Searching):
                    ctx.write_event_to_stream(SearchEvent(query=piece.query, route="native"))
                    continue
                ctx.write_event_to_stream(
                    AgentStream(
                        delta=piece.delta or "",
                        response=piece.message.content or "",
                        tool_calls=_selections(calls_in(piece.message)),
                        raw=_raw(piece.raw),
                        current_agent_name=self.name,
                        thinking_delta=piece.additional_kwargs.get("thinking_delta"),
                    )
                )
        return exchange


class _SearchSlot(AsyncBaseTool, Slot):
    def __init__(self, switch: Switch) -> None:
        self.switch = switch

    @property
    def metadata(self) -> ToolMetadata:
        return ToolMetadata("Search the web.", SEARCH)

    def call(self, /, *args: Any, **kwargs: Any) -> ToolOutput:
        return run_sync(self.acall(*args, **kwargs))

    async def acall(self, /, *args: Any, **kwargs: Any) -> ToolOutput:
        if tool := self.switch.tool(web_search_tool):
            return await tool.acall(*args, **kwargs)
        return ToolOutput(SEARCH, prompts.NO_FALLBACK, raw_input=kwargs, is_error=True)


def _selections(calls: Sequence[Call]) -> list[ToolSelection]:
    return [ToolSelection(tool_id=call.id, tool_name=call.name, tool_kwargs=call.arguments) for call in calls]


def _raw(raw: Any) -> Any:
    return raw.model_dump(warnings=False) if isinstance(raw, BaseModel) else raw
