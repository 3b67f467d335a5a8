"""When two URLs are the same page. In doubt they are not, since a wrong merge loses a page."""

import base64
import hashlib
import re
from functools import lru_cache
from itertools import product
from string import ascii_lowercase
from urllib.parse import unquote

from websearch_core.domains import host_of

_WEB_URL = re.compile(r"(https?:)?//([^/\\?#]*)([^?#]*)(?:\?([^#]*))?(?:#(.*))?", re.I | re.S)
_DEFAULT_PORTS = {"http:": "80", "https:": "443"}
_MIRROR_LABELS = frozenset({"www", "m", "mobile"})
# Only names that no site uses to choose content; ref, source, id and the like can.
_TRACKING = re.compile(
    r"(?:utm_\w*|mtm_\w+|pk_(?:campaign|kwd|medium|source)|hsa_\w+|_hs(?:enc|mi)|__hs(?:fp|sc|tc)|mc_[ce]id"
    r"|(?:fb|g|d|y|ms|tt|tw)clid|[gw]braid|gclsrc|gad_(?:source|campaignid)|srsltid|_ga|_gl|igshid|igsh|mkt_tok"
    r"|msockid|li_fat_id|vero_id|oly_(?:anon|enc)_id|s_kwcid|ref_src|cmpid|ocid|icid|ncid|smid|xtor|sxsrf|ved"
    r"|guccounter|guce_referrer(?:_sig)?|at_(?:campaign|medium))(?:=|$)",
    re.I,
)
# Escapes of letters, digits, -._~ and non-ASCII bytes; decoding any other could change the URL's meaning.
_NEEDLESS_ESCAPES = re.compile(r"(?:%(?:2[0DE]|3\d|[46][1-9A-F]|[57][0-9A]|5F|7E|[89A-F][0-9A-F]))+")
_ESCAPE = re.compile(r"%[0-9a-fA-F]{2}")

_WRAPPER = re.compile(
    r"""(?:https?:)?//(?:
        (?:www\.)?bing\.com/ck/a\?(?:[^#]*?&)?u=a1(?P<base64>[\w%=-]+)
      | (?:r|ri)\.search\.yahoo\.com/(?:[^?#]*?/)?RU=(?P<path>[^/]+)
      | (?: (?:html\.|lite\.|www\.)?duckduckgo\.com/l/?\?(?:[^#]*?&)?uddg
          | (?:www\.)?google\.(?:com|(?:com?\.)?[a-z]{2})/(?:url|goto)\?(?:[^#]*?&)?(?:q|url)
          | (?:www\.)?bing\.com/news/apiclick\.aspx\?(?:[^#]*?&)?url
          | lm?\.facebook\.com/l\.php\?(?:[^#]*?&)?u
          | (?:www\.)?youtube\.com/redirect\?(?:[^#]*?&)?q
        )=(?P<parameter>http[^&#]+)
    )""",
    re.I | re.X | re.A,
)
_MAX_WRAPPERS = 5

# A small stand-in for the Public Suffix List: co.uk and its kind, and large hosts of people's sites.
_SHARED_SUFFIX = re.compile(
    r"(?:ac|co|com|edu|go|gob|gouv|gov|govt|gv|mil|ne|net|nhs|or|org|sch)\.[a-z]{2}|gc\.ca"
    r"|(?:github|gitlab|readthedocs)\.io|(?:netlify|vercel|web)\.app|(?:pages|workers)\.dev"
    r"|(?:appspot|blogspot|herokuapp|medium|substack|tumblr|wixsite|wordpress)\.com"
)
_LETTER_PAIRS = [first + second for first, second in product(ascii_lowercase, repeat=2)]


def unwrap(url: str) -> str:
    """Where a search engine's click-through link leads. Any other URL comes back as it is."""
    for _ in range(_MAX_WRAPPERS):
        if not (wrapper := "=" in url and _WRAPPER.match(url)):
            break
        try:
            target = unquote(wrapper[wrapper.lastgroup or 0], errors="strict")
            if wrapper["base64"]:
                target = base64.urlsafe_b64decode(target + "==").decode()
        except ValueError:
            break
        if not (target.lower().startswith(("http://", "https://")) and target.isprintable()):
            break
        url = target
    return url


@lru_cache(maxsize=1024)  # one search asks for each several times
def normalise_url(url: str) -> str:
    """The merge key. The URL that is shown stays as the provider gave it."""
    url = unwrap(url.strip())
    if not (parts := _WEB_URL.fullmatch(url)):
        return url  # file: and other schemes have their own rules
    scheme, authority, path, query, fragment = parts.groups("")
    key = f"//{_authority(scheme, authority)}{_unescape(path).rstrip('/')}"
    if query and (query := _parameters(query)):
        key += f"?{query}"
    if fragment and (route := _route(fragment)):
        key += f"#{route}"
    return key


@lru_cache(maxsize=1024)
def source_id(url: str) -> str:
    """A label for the page, such as "kd402xm", the same in every call and process.

    There are 457 million. The shape cannot be taken for a word or a number, and is three or four tokens.
    """
    digest = hashlib.blake2s(normalise_url(url).encode(errors="surrogatepass"), digest_size=8).digest()
    rest, digits = divmod(int.from_bytes(digest), 1000)
    rest, last = divmod(rest, 676)
    return f"{_LETTER_PAIRS[rest % 676]}{digits:03}{_LETTER_PAIRS[last]}"


def site_of(url: str) -> str:
    """Who publishes the page, such as "bbc.co.uk". A document with no host is a site of its own."""
    url = unwrap(url.strip())
    return _site(host_of(url)) or url.partition("#")[0]


def _site(host: str) -> str:
    labels = host.split(".")
    if labels[-1].isdigit() or ":" in host:
        return host
    return ".".join(labels[-3 if _SHARED_SUFFIX.fullmatch(".".join(labels[-2:])) else -2 :])


@lru_cache(maxsize=1024)
def _authority(scheme: str, authority: str) -> str:
    user, at, address = authority.rpartition("@")
    address = address.lower().removesuffix(f":{_DEFAULT_PORTS.get(scheme.lower(), '')}")
    name, colon, port = address.partition(":")
    if not (host := host_of(f"//{name}")):
        return f"{user}{at}{address}"
    site = _site(host)
    labels = [label for label in host.removesuffix(site).split(".") if label not in _MIRROR_LABELS]
    return f"{user}{at}{'.'.join(labels)}{site}{colon}{port}"


def _unescape(text: str) -> str:
    if "%" not in text:
        return text
    text = _ESCAPE.sub(lambda escape: escape[0].upper(), text)
    return _NEEDLESS_ESCAPES.sub(lambda escapes: unquote(escapes[0], errors="surrogateescape"), text)


def _parameters(query: str) -> str:
    kept = [pair for pair in _unescape(query).split("&") if pair and not _TRACKING.match(pair)]
    # By name alone, since the order of one name's values can matter.
    return "&".join(sorted(kept, key=lambda pair: pair.partition("=")[0]))


def _route(fragment: str) -> str:
    """The fragment if it chooses what a single-page application shows, and nothing if it only scrolls."""
    fragment = _parameters(fragment.partition(":~:")[0])
    is_route = fragment.startswith("!") or "/" in fragment or "=" in fragment
    return fragment if is_route and fragment.strip("!/") else ""
