"""Main text: how well `web.read` matches each page's gold text, served from a loopback server."""

import re
import time
from collections import Counter
from pathlib import Path
from statistics import mean

from benchmarks.quality.data import Item, load
from tests.support.server import Reply, Server
from websearch_core import PageError, WebSearch

# For each set: LangChain's loader, trafilatura alone, and the target.
SETS = {"extract-wcxb": (0.703, 0.830, 0.83), "extract-articles": (0.642, 0.949, 0.945)}


def report(data: Path) -> None:
    print("\nMain text F1        pages  LangChain  trafilatura  target   ours  refused  CPU ms a page")
    for name, (loader, alone, target) in SETS.items():
        items = load(data, name)
        texts, seconds = _read_all(items)
        score = mean(_f1(text, item["text"]) for text, item in zip(texts, items, strict=True))
        verdict = "met" if score >= target else "MISSED"
        print(
            f"{name:<18}{len(items):>7}{loader:>11.3f}{alone:>13.3f}{target:>8.3f}{score:>7.3f}"
            f"{texts.count(''):>9}{seconds / len(items) * 1000:>15.0f}  {verdict}"
        )


def _read_all(items: list[Item]) -> tuple[list[str], float]:
    """Each page's text, empty if it was refused, and the CPU time for all."""
    pages = {f"/{number}": item["html"] for number, item in enumerate(items)}
    server = Server(lambda request: Reply(pages.get(request.path, ""), content_type="text/html; charset=utf-8"))
    try:
        with WebSearch(allow_private_urls=True, include_domains=["127.0.0.1"], timeout=60) as web:
            _read(web, f"{server.url}/0")  # the first read imports trafilatura
            started = time.process_time()
            return [_read(web, server.url + path) for path in pages], time.process_time() - started
    finally:
        server.close()


def _read(web: WebSearch, url: str) -> str:
    try:
        return web.read(url).text
    except PageError:
        return ""


def _f1(text: str, gold: str) -> float:
    found, wanted = (Counter(re.findall(r"\w+", side.lower())) for side in (text, gold))
    total = found.total() + wanted.total()
    return 2 * (found & wanted).total() / total if total else 1.0
