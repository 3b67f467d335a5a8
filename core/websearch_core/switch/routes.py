"""The one decision: native search or ours, for this model call."""

import copy
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypedDict, TypeVar, Unpack

from websearch_core.client import WebSearch
from websearch_core.errors import FallbackNotConfigured, InvalidQuery
from websearch_core.options import Settings, number, suggest
from websearch_core.registry import SearchLike, as_search, registered
from websearch_core.switch.evidence import RouteKind
from websearch_core.switch.toolkit import DEEP_SEARCHES, SEARCH, Slot, core_of, restricted, same_reach, tool_name
from websearch_core.switch.vendors import (
    VENDORS,
    Limits,
    NativeSearch,
    Target,
    Unenforceable,
    always_searches,
    is_compound,
)
from websearch_core.text import setting

Tool = TypeVar("Tool")
MODES = ("auto", "native", "fallback")


class SwitchOptions(TypedDict, total=False):
    """The keywords that the middleware, the agent, `with_web_search` and `route_for` share."""

    mode: Literal["auto", "native", "fallback"]
    include_domains: str | Iterable[str] | None
    exclude_domains: str | Iterable[str] | None
    country: str | None
    max_searches: int | None


@dataclass(frozen=True, slots=True)
class Route:
    kind: RouteKind
    reason: str


class Switch:
    """The developer's choices. It holds nothing of any conversation, so one can serve them all."""

    def __init__(self, fallback: SearchLike | None = None, **options: Unpack[SwitchOptions]) -> None:
        known = SwitchOptions.__annotations__
        for name in options.keys() - known.keys():
            raise TypeError(f"unknown option {name!r}. {suggest(name, ['fallback', *known])}")
        self.mode = setting(str(options.get("mode") or "auto")).lower()
        if self.mode not in MODES:
            raise InvalidQuery(f"unknown mode {self.mode!r}. {suggest(self.mode, MODES)}")
        most = options.get("max_searches")
        self.max_searches = None if most is None else int(number(most, "max_searches", 1, 1000))
        names = ("include_domains", "exclude_domains", "country")
        checked = Settings().updated({name: options.get(name) for name in names})
        self.options: dict[str, Any] = {name: value for name in names if (value := getattr(checked, name))}
        self._fallback = None if fallback is None else as_search(fallback)
        self._toolless: set[tuple[str, tuple[str, ...]]] = set()
        self._tool: tuple[WebSearch, Any] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_tool": None}

    @property
    def fallback(self) -> WebSearch | None:
        return registered() if self._fallback is None else self._fallback

    @property
    def settings(self) -> Settings:
        """The fallback's settings with the switch's on top."""
        search = self.fallback
        return (Settings() if search is None else search.settings).updated(self.options)

    @property
    def restriction(self) -> str:
        """Something that a search made outside the switch would bypass, or nothing."""
        domains = self.settings.include_domains or self.settings.exclude_domains
        return self._bypassed() or ("the domain filters" if domains else "max_searches" if self.max_searches else "")

    def restrict(self, tool: Tool) -> Tool:
        """One of our tools under this switch's restrictions. Any other tool stays as it is."""
        return restricted(tool, self._fallback, self.options)

    def require_restricted(self, tools: Iterable[object]) -> None:
        """For tools that someone else will run as they are."""
        for tool in tools:
            if not same_reach(tool, self.restrict(tool)):
                raise InvalidQuery(
                    f"{tool_name(tool)} would bypass {self.restriction}. Build it with the same search and domains, "
                    "or pass it in the tools= of an agent that has the switch."
                )

    def beside(self, tools: Iterable[Tool]) -> tuple["Switch", list[Tool]]:
        """The switch for a request with these tools, and the rest of them. Our `web_search` becomes its fallback."""
        switch, others = self, []
        for tool in tools:
            if (core := core_of(tool)) and core.name == SEARCH:
                adopted: Any = self.restrict(tool)
                switch, search = copy.copy(self), adopted.core.search.get()
                switch._fallback, switch.options, switch._tool = search, adopted.core.options, (search, adopted)
            elif not isinstance(tool, Slot):
                others.append(tool)
        return switch, others

    def tool(self, make: Callable[..., Tool]) -> Tool | None:
        """The adapter's executable tool, made again only when `configure` changes the fallback."""
        if (search := self.fallback) is None:
            return None
        if (made := self._tool) is None or made[0] is not search:
            made = self._tool = search, make(search=search, **self.options)
        tool: Tool = made[1]
        return tool

    def route(self, target: Target) -> Route:
        """Which route the call would take, and why."""
        if self.mode == "fallback":
            return Route("fallback", 'mode="fallback" was asked for.')
        bypassed = self._bypassed()
        reason = f"A vendor's search would bypass {bypassed}." if bypassed else _no_tool(target)
        if self.mode == "native":
            if reason := reason or self._unenforceable(target):
                raise InvalidQuery(f'mode="native" cannot be used with {target.model!r}. {reason} Use mode="auto".')
            return Route("native", 'mode="native" was asked for.')
        if reason := reason or _not_offered(target) or self._unenforceable(target):
            return Route("fallback", reason)
        return Route("native", f"{target.model} has {VENDORS[target.vendor].name}'s own web search.")

    def require(self, target: Target) -> Route:
        """The route, or an error if the call could not search, or could search outside the switch."""
        if target.has_search:
            raise InvalidQuery(
                "The model already has a vendor's search, or a switch of its own. Remove it: this switch adds search "
                "where it works, and takes include_domains, exclude_domains, country and max_searches."
            )
        if always_searches(target) and self.restriction:
            raise InvalidQuery(
                f"{target.model} always searches the web by itself, which would bypass {self.restriction}. "
                "Use another model."
            )
        route = self.route(target)
        if SEARCH in target.other_tools:
            if self.restriction:
                raise InvalidQuery(
                    f"A tool of yours named {SEARCH!r} would bypass {self.restriction}. Rename or remove it."
                )
            warnings.warn(
                f"A tool of yours is named {SEARCH!r}, so every model searches with it and none natively. "
                "Rename or remove it to let the switch choose.",
                stacklevel=2,
            )
        elif route.kind == "fallback" and self.fallback is None:
            raise FallbackNotConfigured(target.vendor, target.model, route.reason)
        return route

    def native_search(self, target: Target, spent: int = 0) -> NativeSearch:
        """The vendor's search with every restriction on it. `spent` searches have been made in this turn."""
        settings = self.settings
        left = max(self.max_searches - spent, 0) if self.max_searches else None
        limits = Limits(settings.include_domains, settings.exclude_domains, left, settings.country)
        return VENDORS[target.vendor].search(target, limits)

    def calls_tools(self, target: Target) -> bool:
        return target.calls_tools and not is_compound(target) and (target.model, target.hosts) not in self._toolless

    def note_no_tools(self, target: Target) -> None:
        """Remember a refusal, so that later calls do not pay for it again."""
        self._toolless.add((target.model, target.hosts))

    def _bypassed(self) -> str:
        search = self.fallback
        if search is not None and search.private:
            return "the fallback's private backend"
        return "the fallback's on_send hook" if self.settings.hooks else ""

    def _unenforceable(self, target: Target) -> str:
        if self.max_searches and (shared := DEEP_SEARCHES.keys() & target.other_tools):
            return f"A vendor's search cannot enforce a max_searches that {min(shared)} draws on too."
        try:
            self.native_search(target)
        except Unenforceable as restriction:
            return f"{VENDORS[target.vendor].name}'s search cannot enforce {restriction}."
        return ""


def _no_tool(target: Target) -> str:
    if SEARCH in target.other_tools:
        return f"A tool of yours has the name {SEARCH}."
    if target.vendor in VENDORS:
        return target.obstacle
    return target.obstacle or f"No built-in web search is known for {target.vendor} models."


def _not_offered(target: Target) -> str:
    vendor = VENDORS[target.vendor]
    if not target.hosts:
        return f'The endpoint could not be read from the client; pass mode="native" if it is {vendor.name}\'s.'
    for host in target.hosts:
        if not vendor.serves(host):
            return (
                f"The client sends to {host}, which is not {vendor.name}'s own endpoint; "
                'pass mode="native" if it is a gateway that passes built-in search on.'
            )
    if not vendor.searches_with(target.model):
        return f"{target.model} is not in a family of {vendor.name} models that can search."
    return vendor.clash(target)
