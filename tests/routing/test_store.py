import json
import logging
import subprocess
import sys
import time

import pytest

from tests.support.backends import KEY, Scripted, outcomes, serper, tavily, tavily_body
from tests.support.redis_server import PROGRAM, RedisServer
from tests.support.server import Reply
from websearch_core import InvalidQuery, RateLimited, WebSearch
from websearch_core.providers import Tavily
from websearch_core.routing import store

pytestmark = pytest.mark.skipif(not PROGRAM, reason="needs redis-server or valkey-server on PATH")

WORKER = """
import os, sys
from websearch_core import RateLimit, WebSearch
from websearch_core.providers import Tavily

endpoint, store = sys.argv[1:]
web = WebSearch(Tavily(api_key="key", endpoint=endpoint, rate_limit=RateLimit(per_second=20)), store=store)
print("ready", flush=True)
input()
for n in range(12):
    web.search(f"query {os.getpid()} {n}")
"""


@pytest.fixture
def redis():
    server = RedisServer()
    yield server
    server.stop()


def test_four_processes_keep_to_one_limit(redis, serve):
    arrivals = []
    server = serve(lambda request: arrivals.append(time.monotonic()) or Reply(tavily_body("https://a.example/")))
    command = [sys.executable, "-c", WORKER, server.url, redis.url]
    workers = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(4)]
    for worker in workers:
        worker.stdout.readline()
    for worker in workers:
        worker.stdin.write(b"\n")
        worker.stdin.flush()
    assert [worker.communicate() and worker.returncode for worker in workers] == [0] * 4
    assert len(arrivals) == 48
    # One over allows for this server's own threads waking late; four unshared limits would give 48.
    assert max(sum(start <= other < start + 1 for other in arrivals) for start in arrivals) <= 21


def test_a_repeat_from_another_worker_costs_nothing(redis, standin):
    first, second = (WebSearch(serper(standin), store=redis.url).search("港口 tolls") for _ in range(2))
    assert (second.cached, standin.count("serper")) == (True, 1)
    assert second.results == first.results


def test_workers_with_other_settings_do_not_share_answers(redis, standin):
    other_key = Tavily(api_key="another-key", endpoint=f"{standin.url}/tavily/search")
    for provider in (tavily(standin), tavily(standin, search_depth="advanced"), other_key):
        assert not WebSearch(provider, store=redis.url).search("tolls").cached


def test_the_minute_is_shared(redis, standin):
    def search(text):
        return WebSearch(tavily(standin, rate_limit="2/minute"), store=redis.url).search(text, provider="tavily")

    search("one"), search("two")
    with pytest.raises(RateLimited) as refused:
        search("three")
    assert (refused.value.reason, standin.count("tavily")) == ("minute", 2)


@pytest.mark.parametrize("fault", [{"status": 401}, {"status": 429, "retry_after": 30}], ids=str)
def test_what_one_worker_learns_spares_the_others(redis, standin, fault):
    standin.set(tavily=fault | {"echo_key": True})
    first, second = (WebSearch([tavily(standin), serper(standin)], store=redis.url).search(q) for q in "ab")
    assert outcomes(second) == [("tavily", "skipped"), ("serper", "answered")]
    assert type(second.attempts[0].error) is type(first.attempts[0].error)

    keys = redis.client.keys()
    entries = [redis.client.get(key) for key in keys]
    assert len(keys) == 3
    assert all(redis.client.pttl(key) > 0 for key in keys)
    assert all(json.loads(entry)["version"] == 1 for entry in entries)
    assert KEY not in str([keys, entries])


def test_nothing_from_a_private_backend_is_stored(redis):
    WebSearch([Scripted("private", private=True), Scripted()], store=redis.url, multi=True).search("salaries")
    WebSearch([Scripted("empty", []), Scripted(private=True)], store=redis.url, fallback_on_empty=True).search("pay")
    assert redis.client.keys() == []


@pytest.mark.parametrize("damage", [b"\x80\x04pickle", b"[]", b'{"version": 2}', b'{"version": 1, "stored": "x"}'])
def test_an_entry_that_cannot_be_read_is_a_miss(redis, damage):
    WebSearch(Scripted(), store=redis.url).search("tolls")
    (key,) = redis.client.keys()
    redis.client.set(key, damage)
    response = WebSearch(Scripted(), store=redis.url).search("tolls")
    assert (response.cached, len(response.results)) == (False, 5)


def test_searches_go_on_with_one_warning_while_redis_is_away(redis, standin, caplog, monkeypatch):
    monkeypatch.setattr(store, "RETRY_EVERY", 0.01)
    web = WebSearch(tavily(standin, rate_limit=50), store=redis.url)
    web.search("before")
    redis.stop()
    with caplog.at_level(logging.WARNING, "websearch"):
        assert all(web.search(f"during {n}").results for n in range(5))
    assert len(caplog.records) == 1
    assert "store-password" not in caplog.text + repr(web)

    redis.start()
    time.sleep(0.02)
    web.search("after")
    assert redis.client.keys("*:answer:*")


def test_a_store_that_is_not_a_redis_url_is_refused():
    with pytest.raises(InvalidQuery, match="redis://"):
        WebSearch(Scripted(), store="localhost:6379")
