import functools
import socket
import ssl

import pytest

from tests.support.internet import forget_langchain_clients
from tests.support.vendors import HOSTS, Vendors
from tests.switch.frameworks import LangChain, Library, LlamaIndex

_one_tls_context = functools.cache(ssl.create_default_context)


@pytest.fixture
def vendors():
    return Vendors()


@pytest.fixture
def port(vendors, serve, sealed, monkeypatch):
    """The stand-in's port. The vendors' real host names resolve to this machine."""
    resolve = socket.getaddrinfo

    def resolve_here(host, *args, **kwargs):
        name = host.decode() if isinstance(host, bytes) else host
        return resolve("127.0.0.1" if name in HOSTS else host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", resolve_here)
    # Each SDK client loads the CA bundle, which would be most of this suite's time.
    monkeypatch.setattr(ssl, "create_default_context", _one_tls_context)
    return serve(vendors).port


@pytest.fixture
def langchain(port):
    return LangChain(port)


@pytest.fixture
def llamaindex(port):
    return LlamaIndex(port)


@pytest.fixture(params=["langchain", "llamaindex"])
def framework(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def library():
    return Library()


@pytest.fixture(autouse=True, scope="module")
def no_shared_clients_left():
    yield
    forget_langchain_clients()
