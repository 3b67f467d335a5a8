"""Which URLs a model or a search result may lead us to."""

import asyncio
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from websearch_core.bridge import in_thread
from websearch_core.documents import Unreadable
from websearch_core.domains import host_of, literal_address, within
from websearch_core.text import one_line, setting

MAX_URL = 8000
PROXIED_DNS_SECONDS = 2.0

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))", re.IGNORECASE)  # not host:port
_USER_INFO = re.compile(r"^([^/@]*//)?[^/?#]*@")
_LOCAL_NAMES = ("localhost", "localdomain", "local", "internal", "lan", "home.arpa")
_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")
# Special ranges that `is_global` lets through in some releases of Python, and Azure's host agent.
_SPECIAL = [
    ip_network(network) for network in ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32", "2001::/23", "3fff::/20")
]


def parse_url(given: str, base: httpx.URL | None = None) -> httpx.URL:
    """An http(s) URL with its host in one spelling and no user info, from a URL as typed or a redirect."""
    if len(given) > MAX_URL:
        raise Unreadable(f"the URL is longer than the limit of {MAX_URL:,} characters")
    text = given.strip() if base else setting(setting(given).strip("<>`"))
    start = re.split(r"[?#]", text, maxsplit=1)[0]
    text = start.replace("\\", "/") + text[len(start) :]  # as browsers and the domain filters read it
    if not base and not _SCHEME.match(text):
        text = f"https://{text.removeprefix('//')}"
    with suppress(httpx.InvalidURL, ValueError):
        url = base.join(text) if base else httpx.URL(text)
        if url.scheme not in ("http", "https"):
            raise Unreadable("only http and https URLs can be read")
        if (host := host_of(str(url))) and 0 <= (url.port or 0) < 65536:
            host.encode("idna")  # the resolver would raise this for a label that is too long
            return url.copy_with(host=host, userinfo=b"")
    raise Unreadable("it is not a valid URL; give one such as https://example.org/page")


def printable(url: str) -> str:
    """The URL for a message: one line with no password, and only its site if it is very long."""
    shown = _USER_INFO.sub(r"\1", one_line(url[:MAX_URL]))
    return shown if len(shown) <= 300 else f"a long URL at {host_of(shown)[:100] or 'no valid host'}"


def is_public(address: str) -> bool:
    """Whether an IP address, and any IPv4 address that it carries, is on the public internet."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        carried = IPv4Address(ip.packed[-4:]) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour
        if not carried and ip not in _GLOBAL_UNICAST:
            return False
        ip = carried or ip
    return ip.is_global and not ip.is_multicast and not any(ip in network for network in _SPECIAL)


async def public_addresses(host: str, *, proxied: bool) -> list[str]:
    """The host's addresses, all of them public. There may be none where only a proxy can resolve it."""
    if literal := literal_address(host):
        addresses = [literal]
    elif "." not in host or within(host, _LOCAL_NAMES):
        raise _private()
    else:
        try:
            async with asyncio.timeout(PROXIED_DNS_SECONDS if proxied else None):
                found = await in_thread(socket.getaddrinfo, host, None, type=socket.SOCK_STREAM)
        except OSError:
            if proxied:
                return []
            raise Unreadable(f"the host {host} was not found; check the URL and the network") from None
        addresses = list(dict.fromkeys(str(entry[4][0]) for entry in found))
    if not all(map(is_public, addresses)):
        raise _private()
    return sorted(addresses, key=lambda address: ":" in address)  # a broken IPv6 route hangs; IPv4's fails


def _private() -> Unreadable:
    return Unreadable("it is not a public address (the developer can set allow_private_urls=True)")
