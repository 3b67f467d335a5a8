"""Reading searches and citations out of vendors' replies.

A block is a dict as the vendor sent it, or one of LangChain's standard blocks. Anything else is passed over.
"""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from websearch_core.switch.evidence import Citation, Evidence, Search
from websearch_core.text import one_line

Block = Mapping[str, Any]
_CALLS = {"web_search_call", "server_tool_use", "server_tool_call", "server_tool_call_chunk"}
_RESULTS = {"web_search_tool_result", "server_tool_result"}
_SERVER_BLOCKS = _CALLS | _RESULTS
_SEARCH_NAMES = {"web_search", "google_search_web", "search", "browser_search", "browser.search"}
_GROQ_HIT = re.compile(r"^Title: (.*)\nURL: (\S+)$", re.MULTILINE)


def json_object(value: object) -> dict[str, Any]:
    """A dict from a dict or from its JSON text; empty for anything else."""
    try:
        parsed = json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return {}
    return parsed if isinstance(parsed, dict) else {}


def is_server_block(block: object) -> bool:
    """Whether the block is a vendor's record of a tool that it ran itself."""
    return isinstance(block, dict) and _unwrapped(block).get("type") in _SERVER_BLOCKS


def read_reply(
    blocks: Iterable[Block | str],
    *,
    grounding: Block | None = None,
    executed_tools: Iterable[Block] = (),
    usage: object = None,
) -> tuple[str, Evidence]:
    """A reply's text and evidence. Gemini adds `grounding`, Groq `executed_tools` and OpenRouter `usage`."""
    reader = _Reader()
    for block in blocks:
        reader.read(block)
    for tool in executed_tools:
        reader.read_executed(tool)
    text = "".join(reader.texts)
    found = reader.found
    found.searches = [search for call in reader.calls.values() for search in call]
    if grounding:
        _ground(found, grounding, text)
    if not found.searches:  # the bill may say how often it searched, though not for what
        found.searches = [Search("")] * _billed_searches(json_object(usage))
    for citation in found.citations:
        found.add_source(citation.url, citation.title)
    return text, found


def _billed_searches(usage: Block) -> int:
    count = json_object(usage.get("server_tool_use_details") or usage.get("server_tool_use")).get("web_search_requests")
    return min(count, 1000) if isinstance(count, int) else 0


class _Reader:
    def __init__(self) -> None:
        self.found = Evidence()
        self.calls: dict[object, list[Search]] = {}
        self.texts: list[str] = []
        self.length = 0

    def read(self, block: Block | str) -> None:
        block = {"type": "text", "text": block} if isinstance(block, str) else _unwrapped(block)
        kind = block.get("type")
        if kind in ("text", "output_text"):
            self._text(block)
        elif kind == "message":
            for part in block.get("content") or ():
                self.read(part)
        elif kind in _CALLS:
            self._call(block)
        elif (
            kind in _RESULTS and (block.get("tool_use_id") or block.get("tool_call_id")) in self.calls
        ) or kind == "web_search_tool_result":
            self._result(block)

    def read_executed(self, tool: Block) -> None:
        key = str(tool.get("index"))
        self._call({**tool, "id": key, "name": tool.get("name") or tool.get("type")})
        if key not in self.calls:
            return
        hits = json_object(tool.get("search_results")).get("results") or ()
        self._sources(hits)
        if not hits:  # a streamed reply lists them only as text
            for title, url in _GROQ_HIT.findall(tool.get("output") or ""):
                self.found.add_source(url, title)

    def _text(self, block: Block) -> None:
        text = block.get("text") or ""
        start, self.length = self.length, self.length + len(text)
        self.texts.append(text)
        for note in block.get("citations") or block.get("annotations") or ():
            extras = note.get("extras") or {}
            url = note.get("url") or note.get("source") or extras.get("source")
            if not url or "google_ai_metadata" in extras:  # those count bytes; the grounding has them too
                continue
            first, last = note.get("start_index") or 0, note.get("end_index")
            if last and 0 <= first < last <= len(text):
                span: tuple[int | None, int | None] = start + first, start + last
            else:  # Claude cites for the whole block; xAI does not say where
                span = (start, self.length) if text and "cited_text" in note else (None, None)
            title = one_line(note.get("title") or "")
            self.found.citations.append(Citation(url, title, *span, note.get("cited_text")))

    def _call(self, block: Block) -> None:
        if (queries := _queries(block)) is None:
            return
        error = "failed" if block.get("status") == "failed" else None
        if queries:
            self.calls[block.get("id") or object()] = [Search(query, error) for query in queries]
        action = json_object(block.get("action") or block.get("args"))
        self._sources(action.get("sources") or ())
        if action.get("type") == "open_page":
            self.found.add_source(action.get("url"))

    def _result(self, block: Block) -> None:
        output = block.get("content") or block.get("output") or ()
        error = json_object(output).get("error_code")
        if error or block.get("status") == "error":
            key = block.get("tool_use_id") or block.get("tool_call_id")
            self.calls[key] = [Search(search.query, error or "failed") for search in self.calls.get(key, ())]
        else:
            self._sources(output if isinstance(output, list) else json_object(output).get("sources") or ())

    def _sources(self, hits: Iterable[object]) -> None:
        for hit in hits:
            if isinstance(hit, dict):
                self.found.add_source(hit.get("url"), hit.get("title"))


def _unwrapped(block: Block) -> Block:
    return json_object(block.get("value")) if block.get("type") == "non_standard" else block


def _queries(call: Block) -> list[str] | None:
    """What a server tool call searched for, or None if it is not the search tool."""
    if call.get("type") != "web_search_call" and str(call.get("name")).lower() not in _SEARCH_NAMES:
        return None
    fields = (call.get(name) for name in ("action", "input", "args", "arguments", "partial_json"))
    arguments = next(filter(None, map(json_object, fields)), {})
    if arguments.get("type", "search") != "search":  # OpenAI also opens pages and looks within them
        return []
    queries = [arguments["query"]] if arguments.get("query") else arguments.get("queries") or ()
    # OpenAI does not always say what it searched for, and that is a search all the same.
    return [str(query) for query in queries if query] or ([""] if call.get("type") == "web_search_call" else [])


def _ground(found: Evidence, grounding: Block, text: str) -> None:
    known = {search.query for search in found.searches}
    queries = dict.fromkeys(grounding.get("web_search_queries") or ())
    found.searches += [Search(query) for query in queries if query and query not in known]
    pages = [chunk.get("web") or {} for chunk in grounding.get("grounding_chunks") or ()]
    for page in pages:
        found.add_source(page.get("uri"), page.get("title"))
    encoded = text.encode(errors="surrogatepass")
    for support in grounding.get("grounding_supports") or ():
        span = _segment_span(support.get("segment") or {}, text, encoded)
        for index in support.get("grounding_chunk_indices") or ():
            if 0 <= index < len(pages) and (url := pages[index].get("uri")):
                found.citations.append(Citation(url, one_line(pages[index].get("title") or ""), *span))


def _segment_span(segment: Block, text: str, encoded: bytes) -> tuple[int | None, int | None]:
    """Gemini counts UTF-8 bytes, and from the start of one part, so the quoted words have the last say."""
    start, end = (len(encoded[: segment.get(key) or 0].decode(errors="ignore")) for key in ("start_index", "end_index"))
    if (words := segment.get("text")) and text[start:end] != words:
        start = found if (found := text.find(words, start)) >= 0 else text.find(words)
        end = start + len(words)
    return (start, end) if 0 <= start < end else (None, None)


class QueryWatcher:
    """Picks each native search's query out of a stream, once, as soon as it is whole."""

    def __init__(self) -> None:
        self._told: set[str] = set()
        self._open: dict[str, Any] | None = None

    def feed(self, blocks: Iterable[Block | str], **beside: Any) -> list[str]:
        calls: list[Block] = []
        for block in blocks:
            if isinstance(block, str):
                continue
            block = _unwrapped(block)
            if block.get("type") in _CALLS and (block.get("name") or block.get("type") == "web_search_call"):
                self._open = {"partial_json": "", **block}
            elif self._open and block.get("index") == self._open.get("index"):
                piece = block.get("partial_json") or block.get("args")  # Claude spells the query out in pieces
                self._open["partial_json"] += piece if isinstance(piece, str) else ""
            else:
                continue
            calls.append(self._open)
        return self.new(read_reply(calls, **beside)[1].searches) if calls or any(beside.values()) else []

    def new(self, searches: Iterable[Search]) -> list[str]:
        queries = [query for query in dict.fromkeys(s.query for s in searches) if query and query not in self._told]
        self._told.update(queries)
        return queries


class ClaudeStream:
    """Claude's content blocks, put back together from its stream events."""

    def __init__(self) -> None:
        self.blocks: list[dict[str, Any]] = []
        self.stop_reason: str | None = None
        self._arguments = ""

    def feed(self, event: Block) -> None:
        delta = event.get("delta") or {}
        self.stop_reason = delta.get("stop_reason") or self.stop_reason
        if event["type"] == "content_block_start":
            self.blocks.append(dict(event["content_block"]))
        elif event["type"] == "content_block_stop" and self._arguments:
            self.blocks[-1]["input"], self._arguments = json_object(self._arguments), ""
        elif event["type"] == "content_block_delta":
            block = self.blocks[-1]
            self._arguments += delta.get("partial_json", "")
            if "citation" in delta:
                block["citations"] = [*(block.get("citations") or ()), delta["citation"]]
            for key in delta.keys() & {"text", "thinking", "signature"}:
                block[key] = block.get(key, "") + delta[key]
