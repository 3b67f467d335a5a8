"""When two URLs are the same page."""

import base64
import hashlib


def normalise_url(url: str) -> str:
    """The merge key. The URL that is shown stays as the provider gave it."""
    return url.partition("#")[0].partition("://")[2].removeprefix("www.").rstrip("/") or url


def source_id(url: str) -> str:
    """A short label for the page, the same in every call and process."""
    return base64.b32encode(hashlib.sha256(normalise_url(url).encode()).digest())[:6].decode().lower()
