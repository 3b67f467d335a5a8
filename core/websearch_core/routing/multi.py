"""Every provider at once, without waiting long for a straggler."""

import asyncio
import time

from websearch_core.routing.tasks import cancel, first_ended, raise_first
from websearch_core.routing.visit import Visit

# Once one provider has results, another gets as long as it usually needs, within these bounds.
LEAST_WAIT, FIRST_WAIT, LONGEST_WAIT = 1.0, 2.0, 4.0


async def ask_all(visits: list[Visit]) -> None:
    began = time.monotonic()
    admitted = [visit for visit in visits if await visit.admitted()]
    running = {asyncio.create_task(visit.run()): visit for visit in admitted}
    first_results: float | None = None
    try:
        while running:
            wait = None
            if first_results is not None:
                usual = max(visit.patience(FIRST_WAIT) for visit in running.values())
                allowed = max(LEAST_WAIT, min(usual, LONGEST_WAIT), first_results + LEAST_WAIT / 2)
                wait = began + allowed - time.monotonic()
            done = await first_ended(running, wait)
            if not done:
                break
            raise_first(done)
            ended = [running.pop(task) for task in done]
            if first_results is None and any(visit.results for visit in ended):
                first_results = time.monotonic() - began
    finally:
        await cancel(running)
    for straggler in running.values():
        straggler.overtaken()


async def ask_each(visits: list[Visit]) -> None:
    """Every provider, however long it takes."""
    tasks = [asyncio.create_task(visit.run()) for visit in visits]
    try:
        await asyncio.gather(*tasks)
    finally:
        await cancel(tasks)
