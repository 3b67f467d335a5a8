"""How often the answer is in what the model is given."""

import json
import re
import unicodedata
from bisect import bisect
from collections.abc import Sequence
from datetime import date
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from statistics import fmean

from benchmarks.quality.backends import Recorded, check_reranked, cross_encoder
from benchmarks.quality.data import Item, load
from benchmarks.quality.table import heading, row
from benchmarks.quality.tokenizer import cl100k, count_tokens
from websearch_core import SearchResult, WebSearch
from websearch_core.packing import best_passages
from websearch_core.rerankers import Reranker


def report(data: Path) -> None:
    heading("Packing: answer present (baseline: provider order)")
    pages = load(data, "passages-realtimeqa")
    for budget, target in {500: 0.82, 1000: 0.91, 2000: None}.items():
        measure(f"whole pages, {budget} tokens", pages, budget, target)
    # The set was filtered by date, which flatters our preference for recent pages.
    level = [item | {"pages": [_of_one_day(page) for page in item["pages"]]} for item in pages]
    for budget in (500, 1000):
        measure(f"all of one date, {budget} tokens", level, budget, None)
    if stages := cross_encoder():
        measure("whole pages, 500 tokens, cross-encoder", pages, 500, 0.87, stages)
        measure("all of one date, 500 tokens, cross-encoder", level, 500, None, stages)
    measure("an engine's passages, 1000 tokens", list(map(as_an_engine_would, pages)), 1000, None)
    snippets = load(data, "snippets-qacc")
    for budget in (75, 100, 125, 150, 200, 250, 350, 500, 1000):
        measure(f"short snippets, {budget} tokens", snippets, budget, "baseline")


def measure(
    name: str, items: list[Item], budget: int, target: float | str | None, stages: Sequence[Reranker] = ()
) -> None:
    outputs = [packed(item, budget, stages) for item in items]
    baseline = fmean(holds_answer(item, provider_order(item, budget)) for item in items)
    cut = fmean(holds_answer(item, cut_off(item, budget)) for item in items)
    spent = [count_tokens(output) / budget for output in outputs]
    name += f" ({fmean(spent):.0%} used; cut off: {cut:.3f})"
    row(name, fmean(map(holds_answer, items, outputs)), baseline, baseline if isinstance(target, str) else target)
    if max(spent) > 1.15:
        print(f"    OVER BUDGET: the largest output is {max(spent):.0%} of it")


def _of_one_day(page: Item) -> Item:
    """The date still costs its tokens, and says nothing."""
    return page | {"date": page.get("date") and "2024-01-01"}


def as_an_engine_would(item: Item) -> Item:
    """Each page as about 750 characters chosen for the question, which is what Tavily and its kind send."""
    pages = [page | {"text": " ".join(best_passages(item["question"], page["text"], 170))} for page in item["pages"]]
    return item | {"pages": pages}


def results_of(item: Item) -> list[SearchResult]:
    """Snippets come with a host and no title, so each is given a URL of its own on that host."""
    return [
        SearchResult(
            page.get("title", ""),
            page.get("url") or f"https://{page['host']}/{number}",
            [page["text"]],
            date.fromisoformat(page["date"]) if page.get("date") else None,
        )
        for number, page in enumerate(item["pages"][:10])
    ]


def packed(item: Item, budget: int, stages: Sequence[Reranker] = ()) -> str:
    web = WebSearch([Recorded("recorded", results_of(item))], rerankers=stages)
    response = web.search(item["question"], max_results=10, max_tokens=budget)
    if stages:
        check_reranked(response)
    return response.for_model()


def provider_order(item: Item, budget: int) -> str:
    """The same JSON, valid and with a note, holding as many of the first words as the real tokenizer lets in."""
    results = results_of(item)
    words = [(at, word) for at, result in enumerate(results) for word in result.snippets[0].split(" ")]

    def output(count: int) -> str:
        texts = {at: " ".join(word for _, word in run) for at, run in groupby(words[:count], key=itemgetter(0))}
        shown = [(results[at], text if [text] == results[at].snippets else f"{text}…") for at, text in texts.items()]
        note = {"note": f"{len(results) - len(shown)} results dropped."} if count < len(words) else {}
        return _spelt(item, shown, **note)

    counts = range(1, min(len(words), budget) + 1)
    return output(bisect(counts, budget, key=lambda count: count_tokens(output(count))))


def cut_off(item: Item, budget: int) -> str:
    """The same order, stopped at the budget's last token: it pays for no note and is not valid JSON."""
    text = _spelt(item, [(result, result.snippets[0]) for result in results_of(item)])
    return cl100k().decode(cl100k().encode_ordinary(text[: budget * 10])[:budget])


def _spelt(item: Item, shown: Sequence[tuple[SearchResult, str]], **note: str) -> str:
    rows = [
        {"id": result.id, "title": result.title, "url": result.url}
        | ({"published": str(result.published)} if result.published else {})
        | {"snippets": [text]}
        for result, text in shown
    ]
    whole = {"query": item["question"], "today": str(date.today()), "results": rows, **note}
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":"))


def holds_answer(item: Item, output: str) -> bool:
    """As whole words in a title or a snippet. A match in a URL or a date does not count."""
    answer = re.sub(r"^ (the|an?) ", " ", _normalised(item["answer"]))
    shown = re.sub(r'"(?:query|today|id|url|published|note)":"(?:[^"\\]|\\.)*"?', "", output)
    return any(answer in _normalised(re.sub(r"\\.", " ", text)) for text in shown.split('","'))


def _normalised(text: str) -> str:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return f" {' '.join(re.findall('[a-z0-9]+', plain.lower()))} "
