import asyncio
import threading
import time

import pytest

from tests.pages.samples import STORY, Listed, article, moved, plain
from websearch_core import PageError, WebSearch
from websearch_core.pages import download


def searcher(*urls, **options):
    return WebSearch(Listed(*urls), allow_private_urls=True, read_pages=True, **options)


@pytest.mark.parametrize("stalled", [["hang", "drip"], ["hang", "drip", "hang2"]])
def test_stalled_pages_are_named_and_the_rest_come_back(serve, stalled):
    over = threading.Event()

    def drip():
        while not over.wait(0.1):
            yield b"x"

    def answer(request):
        if "hang" in request.path:
            over.wait(30)
        return plain(drip() if request.path == "/drip" else f"The canal page {request.path}")

    server = serve(answer)
    urls = [f"{server.url}/{path}" for path in [*stalled, "a", "b", "c"]]
    response = searcher(*urls).search("canal", timeout=1.2, max_results=6)
    over.set()

    assert [result.snippets for result in response.results] == [
        *([f"snippet {n}"] for n in range(len(stalled))),
        *([f"The canal page /{path}"] for path in "abc"),
    ]
    assert [f"{url}: it timed out" in response.note for url in urls] == [True] * len(stalled) + [False] * 3


def test_hosts_load_side_by_side_and_each_gets_three_at_a_time(serve):
    six_at_once = threading.Barrier(6, timeout=5)
    open_now, peaks = [], []

    def answer(request):
        open_now.append(host := request.headers["host"])
        peaks.append(open_now.count(host))
        six_at_once.wait()
        time.sleep(0.05)
        open_now.remove(host)
        return plain(f"The canal at {host}{request.path}")

    urls = [f"{server.url}/{n}" for server in (serve(answer), serve(answer)) for n in range(6)]
    response = searcher(*urls).search("canal", max_results=12, max_tokens=4000)

    assert max(peaks) == download.PER_HOST
    assert all(result.snippets[0].startswith("The canal") for result in response.results)


def test_a_private_backends_files_are_left_alone(serve, tmp_path):
    (note := tmp_path / "note.txt").write_text("private")
    web = searcher(note.as_uri(), serve(article()).url)

    response = web.search("canal tolls")

    assert [" ".join(result.snippets) for result in response.results] == ["snippet 0", STORY]
    assert response.note is None
    with pytest.raises(PageError, match="only http and https"):
        web.read(note.as_uri())


def test_domain_filters_hold_on_every_redirect(serve, proxy):
    other = serve(article())
    proxy.routes = {"good.test": serve(moved("http://other.test/")).port, "other.test": other.port}
    web = searcher("http://good.test/", include_domains=["good.test"])

    for url in ["http://other.test/", "http://good.test@other.test/", "http://other.test\\@good.test/"]:
        with pytest.raises(PageError, match="outside the allowed domains"):
            web.read(url)
    assert "redirects to a site that is outside" in web.search("canal").note
    assert other.requests == []


async def test_extraction_leaves_the_loop_free(web, serve, monkeypatch):
    loop_ran = threading.Event()
    loop = asyncio.get_running_loop()

    def extract(*args, **options):
        loop.call_soon_threadsafe(loop_ran.set)
        return f"{STORY} The loop ran: {loop_ran.wait(2)}"

    monkeypatch.setattr("trafilatura.extract", extract)

    assert (await web.aread(serve(article()).url)).text.endswith("True")


def test_one_instance_reads_from_many_loops(web, serve):
    url = serve(plain("tolls")).url

    async def five():
        return [page.text for page in await asyncio.gather(*(web.aread(url) for _ in range(5)))]

    assert asyncio.run(five()) == asyncio.run(five()) == [web.read(url).text] * 5
