"""Getting a page's bytes: checked on every redirect, capped in size and polite to the host."""

from collections.abc import Callable
from dataclasses import dataclass

import httpx

from websearch_core import net
from websearch_core.documents import Unreadable, decode
from websearch_core.pages.addresses import parse_url, public_addresses
from websearch_core.pages.refusals import check_headers
from websearch_core.pages.turns import Turns

MAX_PAGE_BYTES = 10_000_000
MAX_PDF_BYTES = 25_000_000
MAX_REDIRECTS = 10
PER_HOST = 3
LONGEST_TURN = 2.0
CONNECT_SECONDS = 4.0

_REDIRECTS = (301, 302, 303, 307, 308)
_ACCEPT = "text/html,application/xhtml+xml,text/markdown;q=0.9,text/plain;q=0.9,application/pdf;q=0.9,*/*;q=0.1"

Allows = Callable[[str], bool]


@dataclass(frozen=True, slots=True)
class Download:
    url: str
    """Where the redirects ended."""
    content_type: str
    body: bytes


class Downloader:
    def __init__(self, http: net.Http, allow_private_urls: bool) -> None:
        self._http = http
        self._allow_private_urls = allow_private_urls
        self._turns = Turns(PER_HOST)

    async def get(self, url: httpx.URL, allows: Allows | None, timeout: float) -> Download:
        for hop in range(MAX_REDIRECTS + 1):
            if allows and not allows(str(url)):
                raise Unreadable(f"{'it redirects to a site that' if hop else 'it'} is outside the allowed domains")
            async with self._turns.take(url.netloc, longest=min(LONGEST_TURN, timeout / 4)):
                answer = await self._get_once(url)
            if isinstance(answer, Download):
                return answer
            url = parse_url(answer, base=url)
        raise Unreadable(f"it redirects more than the limit of {MAX_REDIRECTS} times")

    async def _get_once(self, url: httpx.URL) -> Download | str:
        """The page, or the location that it has moved to."""
        if self._allow_private_urls:
            return await self._send(url, None)
        proxied = net.proxy_for(url) is not None
        addresses = await public_addresses(url.raw_host.decode(), proxied=proxied)
        if proxied:
            return await self._send(url, None)
        for address in addresses[:-1]:
            try:
                return await self._send(url, address, connect_seconds=CONNECT_SECONDS)
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                if "CERTIFICATE" in str(error):  # a later address's "unreachable" would hide the real cause
                    raise
        return await self._send(url, addresses[-1])

    async def _send(self, url: httpx.URL, address: str | None, connect_seconds: float | None = None) -> Download | str:
        request = httpx.Request("GET", url, headers={"accept": _ACCEPT})
        if address:
            # Connect to the address that was checked, so that DNS cannot give another in between.
            # The Host header and the certificate still go by the name.
            request.url = url.copy_with(host=address)
            request.extensions = {"sni_hostname": url.raw_host.decode(), "connect_seconds": connect_seconds}
        async with self._http.stream(request, direct=bool(address)) as reply:
            if reply.status_code in _REDIRECTS and (location := reply.headers.get("location")):
                return str(location)
            check_headers(reply)
            content_type = reply.headers.get("content-type", "").lower()
            body = await net.read_capped(reply, MAX_PDF_BYTES if "/pdf" in content_type else MAX_PAGE_BYTES)
        return _refresh_target(content_type, body, str(url)) or Download(str(url), content_type, body)


def _refresh_target(content_type: str, body: bytes, url: str) -> str | None:
    """Static sites and link shorteners redirect with a stub that holds a <meta> refresh."""
    if len(body) > 2000 or "html" not in content_type or b"refresh" not in body.lower():
        return None
    from w3lib.html import get_meta_refresh

    delay, target = get_meta_refresh(decode(body, content_type), url, ignore_tags=["script"])
    return target if delay is not None and delay <= 5 and target != url else None
