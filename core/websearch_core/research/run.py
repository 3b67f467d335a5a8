"""A research run from start to end."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Unpack

from websearch_core.asking import Llm, ModelFailed, checked
from websearch_core.bridge import in_thread
from websearch_core.errors import InvalidQuery
from websearch_core.options import SearchOptions, Settings, suggest
from websearch_core.packing import distil
from websearch_core.research import planning
from websearch_core.research.brief import Brief
from websearch_core.research.pooling import fold, pool, spread
from websearch_core.research.progress import OnProgress, tell
from websearch_core.research.searches import Searches, failure_notes, required_text
from websearch_core.results import SearchResult
from websearch_core.text import setting

if TYPE_CHECKING:
    from websearch_core.client import WebSearch


class Budget(NamedTuple):
    searches: int
    pages: int


BUDGETS = {"quick": Budget(3, 0), "moderate": Budget(6, 4), "comprehensive": Budget(10, 10)}
MAX_QUERIES = 50
_NO_EVIDENCE = "No evidence was found. Say so, and cite no sources."


async def research(
    web: "WebSearch",
    topic: str,
    *,
    depth: str = "moderate",
    queries: Sequence[str] | None = None,
    llm: Llm | None = None,
    provider: str | None = None,
    on_progress: OnProgress | None = None,
    **options: Unpack[SearchOptions],
) -> Brief:
    """Several searches on a topic, as one brief. Raises `AllProvidersFailed` if none of them is answered."""
    settings, topic, given = web.settings.updated(options), required_text(topic, "topic"), _given(queries)
    if (depth := setting(str(depth or "moderate")).lower()) not in BUDGETS:
        raise InvalidQuery(f"there is no depth {depth!r}. {suggest(depth, BUDGETS)}")
    budget = BUDGETS[depth]
    searches = Searches(web, provider, options, on_progress)
    if given:
        await searches.run(given[: budget.searches])
        left = ", ".join(f"'{query}'" for query in given[budget.searches :])
        notes = [f"Depth {depth} allows {budget.searches} searches. Not run: {left}."] if left else []
    else:
        notes = await _explore(searches, topic, budget.searches - 1, llm or web.llm)

    brief = Brief(topic, depth, searches.queries, [], searches.failed, max_tokens=settings.max_tokens)
    brief.notes = [*failure_notes(searches.failed, len(searches.queries)), *notes, *searches.notes]
    brief.results = await in_thread(lambda: spread(fold(pool(searches.responses), brief.copies)))
    await _read(web, brief, _page_budget(budget, settings), settings, on_progress)
    # A whole page can show that it is a copy where its snippet did not.
    results = await in_thread(fold, brief.results, brief.copies) if brief.pages_read else brief.results
    brief.results, said = await distil(" ".join([topic, *brief.queries]), results, brief.max_tokens, web.rerankers)
    brief.notes = [*brief.notes, *said] if results else [_NO_EVIDENCE, *brief.notes]
    for position, result in enumerate(brief.results, 1):
        result.position = position
    await tell(on_progress, "done", f"Done. Searches: {len(brief.queries)}, sources: {len(results)}")
    return brief


def _given(queries: Iterable[str] | None) -> list[str]:
    listed = list(queries or ()) if isinstance(queries, Iterable | None) and not isinstance(queries, str) else [queries]
    if len(listed) > MAX_QUERIES:
        raise InvalidQuery(f"{len(listed):,} queries were given; the most in one call is {MAX_QUERIES}")
    return planning.distinct(required_text(query, "query") for query in listed if str(query).strip())


async def _explore(searches: Searches, topic: str, more: int, llm: Llm | None) -> list[str]:
    """Search for the topic and for `more` queries of our own making. Returns notes."""
    notes = []
    if llm:
        await tell(searches.on_progress, "planning", "Asking the model for queries")
        try:
            planned = await planning.from_llm(checked(llm), topic, more)
        except ModelFailed as failure:
            notes.append(f"The queries come from the first results, since {failure}.")
        else:
            await searches.run([topic, *planned])
            return notes
    await searches.run([topic])
    results, web = searches.responses[0].results, searches.web
    if any(source.name not in web.private_names for source in web.providers):
        results = _public(web, results)  # words from a private document must not reach a public provider
    await searches.run(planning.from_results(topic, results, more))
    return notes


def _public(web: "WebSearch", results: Sequence[SearchResult]) -> list[SearchResult]:
    return [result for result in results if web.private_names.isdisjoint(result.providers)]


def _page_budget(budget: Budget, settings: Settings) -> int:
    if "read_pages" not in settings.given:
        return budget.pages
    return (budget.pages or budget.searches) if settings.read_pages else 0


async def _read(web: "WebSearch", brief: Brief, count: int, settings: Settings, on_progress: OnProgress | None) -> None:
    """Put the text of the best pages in place of their snippets. Private ones are read only on request."""
    if not (pages := (brief.results if settings.read_pages else _public(web, brief.results))[:count]):
        return
    await tell(on_progress, "reading", f"Reading pages: {len(pages)}")
    before = [page.snippets for page in pages]
    try:
        brief.notes += await web.reader.fill(pages, timeout=settings.page_timeout, allows=settings.query("").allows)
    except ImportError as error:
        brief.notes.append(f"Only snippets were used. {error}.")
    brief.pages_read = sum(page.snippets is not snippets for page, snippets in zip(pages, before, strict=True))
