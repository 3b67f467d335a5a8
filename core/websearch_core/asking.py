"""Putting a question to the user's language model."""

import asyncio
import json
from collections.abc import Awaitable, Callable

from websearch_core.bridge import call
from websearch_core.errors import InvalidQuery

Llm = Callable[[str, str], str | Awaitable[str]]
LONGEST_REPLY = 20_000


class ModelFailed(Exception):
    """A model gave nothing that can be used. The message is safe to show."""


def checked(llm: Llm) -> Llm:
    if not callable(llm):
        raise InvalidQuery("llm must be a function from (system, user) to text; as_llm(model) makes one")
    return llm


def quoted(text: str) -> str:
    """As a JSON string, which nothing inside it can close."""
    return json.dumps(text, ensure_ascii=False)


async def ask(llm: Llm, system: str, user: str, timeout: float) -> str:
    """The reply without the model's reasoning."""
    try:
        async with asyncio.timeout(timeout):
            reply = await call(llm, system, user)
    except TimeoutError:
        raise ModelFailed(f"the model did not answer within {timeout:g} s") from None
    except Exception as error:  # its message can quote a key that we cannot know
        status = getattr(error, "status_code", None)
        detail = f" (HTTP {status})" if isinstance(status, int) else ""
        raise ModelFailed(f"the model raised {type(error).__name__}{detail}") from None
    if not isinstance(reply, str):
        raise ModelFailed(f"llm returned a {type(reply).__name__} and not text; wrap a chat model in as_llm")
    return reply.rpartition("</think>")[2].partition("<think>")[0][:LONGEST_REPLY]
