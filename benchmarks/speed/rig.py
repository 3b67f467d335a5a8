"""The stand-in over TLS, and a fresh process for each measurement."""

import multiprocessing
import os
import socket
import ssl
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import urlsplit

import certifi
import trustme

from tests.support.standin_process import StandInProcess


@contextmanager
def tls_standin() -> Iterator[StandInProcess]:
    """Every client trusts it through the environment, beside the public roots that it would load anyway."""
    with tempfile.TemporaryDirectory() as folder:
        authority, server, roots = trustme.CA(), Path(folder, "server.pem"), Path(folder, "roots.pem")
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(server)
        roots.write_bytes(Path(certifi.where()).read_bytes() + authority.cert_pem.bytes())
        os.environ.update(SSL_CERT_FILE=str(roots), REQUESTS_CA_BUNDLE=str(roots), NO_PROXY="*")
        os.environ.update(LITELLM_LOCAL_MODEL_COST_MAP="True", LANGSMITH_TRACING="false")  # nothing leaves loopback
        with closing(StandInProcess("--cert", str(server), "--key", str(server))) as standin:
            yield standin


def handshake_ms(url: str) -> float:
    """A client's CPU for one. The system's OpenSSL settings choose the key exchange, and can multiply it."""
    context, address, spent = ssl.create_default_context(), urlsplit(url), []
    for _ in range(50):
        with socket.create_connection((address.hostname, address.port or 443)) as plain:
            start = time.process_time()
            with context.wrap_socket(plain, server_hostname=address.hostname):
                spent.append(time.process_time() - start)
    return median(spent) * 1000


def apart(function: Callable[..., Any], *arguments: object) -> Any:
    """Run in a new process, so that one contender's imports and garbage are not another's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def verdict(measure: str, measured: str, target: str, met: bool) -> None:
    print(f"  {measure:<58}{measured:>14}   {target:<16}{'met' if met else 'MISSED'}", flush=True)
