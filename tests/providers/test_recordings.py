"""Real replies that other projects saved."""

import re
from datetime import date

import pytest

from tests.providers.catalogue import build
from tests.support.server import Reply
from tests.support.shared import shared_file
from websearch_core import (
    Blocked,
    Misconfigured,
    OutOfCredit,
    ProviderError,
    RateLimited,
    Unavailable,
    WebSearch,
)

# file: (results, how many of them are dated)
ANSWERS = {
    "brave/llm-context-doc.json": (1, 1),
    "brave/llm-context-trimmed.json": (1, 1),
    "brave/news.json": (20, 20),
    "brave/web.json": (20, 16),
    "duckduckgo/html-results-ad.html": (10, 10),
    "duckduckgo/html-results-direct-links.html": (10, 4),
    "duckduckgo/html-results-wrapped-links-2.html": (10, 1),
    "duckduckgo/html-results-wrapped-links.html": (10, 3),
    "duckduckgo/lite-results-ad.html": (10, 4),
    "duckduckgo/lite-results.html": (10, 0),
    "exa/highlights.json": (3, 1),
    "exa/no-contents-date-filter.json": (10, 4),
    "exa/text.json": (10, 10),
    "firecrawl/v1-doc.json": (3, 0),
    "firecrawl/v2-web-news-images-doc.json": (2, 0),
    "firecrawl/v2-web-scraped.json": (5, 0),
    "firecrawl/v2-web.json": (6, 0),
    "parallel/v1beta-a.json": (8, 2),
    "parallel/v1beta-b.json": (8, 4),
    "searxng/results-2024.json": (30, 0),
    "searxng/results-with-answer.json": (10, 0),
    "searxng/results-with-unresponsive.json": (6, 0),
    "searxng-server/empty.json": (0, 0),
    "searxng-server/one-engine-down.json": (4, 0),
    "searxng-server/results.json": (6, 0),
    "serpapi/google-answer-box.json": (10, 3),
    "serpapi/google-news-topic.json": (56, 56),
    "serpapi/google.json": (10, 3),
    "serper/news.json": (10, 10),
    "serper/web-2026.json": (3, 1),
    "serper/web-answer-box.json": (10, 5),
    "tavily/basic.json": (5, 0),
    "tavily/include-domains.json": (5, 0),
    "tavily/news-partial.json": (3, 3),
    "wikipedia/mercury.json": (1, 0),
}
FAILURES = {
    "brave/error-bad-key.json": (422, Misconfigured, "BRAVE_SEARCH_API_KEY"),
    "brave/error-rate-limit.json": (429, RateLimited, "rate_limit="),
    "brave/error-spend-limit.json": (402, OutOfCredit, "Usage limit exceeded"),
    "duckduckgo/html-challenge.html": (202, Blocked, "bot challenge"),
    "duckduckgo/lite-challenge.html": (200, Blocked, "bot challenge"),
    "exa/error-bad-request.json": (400, ProviderError, "Too small"),
    "exa/error-no-credits.json": (402, OutOfCredit, "top up"),
    "searxng/limiter.txt": (429, RateLimited, "pass_ip"),
    "searxng-server/all-engines-down.json": (200, Unavailable, "alpha: too many requests"),
    "searxng-server/bad-time-range.json": (400, ProviderError, "time_range"),
    "searxng-server/json-disabled.html": (403, Misconfigured, "add json to search.formats"),
    "serpapi/error-bad-key.json": (401, Misconfigured, "SERPAPI_API_KEY"),
    "serpapi/error-no-searches.json": (429, OutOfCredit, "run out of searches"),
    "serper/error-bad-key.json": (403, Misconfigured, "SERPER_API_KEY"),
    "serper/error-no-credits.json": (400, OutOfCredit, "Not enough credits"),
    "tavily/error-bad-key.json": (401, Misconfigured, "TAVILY_API_KEY"),
    "tavily/error-plan-limit.json": (432, OutOfCredit, "usage limit"),
    "tavily/error-rate-limit.json": (429, RateLimited, "excessive requests"),
}


@pytest.fixture
def answering(serve):
    def start(file, status=200):
        name = "bravecontext" if "llm-context" in file else re.split("[-/]", file)[0]
        server = serve(Reply(shared_file(f"recordings/{file}").read_bytes(), status))
        return WebSearch([build(name, server)], max_results=60, max_tokens=1_000_000)

    return start


def test_no_recording_is_left_out():
    root, known = shared_file("recordings"), ANSWERS | FAILURES
    folders = {file.split("/")[0] for file in known}

    files = {f"{folder}/{path.name}" for folder in folders for path in (root / folder).iterdir()}

    assert {file for file in files if not file.endswith(".md")} == known.keys()


@pytest.mark.parametrize("file", ANSWERS)
async def test_a_real_answer_gives_clean_results(file, answering):
    async with answering(file) as web:
        results = (await web.asearch("anything")).results

    assert (len(results), sum(isinstance(r.published, date) for r in results)) == ANSWERS[file]
    for result in results:
        assert result.title and not re.search(r"duckduckgo\.com|carwow|oneclearwinner", result.url)
        if file.startswith(("brave", "duckduckgo", "wikipedia")):
            assert result.snippets
            assert not re.search(r"</(b|strong|span)>|&(#x27|quot|amp);", result.title + result.snippets[0])


@pytest.mark.parametrize("file", FAILURES)
async def test_a_real_refusal_gives_its_error(file, answering):
    status, kind, words = FAILURES[file]

    async with answering(file, status) as web:
        error = (await web.acheck())[0].error

    assert (type(error), error.status) == (kind, status)
    assert words in str(error) and "<" not in str(error)
