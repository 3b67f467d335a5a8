"""Hearing the judge, and keeping only those of its readings that stand up."""

from collections.abc import Sequence
from dataclasses import replace

from websearch_core.asking import ModelFailed
from websearch_core.factcheck.details import missing_detail
from websearch_core.factcheck.gathering import Passage
from websearch_core.judges import Judge, Reading
from websearch_core.judges.base import coverage
from websearch_core.judges.negation import affirmed
from websearch_core.packing.passages import spans
from websearch_core.packing.relevance import words

_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")
_LEAST_QUOTE_WORDS = 3


async def hear(judge: Judge, claim: str, passages: Sequence[Passage]) -> list[Reading]:
    """A reading of each passage. A judge that fails leaves them unjudged, with the reason."""
    try:
        readings = await judge.read(claim, [passage.subject + passage.text for passage in passages])
        heard = zip(passages, readings, strict=True)
        return [_with_details(claim, passage, _with_quote(claim, passage, reading)) for passage, reading in heard]
    except (ImportError, ModelFailed) as error:
        problem = str(error)
    except Exception as error:  # its message can quote a key that we cannot know
        problem = f"it raised {type(error).__name__}"
    return [Reading("unjudged", problem=problem)] * len(passages)


def _with_quote(claim: str, passage: Passage, reading: Reading) -> Reading:
    """The quotation in the source's own words and in whole sentences, so that no "it is a myth that" is lost."""
    if reading.quote is None or reading.stance not in ("supports", "refutes"):
        return replace(reading, quote=None)
    text = passage.text
    quote = _plain(" ".join(reading.quote.removeprefix(passage.subject).split())).strip("\"'.… ")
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
    # Refuting a denial is supporting what it denies.
    affirms = reading.stance == "supports" or (reading.stance == "refutes" and affirmed(claim) != claim)
    if affirms and missing_detail(claim, passage.text, page):
        return Reading("neutral")
    return reading
