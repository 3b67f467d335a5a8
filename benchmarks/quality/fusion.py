"""nDCG@10 of a multi-search over judged result lists."""

import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.quality.backends import Recorded, check_reranked, cross_encoder
from benchmarks.quality.data import Item, load
from benchmarks.quality.table import heading, row
from websearch_core import SearchResult, WebSearch
from websearch_core.ranking.urls import unwrap
from websearch_core.rerankers import Reranker

DEPTH = 10
TARGETS = {"fusion-health-serp": 0.585, "fusion-trec-dl": 0.735, "fusion-fedweb13": 0.47}


def report(data: Path) -> None:
    heading("Merging: nDCG@10 (baseline: first provider wins)")
    for name, target in TARGETS.items():
        items = load(data, name)
        baseline = fmean(map(first_provider, items))
        row(name, fmean(map(merged, items)), baseline, target)
        if "text" in items[0] and (stages := cross_encoder()):
            row(f"{name}, cross-encoder", fmean(merged(item, stages) for item in items), baseline, 0.635)


def merged(item: Item, stages: Sequence[Reranker] = ()) -> float:
    backends, documents = [], {}
    for engine, hits in item["lists"].items():
        backends.append(Recorded(engine, []))
        for hit in hits[:DEPTH]:
            url = hit.get("url") or f"https://documents.example/{hit['doc']}"
            documents[unwrap(url)] = hit["doc"]
            backends[-1].results.append(SearchResult("", url, [item.get("text", {}).get(hit["doc"], "")]))
    web = WebSearch(backends, rerankers=stages, max_tokens=100_000)  # only the order is measured
    response = web.search(item["query"], multi=True, max_results=DEPTH)
    if stages:
        check_reranked(response)
    return ndcg([documents.get(result.url, "") for result in response.results], item["qrels"])


def first_provider(item: Item) -> float:
    """One engine's list with the others appended, averaged over which is first."""
    lists = [[hit["doc"] for hit in hits[:DEPTH]] for hits in item["lists"].values()]
    everything = [document for documents in lists for document in documents]
    return fmean(ndcg(list(dict.fromkeys(first + everything)), item["qrels"]) for first in lists)


def ndcg(order: Sequence[str], gains: dict[str, float]) -> float:
    """With linear gain. A page that is shown twice gains nothing the second time."""
    unseen = dict(gains)
    ideal = _dcg(sorted(gains.values(), reverse=True))
    return _dcg([unseen.pop(document, 0) for document in order]) / ideal if ideal else 0.0


def _dcg(gains: Sequence[float]) -> float:
    return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains[:DEPTH], 1))
