"""Going through a proxy. Its password is sent as UTF-8, to the proxy alone, and is in no error."""

from base64 import b64encode
from typing import Any
from urllib.parse import unquote_to_bytes

import aiohttp
import httpx
from yarl import URL

from websearch_core.errors import missing_extra
from websearch_core.net.connector import Connector


def proxy_url(address: str) -> URL:
    try:
        if (url := URL(address)).host and url.scheme in ("http", "https", "socks4", "socks5", "socks5h"):
            return url
    except ValueError:
        pass  # the message would quote the address with its password
    raise httpx.ProxyError("the proxy variable is not an http, https or socks5 URL")


def login_header(proxy: URL) -> dict[str, str]:
    """Left in the URL, the password would go as Latin-1 and be quoted in aiohttp's errors."""
    if not (proxy.raw_user or proxy.raw_password):
        return {}
    login = unquote_to_bytes(f"{proxy.raw_user or ''}:{proxy.raw_password or ''}")
    return {"Proxy-Authorization": f"Basic {b64encode(login).decode()}"}


class _Octets(str):
    """A character for each byte. The SOCKS library takes only text, measures it, and encodes it as ASCII."""

    def encode(self, *_: Any, **__: Any) -> bytes:
        return super().encode("latin-1")


def socks_connector(proxy: URL) -> Connector:
    try:
        import aiohttp_socks as socks
    except ImportError:
        raise httpx.ProxyError(str(missing_extra("A SOCKS proxy", "socks"))) from None

    class SocksConnector(Connector, socks.ProxyConnector):
        async def connect(self, *args: Any, **kwargs: Any) -> aiohttp.connector.Connection:
            try:
                return await super().connect(*args, **kwargs)
            except (socks.ProxyError, socks.ProxyConnectionError, socks.ProxyTimeoutError, EOFError) as error:
                cause = str(error)
            raise httpx.ProxyError(cause)  # out here, so that nothing is chained

    user, password = (
        part and _Octets(unquote_to_bytes(part), "latin-1") for part in (proxy.raw_user, proxy.raw_password)
    )
    kind = socks.ProxyType.SOCKS4 if proxy.scheme == "socks4" else socks.ProxyType.SOCKS5
    return SocksConnector(host=proxy.host, port=proxy.port or 1080, proxy_type=kind, username=user, password=password)
