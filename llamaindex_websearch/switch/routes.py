"""From a LlamaIndex LLM to the facts that the route depends on."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from llama_index.core.llms import LLM
from llama_index.core.llms.function_calling import FunctionCallingLLM

from llamaindex_websearch.switch import private
from websearch_core.registry import SearchLike
from websearch_core.switch.routes import Route, Switch, SwitchOptions
from websearch_core.switch.toolkit import tool_name
from websearch_core.switch.vendors import Target, asks_for_search

# By class name, so that no integration has to be installed. A subclass comes before its parent.
_VENDORS = {
    "OpenAIResponses": "openai",
    "Anthropic": "anthropic",
    "GoogleGenAI": "gemini",
    "Groq": "groq",
    "Ollama": "ollama",
    "OpenAILike": "openai-like",
    "OpenAI": "openai-chat",
}
_OBSTACLES = {
    "openai-chat": "This class uses Chat Completions, which has no search tool; OpenAIResponses has one.",
    "groq": "LlamaIndex does not carry Groq's search.",
}


def route_for(
    llm: LLM,
    tools: Sequence[Any] = (),
    *,
    fallback: SearchLike | None = None,
    **options: Unpack[SwitchOptions],
) -> Route:
    """Whether this LLM would search natively beside these tools, and why. Nothing is sent."""
    switch = Switch(fallback, **options)
    if isinstance(own := getattr(llm, "switch", None), Switch):  # from with_web_search
        switch, llm = own, llm.llm  # type: ignore[attr-defined]
    switch, others = switch.beside(tools)
    return switch.route(target_of(llm, others, {}))


def target_of(llm: LLM, tools: Sequence[Any], arguments: Mapping[str, Any]) -> Target:
    classes = (cls.__name__ for cls in type(llm).__mro__)
    vendor = next((_VENDORS[name] for name in classes if name in _VENDORS), type(llm).__name__)
    return Target(
        vendor,
        str(getattr(llm, "model", None) or llm.metadata.model_name),
        private.hosts(llm, vendor),
        obstacle=_obstacle(llm, vendor),
        vertex=vendor == "gemini" and private.on_vertex(llm),
        calls_tools=_calls_tools(llm, vendor),
        other_tools=tuple(map(tool_name, tools)),
        forced_tool=bool(arguments.get("tool_required")) or arguments.get("tool_choice") not in (None, "auto"),
        has_search=hasattr(llm, "switch") or asks_for_search([*tools, arguments, *_settings(llm)]),
    )


def _settings(llm: LLM) -> list[Any]:
    """Wherever an LLM may have been built with a vendor's own tools."""
    names = ("built_in_tools", "tools", "additional_kwargs")
    return [*(getattr(llm, name, None) for name in names), private.gemini_tools(llm)]


def _calls_tools(llm: LLM, vendor: str) -> bool:
    # `metadata` comes last: it raises for a model newer than the integration, and Ollama's asks the server.
    if (declared := getattr(llm, "is_function_calling_model", None)) is not None:
        return bool(declared)
    return vendor in ("openai", "anthropic") or (
        isinstance(llm, FunctionCallingLLM) and llm.metadata.is_function_calling_model
    )


def _obstacle(llm: LLM, vendor: str) -> str:
    if vendor not in ("openai", "anthropic", "gemini"):
        return _OBSTACLES.get(vendor, "")
    if not private.can_add_native_tool(llm, vendor):
        return f"This version of {type(llm).__name__} gives the switch no way to add the vendor's search."
    reasoning = getattr(llm, "reasoning_options", None) or getattr(llm, "additional_kwargs", {}).get("reasoning") or {}
    return 'Built-in search is refused at reasoning effort "minimal".' if reasoning.get("effort") == "minimal" else ""
