"""A LlamaIndex LLM as the core's `llm`."""

from collections.abc import Callable
from functools import partial

from llama_index.core.llms import LLM, ChatMessage


def as_llm(model: LLM) -> Callable[[str, str], str]:
    """A function from (system, user) to text, for `LlmJudge`, `LlmReranker` and research."""
    if not isinstance(model, LLM):
        raise TypeError(f"as_llm takes a LlamaIndex LLM such as Ollama(...), not a {type(model).__name__}")
    return partial(_ask, model)


def _ask(model: LLM, system: str, user: str) -> str:
    # Sync, on the core's threads: a vendor's async client works only on the first loop that used it.
    reply = model.chat([ChatMessage(role="system", content=system), ChatMessage(role="user", content=user)])
    return reply.message.content or ""
