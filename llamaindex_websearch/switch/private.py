"""The private attributes of LlamaIndex that the switch uses. If one moves, the route is the fallback."""

from collections.abc import AsyncIterator, Iterator, Sequence
from types import SimpleNamespace
from typing import Any

from llama_index.core.llms import LLM
from llama_index.core.tools import BaseTool

from websearch_core.switch.private import attribute, hosts_at
from websearch_core.switch.replies import ClaudeStream

_BOTH_CLIENTS = ("_client.base_url", "_aclient.base_url")
_BASE_URLS = {
    "openai": _BOTH_CLIENTS,
    "anthropic": _BOTH_CLIENTS,
    "gemini": ("_client._api_client._http_options.base_url",),
}


def hosts(llm: LLM, vendor: str) -> tuple[str, ...]:
    return hosts_at(llm, _BASE_URLS.get(vendor, ()))


def on_vertex(llm: LLM) -> bool:
    return bool(attribute(llm, "_client._api_client.vertexai"))


def can_add_native_tool(llm: LLM, vendor: str) -> bool:
    needed = ["_prepare_chat_with_tools", *(("_client", "_aclient") if vendor == "anthropic" else ())]
    return all(attribute(llm, name) for name in needed)


def gemini_tools(llm: LLM) -> list[Any]:
    """Those in its generation config. They would push every other tool out of the request."""
    return list((attribute(llm, "_generation_config") or {}).get("tools") or ())


def chat_arguments(llm: LLM, tools: Sequence[BaseTool], **kwargs: Any) -> dict[str, Any]:
    """What `chat_with_tools` would pass to `chat`, so that a vendor's tool can be added to it."""
    return dict(attribute(llm, "_prepare_chat_with_tools")(tools, **kwargs))


def tapped(llm: LLM, paused: list[dict[str, Any]], stream: ClaudeStream) -> LLM:
    """A copy of an Anthropic LLM that continues a paused turn and shows `stream` the events that it skips."""

    def continued(request: dict[str, Any]) -> dict[str, Any]:
        resumed = [{"role": "assistant", "content": paused}] if paused else []
        return request | {"messages": [*request["messages"], *resumed]}

    def watch(events: Any) -> Iterator[Any]:
        with events:
            for event in events:
                stream.feed(event.to_dict(warnings=False))
                yield event

    async def awatch(events: Any) -> AsyncIterator[Any]:
        async with events:
            async for event in events:
                stream.feed(event.to_dict(warnings=False))
                yield event

    def create(**request: Any) -> Any:
        reply = attribute(llm, "_client").messages.create(**continued(request))
        return watch(reply) if request.get("stream") else reply

    async def acreate(**request: Any) -> Any:
        reply = await attribute(llm, "_aclient").messages.create(**continued(request))
        return awatch(reply) if request.get("stream") else reply

    if not can_add_native_tool(llm, "anthropic"):
        return llm
    copy: Any = llm.model_copy()
    copy._client = SimpleNamespace(messages=SimpleNamespace(create=create))
    copy._aclient = SimpleNamespace(messages=SimpleNamespace(create=acreate))
    return copy  # type: ignore[no-any-return]
