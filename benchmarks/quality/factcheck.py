"""Verdicts on judged claims, with each claim's sources served by a backend."""

import time
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from benchmarks.quality.backends import Recorded
from benchmarks.quality.data import Item, load
from benchmarks.quality.table import heading, row
from websearch_core import SearchResult, WebSearch
from websearch_core.judges import Judge, LocalJudge

UNDECIDED = "not_enough_evidence"
# Keyword overlap's macro-F1 and share of wrong verdicts.
BASELINES = {"factcheck-bench": (0.39, 0.19), "factcheck-averitec": (0.18, 0.23), "factcheck-wice": (0.65, 0.07)}
CONFIDENCE_LEVELS = ((0.0, 0.6), (0.6, 0.8), (0.8, 1.0))


class Outcome(NamedTuple):
    label: str
    verdict: str
    confidence: float


def report(data: Path) -> None:
    if not find_spec("sentence_transformers"):
        print("\nFact checks need the local extra.")
        return
    for name in BASELINES:
        measure(name, load(data, name), LocalJudge())


def measure(name: str, items: list[Item], judge: Judge) -> None:
    check(items[0], judge)  # loads the model
    started = time.process_time()
    outcomes = [check(item, judge) for item in items]
    seconds = (time.process_time() - started) / len(items)
    verdicts = [outcome for outcome in outcomes if outcome.verdict != UNDECIDED]
    has_targets = name == "factcheck-bench"

    heading(f"{name}, {len(items)} claims")
    row("macro-F1", macro_f1(outcomes), BASELINES[name][0], 0.62 if has_targets else None)
    wrong = sum(outcome.verdict != outcome.label for outcome in verdicts) / len(items)
    row("wrong verdicts, share of claims", wrong, BASELINES[name][1])
    refuted = [outcome.verdict for outcome in outcomes if outcome.label == "refuted"]
    print(f"  refuted claims called supported: {refuted.count('supported')} of {len(refuted)}")
    if has_targets:
        print(f"  at most 11% wrong verdicts: {'met' if wrong <= 0.11 else 'MISSED'}")
        few = refuted.count("supported") <= len(refuted) / 10
        print(f"  at most one refuted claim in ten called supported: {'met' if few else 'MISSED'}")
    for low, high in CONFIDENCE_LEVELS:
        right = [outcome.verdict == outcome.label for outcome in verdicts if low <= outcome.confidence < high]
        print(f"  right at confidence {low} to {high}: {sum(right)} of {len(right)}")
    print(f"  CPU seconds a claim: {seconds:.2f}", flush=True)


def check(item: Item, judge: Judge) -> Outcome:
    result = WebSearch(Recorded("sources", sources(item)), judge=judge).fact_check(item["claim"])
    if result.judge_error:
        raise SystemExit(result.judge_error)
    verdict = result.verdict if result.verdict in ("supported", "refuted") else UNDECIDED
    return Outcome(item["label"], verdict, result.confidence)


def sources(item: Item) -> list[SearchResult]:
    if "sentences" in item:
        return [SearchResult(url="https://cited.example/page", snippets=["\n".join(item["sentences"])])]
    return [
        SearchResult(url=source["url"] or "urn:unknown", snippets=[f"{source.get('question', '')} {source['text']}"])
        for source in item["sources"]
    ]


def macro_f1(outcomes: list[Outcome]) -> float:
    """Over the labels that the set has."""
    labelled = Counter(outcome.label for outcome in outcomes)
    said = Counter(outcome.verdict for outcome in outcomes)
    right = Counter(outcome.label for outcome in outcomes if outcome.label == outcome.verdict)
    return sum(2 * right[label] / (labelled[label] + said[label]) for label in labelled) / len(labelled)
