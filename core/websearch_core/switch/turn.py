"""A conversation as the switch sees it. All that it knows of earlier searches is read from here."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from websearch_core.switch import prompts
from websearch_core.switch.evidence import Evidence, Search
from websearch_core.switch.mentions import mentions, number_key, numbers_in, stated_numbers
from websearch_core.switch.replies import json_object
from websearch_core.switch.report import SearchReport, build_report
from websearch_core.switch.toolkit import DEEP_SEARCHES, SEARCH
from websearch_core.tools.repair import queries_in

_OUR_TOOLS = {SEARCH, "read_page", *DEEP_SEARCHES}
# These echo the model's own words or ours, so a number in them was not supplied by a result.
_NOT_PAGE_TEXT = {"query", "queries", "topic", "claim", "note", "id", "url"}
_DATES = {"published", "today"}
MAX_ROUNDS = 8
MAX_SEARCHES = 20
"""The fallback route's bounds for one turn, unless the developer sets `max_searches`."""


@dataclass(frozen=True, slots=True)
class Call:
    id: str
    name: str
    arguments: dict[str, Any]

    @property
    def query(self) -> str:
        """What the search tool will search for; empty if the arguments are past repair."""
        return next(iter(queries_in(self.arguments)), "")


@dataclass(frozen=True, slots=True)
class Question:
    text: str


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    calls: Sequence[Call] = ()
    found: Evidence = field(default_factory=Evidence)
    sums_up: bool = False
    """True when `found` covers the whole turn, as it does on an answer that came through the switch."""


@dataclass(frozen=True, slots=True)
class Result:
    call: Call
    """Its name and arguments may be empty, and are then taken from the call with the same id."""
    text: str
    failed: bool = False
    artifact: object = None

    def of(self, call: Call) -> "Result":
        return replace(self, call=call)


Entry = Question | Reply | Result
Glance = str | Mapping[str, Any] | None


class Turn:
    """Everything since the user last spoke. Older messages are read only if the answer points back to them.

    `read` turns a framework's message into an entry. `glance` is a far cheaper look at what evidence it holds: a
    tool's output, a reply's record, or None if only reading can tell.
    """

    def __init__(
        self, messages: Sequence[Any], read: Callable[[Any], Entry | None], glance: Callable[[Any], Glance]
    ) -> None:
        self._older, self._read, self._glance = reversed([*messages]), read, glance
        self.question = ""
        entries: list[Reply | Result] = []
        for entry in filter(None, map(read, self._older)):
            if isinstance(entry, Question):
                self.question = entry.text
                break
            entries.append(entry)
        self._entries: list[Reply | Result] = []
        self._calls: dict[str, Call] = {}
        for entry in reversed(entries):
            self.add(entry)

    def add(self, entry: Reply | Result) -> None:
        if isinstance(entry, Reply):
            self._calls.update((call.id, call) for call in entry.calls)
        elif not entry.call.arguments and (asked := self._calls.get(entry.call.id)):
            entry = entry.of(asked)
        self._entries.append(entry)

    @property
    def replies(self) -> list[Reply]:
        return [entry for entry in self._entries if isinstance(entry, Reply)]

    @property
    def search_results(self) -> list[Result]:
        return [entry for entry in self._entries if isinstance(entry, Result) and entry.call.name == SEARCH]

    @property
    def outputs(self) -> list[str]:
        """What the search tool has told the model."""
        kept = [output for reply in self.replies for output in reply.found.results]
        return kept + [result.text for result in self.search_results]

    def searches(self) -> list[Search]:
        return self.evidence(sources=False).searches

    def must_answer(self, limit: int | None) -> bool:
        """Whether to stop offering search: the model has asked past its limit, or keeps on asking."""
        rounds = sum(any(call.name == SEARCH for call in reply.calls) for reply in self.replies)
        refused = (result.text for result in self.search_results if prompts.is_refusal(result.text))
        return rounds >= max(MAX_ROUNDS, limit or 0) or any(prompts.LIMIT_REACHED in text for text in refused)

    def refusals(self, calls: Sequence[Call], limit: int | None) -> list[Result | None]:
        """For each of one reply's search calls, in order: what it is told instead of results, or None."""
        searches = self.searches()
        left = (limit or MAX_SEARCHES) - len(searches)
        seen = {_same(search.query) for search in searches if not search.error}
        refusals: list[Result | None] = []
        for call in calls:
            query = call.query
            note = prompts.REPEATED if _same(query) in seen else prompts.LIMIT_REACHED if left <= 0 else ""
            refusals.append(Result(call, prompts.refusal(query, note)) if note else None)
            if query and not note:
                seen.add(_same(query))
                left -= 1
        return refusals

    def evidence(self, *, sources: bool = True) -> Evidence:
        total = Evidence()
        for entry in self._entries:
            if isinstance(entry, Reply):
                total = Evidence() if entry.sums_up else total
                total.add(entry.found)
                total.citations = entry.found.citations
                continue
            total.add(found_in(entry) if sources else Evidence(searches=searches_in(entry)))
            total.route = total.route or ("fallback" if entry.call.name == SEARCH else None)
        return total

    def conclude(self) -> tuple[str, Evidence]:
        """The last reply's text and the turn's evidence, with what that text takes from earlier turns."""
        text = self.replies[-1].text if self.replies else ""
        total = self.evidence()
        stated = {number_key(match[0]) for match in stated_numbers(text)}
        labels = {mention.label for mention in mentions(text)} - total.sources.keys()
        numbers = stated - total.numbers
        while (labels or numbers) and (message := next(self._older, None)) is not None:
            entry = self._read(message) if _may_hold(self._glance(message), labels, numbers) else None
            if isinstance(entry, Reply | Result):
                found = entry.found if isinstance(entry, Reply) else found_in(entry)
                total.sources |= {label: found.sources[label] for label in labels & found.sources.keys()}
                total.numbers |= found.numbers
                labels -= found.sources.keys()
                numbers -= found.numbers
        total.numbers &= stated
        return text, total

    def report(self) -> SearchReport:
        return build_report(*self.conclude())


def searches_in(result: Result) -> list[Search]:
    if result.call.name in DEEP_SEARCHES:
        subject = json_object(result.text).get(DEEP_SEARCHES[result.call.name])
        return [Search(str(subject))] if subject else []
    if result.call.name != SEARCH or prompts.is_refusal(result.text):
        return []
    query = result.call.query or json_object(result.text).get("query")
    return [Search(query, result.text if result.failed else None)] if query else []


def found_in(result: Result) -> Evidence:
    """The sources and numbers in the output of one of our tools. No other tool's text is trusted for them."""
    found = Evidence(searches=searches_in(result))
    if result.failed or result.call.name not in _OUR_TOOLS:
        return found
    shown = json_object(result.text)
    for data in (shown, json_object(result.artifact)):
        for page in (data, *_listed(data, "results"), *_listed(data, "evidence")):
            found.add_source(page.get("url"), page.get("title"))
    found.numbers = numbers_in("\n".join(_page_text(shown)))
    return found


def _listed(data: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    return [item for item in data[key] if isinstance(item, dict)] if isinstance(data.get(key), list) else []


def _page_text(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list):
        for item in data:
            yield from _page_text(item)
    elif isinstance(data, dict):
        yield from (str(data[key])[:4] for key in _DATES if key in data)  # a day's 28 does not supply "28 ships"
        yield from _page_text([value for key, value in data.items() if key not in _NOT_PAGE_TEXT | _DATES])


def _may_hold(glance: Glance, labels: set[str], numbers: set[str]) -> bool:
    if glance is None:
        return True
    if isinstance(glance, str):
        digits = glance.replace(",", "")
        return any(label in glance for label in labels) or any(number in digits for number in numbers)
    return any(source["id"] in labels for source in glance["sources"]) or not numbers.isdisjoint(glance["numbers"])


def _same(query: str) -> str:
    return " ".join(query.casefold().split())
