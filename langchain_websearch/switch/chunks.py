"""One reply from all the requests and searches behind it, in the shape that native search gives."""

import json
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk, message_chunk_to_message
from langchain_core.messages.ai import UsageMetadata, add_ai_message_chunks, add_usage
from langchain_core.messages.tool import tool_call_chunk

from langchain_websearch.switch.exchange import ChatExchange
from websearch_core.switch.evidence import RECORD, Evidence
from websearch_core.switch.exchange import Searched, Searching
from websearch_core.switch.report import build_report
from websearch_core.switch.toolkit import SEARCH
from websearch_core.switch.turn import Result, found_in

_STANDARD = {"output_version": "v1"}
_NOT_PASSED_ON = ("text", "tool_call", "tool_call_chunk", "invalid_tool_call")


async def whole_reply(exchange: ChatExchange) -> AIMessage:
    chunks = [chunk async for chunk in reply_chunks(exchange)]
    if exchange.native or exchange.own_tool:
        return exchange.message.model_copy(
            update={"response_metadata": exchange.message.response_metadata | chunks[-1].response_metadata}
        )
    message = message_chunk_to_message(add_ai_message_chunks(*chunks))
    assert isinstance(message, AIMessage)
    blocks = [{key: value for key, value in block.items() if key != "index"} for block in message.content_blocks]
    message.content = [*blocks]
    message.response_metadata.pop("searching", None)
    return message


async def reply_chunks(exchange: ChatExchange) -> AsyncGenerator[AIMessageChunk, None]:
    shaper = _Native(exchange) if exchange.native or exchange.own_tool else _Fallback(exchange)
    async with aclosing(exchange.answer()) as pieces:
        async for piece in pieces:
            if isinstance(piece, Searching):
                yield AIMessageChunk(content=[], response_metadata={"searching": [piece.query]})
            else:
                for chunk in shaper.shape(piece):
                    yield chunk
    yield shaper.last()


class _Native:
    """The vendor's own chunks. Those after a pause are renumbered, so that they add up to one message."""

    def __init__(self, exchange: ChatExchange) -> None:
        self.exchange = exchange
        self.offset = self.next_index = 0

    def shape(self, piece: AIMessage | Searched) -> Iterator[AIMessageChunk]:
        if not isinstance(piece, AIMessage) or not self.exchange.streaming:
            return
        chunk = piece if isinstance(piece, AIMessageChunk) else _as_chunk(piece)
        update: dict[str, Any] = {"chunk_position": None}
        if isinstance(chunk.content, list):
            update["content"] = [self._renumbered(block) for block in chunk.content]
        if chunk.response_metadata.get("stop_reason") == "pause_turn":
            self.offset, update["response_metadata"] = self.next_index, {}
        elif self.offset:  # adding chunks up joins their strings
            update["response_metadata"] = {k: v for k, v in chunk.response_metadata.items() if k != "model_name"}
        yield chunk.model_copy(update=update)

    def last(self) -> AIMessageChunk:
        record = self.exchange.record(final=not self.exchange.other_calls)
        return AIMessageChunk(content=[], response_metadata={RECORD: record}, chunk_position="last")

    def _renumbered(self, block: str | dict[str, Any]) -> str | dict[str, Any]:
        if isinstance(block, str) or not isinstance(block.get("index"), int):
            return block
        self.next_index = max(self.next_index, block["index"] + self.offset + 1)
        return block | {"index": block["index"] + self.offset}


class _Fallback:
    """Standard blocks: our searches as server tool calls, and the answer's labels as citations."""

    def __init__(self, exchange: ChatExchange) -> None:
        self.exchange = exchange
        self.round = 0
        self.usage: UsageMetadata | None = None

    def shape(self, piece: AIMessage | Searched) -> Iterator[AIMessageChunk]:
        if isinstance(piece, Searched):
            yield self._chunk([*self._citations(self.exchange.turn.evidence()), *_search_blocks(piece.results)])
            self.round += 1
            return
        if piece.usage_metadata:
            self.usage = add_usage(self.usage, piece.usage_metadata)
        blocks: list[dict[str, Any]] = [
            {**block, "index": f"lc_{self.round}_{block['type']}_{block.get('index', place)}"}
            for place, block in enumerate(piece.content_blocks)
            if block["type"] not in _NOT_PASSED_ON and block["type"] != "non_standard"
        ]
        if text := str(piece.text):
            blocks.append(self._text(text))
        if blocks:
            yield self._chunk(blocks)

    def last(self) -> AIMessageChunk:
        calls, message = self.exchange.other_calls, self.exchange.message
        searched = bool(self.exchange.search_calls)  # then this reply's citations have been given already
        record = self.exchange.record(final=not calls)
        blocks = [] if searched else self._citations(Evidence.from_dict(record))
        blocks += [{"type": "tool_call", "id": call.id, "name": call.name, "args": call.arguments} for call in calls]
        return AIMessageChunk(
            content=[*blocks],
            id=message.id,
            tool_call_chunks=[tool_call_chunk(id=c.id, name=c.name, args=json.dumps(c.arguments)) for c in calls],
            additional_kwargs={
                k: v for k, v in message.additional_kwargs.items() if k not in ("tool_calls", "function_call")
            },
            response_metadata=message.response_metadata | _STANDARD | {RECORD: record},
            usage_metadata=self.usage,
            chunk_position="last",
        )

    def _citations(self, evidence: Evidence) -> list[dict[str, Any]]:
        reply = self.exchange.reply
        notes = []
        for citation in build_report(reply.text, evidence.citing(reply.found.citations)).citations:
            fields = {"start_index": citation.start, "end_index": citation.end, "cited_text": citation.quote}
            known = {name: value for name, value in fields.items() if value is not None}
            notes.append({"type": "citation", "url": citation.url, "title": citation.title, **known})
        return [self._text("") | {"annotations": notes}] if notes else []

    def _text(self, text: str) -> dict[str, Any]:
        return {"type": "text", "text": text, "index": f"lc_{self.round}_text"}

    def _chunk(self, blocks: list[dict[str, Any]]) -> AIMessageChunk:
        return AIMessageChunk(content=[*blocks], response_metadata={**_STANDARD})


def _search_blocks(results: Sequence[Result]) -> Iterator[dict[str, Any]]:
    for result in results:
        found = found_in(result)
        if not found.searches:  # a repeat, or one past the limit
            continue
        query = {"query": found.searches[0].query}
        yield {"type": "server_tool_call", "id": result.call.id, "name": SEARCH, "args": query}
        sources = [{"id": s.id, "url": s.url, "title": s.title} for s in found.sources.values()]
        yield {
            "type": "server_tool_result",
            "tool_call_id": result.call.id,
            "status": "error" if result.failed else "success",
            "output": {"error_code": result.text} if result.failed else sources,
        }


def _as_chunk(message: AIMessage) -> AIMessageChunk:
    """A model with streaming switched off gives its whole message."""
    return AIMessageChunk(**{name: value for name, value in message if name != "type"})
