"""What is done to one contender, inside its own process. Every query is new, and every answer is checked."""

import asyncio
import gc
import itertools
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import mean, median
from typing import Any

import psutil

from benchmarks.speed.contenders import BUILD, Contender

_numbers = itertools.count()


def _query() -> str:
    return f"canal toll changes {next(_numbers)}"


def _checked(answer: object) -> None:
    if "This overview explains" not in (answer if isinstance(answer, str) else str(getattr(answer, "results", answer))):
        raise RuntimeError(f"a search failed: {str(answer)[:300]}")


async def _ask(contender: Contender, count: int, at_once: int) -> tuple[list[float], float, float]:
    """Each call's seconds, and the CPU and wall seconds of all. Answers are checked after the clocks stop."""
    left, times, answers = iter(range(count)), [], []

    async def worker() -> None:
        for _ in left:
            start = time.perf_counter()
            answers.append(await contender.acall(_query()))
            times.append(time.perf_counter() - start)

    cpu, wall = time.process_time(), time.perf_counter()
    await asyncio.gather(*(worker() for _ in range(at_once)))
    await asyncio.sleep(0)
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    for answer in answers:
        _checked(answer)
    return times, cpu, wall


def in_turn(name: str, url: str) -> dict[str, float | None]:
    """CPU ms a call: the median of five rounds of 100, after one to warm up."""
    contender = BUILD[name](url)

    def sync_round() -> float:
        assert contender.call
        start = time.process_time()
        answers = [contender.call(_query()) for _ in range(100)]
        spent = time.process_time() - start
        for answer in answers:
            _checked(answer)
        return spent * 10

    async def async_rounds() -> float:
        return median([(await _ask(contender, 100, 1))[1] * 10 for _ in range(6)][1:])

    sync = median([sync_round() for _ in range(6)][1:]) if contender.call else None
    return {"sync": sync, "async": asyncio.run(async_rounds())}


def bursts(name: str, url: str) -> dict[str, float]:
    """500 at once: the first burst, which opens the connections, the next three together, and then a steady
    load of 500, for about four seconds at that rate."""

    async def run() -> dict[str, float]:
        await _ask(contender := BUILD[name](url), 1, 1)  # first imports are not the burst's
        cold, *warm = [await _ask(contender, 500, 500) for _ in range(4)]
        rate = 500 / mean(wall for _, _, wall in warm)  # a median could leave out a full garbage collection
        times, _, seconds = await _ask(contender, max(int(4 * rate), 500), 500)
        return {
            "cold rate": 500 / cold[2],
            "rate": rate,
            "steady rate": len(times) / seconds,
            "burst": mean(cpu * 2 for _, cpu, _ in warm),
        }

    return asyncio.run(run())


def latencies(name: str, url: str, count: int, at_once: int) -> list[float]:
    async def run() -> list[float]:
        # Enough threads that a peer with no async of its own is not timed in their queue.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(at_once))
        return sorted((await _ask(BUILD[name](url), count, at_once))[0])

    return asyncio.run(run())


def identical(name: str, url: str) -> None:
    async def run() -> None:
        contender = BUILD[name](url)
        for answer in await asyncio.gather(*(contender.acall("canal tolls") for _ in range(100))):
            _checked(answer)

    asyncio.run(run())


def texts(name: str, url: str) -> tuple[str, str] | None:
    """A tool's definition and one output."""
    contender = BUILD[name](url)
    return (json.dumps(contender.schema), contender.call(_query())) if contender.schema and contender.call else None


def soak(name: str, url: str, searches: int, loops: int) -> list[tuple[float, int, int]]:
    """Megabytes, open files and threads: once the cache is full, after the searches, and after the loops."""
    contender, process = BUILD[name](url), psutil.Process()

    def reading() -> tuple[float, int, int]:
        gc.collect()
        return process.memory_info().rss / 1e6, process.num_fds(), threading.active_count()

    async def run() -> list[tuple[float, int, int]]:
        readings = []
        for batches in (3, searches // 1000):
            for _ in range(batches):
                await _ask(contender, 1000, 20)
            readings.append(reading())
        return readings

    readings = asyncio.run(run())
    for _ in range(loops):
        asyncio.run(_ask(contender, 1, 1))
    return [*readings, reading()]


def share_a_limit(url: str, store: str, worker: int, start_at: float) -> Any:
    from websearch_core import WebSearch
    from websearch_core.providers import Tavily

    web = WebSearch(Tavily(api_key="key", endpoint=url, rate_limit="20/second"), store=store)

    async def run() -> None:
        for batch in range(10):
            await asyncio.gather(*(web.asearch(f"query {worker} {batch} {n}") for n in range(5)))

    time.sleep(max(start_at - time.time(), 0))
    asyncio.run(run())
    return web.stats()["tavily"]["requests"]
