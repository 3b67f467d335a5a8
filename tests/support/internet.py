"""The internet on loopback: a proxy sends the real host names to our stand-ins and refuses every other."""

import ssl
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

import trustme
from langchain_anthropic import _client_utils as anthropic_clients
from langchain_openai.chat_models import _client_utils as openai_clients

from tests.support import standin, vendors
from tests.support.proxy import Proxy
from tests.support.server import Reply, Server
from tests.support.standin_process import StandInProcess

KEYS = ("SERPER", "TAVILY", "BRAVE", "EXA", "OPENAI", "ANTHROPIC", "GOOGLE", "XAI", "GROQ")
PROVIDER_HOSTS = {host for _, host, _, _ in standin.APIS.values()}
SITES = {f"{site}.example" for site in standin.SITES}
ARTICLE = f"<html><title>Canal tolls</title><article><p>The new canal tolls start in March. {standin.PROSE}</article>"
PAGE = Reply(ARTICLE, content_type="text/html")


@dataclass
class Internet:
    environment: dict
    providers: StandInProcess
    models: Server
    sites: Server

    def connect(self, monkeypatch):
        """Send this test's requests through the proxy, to stand-ins that behave as they do by default."""
        for name in ("no_proxy", "NO_PROXY", "http_proxy", "https_proxy"):
            monkeypatch.delenv(name, raising=False)
        for name, value in self.environment.items():
            monkeypatch.setenv(name, value)
        self.providers.set(reset=True)
        self.models.answer, self.sites.answer = vendors.Vendors(), PAGE


def forget_langchain_clients():
    """LangChain keeps one HTTP client for each URL, and with it the proxy settings of whoever came first."""
    for module in (anthropic_clients, openai_clients):
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


@contextmanager
def loopback_internet(folder):
    """Start the stand-ins and the proxy. Their certificates are kept in `folder`."""
    authority = trustme.CA()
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
                Server(PAGE, tls),
                Server(Reply()),
            )
        )
        gone.close()
        routes = dict.fromkeys(PROVIDER_HOSTS, urlsplit(providers.url).port) | dict.fromkeys(SITES, sites.port)
        routes |= dict.fromkeys(vendors.HOSTS, models.port) | dict.fromkeys(["localhost", "127.0.0.1"], ollama.port)
        proxy = stack.enter_context(Proxy(routes))
        environment = {f"{name}_API_KEY": "test-key" for name in KEYS} | {
            "HTTPS_PROXY": proxy.url,
            "HTTP_PROXY": proxy.url,
            "SSL_CERT_FILE": str(folder / "ca.pem"),
            "REDIS_URL": f"redis://127.0.0.1:{gone.port}",  # searches go on without it
        }
        forget_langchain_clients()
        stack.callback(forget_langchain_clients)
        yield Internet(environment, providers, models, sites)
