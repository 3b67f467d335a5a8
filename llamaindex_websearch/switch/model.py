"""`with_web_search`: an LLM that searches by itself, on either route."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import Any, Unpack

from llama_index.core.base.llms.types import (
    ChatResponseAsyncGen,
    ChatResponseGen,
    CompletionResponseAsyncGen,
    CompletionResponseGen,
)
from llama_index.core.llms import LLM, ChatMessage, ChatResponse, CompletionResponse, LLMMetadata
from llama_index.core.llms.function_calling import FunctionCallingLLM
from llama_index.core.tools import BaseTool, ToolSelection
from pydantic import Field

from llamaindex_websearch.switch.exchange import ChatExchange
from llamaindex_websearch.switch.report import calls_in
from websearch_core.registry import SearchLike
from websearch_core.switch.exchange import Searching, inline, now
from websearch_core.switch.routes import Switch, SwitchOptions


def with_web_search(
    llm: LLM, fallback: SearchLike | None = None, **options: Unpack[SwitchOptions]
) -> FunctionCallingLLM:
    """This LLM with web search: its own where it has one, else `fallback`. The original is not changed."""
    return SearchingLLM(llm=llm, switch=Switch(fallback, **options), system_prompt=llm.system_prompt)


class SearchingLLM(FunctionCallingLLM):
    """It fires no events of its own, so callbacks and traces see each real request and search once."""

    llm: LLM = Field(exclude=True, repr=False)  # some LLMs show their key
    switch: Switch = Field(exclude=True, repr=False)

    @property
    def metadata(self) -> LLMMetadata:
        return self.llm.metadata

    def chat(self, messages: Sequence[ChatMessage], **kwargs: Any) -> ChatResponse:
        return now(_last(self._responses(messages, kwargs, blocking=True)))

    async def achat(self, messages: Sequence[ChatMessage], **kwargs: Any) -> ChatResponse:
        return await _last(self._responses(messages, kwargs))

    def stream_chat(self, messages: Sequence[ChatMessage], **kwargs: Any) -> ChatResponseGen:
        return inline(self._responses(messages, kwargs, blocking=True, streaming=True))

    async def astream_chat(self, messages: Sequence[ChatMessage], **kwargs: Any) -> ChatResponseAsyncGen:
        return self._responses(messages, kwargs, streaming=True)

    def complete(self, prompt: str, formatted: bool = False, **kwargs: Any) -> CompletionResponse:
        return _completion(self.chat([ChatMessage(prompt)], **kwargs))

    async def acomplete(self, prompt: str, formatted: bool = False, **kwargs: Any) -> CompletionResponse:
        return _completion(await self.achat([ChatMessage(prompt)], **kwargs))

    def stream_complete(self, prompt: str, formatted: bool = False, **kwargs: Any) -> CompletionResponseGen:
        return (_completion(response) for response in self.stream_chat([ChatMessage(prompt)], **kwargs))

    async def astream_complete(self, prompt: str, formatted: bool = False, **kwargs: Any) -> CompletionResponseAsyncGen:
        return (_completion(response) async for response in await self.astream_chat([ChatMessage(prompt)], **kwargs))

    def get_tool_calls_from_response(
        self, response: ChatResponse, error_on_no_tool_call: bool = True, **kwargs: Any
    ) -> list[ToolSelection]:
        calls = calls_in(response.message)
        if error_on_no_tool_call and not calls:
            raise ValueError("Expected at least one tool call, but the model made none.")
        return [ToolSelection(tool_id=c.id, tool_name=c.name, tool_kwargs=c.arguments) for c in calls]

    def _prepare_chat_with_tools(
        self,
        tools: Sequence[BaseTool],
        user_msg: str | ChatMessage | None = None,
        chat_history: list[ChatMessage] | None = None,
        verbose: bool = False,
        allow_parallel_tool_calls: bool = False,
        tool_required: bool = False,
        **kwargs: Any,
    ) -> dict[str, Any]:
        asked = [ChatMessage(user_msg) if isinstance(user_msg, str) else user_msg] if user_msg else []
        choices = {"allow_parallel_tool_calls": allow_parallel_tool_calls, "tool_required": tool_required}
        return {"messages": [*(chat_history or ()), *asked], "tools": tools, **choices, **kwargs}

    def _responses(
        self, messages: Sequence[ChatMessage], kwargs: dict[str, Any], **how: bool
    ) -> AsyncGenerator[ChatResponse, None]:
        return _stream(ChatExchange(self.switch, self.llm, messages, kwargs.pop("tools", None) or (), kwargs, **how))


async def _stream(exchange: ChatExchange) -> AsyncGenerator[ChatResponse, None]:
    """The text as it comes, each search as it starts, and last the whole reply with its evidence."""
    text = ""
    async with aclosing(exchange.answer()) as pieces:
        async for piece in pieces:
            if isinstance(piece, Searching):
                piece = ChatResponse(message=ChatMessage(), additional_kwargs={"searching": [piece.query]})
            if isinstance(piece, ChatResponse):
                text += piece.delta or ""
                yield piece.model_copy(
                    update={"message": ChatMessage(text, role="assistant"), "delta": piece.delta or ""}
                )
    yield exchange.finished(exchange.other_calls).model_copy(update={"delta": "" if exchange.streaming else None})


async def _last(responses: AsyncGenerator[ChatResponse, None]) -> ChatResponse:
    return [response async for response in responses][-1]


def _completion(response: ChatResponse) -> CompletionResponse:
    extras = response.additional_kwargs | response.message.additional_kwargs
    return CompletionResponse(
        text=response.message.content or "", delta=response.delta, raw=response.raw, additional_kwargs=extras
    )
