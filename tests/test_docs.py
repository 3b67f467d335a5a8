"""Every example in the manual runs as written. A proxy sends the real host names to our stand-ins."""

import re
import ssl
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import trustme

from tests.support import standin, vendors
from tests.support.backends import Scripted
from tests.support.proxy import Proxy
from tests.support.server import Reply, Server
from tests.support.standin_process import StandInProcess
from websearch_core import SearchResult, WebSearch
from websearch_core.judges import LocalJudge
from websearch_core.rerankers import CrossEncoderReranker

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "cassettes/README.md", *sorted(ROOT.glob("docs/*.md"))]
KEYS = ("SERPER", "TAVILY", "BRAVE", "EXA", "OPENAI", "ANTHROPIC", "GOOGLE", "XAI", "GROQ")
PROVIDER_HOSTS = {host for _, host, _, _ in standin.APIS.values()}
SITES = {f"{site}.example" for site in standin.SITES}
ARTICLE = f"<html><title>Canal tolls</title><article><p>The new canal tolls start in March. {standin.PROSE}</article>"


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder, authority = tmp_path_factory.mktemp("docs"), trustme.CA()
    certificate = authority.issue_cert("127.0.0.1", *PROVIDER_HOSTS, *SITES, *vendors.HOSTS)
    certificate.private_key_and_cert_chain_pem.write_to_path(pem := folder / "server.pem")
    authority.cert_pem.write_to_path(folder / "ca.pem")
    certificate.configure_cert(tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
    with ExitStack() as stack:
        providers = stack.enter_context(closing(StandInProcess("--cert", pem, "--key", pem)))
        models, ollama, sites, gone = (
            stack.enter_context(closing(server))
            for server in (
                Server(vendors.Vendors(), tls),
                Server(vendors.Vendors()),
                Server(Reply(ARTICLE, content_type="text/html"), tls),
                Server(Reply()),
            )
        )
        gone.close()
        routes = dict.fromkeys(PROVIDER_HOSTS, urlsplit(providers.url).port) | dict.fromkeys(SITES, sites.port)
        routes |= dict.fromkeys(vendors.HOSTS, models.port) | dict.fromkeys(["localhost", "127.0.0.1"], ollama.port)
        proxy = stack.enter_context(Proxy(routes))
        yield {f"{name}_API_KEY": "test-key" for name in KEYS} | {
            "HTTPS_PROXY": proxy.url,
            "HTTP_PROXY": proxy.url,
            "SSL_CERT_FILE": str(folder / "ca.pem"),
            "REDIS_URL": f"redis://127.0.0.1:{gone.port}",  # searches go on without it
        }


def run(page, environment, monkeypatch, capsys):
    for name in ("no_proxy", "NO_PROXY", "http_proxy", "https_proxy"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(ROOT)
    namespace = {"__name__": "__main__"}
    for number, code in enumerate(examples(page), 1):
        exec(compile(code, f"{page.name}, example {number}", "exec"), namespace)
        printed = capsys.readouterr().out
        assert printed.strip() or "print(" not in code
        assert "Search is unavailable" not in printed


def loads_a_model(page):
    return any(re.search("CrossEncoderReranker|LocalJudge", code) for code in examples(page))


@pytest.mark.parametrize("page", [p for p in PAGES if examples(p) and not loads_a_model(p)], ids=lambda p: p.name)
def test_the_examples_run(page, environment, monkeypatch, capsys):
    run(page, environment, monkeypatch, capsys)


@pytest.mark.models
@pytest.mark.parametrize("page", [page for page in PAGES if loads_a_model(page)], ids=lambda page: page.name)
def test_the_examples_with_local_models_run(page, environment, monkeypatch, capsys):
    pytest.importorskip("sentence_transformers")
    # Load the weights now, since behind the proxy there is no model hub.
    rows = [SearchResult("Tolls", f"https://{n}.example/", [f"Canal tolls rose by {n}."]) for n in range(2)]
    web = WebSearch(Scripted(answer=rows), rerankers=[CrossEncoderReranker()], judge=LocalJudge())
    assert web.fact_check("Canal tolls rose.").judge_error is None
    run(page, environment, monkeypatch, capsys)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
