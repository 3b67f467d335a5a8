"""Every other feature, on small and large inputs, through each interface that offers it."""

import asyncio
import itertools
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.speed.contenders import web_search
from langchain_websearch import WebSearchToolkit
from llamaindex_websearch import WebSearchToolSpec
from tests.support.backends import Scripted
from tests.support.server import Reply, Server
from tests.support.standin_process import StandInProcess
from websearch_core import SearchResult, WebSearch
from websearch_core.providers import Folder

_VERBS = {"web_search": "search", "read_page": "read", "research_aggregate": "research", "fact_check": "fact_check"}
_rng = random.Random(0)
_WORDS = ["".join(_rng.choices("etaoinshrdlucmp", k=_rng.randint(2, 9))) for _ in range(20_000)]
_ZIPF = list(itertools.accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))


def _prose(characters: int) -> str:
    """Made-up words at the frequencies of real ones, in sentences and paragraphs."""
    sentences = (" ".join(_rng.choices(_WORDS, cum_weights=_ZIPF, k=16)).capitalize() for _ in range(characters // 105))
    return "".join(f"{sentence}.{' ' if n % 4 else chr(10) * 2}" for n, sentence in enumerate(sentences, 1))


def _question() -> str:
    return " ".join(_rng.sample(_WORDS[20:2000], 4))


def _milliseconds(work: Callable[[], object], rounds: int = 9) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return median([once() for _ in range(rounds + 1)][1:]) * 1000


def _row(label: str, web: WebSearch, tool: str, argument: Callable[[], str] = _question) -> None:
    langchain = next(each for each in WebSearchToolkit(web).get_tools() if each.name == tool)
    langchain.handle_tool_error = False
    (llamaindex,) = WebSearchToolSpec(web).to_tool_list([tool])

    def checked(output: Any) -> None:
        if output.is_error:
            raise output.exception

    with asyncio.Runner() as loop:
        interfaces: list[Callable[[], object]] = [
            lambda: getattr(web, _VERBS[tool])(argument()).for_model(),
            lambda: loop.run(getattr(web, f"a{_VERBS[tool]}")(argument())).for_model(),
            lambda: langchain.invoke(argument()),
            lambda: loop.run(langchain.ainvoke(argument())),
            lambda: checked(llamaindex.call(argument())),
            lambda: checked(loop.run(llamaindex.acall(argument()))),
        ]
        print(f"{label:<40}" + "".join(f"{_milliseconds(work):>8.1f}" for work in interfaces), flush=True)


def report(standin: StandInProcess) -> None:
    standin.set(reset=True)
    print(f"\n{'Median wall ms':<40}{'core':>16}{'LangChain':>16}{'LlamaIndex':>16}\n{'':<40}{'    sync   async' * 3}")
    _row("search", web_search(standin.url), "web_search")
    _row("search, from the cache", web_search(standin.url), "web_search", lambda: "canal tolls")
    _row("multi, two providers", web_search(standin.url, multi=True), "web_search")
    _row("research, six searches, no pages", web_search(standin.url, read_pages=False), "research_aggregate")
    _row("fact check, no judge", web_search(standin.url), "fact_check")
    for tokens in (16_000, 160_000):
        pages = [SearchResult(f"Page {n}", f"https://{n}.example/", [_prose(tokens * 4 // 10)]) for n in range(10)]
        _row(f"pack {tokens:,} tokens", WebSearch(Scripted(answer=pages), max_results=10), "web_search")
    for kilobytes in (20, 500):
        paragraphs = "".join(f"<p>{paragraph}</p>" for paragraph in _prose(kilobytes * 1000).split("\n\n"))
        site = Server(Reply(f"<html><title>Page</title><article>{paragraphs}</article>", content_type="text/html"))
        web = WebSearch(Scripted(), allow_private_urls=True)
        _row(f"read {kilobytes} kB of HTML", web, "read_page", lambda url=site.url: url)
        site.close()
    for count in (100, 10_000):
        _folder(count)
    command = [sys.executable, "-m", "websearch_core", "--help"]
    start = _milliseconds(lambda: subprocess.run(command, capture_output=True, check=True))
    floor = _milliseconds(lambda: subprocess.run([sys.executable, "-c", "import httpx, asyncio"], check=True))
    print(f"The command starts in {start:.0f} ms; Python with httpx imported, in {floor:.0f} ms")


def _folder(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for n in range(count):
            Path(folder, f"{n}.md").write_text(_prose(4000))
        time.sleep(2.1)  # files this new would be read again at each search
        web, start = WebSearch(Folder(folder), timeout=120), time.perf_counter()
        web.search(_question())
        _row(f"Folder, {count:,} files (first: {time.perf_counter() - start:.2f} s)", web, "web_search")
