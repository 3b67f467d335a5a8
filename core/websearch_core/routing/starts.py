"""A burst's searches begin a few at each turn of the loop.

All at once they would move in step: no request would leave until the last was built, and then the process would
sit idle until the replies came, also all at once.
"""

import asyncio
from collections import deque

from websearch_core.routing.tasks import wake

PER_TURN = 32

# A loop is here only while searches are beginning on it.
_queues: dict[asyncio.AbstractEventLoop, deque[asyncio.Future[None]]] = {}


def turn_to_start() -> asyncio.Future[None] | None:
    """What to wait for, if another search has just begun."""
    loop = asyncio.get_running_loop()
    if (queue := _queues.get(loop)) is None:
        _queues[loop] = deque()
        loop.call_soon(_let_in, loop)
        return None
    queue.append(turn := loop.create_future())
    return turn


def _let_in(loop: asyncio.AbstractEventLoop) -> None:
    if not (queue := _queues[loop]):
        del _queues[loop]
        return
    for _ in range(min(len(queue), PER_TURN)):
        wake(queue.popleft())
    loop.call_soon(_let_in, loop)
