"""The messages for one request. Stored messages are never changed; what must differ is a copy."""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from websearch_core.switch import prompts
from websearch_core.switch.evidence import RECORD
from websearch_core.switch.exchange import Exchange, Plan
from websearch_core.switch.replies import is_server_block
from websearch_core.switch.toolkit import SEARCH


def for_request(messages: Sequence[BaseMessage], exchange: Exchange[Any], plan: Plan) -> list[BaseMessage]:
    sent: list[BaseMessage] = []
    for message in messages:
        if isinstance(message, AIMessage):
            message = _reply(message, exchange, plan)
            if not (message.content or message.tool_calls or message.invalid_tool_calls):
                continue
        elif message.type == "tool" and plan.preface:
            continue
        elif message.type == "tool" and plan.citable and message.name == SEARCH:
            message = _citable(message)
        sent.append(message)
    if plan.instructions:
        _instruct(sent, plan.instructions)
    if plan.preface:
        _put_before_question(sent, plan.preface)
    return sent


def _reply(message: AIMessage, exchange: Exchange[Any], plan: Plan) -> AIMessage:
    if plan.preface:
        return AIMessage(_text(message), name=message.name)
    metadata = message.response_metadata
    record = metadata.get(RECORD)
    searched = isinstance(message.content, list) and any(map(is_server_block, message.content))
    if searched and exchange.target.vendor == "gemini" and metadata.get("model_provider") == "google_genai":
        if not (record and record["results"]):  # its integration would resend these as the results of code
            return message.model_copy(update={"content": [b for b in message.content if not is_server_block(b)]})
    elif exchange.keeps(record, metadata.get("model_provider", ""), searched):
        return message
    text = prompts.with_results(_text(message), record["results"] if record else ())
    same_vendor = record and record["vendor"] == exchange.target.vendor
    update = {
        "content": text,
        "id": None,
        "response_metadata": {},
        "additional_kwargs": message.additional_kwargs if same_vendor else {},  # signatures of tool calls
    }
    return message.model_copy(update=update)


def _text(message: BaseMessage) -> str:
    return message.content if isinstance(message.content, str) else str(message.text)


def _citable(message: BaseMessage) -> BaseMessage:
    blocks = [
        {
            "type": "search_result",
            "title": title,
            "source": url,
            "content": [{"type": "text", "text": passage} for passage in passages],
            "citations": {"enabled": True},
        }
        for title, url, passages in prompts.citable_results(_text(message))
    ]
    return message.model_copy(update={"content": blocks}) if blocks else message


def _instruct(messages: list[BaseMessage], instructions: str) -> None:
    if messages and isinstance(first := messages[0], SystemMessage):
        if isinstance(first.content, str):
            content: Any = f"{first.content}\n\n{instructions}"
        else:
            content = [*first.content, {"type": "text", "text": instructions}]
        messages[0] = first.model_copy(update={"content": content})
    else:
        messages.insert(0, SystemMessage(instructions))


def _put_before_question(messages: list[BaseMessage], preface: str) -> None:
    for index in reversed(range(len(messages))):
        if isinstance(question := messages[index], HumanMessage):
            if isinstance(question.content, str):
                content: Any = preface + question.content
            else:
                content = [{"type": "text", "text": preface}, *question.content]
            # What the model said while it searched would be read as the start of its answer.
            messages[index:] = [question.model_copy(update={"content": content})]
            return
