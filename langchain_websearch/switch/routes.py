"""From a LangChain model, however it is wrapped, to the facts that the route depends on."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Unpack

from langchain_core.language_models import BaseChatModel, BaseLLM
from langchain_core.runnables import Runnable, RunnableConfig, RunnableSequence, RunnableWithFallbacks
from langchain_core.runnables.base import RunnableBindingBase
from langchain_core.runnables.configurable import DynamicRunnable

from langchain_websearch.switch import private
from websearch_core.registry import SearchLike
from websearch_core.switch.routes import Route, Switch, SwitchOptions
from websearch_core.switch.toolkit import tool_name
from websearch_core.switch.vendors import Target, asks_for_search

Model = Runnable[Any, Any]
_VENDORS = {
    "openai-chat": "openai",
    "azure-openai-chat": "openai",
    "anthropic-chat": "anthropic",
    "anthropic-bedrock-chat": "anthropic",
    "anthropic-mantle-chat": "anthropic",
    "anthropic-chat-vertexai": "anthropic",
    "chat-google-generative-ai": "gemini",
    "xai-chat": "xai",
    "groq-chat": "groq",
    "chat-ollama": "ollama",
}
_OBSTACLES = dict.fromkeys(("anthropic-bedrock-chat", "anthropic-mantle-chat"), "Claude on Bedrock has no web search.")
# Built-in search moves ChatOpenAI to the Responses API, which would refuse or drop these.
_CHAT_COMPLETIONS_ONLY = ("stop", "seed", "frequency_penalty", "presence_penalty", "logit_bias")


def route_for(
    model: Model,
    tools: Sequence[Any] = (),
    *,
    fallback: SearchLike | None = None,
    **options: Unpack[SwitchOptions],
) -> Route:
    """Whether this model would search natively beside these tools, and why. Nothing is sent."""
    routes = []

    def note(switch: Switch, chat_model: Model, arguments: dict[str, Any]) -> Model:
        if isinstance(own := getattr(chat_model, "switch", None), Switch):  # from with_web_search
            return each_chat_model(chat_model.wrapped, None, arguments, partial(note, own))  # type: ignore[attr-defined]
        switch, others = switch.beside([*(arguments.get("tools") or ()), *tools])
        routes.append(switch.route(target_of(chat_model, arguments | {"tools": others})))
        return chat_model

    each_chat_model(model, None, {}, partial(note, Switch(fallback, **options)))
    return routes[0]


def each_chat_model(
    model: Model,
    config: RunnableConfig | None,
    arguments: dict[str, Any],
    swap: Callable[[Model, dict[str, Any]], Model],
) -> Model:
    """The same wrappers around `swap(chat model, its bound arguments)`. The original is left as it is."""
    if isinstance(model, RunnableWithFallbacks):
        first, *rest = (each_chat_model(member, config, arguments, swap) for member in model.runnables)
        return model.model_copy(update={"runnable": first, "fallbacks": rest})
    if isinstance(model, RunnableBindingBase):
        inner = {**(config or {}), "configurable": _configurable(model.config) | _configurable(config)}
        bound = each_chat_model(model.bound, RunnableConfig(**inner), {**model.kwargs, **arguments}, swap)  # type: ignore[typeddict-item]
        return model.model_copy(update={"bound": bound, "kwargs": {}})
    if isinstance(model, DynamicRunnable):
        return each_chat_model(model.prepare(config)[0], config, arguments, swap)
    if chosen := private.configured(model, config):
        return each_chat_model(chosen, config, arguments, swap)
    if not isinstance(model, Runnable) or isinstance(model, RunnableSequence | BaseLLM):
        raise TypeError(
            f"expected a chat model, such as init_chat_model(name) returns, not {type(model).__name__}. "
            "Add search first, then a prompt, a parser or with_structured_output."
        )
    return swap(model, arguments)


def _configurable(config: RunnableConfig | None) -> dict[str, Any]:
    return (config or {}).get("configurable") or {}


def target_of(model: Model, arguments: Mapping[str, Any]) -> Target:
    kind = private.llm_type(model)
    vendor = _VENDORS.get(kind, kind)
    names = (getattr(model, field, None) for field in ("model_name", "model", "model_id", "deployment_name"))
    binds = getattr(type(model), "bind_tools", BaseChatModel.bind_tools) is not BaseChatModel.bind_tools
    return Target(
        vendor,
        next((name for name in (arguments.get("model"), *names) if name and isinstance(name, str)), kind),
        private.hosts(model, vendor),
        obstacle=_responses_obstacle(model, arguments) if vendor in ("openai", "xai") else _OBSTACLES.get(kind, ""),
        vertex=vendor == "gemini" and private.on_vertex(model),
        calls_tools=binds and (getattr(model, "profile", None) or {}).get("tool_calling") is not False,
        other_tools=tuple(map(tool_name, arguments["tools"])),
        forced_tool=arguments.get("tool_choice") not in (None, False, "auto"),
        json_output=bool(arguments.get("response_format"))
        or _setting(model, arguments, "response_mime_type") == "application/json",
        has_search=hasattr(model, "switch") or asks_for_search([arguments, model, getattr(model, "model_kwargs", {})]),
    )


def _setting(model: Model, arguments: Mapping[str, Any], name: str) -> Any:
    return arguments.get(name) or getattr(model, name, None) or getattr(model, "model_kwargs", {}).get(name)


def _responses_obstacle(model: Model, arguments: Mapping[str, Any]) -> str:
    uses_responses = getattr(model, "use_responses_api", None)
    if uses_responses is False:
        return "With use_responses_api=False requests go to Chat Completions, which has no search tool."
    reasoning = _setting(model, arguments, "reasoning") or {}
    if "minimal" in (reasoning.get("effort"), _setting(model, arguments, "reasoning_effort")):
        return 'Built-in search is refused at reasoning effort "minimal".'
    for name in () if uses_responses else _CHAT_COMPLETIONS_ONLY:
        if arguments.get(name) is not None or getattr(model, name, None) is not None:
            return f"Built-in search needs the Responses API, which does not take {name}."
    return ""
