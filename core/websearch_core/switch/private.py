"""Reading a framework's private attributes without trusting them to be there."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

from websearch_core.domains import host_of


def attribute(start: object, path: str) -> Any:
    """The value at a dotted path, or None if any part of it is missing."""
    return reduce(lambda value, name: getattr(value, name, None), path.split("."), start)


def hosts_at(model: object, paths: Iterable[str]) -> tuple[str, ...]:
    """Where the SDK's clients send. A model's own fields miss an address that was set in the environment."""
    urls = (attribute(model, path) for path in paths)
    return tuple(dict.fromkeys(host_of(str(url)) for url in urls if url))
