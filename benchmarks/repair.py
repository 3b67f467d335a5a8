"""How many of a small model's tool calls search first time, with and without argument repair.

    python -m benchmarks.repair [--model smol17] [--keep calls.jsonl]

It needs a running Ollama server; examples/Modelfile says how to create the model.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import httpx

from tests.support.backends import Scripted
from websearch_core import SearchError
from websearch_core.bridge import run_sync
from websearch_core.tools import SearchTool

PROMPTS = """\
What are the Panama Canal tolls this year?
Who won the last Tour de France?
weather in Lisbon tomorrow
Find yesterday's news about port strikes.
Search for "quantum error correction" papers from this month.
Compare the populations of Oslo and Helsinki.
Look up the price of copper and the price of zinc.
How do I style an html <details> element?
What does null mean in SQL?
港口新闻有哪些？
Wie hoch ist die Maut am Brenner?
¿Cuándo abre el museo del Prado?
Search python.org for the latest release.
Give me the top 3 results on sourdough starters.
Is it true that honey never spoils?
I need to renew my passport. What is the fee?
What happened at the climate summit last week?
Find reviews of electric cargo bikes, not from amazon.com.
Why does my code raise [Errno 13] Permission denied?
Who runs the European Central Bank, and since when?
Search for three things: tide tables, ferry times and parking in Dover.
latest rust version
Tell me about the history of the Kiel Canal in detail, with dates and sources.
What is 100 euros in yen today?""".splitlines()
SYSTEM = "Call web_search first, then answer from its results."
TOOLS = {"default tool": (), "with three filters exposed": ("max_results", "freshness", "include_domains")}
_TYPES = {"string": str, "integer": int, "array": list}


def first_call(model: str, tool: SearchTool, prompt: str) -> dict[str, Any] | None:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    request = {
        "model": model,
        "messages": [{"role": "system", "content": SYSTEM}, {"role": "user", "content": prompt}],
        "tools": [{"type": "function", "function": function}],
        "options": {"seed": 1, "num_predict": 70},  # Ollama's default temperature, as users have it
        "stream": False,
    }
    reply = httpx.post("http://127.0.0.1:11434/api/chat", json=request, timeout=900).raise_for_status().json()
    calls = reply["message"].get("tool_calls")
    return calls[0]["function"]["arguments"] if calls else None


def fits_schema(arguments: dict[str, Any], schema: dict[str, Any]) -> bool:
    """What a validating tool would take: unknown names are ignored, and known ones must have their type."""
    known = [(value, schema["properties"][name]) for name, value in arguments.items() if name in schema["properties"]]
    typed = all(isinstance(value, _TYPES[spec["type"]]) and value in spec.get("enum", [value]) for value, spec in known)
    return typed and bool(arguments.get("query", "").strip())


def searches(tool: SearchTool, arguments: dict[str, Any]) -> str | None:
    try:
        return str(run_sync(tool.run(arguments)).artifact["query"])
    except SearchError:
        return None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.repair")
    parser.add_argument("--model", default="smol17")
    parser.add_argument("--keep", type=Path, help="write each call to this file")
    options, kept = parser.parse_args(), []
    for label, expose in TOOLS.items():
        tool = SearchTool(Scripted(), expose)
        calls = [call for prompt in PROMPTS if (call := first_call(options.model, tool, prompt)) is not None]
        rows = [{"call": c, "valid": fits_schema(c, tool.parameters), "searched": searches(tool, c)} for c in calls]
        valid, repaired = (sum(bool(row[name]) for row in rows) for name in ("valid", "searched"))
        print(f"{label}: {len(calls)} calls for {len(PROMPTS)} prompts; {valid} search as sent, {repaired} with repair")
        kept += rows
    if options.keep:
        options.keep.write_text("".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in kept))


if __name__ == "__main__":
    main()
