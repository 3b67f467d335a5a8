"""The CPU time of packing, beside what extracting the same number of pages costs."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

import trafilatura

from benchmarks.quality.backends import Recorded
from benchmarks.quality.data import load
from benchmarks.quality.packing import results_of
from websearch_core import SearchResult, WebSearch


def report(data: Path) -> None:
    items = load(data, "passages-realtimeqa")[:100]
    pages = load(data, "extract-wcxb")[:40]
    extracting = 10 * fmean(_cpu(trafilatura.extract, page["html"], include_comments=False) for page in pages)
    print(f"\nPacking: CPU time with no model\n  trafilatura, ten pages: {extracting * 1000:.0f} ms")
    rates = []
    for factor in (1, 10):
        seconds = characters = 0.0
        for first in range(0, len(items), factor):
            group = items[first : first + factor]
            results = results_of(group[0])
            for item in group[1:]:  # other questions' pages, since a repeated text would be cheaper
                for result, other in zip(results, results_of(item), strict=False):
                    result.snippets[0] += f"\n{other.snippets[0]}"
            seconds += _cpu(_search, group[0]["question"], results)
            characters += sum(len(result.snippets[0]) for result in results)
        rates.append(seconds / characters * 64_000 * factor)
    print(f"  16,000 tokens: {rates[0] * 1000:.1f} ms, {rates[0] / extracting:.3f} of that (target: under 0.1)")
    print(f"  160,000 tokens: {rates[1] * 1000:.0f} ms, {rates[1] / rates[0]:.1f} times as long (target: about 10)")


def _search(question: str, results: list[SearchResult]) -> str:
    return WebSearch([Recorded("recorded", results)]).search(question, max_results=10).for_model()


def _cpu(function: Callable[..., object], *arguments: object, **options: object) -> float:
    start = time.process_time()
    function(*arguments, **options)
    return time.process_time() - start
