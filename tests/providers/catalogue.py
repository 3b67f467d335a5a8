"""Every web provider, built the same way so that one test can run over them all."""

import httpx

from tests.support import standin
from websearch_core import Query, RateLimit
from websearch_core.providers import AUTOMATIC, BY_NAME_ONLY
from websearch_core.providers.keyed import FreeTierProvider, KeyedProvider

KEY = "s3cr3t/K3y+0123456789"
CLASSES = {kind.name: kind for kind in AUTOMATIC + BY_NAME_ONLY}
KEYED = [name for name, kind in CLASSES.items() if issubclass(kind, KeyedProvider)]
KEYLESS = [f"{name}-keyless" for name, kind in CLASSES.items() if issubclass(kind, FreeTierProvider)]
NAMES = [*CLASSES, *KEYLESS]


def api(name):
    """The stand-in's name for it."""
    return "tavily" if name == "tavily-keyless" else name


def build(name, server=None, **options):
    """With a server, it sends there and has no rate limit."""
    if server:
        _, _, prefix, paths = standin.APIS[api(name)]
        options = {"endpoint": server.url + prefix + paths[0], "rate_limit": RateLimit()} | options
    elif name == "searxng":
        options = {"endpoint": "https://searx.example"} | options
    access = {"keyless": True} if name in KEYLESS else {"api_key": KEY} if name in KEYED else {}
    return CLASSES[name.removesuffix("-keyless")](**access | options)


def good_body(name, count=5):
    return standin.results(api(name), "canal tolls", count)


def read(name, body, status=200, headers=None, **filters):
    content = body if isinstance(body, bytes) else standin.encode(body)[0]
    response = httpx.Response(status, content=content, headers=headers)
    return build(name).read(response, Query("canal tolls", **filters))
