"""Where a provider's requests go, read from a URL as people type it."""

import base64
import re
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode

import httpx

from websearch_core.domains import host_of
from websearch_core.errors import Misconfigured
from websearch_core.keys import from_environment
from websearch_core.text import setting, to_json

_LOCAL_HOST = re.compile(r"([^/]*@)?([\w-]+|[\d.]+|\[[^/]*\]|[\w.-]+\.(local|internal))(:\d+)?(/|$)")
_SECRET_PARAMETER = re.compile("key|token|secret|pass|auth|sig", re.I)


class Address:
    """A URL from an argument, or else from the environment. Its password and query string are never shown."""

    def __init__(self, owner: str, given: object, variables: Sequence[str] = (), default: str = "") -> None:
        self._arguments = (owner, setting(str(given or "")), variables, default)
        source = " or ".join(("endpoint=", *variables[:1]))
        if not (typed := self._arguments[1] or from_environment(variables) or default):
            raise Misconfigured(owner, f"no address: set {source} to the URL of your instance")
        if (url := _parse(typed)) is None:
            raise Misconfigured(
                owner, f"{source} must be an http(s) URL, with any / ? or # in a password percent-encoded"
            )
        self.origin = f"{url.scheme}://{url.netloc.decode()}"
        self.path = url.raw_path.decode().partition("?")[0]
        self._parameters = dict(parse_qsl(url.query.decode()))
        self._headers: dict[str, str] = {}
        self._urls: dict[str, httpx.URL] = {}
        self.secrets = tuple(value for name, value in self._parameters.items() if _SECRET_PARAMETER.search(name))
        if url.userinfo:
            token = base64.b64encode(f"{url.username}:{url.password}".encode()).decode()
            self._headers["Authorization"] = f"Basic {token}"
            self.secrets += (token, url.password or url.username)

    def get(self, url: str, parameters: Mapping[str, object], headers: Mapping[str, str]) -> httpx.Request:
        """A GET request. Parameters that are None are left out."""
        query = urlencode(self._parameters | _present(parameters))
        return httpx.Request("GET", f"{url}?{query}", headers={**self._headers, **headers})

    def post(self, url: str, body: Mapping[str, object], headers: Mapping[str, str]) -> httpx.Request:
        """A POST request with a JSON body. Fields that are None are left out."""
        if url not in self._urls:  # parsing a URL is a third of the cost of a request
            self._urls[url] = httpx.URL(url, params=self._parameters or None)
        target, content = self._urls[url], to_json(_present(body)).encode()
        # Given a stream, httpx does not work these out for itself, which is another third.
        usual = {
            "Host": target.netloc.decode(),
            "Content-Type": "application/json",
            "Content-Length": f"{len(content)}",
        }
        request = httpx.Request(
            "POST", target, headers={**usual, **self._headers, **headers}, stream=httpx.ByteStream(content)
        )
        request.read()
        return request

    def __reduce__(self) -> tuple[Any, ...]:
        # A URL from the environment, and so its password, is read again where the pickle is opened.
        return Address, self._arguments


def _parse(typed: str) -> httpx.URL | None:
    if "://" not in typed:
        typed = f"{'http' if _LOCAL_HOST.match(typed) else 'https'}://{typed}"
    if re.match(r"\w+://[^/?#@:]*:[^/?#]*[/?#].*@", typed):
        return None  # a password was cut short, and its first half would pass for the host and port
    try:
        url = httpx.URL(typed)
    except (httpx.InvalidURL, ValueError):
        return None
    usable = url.scheme in ("http", "https") and 0 < (url.port or 80) < 65536
    return url if usable and host_of(f"//{unquote(url.netloc.decode())}") else None


def _present(fields: Mapping[str, object]) -> dict[str, object]:
    """The fields that have a value, at any depth."""
    inner = ((name, _present(value) or None if isinstance(value, dict) else value) for name, value in fields.items())
    return {name: value for name, value in inner if value is not None}
