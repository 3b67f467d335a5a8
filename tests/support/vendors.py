"""A stand-in for the OpenAI, Anthropic, Gemini, xAI, Groq and Ollama chat APIs, streamed or not.

`Vendors()` is an answer for `server.Server`. It goes by the request's path, so one server can stand for all
of HOSTS. By default it plays a sensible model: it searches natively if the request has the vendor's tool,
calls `web_search` if that is offered, and then answers, citing the first result. Give it a script of `Say`s
for anything else. It refuses some requests that the real APIs are known to refuse.
"""

import itertools
import json
import re
from dataclasses import dataclass, field

from tests.support import wire
from tests.support.server import Reply

HOSTS = ("api.openai.com", "api.anthropic.com", "generativelanguage.googleapis.com", "api.x.ai", "api.groq.com")
QUERY = "canal tolls"
CLAIM = "Péage 港 tolls rose 12%."
LEAD_IN = "Voilà — "
PAGE = {"url": "https://canal.example/tolls", "title": "Canal tolls"}
WITHOUT_TOOLS = re.compile("135|gemma")  # in a model's name

_APIS = {
    "/responses": wire.openai_responses,
    "/chat/completions": wire.chat_completions,
    "/messages": wire.anthropic,
    "generatecontent": wire.gemini,
    "/api/chat": wire.ollama,
}
_BLOCKS = {
    "/chat/completions": {"text", "image_url"},
    "/messages": {"text", "thinking", "tool_use", "tool_result", "server_tool_use", "web_search_tool_result"},
}


@dataclass
class Say:
    """One reply, in no vendor's format. The answer is `lead_in` and then `text`, which `cites` is for."""

    text: str = ""
    calls: list = field(default_factory=list)  # (name, arguments)
    searched: list = field(default_factory=list)  # native queries, which all find PAGE
    cites: dict | None = None
    lead_in: str = ""
    paused: bool = False  # Anthropic: the last search has not run yet


def search(*queries):
    return Say(calls=[("web_search", {"query": query}) for query in queries])


class Vendors:
    def __init__(self, *script):
        """Each reply of the script is a Say, a Reply or a function of the request's body. The last repeats."""
        self.script = list(script)
        self.bodies = []
        self._ids = itertools.count(1)

    def handles(self, request):
        return request.path.lower().endswith((*_APIS, "/api/show")) or "/v1beta/models/" in request.path

    def __call__(self, request):
        path = request.path.lower()
        if path.endswith("/api/show"):
            return Reply({"model_info": {"llama.context_length": 8192}})
        if request.method == "GET":  # LlamaIndex asks Gemini for the model's limits
            return Reply({"name": "model", "inputTokenLimit": 100_000, "outputTokenLimit": 1000})
        api = next(api for api in _APIS if path.endswith(api))
        self.bodies.append(body := request.json)
        model = body.get("model") or path.rpartition("/")[2].partition(":")[0]
        if problem := _refusal(api, model, body):
            return Reply({"error": problem if api == "/api/chat" else {"message": problem, "code": 400}}, 400)
        say = self.script[min(len(self.bodies), len(self.script)) - 1] if self.script else sensible
        say = say(body) if callable(say) else say
        if isinstance(say, Reply):
            return say
        whole, events = _APIS[api](say, model, lambda prefix: f"{prefix}{next(self._ids)}", PAGE)
        if not (body.get("stream") or "stream" in path):
            return Reply(whole)
        if api == "/api/chat":
            return Reply("".join(json.dumps(event) + "\n" for event in events), content_type="application/x-ndjson")
        lines = [f"event: {e['type']}\n" if "type" in e else "" for e in events]
        stream = "".join(f"{line}data: {json.dumps(event)}\n\n" for line, event in zip(lines, events, strict=True))
        return Reply(stream, content_type="text/event-stream")


def functions(body):
    """The names of the function tools in a request."""
    names = []
    for tool in body.get("tools") or ():
        names += [declared["name"] for declared in tool.get("functionDeclarations", ())]
        if "input_schema" in tool or tool.get("type") == "function":
            names.append(tool.get("function", tool)["name"])
    return names


def native_tool(body):
    """The vendor's own search tool in a request, or None."""
    for tool in body.get("tools") or ():
        if "googleSearch" in tool or tool.get("type", "").startswith(("web_search", "browser_search")):
            return tool
    return None


def history(body):
    messages = body.get("messages") or body.get("input") or body.get("contents")
    return [{"role": "user", "content": messages}] if isinstance(messages, str) else messages


def sensible(body):
    last = json.dumps(history(body)[-1], ensure_ascii=False).replace("\\", "")
    if native_tool(body) or ("compound" in body.get("model", "") and "compound_custom" not in body):
        return Say(CLAIM, searched=[QUERY], cites=PAGE, lead_in=LEAD_IN)
    if '"search_result"' in last:
        url, title = (re.search(f'"{key}": "(.*?)"', last)[1] for key in ("source", "title"))
        return Say(CLAIM, cites={"url": url, "title": title}, lead_in=LEAD_IN)
    if label := re.search(r'"results": ?\[\{"id": ?"(\w+)"|Search results.*?\[(\w+)\]', last):
        return Say(f"{CLAIM} [{label[1] or label[2]}]", lead_in=LEAD_IN)
    answered = re.search(r'"role": "tool"|"tool_result"|function_call_output|functionResponse', last)
    return search(QUERY) if "web_search" in functions(body) and not answered else Say("I could not find out.")


def _refusal(api, model, body):
    names = functions(body)
    if names and (WITHOUT_TOOLS.search(model) or "compound" in model):
        return f"{model} does not support tools"
    if len(set(names)) < len(names) or (native_tool(body) and "web_search" in names):
        return "tool names must be unique"
    if api == "generatecontent" and names and native_tool(body):
        allowed = body.get("toolConfig", {}).get("includeServerSideToolInvocations")
        return None if allowed and "gemini-2" not in model else "built-in tools cannot be used with function calling"
    if api == "/responses":
        kinds = {item.get("type", "message") for item in history(body)}
        foreign = kinds - {"message", "reasoning", "function_call", "function_call_output", "web_search_call"}
        return f"unknown input items {foreign}" if foreign else None
    if api in _BLOCKS:
        blocks = [b for m in history(body) if isinstance(m.get("content"), list) for b in m["content"]]
        ids = [block["id"] for block in blocks if block["type"] == "tool_use"]
        if foreign := {block["type"] for block in blocks} - _BLOCKS[api]:
            return f"unknown content blocks {foreign}"
        if len(set(ids)) < len(ids) or set(ids) != {b["tool_use_id"] for b in blocks if b["type"] == "tool_result"}:
            return "each tool_use needs its own id and a tool_result"
    return None
