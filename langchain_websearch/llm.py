"""A LangChain chat model as the core's `llm`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from langchain_core.language_models import LanguageModelInput
from langchain_core.messages import HumanMessage, SystemMessage
from langchain_core.runnables import Runnable


def as_llm(model: Runnable[LanguageModelInput, Any]) -> Callable[[str, str], str]:
    """A function from (system, user) to text, for `LlmJudge`, `LlmReranker` and research."""
    if not isinstance(model, Runnable):
        raise TypeError(f"as_llm takes a LangChain chat model such as ChatOllama(...), not a {type(model).__name__}")
    return partial(_ask, model)


def _ask(model: Runnable[LanguageModelInput, Any], system: str, user: str) -> str:
    # Sync, on the core's threads: a vendor's async client works only on the first loop that used it.
    # The tag keeps these tokens out of the answer that an agent is streaming.
    reply = model.invoke([SystemMessage(system), HumanMessage(user)], {"tags": ["nostream"]})
    return reply if isinstance(reply, str) else str(reply.text)
