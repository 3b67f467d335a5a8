"""The other tools in a request. Those that are ours come under the switch's restrictions."""

import copy
from collections.abc import Mapping
from typing import Any, TypeVar

from websearch_core.client import WebSearch
from websearch_core.options import Settings
from websearch_core.registry import SearchChoice
from websearch_core.tools import Tool

AnyTool = TypeVar("AnyTool")
SEARCH = "web_search"
DEEP_SEARCHES = {"research_aggregate": "topic", "fact_check": "claim"}
"""Our other tools that search, and where each one's output says what for. A call counts as one search."""


class Slot:
    """Holds the name `web_search` among an agent's tools. What runs is chosen on each call, as `configure` allows."""


def tool_name(tool: object) -> str:
    """The name of either framework's tool, of a function or of a schema."""
    if isinstance(tool, Mapping):
        return str(tool.get("name") or tool.get("function", {}).get("name") or "")
    named = tool if hasattr(tool, "name") else getattr(tool, "metadata", None)
    return str(getattr(named, "name", None) or getattr(tool, "__name__", ""))


def core_of(tool: object) -> Tool | None:
    """What runs one of our four tools. One that was renamed is the developer's own, like any other."""
    core = getattr(tool, "core", None)
    return core if isinstance(core, Tool) and core.name == tool_name(tool) else None


def restricted(tool: AnyTool, fallback: WebSearch | None, options: Mapping[str, Any]) -> AnyTool:
    """A copy of one of our tools that holds to the switch's `fallback` and `options` too."""
    if (core := core_of(tool)) is None:
        return tool
    used, other = core.search.given, fallback
    if used is None or (fallback is not None and fallback.private and not used.private):
        used, other = fallback, used
    own = Settings().updated(core.options)
    joined = own.updated(options)
    if used is not None and other is not None and other is not used:
        theirs = other.settings
        hooks = tuple(hook for hook in theirs.hooks if hook not in own.hooks + used.settings.hooks)
        joined = joined.updated(_restrictions(theirs) | {"on_send": hooks})
    twin: Any = copy.copy(tool)
    twin.core = copy.copy(core)
    twin.core.search = core.search if used is core.search.given else SearchChoice(used)
    twin.core.options = {**core.options, **options, **_restrictions(joined)}
    return twin  # type: ignore[no-any-return]


def same_reach(tool: object, other: object) -> bool:
    """Whether two versions of a tool are equally restricted."""
    return _reach(tool) == _reach(other)


def _reach(tool: object) -> object:
    if (core := core_of(tool)) is None:
        return None
    search = core.search.get()
    settings = search.settings.updated(core.options)
    return search.private, {*settings.include_domains}, {*settings.exclude_domains}, settings.hooks


def _restrictions(settings: Settings) -> dict[str, Any]:
    return {
        "include_domains": settings.include_domains,
        "exclude_domains": settings.exclude_domains,
        "on_send": settings.hooks,
    }
