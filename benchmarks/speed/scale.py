"""Targets that are about us alone: a slow provider, shared limits, long runs and import time."""

import multiprocessing
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from benchmarks.speed import loads
from benchmarks.speed.contenders import TOOLS
from benchmarks.speed.rig import apart, verdict
from tests.support.server import Reply, Server
from tests.support.standin_process import StandInProcess

IMPORTS = {
    "WebSearchTool": ("from langchain_core.tools import BaseTool", "from langchain_websearch import WebSearchTool"),
    "web_search_tool": ("import llama_index.core.tools", "from llamaindex_websearch import web_search_tool"),
}


def steady(standin: StandInProcess) -> None:
    print("\nA first provider with a steady 2 s median, and a fast second")
    for tool in TOOLS:
        standin.set(reset=True, tavily={"latency": 2, "sigma": 0.2}, serper={"latency": 0.1})
        apart(loads.latencies, tool, standin.url, 200, 20)
        share = 1 - standin.count("serper") / 200
        verdict(f"{tool}: searches that asked only the first", f"{share:.1%}", "at least 90%", share >= 0.9)


def shared() -> None:
    from tests.support.redis_server import PROGRAM, RedisServer

    print("\nFour processes, a limit of 20 a second, Redis")
    if not PROGRAM:
        print("  not measured: there is no redis-server or valkey-server on PATH")
        return
    arrivals: list[float] = []

    def answer(request: object) -> Reply:
        arrivals.append(time.monotonic())
        return Reply({"results": [{"url": "https://a.example/"}]})

    redis, provider = RedisServer(), Server(answer)
    try:
        with ProcessPoolExecutor(4, multiprocessing.get_context("spawn")) as pool:
            start_at = time.time() + 3
            workers = [pool.submit(loads.share_a_limit, provider.url, redis.url, n, start_at) for n in range(4)]
            sent = sum(worker.result() for worker in workers)
        most = max(sum(start <= other < start + 1 for other in arrivals) for start in arrivals)
        verdict(f"most of {sent} arrivals in any second", str(most), "at most 20", most <= 20)
        repeats = apart(loads.share_a_limit, provider.url, redis.url, 0, 0)
        verdict("requests for 50 repeats from another process", str(repeats), "0", repeats == 0)
    finally:
        redis.stop()
        provider.close()


def soak(standin: StandInProcess) -> None:
    print("\nWith the cache full -> after 50,000 searches -> after 500 asyncio.run calls")
    standin.set(reset=True)
    for tool in TOOLS:
        megabytes, files, threads = zip(*apart(loads.soak, tool, standin.url, 50_000, 500), strict=True)
        for label, readings, slack in [("MB", megabytes, 5), ("open files", files, 0), ("threads", threads, 0)]:
            shown = " ".join(f"{reading:.0f}" for reading in readings)
            verdict(f"{tool}: {label}", shown, "flat", max(readings) <= readings[0] + slack)


def imports() -> None:
    print("\nImport, after the framework's own (median of seven)")
    for tool, (framework, ours) in IMPORTS.items():
        program = f"import time; {framework}; start = time.perf_counter(); {ours}; print(time.perf_counter() - start)"
        seconds = median(float(subprocess.check_output([sys.executable, "-c", program])) for _ in range(7))
        verdict(tool, f"{seconds:.3f} s", "at most 0.15 s", seconds <= 0.15)
