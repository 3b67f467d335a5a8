"""The steps of a model call, in LlamaIndex's terms."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from typing import Any

from llama_index.core.base.llms.types import CitationBlock, ContentBlock, TextBlock, ToolCallBlock
from llama_index.core.llms import LLM, ChatMessage, ChatResponse
from llama_index.core.tools import BaseTool

from llamaindex_websearch.switch import private
from llamaindex_websearch.switch.history import for_request
from llamaindex_websearch.switch.report import RawReply, plain, result_of, result_record, turn_of
from llamaindex_websearch.switch.routes import target_of
from llamaindex_websearch.tool import web_search_tool
from websearch_core.bridge import run_sync
from websearch_core.errors import InvalidQuery
from websearch_core.switch.evidence import RECORD
from websearch_core.switch.exchange import Exchange, Plan, Searching, each
from websearch_core.switch.replies import ClaudeStream, json_object
from websearch_core.switch.routes import Switch
from websearch_core.switch.turn import Call, Reply, Result

_ONLY_WITH_TOOLS = ("tool_choice", "tool_required", "allow_parallel_tool_calls")


class ChatExchange(Exchange[ChatResponse]):
    """It passes on the LLM's stream. `finished()` is the whole of its latest reply."""

    def __init__(
        self,
        switch: Switch,
        llm: LLM,
        messages: Sequence[ChatMessage],
        tools: Sequence[BaseTool],
        arguments: dict[str, Any],
        *,
        blocking: bool = False,
        streaming: bool = False,
    ) -> None:
        adopted, tools = switch.beside(tools)
        switch.require_restricted(tools)
        target = target_of(llm, tools, arguments)
        super().__init__(adopted, target, adopted.require(target), tools, turn_of(messages))
        if tools and not target.calls_tools:
            raise InvalidQuery(
                f"{target.model} is not marked as calling tools, so it can have web search but no other tool. "
                "If it can call them, build it with is_function_calling_model=True."
            )
        self.llm, self.arguments = llm, arguments
        self.blocking, self.streaming = blocking, streaming
        self.messages = [*messages]
        self.response = ChatResponse(message=ChatMessage(role="assistant"))
        self._blocks: list[Any] = []  # the latest reply as the vendor sent it

    async def send(self, plan: Plan) -> AsyncGenerator[ChatResponse | Searching, None]:
        before, claude = self._blocks if self.paused else [], ClaudeStream()
        llm = private.tapped(self.llm, before, claude) if self.target.vendor == "anthropic" else self.llm
        reply = await self._request(llm, plan)
        raw = RawReply()
        response = ChatResponse(message=ChatMessage(role="assistant")) if self.streaming else reply
        if not self.streaming:
            raw.add(response.raw)
        async for response in each(reply if self.streaming else ()):
            blocks, beside = (claude.blocks[-1:], {}) if claude.blocks else raw.add(response.raw)
            for query in self.watcher.feed(blocks, **beside) if self.native else ():
                yield Searching(query)
            yield response
        self._blocks = raw.blocks = [*before, *(claude.blocks or raw.blocks)]
        text, found = raw.read(response.message)
        earlier = self.response.message.blocks if self.paused else []
        self.response = _with_blocks(response, _one_text([*earlier, *response.message.blocks], text))
        self.paused = "pause_turn" in (
            claude.stop_reason,
            isinstance(response.raw, dict) and response.raw.get("stop_reason"),
        )
        self.reply = Reply(
            text, self._calls(response) if self.tools or plan.offer_search or self.turn.outputs else [], found
        )

    def ask_for(self, call: Call) -> None:
        self.response = ChatResponse(message=ChatMessage(role="assistant", blocks=[_call_block(call)]))
        self.reply = Reply("", [call])

    async def run(self, calls: Sequence[Call]) -> list[Result]:
        tool = self.switch.tool(web_search_tool)
        assert tool is not None

        async def together() -> list[Result]:
            outputs = await asyncio.gather(*(tool.acall(**call.arguments) for call in calls))
            return list(map(result_of, calls, outputs))

        return run_sync(together()) if self.blocking else await together()

    def carry_on(self, results: Sequence[Result]) -> None:
        self.messages += [self.response.message, *map(tool_message, results)]

    def finished(self, calls: Sequence[Call]) -> ChatResponse:
        """The latest reply with its evidence, making only these calls."""
        message = self.response.message
        blocks, extras = message.blocks, message.additional_kwargs
        if len(calls) < len(self.reply.calls):
            blocks = [
                *(block for block in blocks if not isinstance(block, ToolCallBlock)),
                *map(_call_block, calls),
            ]
            extras = {name: value for name, value in extras.items() if name != "tool_calls"}
        extras = extras | {RECORD: self.record(final=not calls)}
        return self.response.model_copy(
            update={"message": ChatMessage(role="assistant", blocks=blocks, additional_kwargs=extras)}
        )

    async def _request(self, llm: LLM, plan: Plan) -> Any:
        messages = for_request(self.messages, self, plan)
        tools = self.offered(plan, web_search_tool)
        method = ("" if self.blocking else "a") + ("stream_chat" if self.streaming else "chat")
        if not tools:
            request = {k: v for k, v in self.arguments.items() if k not in _ONLY_WITH_TOOLS} | {"messages": messages}
        elif self.native:
            request = private.chat_arguments(llm, tools, chat_history=messages, **self.arguments)
        else:
            method += "_with_tools"
            request = {
                "allow_parallel_tool_calls": True,
                **self.arguments,
                "tools": tools,
                "chat_history": messages,
            }
        if self.native:
            request = self._with_native_search(request, plan)
        elif plan.arguments:
            request["extra_body"] = plan.arguments
        reply = getattr(llm, method)(**request)
        return reply if self.blocking else await reply

    def _with_native_search(self, request: dict[str, Any], plan: Plan) -> dict[str, Any]:
        tools = [*(request.get("tools") or ()), *([plan.native_tool] if plan.native_tool else ())]
        if self.target.vendor == "gemini":
            config = {"tools": [*private.gemini_tools(self.llm), *tools], **plan.arguments}
            return request | {"generation_config": request.get("generation_config", {}) | config}
        if "include" in plan.arguments:  # the argument replaces the LLM's own list
            own = request.get("include") or getattr(self.llm, "include", None) or ()
            request["include"] = list(dict.fromkeys([*own, *plan.arguments["include"]]))
        return request | {"tools": tools}

    def _calls(self, response: ChatResponse) -> list[Call]:
        read = getattr(self.llm, "get_tool_calls_from_response", None)
        selections = read(response, error_on_no_tool_call=False) if read else ()
        return [Call(call.tool_id, call.tool_name, json_object(plain(call.tool_kwargs))) for call in selections]


def tool_message(result: Result) -> ChatMessage:
    extras = {"tool_call_id": result.call.id, RECORD: result_record(result)}
    return ChatMessage(role="tool", content=result.text, additional_kwargs=extras)


def _call_block(call: Call) -> ToolCallBlock:
    return ToolCallBlock(tool_call_id=call.id, tool_name=call.name, tool_kwargs=call.arguments)


def _one_text(blocks: list[ContentBlock], text: str) -> list[ContentBlock]:
    """The answer as one block, which the offsets count in, and no block that only Claude would take back."""
    kept: list[ContentBlock] = []
    for block in blocks:
        if not isinstance(block, TextBlock | CitationBlock):
            kept.append(block)
        elif text:
            kept.append(TextBlock(text=text))
            text = ""
    return [*kept, TextBlock(text=text)] if text else kept


def _with_blocks(response: ChatResponse, blocks: list[ContentBlock]) -> ChatResponse:
    return response.model_copy(update={"message": response.message.model_copy(update={"blocks": blocks})})
