"""The one decision: native search or ours, for this model call."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypedDict, TypeVar, Unpack

from websearch_core.client import WebSearch
from websearch_core.errors import FallbackNotConfigured, InvalidQuery
from websearch_core.options import Settings, number, suggest
from websearch_core.registry import SearchLike, as_search, registered
from websearch_core.switch.evidence import RouteKind
from websearch_core.switch.vendors import VENDORS, Limits, NativeSearch, Target, Unenforceable, is_compound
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
    def restricts(self) -> bool:
        return bool(self.max_searches or self.options.keys() - {"country"})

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
        if self.mode == "native":
            if reason := _no_tool(target) or self._unenforceable(target):
                raise InvalidQuery(f'mode="native" cannot be used with {target.model!r}. {reason} Use mode="auto".')
            return Route("native", 'mode="native" was asked for.')
        if reason := self._bypassed() or _no_tool(target) or _not_offered(target) or self._unenforceable(target):
            return Route("fallback", reason)
        return Route("native", f"{target.model} has {VENDORS[target.vendor].name}'s own web search.")

    def require(self, target: Target) -> Route:
        """The route, or an error if it is the fallback and there is none."""
        route = self.route(target)
        if route.kind == "fallback" and self.fallback is None:
            raise FallbackNotConfigured(target.vendor, target.model, route.reason)
        return route

    def native_search(self, target: Target, spent: int = 0) -> NativeSearch:
        """The vendor's search with every restriction on it. `spent` searches have been made in this turn."""
        search = self.fallback
        settings = (Settings() if search is None else search.settings).updated(self.options)
        limits = Limits(settings.include_domains, settings.exclude_domains, country=settings.country)
        if self.max_searches:
            limits = replace(limits, max_searches=max(self.max_searches - spent, 0))
        return VENDORS[target.vendor].search(target, limits)

    def calls_tools(self, target: Target) -> bool:
        return target.calls_tools and not is_compound(target) and (target.model, target.hosts) not in self._toolless

    def note_no_tools(self, target: Target) -> None:
        """Remember a refusal, so that later calls do not pay for it again."""
        self._toolless.add((target.model, target.hosts))

    def _bypassed(self) -> str:
        search = self.fallback
        if search is not None and search.private:
            return "The fallback has a private backend, which a vendor's search would bypass."
        if search is not None and search.settings.hooks:
            return "The fallback has an on_send hook, which a vendor's search would bypass."
        return ""

    def _unenforceable(self, target: Target) -> str:
        try:
            self.native_search(target)
        except Unenforceable as restriction:
            return f"{VENDORS[target.vendor].name}'s search cannot enforce {restriction}."
        return ""


def _no_tool(target: Target) -> str:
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
