"""Searches and page loads behind a proxy and a company CA, on real loopback servers."""

import asyncio
import base64
from urllib.parse import quote

import pytest
import trustme

from tests.pages.samples import STORY, article, tls_for
from tests.support.proxy import Proxy
from tests.support.server import RawServer, Reply
from websearch_core import SearchError, WebSearch
from websearch_core.providers import DuckDuckGo, Serper

KEY = "serper-key-0123456789"
COMPANY = trustme.CA()
KEYLESS_PAGE = """<div id="links" class="results"><div class="result results_links web-result">
<h2 class="result__title"><a class="result__a" href="https://news.test/tolls">Tolls</a></h2>
<a class="result__snippet">Short</a></div></div>"""


@pytest.fixture(params=["sync", "async"])
def call(request):
    """call(web, "search", ...) is web.search(...) or web.asearch(...)."""
    if request.param == "sync":
        return lambda web, verb, *args, **options: getattr(web, verb)(*args, **options)
    return lambda web, verb, *args, **options: asyncio.run(getattr(web, f"a{verb}")(*args, **options))


@pytest.fixture
def ca_file(tmp_path, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    COMPANY.cert_pem.write_to_path(tmp_path / "company.pem")
    return str(tmp_path / "company.pem")


def answer(request):
    if request.path == "/search":
        return Reply({"organic": [{"title": "Tolls", "link": "https://news.test/tolls", "snippet": "Short"}]})
    return Reply(KEYLESS_PAGE, content_type="text/html") if request.path == "/html/" else article()


@pytest.fixture
def outside(serve):
    """Every site, under the company's certificate."""
    return serve(answer, tls_for(COMPANY, "search.test", "news.test", "127.0.0.1"))


@pytest.fixture
def proxy(outside, monkeypatch):
    """The only way to the .test names, which no DNS knows."""
    with Proxy({"search.test": outside.port, "news.test": outside.port}) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", proxy.url)
        yield proxy


def serper(origin="https://search.test"):
    return Serper(api_key=KEY, endpoint=f"{origin}/search")


@pytest.mark.parametrize("provider", [serper, lambda: DuckDuckGo(endpoint="https://search.test/html/")])
@pytest.mark.parametrize("setting", ["ca_bundle", "SSL_CERT_FILE"])
def test_one_proxy_and_one_ca_serve_searches_and_pages(call, proxy, outside, ca_file, monkeypatch, provider, setting):
    if setting == "SSL_CERT_FILE":
        monkeypatch.setenv(setting, ca_file)
    web = WebSearch(provider(), ca_bundle=ca_file if setting == "ca_bundle" else None)

    response = call(web, "search", "canal tolls", read_pages=True)

    assert " ".join(response.results[0].snippets) == STORY
    assert call(web, "read", "https://news.test/tolls").text == STORY
    assert proxy.hosts == ["search.test", "news.test", "news.test"]
    assert KEY not in str(outside.requests[1:]) + str(proxy.heads)


@pytest.mark.parametrize(("verb", "argument"), [("search", "tolls"), ("read", "https://news.test/")])
def test_an_unknown_ca_points_to_the_setting(call, proxy, outside, ca_file, verb, argument):
    with pytest.raises(SearchError, match="SSL_CERT_FILE or ca_bundle="):
        call(WebSearch(serper(), timeout=5), verb, argument)

    assert outside.requests == []


def test_no_proxy_goes_direct(call, proxy, outside, ca_file, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "other.test, 127.0.0.1")
    web = WebSearch(serper(outside.url), ca_bundle=ca_file, allow_private_urls=True)

    assert call(web, "search", "tolls").results and call(web, "read", outside.url).text == STORY
    assert proxy.hosts == []
    assert call(web, "read", "https://news.test/").text == STORY
    assert proxy.hosts == ["news.test"]


def test_no_proxy_does_not_open_private_addresses(call, proxy, outside, ca_file, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "*")

    with pytest.raises(SearchError, match="not a public address"):
        call(WebSearch(serper(), ca_bundle=ca_file), "read", outside.url)


@pytest.mark.parametrize("variable", ["http_proxy", "HTTP_PROXY", "ALL_PROXY"])
def test_plain_http_is_forwarded(call, serve, monkeypatch, variable):
    port = serve(answer).port
    with Proxy({"search.test": port, "news.test": port}) as proxy:
        monkeypatch.setenv(variable, proxy.url)
        web = WebSearch(serper("http://search.test"))

        assert call(web, "search", "tolls").results and call(web, "read", "http://news.test/").text == STORY
        assert proxy.hosts == ["search.test", "news.test"]


def test_the_proxys_password_goes_only_to_the_proxy(call, proxy, outside, ca_file, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", proxy.url.replace("//", "//me:hunter2@"))
    web = WebSearch(serper(), ca_bundle=ca_file)

    call(web, "read", "https://news.test/")
    with pytest.raises(SearchError, match="the proxy failed") as failure:
        call(web, "read", "https://unrouted.test/")

    assert base64.b64encode(b"me:hunter2").decode() in proxy.heads[0]
    assert "proxy-authorization" not in outside.requests[0].headers and "hunter2" not in str(failure.value)


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
def test_a_socks_proxy_serves_searches_and_pages(call, proxy, ca_file, monkeypatch, scheme):
    monkeypatch.setenv("HTTPS_PROXY", proxy.url.replace("http", scheme))
    web = WebSearch(serper(), ca_bundle=ca_file)

    assert call(web, "search", "tolls").results and call(web, "read", "https://news.test/").text == STORY
    with pytest.raises(SearchError, match="the proxy failed"):
        call(web, "read", "https://unrouted.test/")
    assert proxy.hosts == ["search.test", "news.test", "unrouted.test"]


@pytest.mark.parametrize(
    "address", ["ftp://me:hunter2@127.0.0.1:{}", "http://me:hunter2@[{}", "me:hunter2@127.0.0.1:{}"]
)
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(serve, monkeypatch, address):
    gone = serve(answer)
    gone.close()
    monkeypatch.setenv("HTTPS_PROXY", address.format(gone.port))

    with pytest.raises(SearchError, match="the proxy failed") as failure:
        WebSearch(serper()).search("tolls")
    assert "hunter2" not in str(failure.value)


@pytest.mark.parametrize("password", ["caf\xe9", "пароль", "p@ss:/%"])
def test_a_proxys_password_is_sent_as_utf8(proxy, outside, serve, ca_file, monkeypatch, password):
    proxy.routes["plain.test"] = serve(answer).port
    address = proxy.url.replace("//", f"//zo\xeb:{password if password.isalpha() else quote(password, safe='')}@")
    monkeypatch.setenv("HTTP_PROXY", address)
    monkeypatch.setenv("HTTPS_PROXY", address)
    web = WebSearch(serper(), ca_bundle=ca_file)
    assert web.search("one").results and web.search("two").results and web.read("http://plain.test/").text
    monkeypatch.setenv("HTTPS_PROXY", address.replace("http", "socks5"))
    assert web.read("https://news.test/").text

    login = base64.b64encode(f"zo\xeb:{password}".encode()).decode()
    assert [f"Proxy-Authorization: Basic {login}" in head for head in proxy.heads] == [True, True]
    assert proxy.logins == [["zo\xeb".encode(), password.encode()]]
    assert login not in str(outside.requests)


def causes(error):
    """Everything chained to the error, shown in a traceback or not."""
    return [error, *causes(error.__cause__), *causes(error.__context__)] if error else []


@pytest.mark.parametrize("scheme", ["http", "socks5"])
@pytest.mark.parametrize("url", ["https://unrouted.test/", "http://junk.test/", "http://short.test/"])
def test_nothing_chained_to_a_failure_holds_a_password(proxy, monkeypatch, scheme, url):
    junk = RawServer([b"HTTP/1.1 two hundred\r\n\r\n"], hang_up=True)
    short = RawServer([b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n"], hang_up=True)
    proxy.routes |= {"junk.test": junk.server_address[1], "short.test": short.server_address[1]}
    for variable in ("HTTP_PROXY", "HTTPS_PROXY"):
        monkeypatch.setenv(variable, proxy.url.replace("http://", f"{scheme}://me:hunter2@"))

    with pytest.raises(SearchError) as failure:
        WebSearch().read(f"{url}?key={KEY}")
    junk.close()
    short.close()

    chained = causes(failure.value)[1:]
    assert {type(error).__module__ for error in chained} <= {"httpx"}
    for secret in ("hunter2", base64.b64encode(b"me:hunter2").decode(), KEY):
        assert secret not in repr([(error, error.args, vars(error)) for error in chained])
