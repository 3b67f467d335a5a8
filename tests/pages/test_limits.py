import gzip
import itertools
import time
import tracemalloc

import pytest

from tests.pages.samples import STORY, article, html, moved, pdf, plain
from tests.support.server import Reply
from websearch_core import PageError

MEGABYTE = b"tolls " * 166_667


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (lambda: plain(itertools.repeat(MEGABYTE)), "limit of 10 MB"),
        (lambda: html("", headers={"Content-Length": 10**9}), "limit of 10 MB"),
        (
            lambda: Reply(gzip.compress(MEGABYTE * 60, 1), headers={"Content-Encoding": "gzip"}),
            "limit of 10 MB",
        ),
        (lambda: Reply(itertools.repeat(MEGABYTE), content_type="application/pdf"), "limit of 25 MB"),
        (lambda: Reply(pdf(pages=501)), "501 pages; the limit is 500"),
        (lambda: Reply(pdf(b"q Q " * 15_000_000)), "unpacks to more than the limit"),
        (lambda: moved("/again"), "limit of 10 times"),
        (lambda: html("<div>" * 1_000_000), "limit of 1,000 levels"),
        (lambda: html("<ul><li>" * 100_000), "limit of 1,000 levels"),
        (lambda: html("<span><div></span></div>" * 50_000), "limit of 1,000 levels"),
        (lambda: html("<li><dd>" * 50_000), "limit of 1,000 levels"),
        (lambda: html("<p " + "a='>' " * 200_000), "limit of 500 attributes"),
    ],
)
def test_past_a_limit_the_page_is_refused_in_little_memory(read, reply, reason):
    reply = reply()
    tracemalloc.start()
    try:
        with pytest.raises(PageError, match=reason):
            read(reply)
        assert tracemalloc.get_traced_memory()[1] < 40e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "body",
    [
        "<div>" * 900 + STORY,
        "<ul><li>" * 400 + STORY,
        "<li>Tolls <br> <img> rose.<p>Up" * 1500 + f"<p>{STORY}",
        f"<svg>{'<path/>' * 2000}</svg>{STORY}",
        f"<script>{'<div>' * 5000}</script><!-- {'<div>' * 5000} -->{STORY}",
        "<table>" + "<tr><td>1<td>2" * 11_000 + f"</table>{STORY}",
        "".join(f"<div><b id={n}></div>" for n in range(20_000)) + STORY,
        f"<p>{STORY}<table>" + "<tr><td colspan=9999 rowspan=9999>toll" * 900,
    ],
    ids=["deep", "lists", "unclosed", "drawing", "script", "table", "bold", "spans"],
)
def test_below_the_limits_untidy_pages_are_read(read, body):
    assert "raised its tolls" in read(html(body)).text


def test_too_many_tags_are_refused(read):
    with pytest.raises(PageError, match="limit of 400,000 tags"):
        read(html("<br>" * 400_001))


def test_work_on_a_pdf_ends_with_the_deadline(read):
    read(article())
    with pytest.raises(PageError, match="timed out"):
        read(Reply(pdf(b"BT /F1 9 Tf (toll) Tj ET " * 3000, pages=500)), timeout=0.5)

    time.sleep(0.5)
    before = time.process_time()
    time.sleep(0.3)
    assert time.process_time() - before < 0.05
