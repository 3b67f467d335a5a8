"""The steps of a model call, in LangChain's terms."""

from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from functools import partial
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.messages.ai import add_ai_message_chunks, add_usage
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import ensure_config, merge_configs

from langchain_websearch.switch.history import for_request
from langchain_websearch.switch.report import beside_blocks, blocks_of, reply_in, result_in, turn_of
from langchain_websearch.switch.routes import Model, target_of
from langchain_websearch.tool import WebSearchTool
from websearch_core.switch.evidence import RECORD
from websearch_core.switch.exchange import Exchange, Plan, Searching, each
from websearch_core.switch.routes import Route, Switch
from websearch_core.switch.turn import Call, Result
from websearch_core.switch.vendors import Target

_ONLY_WITH_TOOLS = ("tool_choice", "parallel_tool_calls", "strict")


class ChatExchange(Exchange[AIMessage]):
    """It passes on the model's chunks or, when not streaming, its whole replies."""

    def __init__(
        self,
        switch: Switch,
        model: Model,
        arguments: dict[str, Any],
        target: Target,
        route: Route,
        messages: list[BaseMessage],
        config: RunnableConfig | None,
        *,
        blocking: bool = False,
        streaming: bool = False,
    ) -> None:
        super().__init__(switch, target, route, arguments["tools"], turn_of(messages))
        self.model, self.blocking, self.streaming = model, blocking, streaming
        self.arguments = {name: value for name, value in arguments.items() if name != "tools"}
        self.messages = [*messages]
        self.message = AIMessage("")
        self.config = ensure_config(config)

    @classmethod
    def routed(cls, switch: Switch, model: Model, arguments: dict[str, Any]) -> "partial[ChatExchange]":
        """Choose the route now, or raise. The result starts an exchange from messages and a config."""
        adopted, tools = switch.beside(arguments.get("tools") or ())
        switch.require_restricted(tools)
        arguments = arguments | {"tools": tools}
        target = target_of(model, arguments)
        return partial(cls, adopted, model, arguments, target, adopted.require(target))

    async def send(self, plan: Plan) -> AsyncGenerator[AIMessage | Searching, None]:
        model = self._bound(plan)
        messages = for_request(self.messages, self, plan) + ([self.message] if self.paused else [])
        if self.streaming:
            chunks = []
            async for chunk in each((model.stream if self.blocking else model.astream)(messages, self.config)):
                chunks.append(chunk)
                for query in self.queries_in(chunk):
                    yield Searching(query)
                yield chunk
            message = add_ai_message_chunks(*chunks) if len(chunks) > 1 else chunks[0]
        else:
            message = (
                model.invoke(messages, self.config) if self.blocking else await model.ainvoke(messages, self.config)
            )
            yield message
        self.config.pop("run_id", None)  # it names the first request only
        self.message = _continued(self.message, message) if self.paused else message
        self.paused = message.response_metadata.get("stop_reason") == "pause_turn"
        self.reply = reply_in(self.message)

    def ask_for(self, call: Call) -> None:
        self.message = AIMessage("", tool_calls=[tool_call(call)])
        self.reply = reply_in(self.message)

    async def run(self, calls: Sequence[Call]) -> list[Result]:
        tool = self.switch.tool(WebSearchTool)
        assert tool is not None
        inputs: list[Any] = [tool_call(call) for call in calls]
        outputs = tool.batch(inputs, self.config) if self.blocking else await tool.abatch(inputs, self.config)
        return [result_in(output).of(call) for call, output in zip(calls, outputs, strict=True)]

    def carry_on(self, results: Sequence[Result]) -> None:
        self.messages += [self.message, *map(tool_message, results)]

    def queries_in(self, chunk: BaseMessage) -> list[str]:
        return self.watcher.feed(blocks_of(chunk), **beside_blocks(chunk)) if self.native else []

    async def agent_step(self, announce: Callable[[str], None]) -> AIMessage:
        """The reply for an agent, which runs the tools itself."""
        if self.native:
            self.config = merge_configs(self.config, {"callbacks": [_Listener(self, announce)]})
        async with aclosing(self.step()) as pieces:
            async for piece in pieces:
                if isinstance(piece, Searching):
                    announce(piece.query)
        calls = [*self.search_calls, *self.other_calls]
        message = self.message
        if len(calls) < len(message.tool_calls):
            message = AIMessage(
                str(message.text),
                id=message.id,
                tool_calls=[*map(tool_call, calls)],
                usage_metadata=message.usage_metadata,
            )
        metadata = message.response_metadata | {RECORD: self.record(final=not calls)}
        return message.model_copy(update={"response_metadata": metadata})

    def _bound(self, plan: Plan) -> Model:
        arguments = self.arguments | plan.arguments
        if "include" in plan.arguments:  # the argument replaces the model's own list
            own = self.arguments.get("include") or getattr(self.model, "include", None) or ()
            arguments["include"] = list(dict.fromkeys([*own, *plan.arguments["include"]]))
        if "tool_config" in plan.arguments:
            arguments["tool_config"] = dict(self.arguments.get("tool_config") or {}) | plan.arguments["tool_config"]
            if not self.target.forced_tool:  # even "auto" makes the integration drop that setting
                arguments.pop("tool_choice", None)
        tools = self.offered(plan, WebSearchTool)
        if plan.native_tool and self.target.vendor == "groq":  # its bind_tools does not know this tool
            bound: Any = self._with_tools(tools, arguments)
            return bound.bind(tools=[*bound.kwargs.get("tools", ()), plan.native_tool])  # type: ignore[no-any-return]
        return self._with_tools([*tools, plan.native_tool] if plan.native_tool else tools, arguments)

    def _with_tools(self, tools: list[Any], arguments: dict[str, Any]) -> Model:
        if not tools:
            return self.model.bind(**{k: v for k, v in arguments.items() if k not in _ONLY_WITH_TOOLS})
        # From the class, since the middleware hides this method on its copy of the model.
        bound: Model = type(self.model).bind_tools(self.model, tools, **arguments)  # type: ignore[attr-defined]
        return bound


class _Listener(BaseCallbackHandler):
    """Sees the tokens when an agent's caller streams them, so that a search is announced as it starts."""

    run_inline = True

    def __init__(self, exchange: ChatExchange, announce: Callable[[str], None]) -> None:
        self.exchange, self.announce = exchange, announce

    def on_llm_new_token(self, token: Any, *, chunk: Any = None, **kwargs: Any) -> None:
        for query in self.exchange.queries_in(chunk.message) if chunk else ():
            self.announce(query)


def tool_call(call: Call) -> ToolCall:
    return ToolCall(type="tool_call", id=call.id, name=call.name, args=call.arguments)


def tool_message(result: Result) -> ToolMessage:
    call, status = result.call, "error" if result.failed else "success"
    return ToolMessage(result.text, tool_call_id=call.id, name=call.name, status=status, artifact=result.artifact)


def _continued(paused: AIMessage, rest: AIMessage) -> AIMessage:
    """One reply from the two halves of a turn that Claude paused."""
    blocks = [*blocks_of(paused), *blocks_of(rest)]
    content = [{"type": "text", "text": block} if isinstance(block, str) else block for block in blocks if block]
    return rest.model_copy(
        update={"content": content, "usage_metadata": add_usage(paused.usage_metadata, rest.usage_metadata)}
    )
