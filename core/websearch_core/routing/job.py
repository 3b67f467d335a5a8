"""What all the providers asked in one search share: the query, the deadline and `on_send`."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from websearch_core.bridge import call
from websearch_core.net import Http
from websearch_core.options import OnSend
from websearch_core.query import Query

if TYPE_CHECKING:
    from websearch_core.routing.store import Store


class Veto(Exception):
    """Carries what `on_send` raised past the code that handles providers' errors."""


@contextmanager
def lifting_veto() -> Iterator[None]:
    try:
        yield
    except Veto as veto:
        raise veto.args[0] from veto.args[0].__cause__


@dataclass(slots=True)
class Job:
    query: Query
    deadline: float
    """On the monotonic clock."""
    hooks: tuple[OnSend, ...]
    http: Http
    store: "Store | None"
    _vetoed: Exception | None = None
    _announcing: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    async def announce(self, provider: str) -> None:
        """Run the hooks, for one provider at a time, so that after a veto nothing more is sent."""
        async with self._announcing:
            try:
                for hook in () if self._vetoed else self.hooks:
                    await call(hook, provider)
            except Exception as error:
                self._vetoed = error
        if self._vetoed:
            raise Veto(self._vetoed)
