"""Domain filters: reading them as people type them, and checking a URL against them."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import unquote, urlsplit

import idna

from websearch_core.errors import InvalidQuery
from websearch_core.text import setting

MAX_DOMAINS = 1000
_WEB_START = re.compile(r"^https?:/*", re.IGNORECASE)
_HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_SUFFIX_SITE = re.compile(r"www\.([a-z]+|(ac|co|com|edu|go|gob|gouv|gov|govt|net|nhs|or|org)\.[a-z]{2})")


def host_of(url: str) -> str:
    """The host that a browser would visit, in lower-case ASCII; empty if there is no valid one."""
    try:
        # Browsers read a backslash as a slash, so https://evil.test\@example.org goes to evil.test.
        host = urlsplit(_WEB_START.sub("https://", url.replace("\\", "/"))).hostname or ""
        if ":" in host:
            return str(ipaddress.IPv6Address(host))
        if not (host := unquote(host).lower()).isascii():
            labels = idna.uts46_remap(host, std3_rules=False).split(".")
            host = ".".join(x if x.isascii() else f"xn--{x.encode('punycode').decode()}" for x in labels)
        host = host.removesuffix(".")
    except ValueError:
        return ""
    return host if _HOST.fullmatch(host) else ""


def literal_address(host: str) -> str | None:
    """The address that the host spells out, in any form that a resolver takes: 127.1, 0x7f000001."""
    with suppress(OSError):
        return host if ":" in host else socket.inet_ntoa(socket.inet_aton(host))
    return None


def parse_domains(given: str | Iterable[str], option: str) -> tuple[str, ...]:
    """Bare host names from a list or one string of domains, URLs or `*.` patterns."""
    items = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(item, str) for item in items):
        raise InvalidQuery(f"{option} must be a list of domains such as ['example.org'], not {given!r}")
    words = [word for item in items for word in re.split(r"[\s,;]+", setting(item)) if word]
    if len(words) > MAX_DOMAINS:
        raise InvalidQuery(f"{option} has {len(words)} domains; the most is {MAX_DOMAINS}")
    return tuple(dict.fromkeys(_domain(word, option) for word in words))


def _domain(word: str, option: str) -> str:
    bare = setting(word).lower().removeprefix("site:").lstrip("*.")
    host = host_of(bare if "://" in bare else f"//{bare}")
    if not host:
        raise InvalidQuery(f"{word!r} in {option} is not a domain; write it as example.org")
    # www.example.org means the whole site, but www.gov.uk must not come to mean all of gov.uk.
    return host if _SUFFIX_SITE.fullmatch(host) else host.removeprefix("www.")


def within(host: str, domains: Iterable[str]) -> bool:
    """Whether the host is one of the domains or below one."""
    return any(host == domain or host.endswith(f".{domain}") for domain in domains)


def narrow(allowed: tuple[str, ...], asked: tuple[str, ...]) -> tuple[str, ...]:
    """The domains inside both lists, where an empty list allows everything."""
    if not allowed or not asked:
        return allowed or asked
    both = [d for d in asked if within(d, allowed)] + [d for d in allowed if within(d, asked)]
    if not both:
        raise InvalidQuery(f"include_domains can only narrow the allowed domains: {', '.join(allowed)}")
    return tuple(dict.fromkeys(both))
