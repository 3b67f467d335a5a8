"""Hearing the judge, and keeping only those of its readings that stand up."""

from collections.abc import Sequence
from dataclasses import replace

from websearch_core.factcheck.details import missing_detail
from websearch_core.factcheck.gathering import Passage
from websearch_core.judges import Judge, Reading
from websearch_core.judges.base import coverage
from websearch_core.judges.negation import opposite
from websearch_core.packing.passages import spans
from websearch_core.packing.relevance import words
from websearch_core.research.asking import ModelFailed

_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")
_LEAST_QUOTE_WORDS = 3


async def hear(judge: Judge, claim: str, passages: Sequence[Passage]) -> list[Reading]:
    """A reading of each passage. A judge that fails leaves them unjudged, with the reason."""
    readings = await _read(judge, claim, passages)
    # Any passage may speak against a claim that has support. Without support, only the refutations need a check.
    supported = any(reading.stance == "supports" for reading in readings)
    again = [at for at, reading in enumerate(readings) if reading.stance == "refutes" or supported]
    if again:
        for at, reverse in zip(again, await _read(judge, opposite(claim), [passages[at] for at in again]), strict=True):
            readings[at] = _reconcile(readings[at], reverse)
    return [_with_details(claim, passage, reading) for passage, reading in zip(passages, readings, strict=True)]


async def _read(judge: Judge, claim: str, passages: Sequence[Passage]) -> list[Reading]:
    try:
        readings = await judge.read(claim, [passage.text for passage in passages])
        return [_with_quote(claim, p.text, reading) for p, reading in zip(passages, readings, strict=True)]
    except (ImportError, ModelFailed) as error:
        problem = str(error)
    except Exception as error:  # its message can quote a key that we cannot know
        problem = f"it raised {type(error).__name__}"
    return [Reading("unjudged", problem=problem)] * len(passages)


def _reconcile(reading: Reading, reverse: Reading) -> Reading:
    """A judge that says the same of a claim and its opposite has matched words, or obeyed the page."""
    if reverse.stance == "unjudged" and reading.stance != "neutral":
        return reverse
    if reverse.stance == reading.stance:
        return Reading("neutral")
    if reverse.stance == "supports" and reading.stance != "refutes":
        return replace(reverse, stance="refutes")
    return reading


def _with_quote(claim: str, text: str, reading: Reading) -> Reading:
    """The quotation in the source's own words and in whole sentences, so that no "it is a myth that" is lost."""
    if reading.quote is None or reading.stance not in ("supports", "refutes"):
        return replace(reading, quote=None)
    quote = _plain(" ".join(reading.quote.split())).strip("\"'.… ")
    start = _plain(text).find(quote)
    if start < 0 or len(words(quote)) < _LEAST_QUOTE_WORDS:
        return Reading("unjudged", problem="its quotation is not in the source")
    around = [span for span in spans(text, 1, len(text)) if span[1] > start and span[0] < start + len(quote)]
    sentences = text[around[0][0] : around[-1][1]].strip()
    return replace(reading, quote=sentences) if coverage(claim, sentences) else Reading("neutral")


def _plain(text: str) -> str:
    """Of the same length, so that places carry over."""
    return text.translate(_TYPOGRAPHY).replace("İ", "i").lower()


def _with_details(claim: str, passage: Passage, reading: Reading) -> Reading:
    page = "\n".join([passage.source.title, *passage.source.snippets])
    if reading.stance == "supports" and missing_detail(claim, passage.text, page):
        return Reading("neutral")
    return reading
