"""The one way out to the network: pooled connections, proxies, certificates and a cap on size."""

from websearch_core.net.http import USER_AGENT, Http, Received, TooLarge, current_http, explain, proxy_for, read_capped

__all__ = ["USER_AGENT", "Http", "Received", "TooLarge", "current_http", "explain", "proxy_for", "read_capped"]
