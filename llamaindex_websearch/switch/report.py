"""Reading searches and citations out of LlamaIndex's responses and messages."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from llama_index.core.agent.workflow import AgentOutput
from llama_index.core.base.llms.types import ToolCallBlock
from llama_index.core.llms import ChatMessage, ChatResponse, CompletionResponse
from llama_index.core.tools import ToolOutput
from pydantic import BaseModel

from websearch_core.switch.evidence import RECORD, Evidence
from websearch_core.switch.replies import json_object, read_reply
from websearch_core.switch.report import SearchReport
from websearch_core.switch.turn import Call, Entry, Glance, Question, Reply, Result, Turn


def search_report(
    answer: AgentOutput | ChatResponse | CompletionResponse | ChatMessage | Sequence[ChatMessage],
) -> SearchReport:
    """What was searched and cited for an agent's result, an LLM's response or a history's last answer."""
    if isinstance(answer, CompletionResponse):
        answer = ChatResponse(
            message=ChatMessage(role="assistant", content=answer.text, additional_kwargs=answer.additional_kwargs),
            raw=answer.raw,
        )
    if not isinstance(answer, AgentOutput | ChatResponse):
        return turn_of([answer] if isinstance(answer, ChatMessage) else answer).report()
    message = answer.response if isinstance(answer, AgentOutput) else answer.message
    if RECORD in message.additional_kwargs:
        return turn_of([message]).report()
    # It did not come through the switch, so the vendor's reply and the agent's tool calls are all there is.
    turn = turn_of([])
    for ran in getattr(answer, "tool_calls", ()):
        if output := getattr(ran, "tool_output", None):
            turn.add(result_of(Call(ran.tool_id, ran.tool_name, ran.tool_kwargs), output))
    text, found = read_raw(*raw_parts(answer.raw), message)
    found.route = "native" if found.searches else None
    turn.add(Reply(text, found=found))
    return turn.report()


def turn_of(messages: Sequence[ChatMessage]) -> Turn:
    return Turn(messages, _read, _glance)


def _read(message: ChatMessage) -> Entry | None:
    text, record = message.content or "", message.additional_kwargs.get(RECORD)
    if message.role in ("user", "system"):
        return Question(text) if message.role == "user" else None
    if message.role == "tool":
        unnamed = Call(message.additional_kwargs.get("tool_call_id", ""), "", {})
        return Result(Call(**record["call"]), text, record["failed"]) if record else Result(unnamed, text)
    calls, found = calls_in(message), Evidence.from_dict(record) if record else Evidence()
    return Reply(text, calls, found, sums_up=bool(record) and not calls)


def _glance(message: ChatMessage) -> Glance:
    return message.content if message.role == "tool" else message.additional_kwargs.get(RECORD, "")


def calls_in(message: ChatMessage) -> list[Call]:
    blocks = (block for block in message.blocks if isinstance(block, ToolCallBlock))
    return [Call(b.tool_call_id or b.tool_name, b.tool_name, json_object(b.tool_kwargs)) for b in blocks]


def result_of(call: Call, output: ToolOutput) -> Result:
    return Result(call, output.content, output.is_error, output.raw_output)


def result_record(result: Result) -> dict[str, Any]:
    """A tool message does not say which tool wrote it, and some vendors' call ids are not unique."""
    return {"call": asdict(result.call), "failed": result.failed}


def plain(raw: Any) -> Any:
    """An SDK's objects as dicts and lists."""
    if isinstance(raw, BaseModel):
        return raw.model_dump(exclude_none=True, warnings=False)
    if isinstance(raw, dict):
        return {key: plain(value) for key, value in raw.items()}
    return [plain(item) for item in raw] if isinstance(raw, list) else raw


def read_raw(blocks: list[Any], beside: dict[str, Any], message: ChatMessage) -> tuple[str, Evidence]:
    """The vendor's own text if it is there, since `content` puts line breaks inside cited sentences."""
    text, found = read_reply(blocks, **beside)
    return (text, found) if text else read_reply([*blocks, message.content or ""], **beside)


def raw_parts(raw: Any) -> tuple[list[Any], dict[str, Any]]:
    """The content blocks in a vendor's reply or stream event, and what the vendor puts beside them."""
    data = json_object(plain(raw))
    data = data.get("response") or data
    content = data.get("output") or data.get("content") or []
    if data.get("type") == "response.output_item.done":
        return [data["item"]], {}
    if isinstance(content, dict):  # Gemini
        calls = (part["tool_call"] for part in content.get("parts") or () if part.get("tool_call"))
        content = [
            {
                **call,
                "type": "server_tool_call",
                "name": getattr(call["tool_type"], "value", call["tool_type"]),
            }
            for call in calls
        ]
    message = (data.get("choices") or [{}])[0].get("message") or {}  # Chat Completions
    if notes := [note.get("url_citation", note) for note in message.get("annotations") or ()]:
        content = [{"type": "text", "text": message.get("content"), "annotations": notes}]
    return content, {
        "grounding": data.get("grounding_metadata"),
        "executed_tools": message.get("executed_tools") or (),
    }
