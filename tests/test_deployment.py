"""Notebooks, threads, workers and copies."""

import asyncio
import copy
import gc
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import websearch_core
from tests.support.backends import KEY, Scripted, eventually, tavily
from websearch_core import AllProvidersFailed, RateLimited, WebSearch
from websearch_core.providers import Tavily

PROGRAM = """
import asyncio, logging, os, sys
from websearch_core import WebSearch
from websearch_core.providers import Tavily

logging.basicConfig(level=logging.INFO)
web = WebSearch(Tavily(api_key="key", endpoint=sys.argv[1], rate_limit=1000))

def task(name):
    assert web.search(f"sync {name}").results
    for n in range(3):
        assert asyncio.run(web.asearch(f"async {name} {n}")).results

task("before")
"""
FORK = """
import warnings
warnings.filterwarnings("ignore", "This process .* is multi-threaded")
for n in range(2):
    if not (child := os.fork()):
        task(f"child {n}")
        sys.exit()
    assert os.waitpid(child, 0)[1] == 0
    task(f"after {n}")
"""


def run(program, standin):
    command = [sys.executable, "-W", "error", "-c", program, f"{standin.url}/tavily/search"]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def sockets():
    gc.collect()
    return len(os.listdir("/dev/fd"))


def test_repeated_asyncio_run_and_the_exit_are_silent(standin):
    ended = run(PROGRAM, standin)
    assert (ended.returncode, ended.stderr) == (0, "")


@pytest.mark.parametrize("ending", ["", "loop.close()"])
def test_a_loop_that_is_dropped_without_a_shutdown_logs_nothing(standin, ending):
    program = f"""{PROGRAM}
import warnings
warnings.simplefilter("ignore", ResourceWarning)  # as it is by default
for n in range(3):
    loop = asyncio.new_event_loop()
    assert loop.run_until_complete(web.asearch(f"old style {{n}}")).results
    {ending}
"""
    ended = run(program, standin)
    assert (ended.returncode, ended.stderr) == (0, "")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_an_instance_used_before_a_fork_works_in_parent_and_child(standin):
    ended = run(PROGRAM + FORK, standin)
    assert (ended.returncode, ended.stderr, standin.count("tavily")) == (0, "", 20)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("module", ["aiohttp.client", "aiohttp_socks.connector"])
def test_a_fork_during_another_threads_first_search_leaves_a_working_child(standin, module):
    program = f"""
import os, signal, sys, threading, time, warnings
from tests.support.proxy import Proxy
from websearch_core import WebSearch
from websearch_core.providers import Tavily

warnings.filterwarnings("ignore", "This process .* is multi-threaded")
importing, proxy = threading.Event(), Proxy({{"search.test": int(sys.argv[1].split(":")[2].split("/")[0])}})
os.environ["HTTP_PROXY"] = proxy.url.replace("http", "socks5")

def dawdle(event, args):
    if event == "import" and args[0] == {module!r} and not importing.is_set():
        importing.set()
        time.sleep(0.3)

sys.addaudithook(dawdle)
web = WebSearch(Tavily(api_key="key", endpoint="http://search.test/tavily/search"))
threading.Thread(target=web.search, args=["parent"]).start()
assert importing.wait(10)
if not (child := os.fork()):
    signal.alarm(10)
    os._exit(not web.search("child", timeout=5).results)
assert os.waitpid(child, 0)[1] == 0
"""
    ended = run(program, standin)
    assert (ended.returncode, ended.stderr) == (0, "")


async def test_a_sync_call_works_inside_a_running_loop_and_in_a_thread_with_none(standin):
    web = WebSearch(tavily(standin))
    assert web.search("in a notebook").results
    with ThreadPoolExecutor(8) as threads:
        assert all(response.results for response in threads.map(web.search, "abcdefghijklmnop"))
        assert all(r.results for r in threads.map(lambda text: asyncio.run(web.asearch(text)), "qrstuvwxyz"))


def test_a_backend_may_itself_make_a_sync_search():
    inner = WebSearch(Scripted("inner"))
    assert WebSearch(Scripted("outer", lambda query: inner.search(query.text).results)).search("tolls").results


def test_a_hook_that_exits_does_not_break_later_searches():
    web = WebSearch(Scripted())
    with pytest.raises(SystemExit):
        web.search("one", on_send=sys.exit)
    assert web.search("two").results


@pytest.mark.skipif(not os.path.isdir("/dev/fd"), reason="counts open files through /dev/fd")
class TestSockets:
    @pytest.fixture(autouse=True)
    def _warm(self, standin):
        with WebSearch(tavily(standin)) as web:
            web.search("warm")

    def test_none_are_left_by_ended_loops(self, standin):
        web, before, threads = WebSearch(tavily(standin)), sockets(), threading.active_count()
        for n in range(30):
            asyncio.run(web.asearch(f"query {n}"))
        assert sockets() <= before
        assert threading.active_count() <= threads

    async def test_close_ends_connections_and_the_instance_still_works(self, standin):
        async with WebSearch(tavily(standin)) as web:
            await web.asearch("async")
            web.search("sync")
            opened = sockets()
        await eventually(lambda: sockets() <= opened - 2)
        assert (await web.asearch("again")).results

    async def test_close_lets_searches_in_flight_finish(self, standin):
        standin.set(reset=True, tavily={"latency": 0.5})
        before, web = sockets(), WebSearch(tavily(standin))
        searches = asyncio.gather(*(web.asearch(f"query {n}") for n in range(40)))
        await eventually(lambda: standin.count("tavily") == 40)
        await web.aclose()
        assert [response.requests for response in await searches] == [1] * 40
        await eventually(lambda: sockets() <= before)

    async def test_a_dropped_instance_closes_its_own(self, standin):
        before = sockets()
        for n in range(10):
            WebSearch(tavily(standin)).search(f"query {n}")
        await eventually(lambda: sockets() <= before)


def test_a_pickle_reads_the_key_from_the_environment_again(serve, standin, monkeypatch):
    monkeypatch.setenv("TAVILY_API_KEY", KEY)
    web = WebSearch(Tavily(endpoint=f"{standin.url}/tavily/search"), max_results=2)
    web.search("before")
    saved = pickle.dumps(web)
    assert KEY.encode() not in saved
    monkeypatch.setenv("TAVILY_API_KEY", "rotated-key")
    opened = pickle.loads(saved)
    assert len(opened.search("after").results) == 2
    assert "rotated-key" in opened.providers[0].secrets


def test_deep_copies_spend_one_quota(standin):
    web = WebSearch(tavily(standin, rate_limit="1/minute"))
    assert copy.deepcopy(web).search("one").results
    with pytest.raises(RateLimited):
        copy.deepcopy(web).search("two", provider="tavily")


def test_responses_and_errors_cross_process_boundaries():
    broken = Scripted("broken", RateLimited("broken", retry_after=30, status=429))
    response = pickle.loads(pickle.dumps(WebSearch([broken, Scripted()]).search("tolls")))
    with pytest.raises(AllProvidersFailed) as raised:
        WebSearch(broken).search("tolls")
    error = pickle.loads(pickle.dumps(raised.value))
    assert str(error) == str(raised.value)
    assert error.errors[0].retry_after == response.attempts[0].error.retry_after == 30


def test_the_core_imports_no_framework_and_nothing_heavy():
    heavy = {"langchain_core", "llama_index", "trafilatura", "torch", "redis", "opentelemetry", "pypdf"}
    program = "import sys, websearch_core; print(*sys.modules)"
    assert not heavy & set(subprocess.check_output([sys.executable, "-c", program], text=True).split())


def test_the_public_names():
    errors = "SearchError InvalidQuery ProviderError Misconfigured OutOfCredit Blocked Unavailable RateLimited"
    errors += " AllProvidersFailed PageError FallbackNotConfigured"
    others = "WebSearch configure Query SearchResponse SearchResult Attempt Backend Found RateLimit"
    assert set(websearch_core.__all__) == set(f"{errors} {others}".split())
    assert all(hasattr(websearch_core, name) for name in websearch_core.__all__)
