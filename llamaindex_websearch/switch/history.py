"""The messages for one request. Stored messages are never changed; what must differ is a copy."""

from collections.abc import Sequence
from typing import Any

from llama_index.core.base.llms.types import CitableBlock, ContentBlock, TextBlock, ToolCallBlock
from llama_index.core.llms import ChatMessage

from llamaindex_websearch.switch.report import calls_in
from websearch_core.switch import prompts
from websearch_core.switch.evidence import RECORD
from websearch_core.switch.exchange import Exchange, Plan
from websearch_core.switch.toolkit import SEARCH


def for_request(messages: Sequence[ChatMessage], exchange: Exchange[Any], plan: Plan) -> list[ChatMessage]:
    sent: list[ChatMessage] = []
    renamed: dict[str, list[str]] = {}  # the new ids of the last reply's calls
    for message in messages:
        record = message.additional_kwargs.get(RECORD)
        if message.role == "tool":
            if not plan.preface:
                sent.append(_result(message, record, plan, renamed))
        elif message.role in ("user", "system"):
            sent.append(message)
        else:
            renamed = {}
            if not plan.preface and exchange.keeps(record) and (record or _has_portable_calls(message)):
                sent.append(_without_record(message))
            elif blocks := _text_and_calls(message, record, plan, renamed, len(sent)):
                sent.append(ChatMessage(role="assistant", blocks=blocks))
    if plan.instructions:
        _instruct(sent, plan.instructions)
    if plan.preface:
        _put_before_question(sent, plan.preface)
    return sent


def _has_portable_calls(message: ChatMessage) -> bool:
    """For a reply that did not come through the switch, such as another agent's hand-off."""
    calls = (block for block in message.blocks if isinstance(block, ToolCallBlock))
    return all(call.tool_call_id and isinstance(call.tool_kwargs, dict) for call in calls)


def _without_record(message: ChatMessage, **changes: Any) -> ChatMessage:
    extras = {name: value for name, value in message.additional_kwargs.items() if name != RECORD}
    return message.model_copy(update={"additional_kwargs": extras, **changes})


def _text_and_calls(
    message: ChatMessage, record: Any, plan: Plan, renamed: dict[str, list[str]], place: int
) -> list[ContentBlock]:
    text = prompts.with_results(message.content or "", record["results"] if record else ())
    blocks: list[ContentBlock] = [TextBlock(text=text)] if text else []
    for call in () if plan.preface else calls_in(message):
        # Ollama and Gemini use the tool's name as its id, and other vendors want each id once.
        call_id = f"call_{place}_{len(blocks)}" if call.id == call.name else call.id
        renamed.setdefault(call.id, []).append(call_id)
        blocks.append(ToolCallBlock(tool_call_id=call_id, tool_name=call.name, tool_kwargs=call.arguments))
    return blocks


def _result(message: ChatMessage, record: Any, plan: Plan, renamed: dict[str, list[str]]) -> ChatMessage:
    copy = _without_record(message)
    if ids := renamed.get(copy.additional_kwargs.get("tool_call_id", "")):
        copy.additional_kwargs["tool_call_id"] = ids.pop(0)
    if plan.citable and record and record["call"]["name"] == SEARCH:
        copy.blocks = [
            CitableBlock(title=title, source=url, content=[TextBlock(text=passage) for passage in passages])
            for title, url, passages in prompts.citable_results(message.content or "")
        ] or copy.blocks
    return copy


def _instruct(messages: list[ChatMessage], instructions: str) -> None:
    if messages and messages[0].role == "system":
        blocks = [*messages[0].blocks, TextBlock(text=f"\n\n{instructions}")]
        messages[0] = messages[0].model_copy(update={"blocks": blocks})
    else:
        messages.insert(0, ChatMessage(role="system", content=instructions))


def _put_before_question(messages: list[ChatMessage], preface: str) -> None:
    for index in reversed(range(len(messages))):
        if (question := messages[index]).role == "user":
            media = [block for block in question.blocks if not isinstance(block, TextBlock)]
            blocks = [TextBlock(text=preface + (question.content or "")), *media]
            # What the model said while it searched would be read as the start of its answer.
            messages[index:] = [question.model_copy(update={"blocks": blocks})]
            return
