"""Looking up a host, so that a lookup that hangs holds up neither later searches nor the loop's shutdown."""

import asyncio
import socket
import time
from collections.abc import Callable
from concurrent.futures import Future

from aiohttp.abc import AbstractResolver, ResolveResult

from websearch_core.bridge import on_thread

SHARED_SECONDS = 1.0


class Resolver(AbstractResolver):
    """A burst's connections share one lookup, and so one thread, until it fails or somebody gives up on it."""

    def __init__(self) -> None:
        self._recent: dict[tuple[str, int], tuple[float, Future[Callable[[], list[ResolveResult]]]]] = {}

    async def resolve(self, host: str, port: int = 0, family: int = socket.AF_UNSPEC) -> list[ResolveResult]:
        until, lookup = self._recent.get((host, port), (0.0, None))
        if lookup is None or until < time.monotonic():
            lookup = on_thread(lambda: _look_up(host, port, family))
            self._recent[host, port] = (time.monotonic() + SHARED_SECONDS, lookup)
        try:
            return (await asyncio.wrap_future(lookup))()
        except BaseException:
            self._recent.pop((host, port), None)
            raise

    async def close(self) -> None:
        pass


def _look_up(host: str, port: int, family: int) -> list[ResolveResult]:
    found = []
    for kind, _, proto, _, (address, _, *ipv6) in socket.getaddrinfo(host, port, family, socket.SOCK_STREAM):
        zone = f"%{ipv6[1]}" if ipv6 and ipv6[1] else ""  # a link-local address needs its interface
        found.append(
            ResolveResult(hostname=host, host=f"{address}{zone}", port=port, family=kind, proto=proto, flags=0)
        )
    return found
