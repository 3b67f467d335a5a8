"""`with_web_search`: a chat model that searches by itself, on either route."""

from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import aclosing
from typing import Any, Unpack

from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, convert_to_messages
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.prompt_values import PromptValue
from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import ensure_config
from pydantic import Field, SkipValidation

from langchain_websearch.switch.chunks import reply_chunks, whole_reply
from langchain_websearch.switch.exchange import ChatExchange
from langchain_websearch.switch.routes import Model, each_chat_model
from websearch_core.registry import SearchLike
from websearch_core.switch.exchange import inline, now
from websearch_core.switch.routes import Switch, SwitchOptions

Announce = Callable[[str], None]


def with_web_search(
    model: Model, fallback: SearchLike | None = None, **options: Unpack[SwitchOptions]
) -> BaseChatModel:
    """This model with web search: its own where it has one, else `fallback`. The original is not changed."""
    return SearchingChatModel(wrapped=model, switch=Switch(fallback, **options))


class SearchingChatModel(BaseChatModel):
    """It starts no run of its own, so callbacks and traces see each real request and search once."""

    wrapped: SkipValidation[Any]
    switch: Switch = Field(repr=False, exclude=True)
    announce: Announce | None = Field(default=None, repr=False, exclude=True)
    """Set by the middleware, whose agent runs the searches and is told of native ones through this."""

    @property
    def _llm_type(self) -> str:
        return "with-web-search"

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Runnable[LanguageModelInput, AIMessage]:
        return self.bind(tools=list(tools), **kwargs)

    def invoke(self, input: LanguageModelInput, config: RunnableConfig | None = None, **kwargs: Any) -> AIMessage:
        return self._routed(config, kwargs).invoke(input, config)

    async def ainvoke(
        self, input: LanguageModelInput, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AIMessage:
        return await self._routed(config, kwargs).ainvoke(input, config)

    def stream(
        self, input: LanguageModelInput, config: RunnableConfig | None = None, **kwargs: Any
    ) -> Iterator[AIMessageChunk]:
        yield from self._routed(config, kwargs).stream(input, config)  # type: ignore[misc]

    async def astream(
        self, input: LanguageModelInput, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AsyncIterator[AIMessageChunk]:
        async for chunk in self._routed(config, kwargs).astream(input, config):
            yield chunk  # type: ignore[misc]

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **kwargs: Any,
    ) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=self.invoke(messages, stop=stop, **kwargs))])

    def _routed(self, config: RunnableConfig | None, kwargs: dict[str, Any]) -> Runnable[Any, AIMessage]:
        """Every model is routed now, so that one with no search is found before it is the last resort."""

        def route(model: Model, arguments: dict[str, Any]) -> Model:
            if isinstance(model, SearchingChatModel) and model.switch is self.switch:
                return each_chat_model(model.wrapped, config, arguments, route)
            return _RoutedCall(ChatExchange.routed(self.switch, model, arguments), self.announce)

        given = {name: value for name, value in kwargs.items() if value is not None}
        return each_chat_model(self.wrapped, ensure_config(config), given, route)


class _RoutedCall(Runnable[LanguageModelInput, AIMessage]):
    """Takes one chat model's place inside its wrappers."""

    def __init__(self, start: Callable[..., ChatExchange], announce: Announce | None) -> None:
        self.start, self.announce = start, announce

    def invoke(self, input: LanguageModelInput, config: RunnableConfig | None = None, **kwargs: Any) -> AIMessage:
        return now(self._reply(self.start(_messages(input), config, blocking=True)))

    async def ainvoke(
        self, input: LanguageModelInput, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AIMessage:
        return await self._reply(self.start(_messages(input), config))

    def stream(
        self, input: LanguageModelInput, config: RunnableConfig | None = None, **kwargs: Any
    ) -> Iterator[AIMessage]:
        return inline(reply_chunks(self.start(_messages(input), config, blocking=True, streaming=True)))

    async def astream(
        self, input: LanguageModelInput, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AsyncIterator[AIMessage]:
        async with aclosing(reply_chunks(self.start(_messages(input), config, streaming=True))) as chunks:
            async for chunk in chunks:
                yield chunk

    async def _reply(self, exchange: ChatExchange) -> AIMessage:
        return await (exchange.agent_step(self.announce) if self.announce else whole_reply(exchange))


def _messages(input: LanguageModelInput) -> list[BaseMessage]:
    if isinstance(input, PromptValue):
        return input.to_messages()
    return convert_to_messages([input] if isinstance(input, str | BaseMessage) else input)
