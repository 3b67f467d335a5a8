"""The private attributes of LangChain that the switch reads. If one moves, the route is the fallback."""

from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig

from websearch_core.switch.private import attribute, hosts_at

_OPENAI = ("root_client.base_url", "root_async_client.base_url")
_BASE_URLS = {
    "openai": _OPENAI,
    "xai": _OPENAI,
    "anthropic": ("_client.base_url",),
    "gemini": ("client._api_client._http_options.base_url",),
    "groq": ("client._client.base_url", "async_client._client.base_url"),
}


def llm_type(model: object) -> str:
    return str(attribute(model, "_llm_type") or type(model).__name__)


def hosts(model: object, vendor: str) -> tuple[str, ...]:
    return hosts_at(model, _BASE_URLS.get(vendor, ()))


def on_vertex(model: object) -> bool:
    return bool(attribute(model, "client._api_client.vertexai"))


def configured(model: Runnable[Any, Any], config: RunnableConfig | None) -> Runnable[Any, Any] | None:
    """The model that a configurable `init_chat_model` stands for in this run; None for anything else."""
    resolve = getattr(model, "_model", None) if type(model).__name__ == "_ConfigurableModel" else None
    return resolve(config) if resolve else None
