"""One call to a model through the switch. An adapter fills in how its framework spells each step.

The logic is async and written once. For a sync caller the adapter's steps block instead of waiting, and
`inline` runs the same code on the caller's thread, with the model's sync client.
"""

import uuid
import warnings
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine, Generator, Iterable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from websearch_core.switch import prompts
from websearch_core.switch.evidence import Evidence
from websearch_core.switch.replies import QueryWatcher
from websearch_core.switch.routes import Route, Switch
from websearch_core.switch.toolkit import DEEP_SEARCHES, SEARCH, tool_name
from websearch_core.switch.turn import Call, Reply, Result, Turn, found_in
from websearch_core.switch.vendors import (
    Target,
    cites_search_results,
    refuses_tools,
    without_search,
)
from websearch_core.text import one_line, shorten
from websearch_core.tools.search import MAX_QUERY

T = TypeVar("T")
Piece = TypeVar("Piece")
MAX_PAUSES = 6


@dataclass(frozen=True, slots=True)
class Plan:
    """How one request differs from what the caller gave."""

    native_tool: dict[str, Any] | None = None
    arguments: dict[str, Any] = field(default_factory=dict)
    offer_search: bool = False
    instructions: str = ""
    """To add to the system prompt."""
    citable: bool = False
    """Give search results as Claude's `search_result` blocks."""
    preface: str = ""
    """If set, leave tool calls and results out of the history and put this before the question."""


@dataclass(frozen=True, slots=True)
class Searching:
    """A search has been asked for."""

    query: str


@dataclass(frozen=True, slots=True)
class Searched:
    """The search tool has answered one reply's calls."""

    results: Sequence[Result]


class Exchange(ABC, Generic[Piece]):
    """`Piece` is what the framework streams."""

    def __init__(self, switch: Switch, target: Target, route: Route, tools: Sequence[Any], turn: Turn) -> None:
        self.switch, self.target, self.route, self.tools, self.turn = switch, target, route, tools, turn
        self.own_tool = SEARCH in target.other_tools
        self.native = self.route.kind == "native"
        self.watcher = QueryWatcher()
        self.reply = Reply("")
        """The model's latest reply."""
        self.paused = False
        self._may_search = False
        self._unseen = Evidence()  # from searches that the caller's conversation will not hold

    @abstractmethod
    def send(self, plan: Plan) -> AsyncGenerator[Piece | Searching, None]:
        """Make one request, then set `reply` and `paused`. After a pause, continue and extend that reply."""

    @abstractmethod
    def ask_for(self, call: Call) -> None:
        """Set `reply` to one that makes this call, as if the model had."""

    @abstractmethod
    async def run(self, calls: Sequence[Call]) -> list[Result]:
        """Run the search tool, and raise only what the tool would."""

    @abstractmethod
    def carry_on(self, results: Sequence[Result]) -> None:
        """Add the latest reply and these results to the messages for the next request."""

    async def step(self) -> AsyncGenerator[Piece | Searching, None]:
        """Get the model's next reply. Searches that it asks for are left to the caller."""
        plan = self._next_plan()
        self._may_search = plan.offer_search
        if plan.preface and not self.turn.outputs and (question := one_line(self.turn.question)):
            self._may_search = True
            self.ask_for(Call(f"call_{uuid.uuid4().hex[:24]}", SEARCH, {"query": shorten(question, MAX_QUERY)}))
            return
        try:
            async for piece in self._finished_reply(plan):
                yield piece
        except Exception as error:
            if not (plan.offer_search and refuses_tools(error)) or self.target.other_tools:
                raise
            self.switch.note_no_tools(self.target)
            async for piece in self.step():
                yield piece

    async def answer(self) -> AsyncGenerator[Piece | Searching | Searched, None]:
        """Search and ask again until the model answers, or calls one of the caller's tools."""
        while True:
            async for piece in self.step():
                yield piece
            if not (calls := self.search_calls):
                return
            refusals = self.turn.refusals(calls, self.switch.max_searches)
            admitted = [call for call, refusal in zip(calls, refusals, strict=True) if not refusal]
            for query in filter(None, (call.query for call in admitted)):
                yield Searching(query)
            ran = iter(await self.run(admitted))
            results = [refusal or next(ran) for refusal in refusals]
            yield Searched(results)
            self._keep(results)
            if self.other_calls:
                return
            dropped = (call for call in self.reply.calls if call.name != SEARCH)  # vendors want every call answered
            self.carry_on([*results, *(Result(call, prompts.LIMIT_REACHED) for call in dropped)])
            self.turn.add(self.reply)
            for result in results:
                self.turn.add(result)

    @property
    def search_calls(self) -> list[Call]:
        """The latest reply's calls to our tool. One made after the tool was withdrawn is dropped."""
        return [call for call in self.reply.calls if call.name == SEARCH and self._may_search]

    @property
    def other_calls(self) -> list[Call]:
        """Its calls to the caller's tools, without any that would search past `max_searches`."""
        calls = [call for call in self.reply.calls if call.name != SEARCH or self.own_tool]
        deep = [call for call in calls if call.name in DEEP_SEARCHES]
        if not deep or (left := self._searches_left()) is None:
            return calls
        excess = deep[max(left - len(self.search_calls), 0) :]
        return [call for call in calls if not any(call is other for other in excess)]

    def offered(self, plan: Plan, make: Callable[..., Any]) -> list[Any]:
        """The function tools for a request. `make` builds the adapter's search tool."""
        spent = self._searches_left() == 0
        tools = [tool for tool in self.tools if not (spent and tool_name(tool) in DEEP_SEARCHES)]
        return [*tools, self.switch.tool(make)] if plan.offer_search else tools

    def keeps(self, record: Mapping[str, Any] | None, origin: str = "", server_blocks: bool = False) -> bool:
        """Whether an earlier reply can go to this model as it is. If not, only its text and tool calls go."""
        if not record:
            return not server_blocks or (self.native and origin == self.target.vendor)
        if record["vendor"] != self.target.vendor or record["results"]:
            return False
        return self.native if record["route"] == "native" else not server_blocks

    def record(self, *, final: bool) -> dict[str, Any]:
        """What to store on the latest reply: its own evidence or, on a final answer, the whole turn's."""
        found = Evidence(citations=self.reply.found.citations)
        found.add(self.reply.found)
        found.route, found.reason, found.vendor = self.route.kind, self.route.reason, self.target.vendor
        if final:
            self.turn.add(Reply(self.reply.text, found=found))
            return self.turn.conclude()[1].to_dict()
        found.add(self._unseen)
        found.results = self._unseen.results
        return found.to_dict()

    def _searches_left(self) -> int | None:
        most = self.switch.max_searches
        return max(most - len(self.turn.searches()), 0) if most else None

    def _keep(self, results: Sequence[Result]) -> None:
        for result in results:
            self._unseen.add(found_in(result))
            self._unseen.results.append(result.text)

    def _next_plan(self) -> Plan:
        if self.own_tool:
            return Plan()
        if self.native:
            # A paused reply's last search has not run yet, and still needs the tool.
            spent = len(self.turn.searches()) + (max(len(self.reply.found.searches) - 1, 0) if self.paused else 0)
            search = self.switch.native_search(self.target, spent)
            return Plan(search.tool, search.arguments)
        arguments = without_search(self.target)
        can_search = not self.turn.must_answer(self.switch.max_searches)
        if not self.target.other_tools and not (can_search and self.switch.calls_tools(self.target)):
            return Plan(arguments=arguments, preface=prompts.answer_from(self.turn.outputs))
        citable = cites_search_results(self.target)
        return Plan(None, arguments, can_search, "" if citable else prompts.HOW_TO_CITE, citable)

    async def _finished_reply(self, plan: Plan) -> AsyncIterator[Piece | Searching]:
        for _ in range(MAX_PAUSES + 1):
            async with aclosing(self.send(plan)) as pieces:
                async for piece in pieces:
                    yield piece
            for query in self.watcher.new(self.reply.found.searches):
                yield Searching(query)
            if not self.paused:
                return
            plan = self._next_plan()
        warnings.warn(
            f"{self.target.model} was still searching after {MAX_PAUSES} pauses; its reply is unfinished.",
            stacklevel=2,
        )


def now(work: Coroutine[Any, Any, T]) -> T:
    """The result of a coroutine that never waits."""
    try:
        work.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    raise RuntimeError("a sync model call tried to wait for an event loop")


def inline(pieces: AsyncGenerator[T, None]) -> Generator[T, None, None]:
    """The items of an async generator that never waits."""
    try:
        while True:
            yield now(pieces.asend(None))
    except StopAsyncIteration:
        return
    finally:
        now(pieces.aclose())


async def each(stream: Iterable[T] | AsyncIterator[T]) -> AsyncIterator[T]:
    """The items of a model's stream, sync or async."""
    if isinstance(stream, AsyncIterator):
        async for item in stream:
            yield item
    else:
        for item in stream:
            yield item
