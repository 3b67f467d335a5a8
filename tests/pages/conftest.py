import pytest

from tests.pages.samples import Listed
from tests.support.proxy import Proxy
from websearch_core import WebSearch


@pytest.fixture
def web():
    """It may read this test's loopback servers."""
    with WebSearch(Listed(), allow_private_urls=True) as web:
        yield web


@pytest.fixture
def read(web, serve):
    """read(reply) reads a page that answers so."""
    return lambda reply, **options: web.read(serve(reply).url, **options)


@pytest.fixture
def proxy(monkeypatch):
    with Proxy() as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        monkeypatch.setenv("HTTPS_PROXY", proxy.url)
        yield proxy
