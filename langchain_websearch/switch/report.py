"""Reading searches and citations out of LangChain's messages."""

from collections.abc import Mapping, Sequence
from typing import Any

from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    BaseMessage,
    HumanMessage,
    MessageLikeRepresentation,
    ToolMessage,
    convert_to_messages,
)
from langchain_core.messages.ai import add_ai_message_chunks

from websearch_core.switch.evidence import RECORD, Evidence
from websearch_core.switch.replies import Block, read_reply
from websearch_core.switch.report import SearchReport
from websearch_core.switch.turn import Call, Entry, Glance, Question, Reply, Result, Turn


def search_report(
    messages: BaseMessage | Sequence[MessageLikeRepresentation] | Mapping[str, Any],
) -> SearchReport:
    """What was searched and cited for the last answer in a message, messages, chunks or an agent's result."""
    given = messages["messages"] if isinstance(messages, Mapping) else messages
    whole: list[BaseMessage] = []
    for message in convert_to_messages([given] if isinstance(given, BaseMessage | str) else given):
        last = whole[-1] if whole else None
        if isinstance(message, AIMessageChunk) and isinstance(last, AIMessageChunk) and not last.chunk_position:
            whole[-1] = add_ai_message_chunks(last, message)
        else:
            whole.append(message)
    return turn_of(whole).report()


def turn_of(messages: Sequence[BaseMessage]) -> Turn:
    return Turn(messages, _read, _glance)


def _read(message: BaseMessage) -> Entry | None:
    if isinstance(message, AIMessage):
        return reply_in(message)
    if isinstance(message, ToolMessage):
        return result_in(message)
    return Question(str(message.text)) if isinstance(message, HumanMessage) else None


def _glance(message: BaseMessage) -> Glance:
    if message.type in ("tool", "human"):
        return message.content if isinstance(message.content, str) else None
    return message.response_metadata.get(RECORD)


def reply_in(message: AIMessage) -> Reply:
    text, found = read_reply(blocks_of(message), **beside_blocks(message))
    calls = [Call(call["id"] or "", call["name"], call["args"]) for call in message.tool_calls]
    if record := message.response_metadata.get(RECORD):
        return Reply(text, calls, Evidence.from_dict(record).citing(found.citations), sums_up=not calls)
    found.route = "native" if found.searches else None
    return Reply(text, calls, found)


def result_in(message: ToolMessage) -> Result:
    call = Call(message.tool_call_id, message.name or "", {})
    return Result(call, str(message.text), message.status == "error", message.artifact)


def blocks_of(message: BaseMessage) -> Sequence[Block | str]:
    return [message.content] if isinstance(message.content, str) else message.content


def beside_blocks(message: BaseMessage) -> dict[str, Any]:
    return {
        "grounding": message.response_metadata.get("grounding_metadata"),
        "executed_tools": message.additional_kwargs.get("executed_tools") or (),
        "usage": message.response_metadata.get("token_usage"),
    }
