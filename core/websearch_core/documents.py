"""From the bytes of a file or a page to its text. `Folder` and page reading share this."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser, LexborNode
from w3lib.encoding import html_to_unicode

from websearch_core.text import clean, one_line, shorten

MAX_NESTING = 1000
MAX_TAGS = 400_000
MAX_ATTRIBUTES = 500
MAX_TITLE = 200

_BINARY = re.compile(r"[\x00-\x06\x10-\x19\x1c-\x1f\ufffd]")
_ATTRIBUTE = r"""[\s/]*+[^>][^\s/>=]*+(?:\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+))?"""
# A comment, the raw text of a script or a style, or a tag. A tag with too many attributes lacks its `end`.
_MARKUP = re.compile(
    r"<(?:!(?=--).*?(?:--!?>|\Z)|(script|style)[\s>].*?(?:</\1|\Z)"
    rf"|(?P<closing>/?)(?P<name>[a-z][^\s/>]*+)(?:{_ATTRIBUTE}){{0,{MAX_ATTRIBUTES}}}+"
    r"(?P<end>[\s/]*+(?:>|\Z))?)",
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
# The parser copies an unclosed <b> into every later paragraph, so that 200 kB can take gigabytes.
_FORMATTING = re.compile(r"<(/?)(?=(?:b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)[\s/>])", re.IGNORECASE)
# Elements that have no content, or that the next of their kind closes.
_FLAT = frozenset(
    re.findall(r"\w+", "a area base br col embed hr img input link meta option p param source td th tr track wbr")
)
_ITEMS = {"li": ("li",), "dd": ("dd", "dt"), "dt": ("dd", "dt")}  # each ends the item before it
_BLOCKS = frozenset(
    re.findall(
        r"\w+",
        "address article aside blockquote br caption dd details div dl dt fieldset figcaption figure footer "
        "form h1 h2 h3 h4 h5 h6 header hr li main nav ol p section summary table tr ul",
    )
)
_UNSEEN = ["script", "style", "template", "svg", "iframe", "select", "rt", "rp"]
_HEADING = re.compile(r"---\n(?:.+\n){0,30}?title:(.+)|(.+)\n={3,}\n|(?:.*\n){0,50}?(?:# (.+)|```)")


class Unreadable(Exception):
    """These bytes give no text. The message completes "could not read it: …"."""


def decode(data: bytes, content_type: str | None = None) -> str:
    """The text as a browser would decode it."""
    text: str = html_to_unicode(content_type, data)[1]
    start = text[:2000]
    if len(_BINARY.findall(start)) * 25 > len(start):  # random bytes have twice as many
        raise Unreadable("it is binary data, or text in an unknown encoding; UTF-8 always works")
    return text


def parse_html(html: str) -> LexborHTMLParser:
    """The page without what a reader never sees."""
    _check_shape(html)
    tree = LexborHTMLParser(_FORMATTING.sub(r"<\1x-", html))
    tree.strip_tags(_UNSEEN)
    return tree


def _check_shape(html: str) -> None:
    # The parser takes time quadratic in the depth and in a tag's attributes, so they are judged beforehand.
    opened = [""]
    counts: Counter[str] = Counter()
    for tags, match in enumerate(_MARKUP.finditer(html)):
        if tags >= MAX_TAGS:
            raise Unreadable(f"its HTML has more than the limit of {MAX_TAGS:,} tags")
        if not (name := (match["name"] or "").lower()):
            continue
        if match["end"] is None:
            raise Unreadable(f"an HTML tag has more than the limit of {MAX_ATTRIBUTES} attributes")
        if match["closing"]:
            # A block's end closes whatever was left open in it; a stray </span> closes nothing.
            while counts[name] and (name in _BLOCKS or name in _UNSEEN or name == opened[-1]):
                counts[closed := opened.pop()] -= 1
                if closed == name:
                    break
        elif match[0].endswith("/>") and (counts["svg"] or counts["math"] or name == "svg"):
            continue
        elif name not in _FLAT and opened[-1] not in _ITEMS.get(name, ()):
            opened.append(name)
            counts[name] += 1
            if len(opened) > MAX_NESTING:
                raise Unreadable(f"its HTML is nested deeper than the limit of {MAX_NESTING:,} levels")


def text_of(root: LexborNode | None) -> str:
    """The text under a node, one line for each paragraph, list item or table row."""
    lines: list[str] = []
    words: list[str] = []
    waiting = [None, root]  # None ends a line
    while waiting:
        node = waiting.pop()
        if node is None:
            lines.append(" ".join("".join(words).split()))
            words.clear()
        elif (tag := node.tag) == "-text":
            words.append(node.text_content or "")
        elif tag == "pre":
            lines += [" ".join("".join(words).split()), node.text().strip("\n")]
            words.clear()
        else:
            children = list(node.iter(include_text=True))[::-1]
            waiting += [None, *children, None] if tag in _BLOCKS else children
            if tag in ("td", "th") and "".join(words[-3:]).strip():
                words.append(" | ")
    return clean("\n".join(filter(None, lines)))


def html_title(tree: LexborHTMLParser) -> str:
    titles = (one_line(node.text()) for tag in ("title", "h1") if (node := tree.css_first(tag)))
    return shorten(next(filter(None, titles), ""), MAX_TITLE)


def markdown_title(text: str) -> str:
    """The title in the front matter, or the first top-level heading before any code."""
    match = _HEADING.match(text[:4000])
    title = match[match.lastindex] if match and match.lastindex else ""
    return shorten(one_line(title).removesuffix(" #").strip("\"'"), MAX_TITLE)
