"""A fact check from start to end."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, Unpack

from websearch_core.bridge import in_thread
from websearch_core.errors import InvalidQuery
from websearch_core.factcheck.gathering import MAX_PASSAGES, Passage, choose, queries_for, statement
from websearch_core.factcheck.hearing import hear
from websearch_core.factcheck.result import Evidence, FactCheck
from websearch_core.factcheck.verdict import decide
from websearch_core.judges import Judge, Reading
from websearch_core.options import SearchOptions
from websearch_core.research.pooling import pool, story
from websearch_core.research.progress import OnProgress, tell
from websearch_core.research.searches import Searches, failure_notes, required_text

if TYPE_CHECKING:
    from websearch_core.client import WebSearch

_NO_EVIDENCE = "Not verified: no evidence was found, which says nothing for or against the claim. Cite no sources."
_NOT_JUDGED = "The evidence has not been judged: read the quotes against the claim yourself."
_UNDECIDED = "Not verified: nothing that was read settles the claim either way."


async def fact_check(
    web: "WebSearch",
    claim: str,
    *,
    judge: Judge | None = None,
    provider: str | None = None,
    on_progress: OnProgress | None = None,
    **options: Unpack[SearchOptions],
) -> FactCheck:
    """Quoted evidence and, with a judge, a verdict. Raises `AllProvidersFailed` if no search is answered."""
    settings, judge = web.settings.updated(options), judge or web.judge
    claim = statement(required_text(claim, "claim"))
    if judge is not None and (isinstance(judge, type) or not isinstance(judge, Judge)):
        raise InvalidQuery("judge must be LocalJudge(), LlmJudge(as_llm(model)) or an object with a `read` method")
    searches = Searches(web, provider, options, on_progress)
    await searches.run(queries_for(claim))
    results, unread = pool(searches.responses), []
    if settings.read_pages and (pages := results[:MAX_PASSAGES]):
        await tell(on_progress, "reading", f"Reading pages: {len(pages)}")
        unread = await web.reader.fill(pages, timeout=settings.page_timeout, allows=settings.query("").allows)
    passages = await in_thread(choose, claim, results)
    readings = [Reading("unjudged")] * len(passages)
    if judge and passages:
        await tell(on_progress, "judging", f"Judging passages: {len(passages)}")
        readings = await hear(judge, claim, passages)

    check = FactCheck(claim, queries=searches.queries, failed=searches.failed, max_tokens=settings.max_tokens)
    check.evidence = _sides_by_turns(list(map(_evidence, passages, readings)))
    check.verdict, check.confidence = await in_thread(decide, check.evidence, {r.id: story(r) for r in results})
    if problems := [reading.problem for reading in readings if reading.problem]:
        causes = "; ".join(dict.fromkeys(problems))
        check.judge_error = f"{type(judge).__name__} failed on {len(problems)} of {len(passages)} passages: {causes}."
    check.notes = [*_explain(check), *failure_notes(check.failed, len(check.queries)), *unread, *searches.notes]
    await tell(on_progress, "done", f"Done: {check.verdict}")
    return check


def _evidence(passage: Passage, reading: Reading) -> Evidence:
    source, quote = passage.source, reading.quote or passage.text
    strength = round(reading.strength, 3) if reading.stance in ("supports", "refutes") else 0.0
    return Evidence(source.id, source.url, source.title, quote, reading.stance, strength, source.published)


def _sides_by_turns(evidence: Sequence[Evidence]) -> list[Evidence]:
    """So that however short the output is cut, it shows both sides."""
    ranked = sorted(evidence, key=lambda each: -each.strength)
    sides = ([each for each in ranked if each.stance == stance] for stance in ("supports", "refutes"))
    return list(dict.fromkeys([*filter(None, chain.from_iterable(zip_longest(*sides))), *ranked]))


def _explain(check: FactCheck) -> list[str]:
    if not check.evidence:
        return [_NO_EVIDENCE]
    notes = [check.judge_error] if check.judge_error else []
    if all(each.stance == "unjudged" for each in check.evidence):
        return [*notes, _NOT_JUDGED]
    return [*notes, _UNDECIDED] if check.verdict == "unverified" else notes
