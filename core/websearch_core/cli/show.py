"""Results as a person reads them in a terminal."""

from __future__ import annotations

import shutil
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING

from websearch_core import Attempt, SearchResponse, SearchResult
from websearch_core.errors import NO_PROVIDER_ADVICE
from websearch_core.text import clean, shorten

if TYPE_CHECKING:
    from websearch_core.factcheck import FactCheck
    from websearch_core.pages import Page
    from websearch_core.research import Brief

SNIPPET = 400


def response(found: SearchResponse) -> str:
    return _blocks(*_results(found.results, SNIPPET) or ["Nothing found."], _note(found.note))


def page(read: Page) -> str:
    part = f" (part {read.part} of {read.parts})" if read.part else ""
    return _blocks(f"{read.title}{part}\n{read.url}", read.text)


def brief(found: Brief) -> str:
    return _blocks(f"Searched: {'; '.join(found.queries)}", *_results(found.results, 5 * SNIPPET), _note(found.note))


def fact_check(check: FactCheck) -> str:
    confidence = f" (confidence {check.confidence:.2f})" if check.confidence else ""
    quotes = [f"[{e.stance}] {e.title}\n   {e.url}\n{_wrapped(e.quote)}" for e in check.evidence]
    return _blocks(f"{check.verdict.upper()}{confidence}: {check.claim}", *quotes, _note(check.note))


def doctor(attempts: Sequence[Attempt]) -> str:
    lines = [
        f"{'ok' if attempt.outcome == 'answered' else 'FAILED':<7}{attempt.provider:<14}"
        f"{attempt.seconds * 1000:>6.0f} ms  {str(attempt.error or '').removeprefix(f'{attempt.provider}: ')}".rstrip()
        for attempt in attempts
    ]
    working = any(attempt.outcome == "answered" for attempt in attempts)
    return _blocks("\n".join(lines), "" if working else NO_PROVIDER_ADVICE)


def _results(results: Sequence[SearchResult], characters: int) -> list[str]:
    blocks = []
    for number, result in enumerate(results, 1):
        text = "\n".join(result.snippets)
        text = text if len(text) <= characters else f"{shorten(text, characters)} …"
        facts = ", ".join([str(result.published)] * bool(result.published) + result.providers)
        blocks.append(f"{number}. {result.title or result.url}  ({facts})\n   {result.url}\n{_wrapped(text)}")
    return blocks


def _wrapped(text: str) -> str:
    width = max(min(shutil.get_terminal_size().columns, 100), 30)
    lines = (line for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, width - 3))
    return "\n".join(f"   {line}" for line in lines)


def _note(note: str | None) -> str:
    return f"Note: {note}" if note else ""


def _blocks(*blocks: str) -> str:
    return "\n\n".join(clean(block) for block in blocks if block)
