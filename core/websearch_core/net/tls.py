"""Whose certificates are trusted."""

import ssl
from functools import lru_cache

import httpx


@lru_cache(maxsize=8)
def tls_context(ca_file: str | None, ca_folder: str | None) -> ssl.SSLContext:
    """The public roots plus the user's own, so that hosts outside a re-signing proxy still verify."""
    context = httpx.create_ssl_context(trust_env=False)
    context.set_alpn_protocols(["http/1.1"])
    if ca_file or ca_folder:
        try:
            context.load_verify_locations(ca_file or None, ca_folder or None)
        except OSError as error:
            raise httpx.ConnectError(
                f"cannot load certificates from {ca_file or ca_folder} (ca_bundle= or SSL_CERT_FILE): {error}"
            ) from None
    return context
