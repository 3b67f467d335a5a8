"""Reading searches and citations out of LlamaIndex's responses and messages."""

from collections.abc import Iterable, Sequence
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

Response = AgentOutput | ChatResponse | CompletionResponse


def search_report(answer: Response | ChatMessage | Iterable[Response] | Iterable[ChatMessage]) -> SearchReport:
    """What was searched and cited for an agent's result, an LLM's response or stream, or a history's last answer."""
    given: list[Any] = [answer] if isinstance(answer, Response | ChatMessage) else [*answer]
    if not given or isinstance(last := given[-1], ChatMessage):
        return turn_of(given).report()
    if isinstance(last, CompletionResponse):
        message = ChatMessage(role="assistant", content=last.text, additional_kwargs=last.additional_kwargs)
    elif isinstance(last, AgentOutput | ChatResponse):
        message = last.response if isinstance(last, AgentOutput) else last.message
    else:
        raise TypeError(f"expected an agent's result, responses or messages, not {type(answer).__name__}")
    if RECORD in message.additional_kwargs:
        return turn_of([message]).report()
    # It did not come through the switch, so the vendor's reply and the agent's tool calls are all there is.
    turn = turn_of([])
    for ran in getattr(last, "tool_calls", ()):
        if output := getattr(ran, "tool_output", None):
            turn.add(result_of(Call(ran.tool_id, ran.tool_name, ran.tool_kwargs), output))
    raw = RawReply()
    for response in given:
        raw.add(response.raw)
    if not raw.blocks and (notes := getattr(last, "citations", None)):  # all that is left of Claude's stream
        raw.blocks = [{"type": "text", "citations": notes}]
    text, found = raw.read(message)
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


class RawReply:
    """A vendor's reply, from its whole body or from its stream's events."""

    def __init__(self) -> None:
        self.blocks: list[Any] = []
        self._beside: dict[str, Any] = {}

    def add(self, raw: Any) -> tuple[list[Any], dict[str, Any]]:
        """Take in a body or an event. Gives its content blocks, and what the vendor puts beside them."""
        data = json_object(plain(raw))
        whole = json_object(data.get("response"))  # OpenAI's stream ends with the whole reply
        blocks, beside = _parts(whole or data)
        if whole and blocks:
            self.blocks = []
        self.blocks += blocks
        self._beside |= {name: value for name, value in beside.items() if value}
        return blocks, beside

    def read(self, message: ChatMessage) -> tuple[str, Evidence]:
        """The vendor's own text if it is there, since `content` puts line breaks inside cited sentences."""
        text, found = read_reply(self.blocks, **self._beside)
        return (text, found) if text else read_reply([*self.blocks, message.content or ""], **self._beside)


def _parts(data: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
    if data.get("type") == "response.output_item.done":
        return [data["item"]], {}
    content = data.get("output") or data.get("content")
    if isinstance(content, dict):  # Gemini
        calls = (part["tool_call"] for part in content.get("parts") or () if part.get("tool_call"))
        content = [
            {**call, "type": "server_tool_call", "name": getattr(call["tool_type"], "value", call["tool_type"])}
            for call in calls
        ]
    choice = (data.get("choices") or [{}])[0]  # Chat Completions
    message = choice.get("message") or choice.get("delta") or {}
    if notes := [note.get("url_citation", note) for note in message.get("annotations") or ()]:
        content = [{"type": "text", "text": "" if "delta" in choice else message.get("content"), "annotations": notes}]
    blocks = [block for block in content if isinstance(block, dict)] if isinstance(content, list) else []
    return blocks, {
        "grounding": data.get("grounding_metadata"),
        "executed_tools": message.get("executed_tools") or (),
        "usage": data.get("usage"),
    }
