"""Keyless tiers that are MCP servers. One POST calls the tool: they ask for no handshake."""

import re
from collections.abc import Mapping
from dataclasses import replace

import httpx

from websearch_core.providers.keyed import FreeTierProvider
from websearch_core.providers.refusals import Refusal
from websearch_core.providers.reply import Reply, Row, dig, json_object, text
from websearch_core.query import Query

_LIMIT = re.compile(r"rate.?limit|too many requests|quota|\b429\b", re.I)


class McpFreeTierProvider(FreeTierProvider):
    def call_tool(self, name: str, arguments: Mapping[str, object]) -> httpx.Request:
        call = {"name": name, "arguments": arguments}
        body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
        return self.address.post(self.endpoint, body, {"Accept": "application/json, text/event-stream"})

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        message = _message(reply)
        complaint = _content(message) if dig(message, "result", "isError") else dig(message, "error", "message")
        if not (self.keyless and (said := text(complaint))):
            return super().diagnose(reply, query)
        if _LIMIT.search(said):
            return self.allowance_spent(reply, said=said)
        return replace(super().diagnose(reply, query), said=said)


def tool_output(reply: Reply) -> str:
    """What the tool returned; empty if it failed, which it reports with status 200."""
    message = _message(reply)
    return "" if dig(message, "result", "isError") else _content(message)


def _content(message: Row) -> str:
    return text(dig(message, "result", "content", 0, "text"))


def _message(reply: Reply) -> Row:
    """The JSON-RPC response, sent as it is or as one event among others in a stream."""
    if reply.data:
        return reply.data
    for event in reply.text.replace("\r\n", "\n").split("\n\n", 1000):
        message = json_object("\n".join(line[5:] for line in event.split("\n") if line.startswith("data:")))
        if "result" in message or "error" in message:
            return message
    return {}
