import ipaddress
import os
import re
import socket

import pytest
from hypothesis import settings

from tests.support.server import Server
from tests.support.standin_process import StandInProcess
from websearch_core import configure

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")

SETTINGS = re.compile(
    r".*_(API_KEY|PROXY|BASE_URL|API_BASE)|(WEBSEARCH|SEARXNG|SERPAPI|LANGSMITH|LANGCHAIN|GOOGLE_GENAI)_.*",
    re.I,
)


@pytest.fixture(autouse=True)
def sealed(request, monkeypatch):
    """No key from the developer's shell, and no host but this one."""
    if request.node.get_closest_marker("live"):
        return
    downloads = request.node.get_closest_marker("models")
    for name in list(os.environ):
        if SETTINGS.fullmatch(name) and not (downloads and name.upper().endswith("PROXY")):
            monkeypatch.delenv(name)
    if downloads:
        return
    resolve, connect = socket.getaddrinfo, socket.socket.connect

    def resolve_here(host, port, family=0, type=0, proto=0, flags=0):
        if host not in (None, "localhost", b"localhost"):
            flags |= socket.AI_NUMERICHOST  # any other name is unknown, and no DNS server is asked
        return resolve(host, port, family, type, proto, flags)

    def connect_here(self, address):
        if isinstance(address, tuple) and address[0] != "localhost":
            assert ipaddress.ip_address(address[0]).is_loopback, f"a test tried to reach {address}"
        return connect(self, address)

    monkeypatch.setattr(socket, "getaddrinfo", resolve_here)
    monkeypatch.setattr(socket.socket, "connect", connect_here)


@pytest.fixture(autouse=True)
def nothing_registered():
    configure(fallback=None)


@pytest.fixture
def serve():
    """serve(answer) starts a loopback Server for this test."""
    servers = []

    def start(answer, tls=None):
        servers.append(Server(answer, tls))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture(scope="session")
def standin_process():
    process = StandInProcess()
    yield process
    process.close()


@pytest.fixture
def standin(standin_process):
    standin_process.set(reset=True)
    return standin_process
