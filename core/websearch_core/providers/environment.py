"""The chain that `WebSearch()` uses when it is given no providers."""

import re
from collections.abc import Callable
from functools import partial

from websearch_core.errors import Misconfigured
from websearch_core.keys import from_environment
from websearch_core.options import suggest
from websearch_core.providers import AUTOMATIC, BY_NAME_ONLY, DuckDuckGo, Exa, Parallel, Provider, Tavily
from websearch_core.providers.keyed import KeyedProvider

_KEYLESS = (Tavily, Parallel, Exa)
_NAMED: dict[str, Callable[[], Provider]] = {kind.name: kind for kind in AUTOMATIC + BY_NAME_ONLY}
_NAMED |= {f"{kind.name}-keyless": partial(kind, keyless=True) for kind in _KEYLESS}


def default_chain() -> tuple[list[Provider], Provider | None]:
    """The providers in order, and the last of them if it is a last resort that the user did not choose."""
    if names := re.findall(r"[\w-]+", from_environment(["WEBSEARCH_PROVIDERS"]).lower()):
        return [build() for build in dict.fromkeys(map(_named, names))], None
    chosen = [kind() for kind in AUTOMATIC if from_environment(_variables(kind))]
    if not chosen:
        return [DuckDuckGo(), *(kind(keyless=True) for kind in _KEYLESS)], None
    last_resort = DuckDuckGo()
    return [*chosen, last_resort], last_resort


def _variables(kind: type[Provider]) -> tuple[str, ...]:
    return kind.key_variables if issubclass(kind, KeyedProvider) else kind.endpoint_variables


def _named(typed: str) -> Callable[[], Provider]:
    for name, build in _NAMED.items():
        if name.replace("-", "") == re.sub("[-_]", "", typed):
            return build
    raise Misconfigured("WEBSEARCH_PROVIDERS", f"there is no provider {typed!r}. {suggest(typed, _NAMED)}")
