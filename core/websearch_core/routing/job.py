"""What all the providers asked in one search share: the query, the route, the deadline and `on_send`."""

import asyncio
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NoReturn

from websearch_core.bridge import call
from websearch_core.net import Http
from websearch_core.options import OnSend
from websearch_core.query import Query
from websearch_core.routing.standing import Source

if TYPE_CHECKING:
    from websearch_core.routing.store import Store


class Veto(Exception):
    """Carries what `on_send` raised past the code that handles providers' errors."""

    def lift(self) -> NoReturn:
        raise self.args[0] from self.args[0].__cause__


@dataclass(frozen=True, eq=False)
class Route:
    """Who may be asked, and how. A router makes each once, so that it can be part of a key."""

    mode: Literal["fallback", "multi", "pinned"]
    sources: list[Source]


@dataclass(slots=True)
class Job:
    query: Query
    route: Route
    deadline: float
    """On the monotonic clock."""
    hooks: tuple[OnSend, ...]
    http: Http
    store: "Store | None"
    _vetoed: Exception | None = None
    _announcing: asyncio.Lock | None = None

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    async def announce(self, provider: str) -> None:
        """Run the hooks, for one provider at a time, so that after a veto nothing more is sent."""
        self._announcing = self._announcing or asyncio.Lock()
        async with self._announcing:
            try:
                for hook in () if self._vetoed else self.hooks:
                    await call(hook, provider)
            except Exception as error:
                self._vetoed = error
        if self._vetoed:
            raise Veto(self._vetoed)
