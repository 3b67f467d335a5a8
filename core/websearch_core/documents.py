"""From the bytes of a file or a page to its text. `Folder` and page reading share this."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser, LexborNode
from w3lib.encoding import html_to_unicode

from websearch_core.text import clean, one_line, shorten

MAX_NESTING = 1000
MAX_ELEMENTS = 200_000
MAX_TITLE = 200

_BINARY = re.compile(r"[\x00-\x06\x10-\x19\x1c-\x1f\ufffd]")
# A comment, the raw text of a script or a style, or the start of a tag.
_MARKUP = re.compile(
    r"<(?:!--.*?(?:-->|\Z)|(script|style)[\s>].*?(?:</\1|\Z)|(/?)([a-z][^\s/<>]*))", re.IGNORECASE | re.DOTALL
)
# Elements that have no content, or that the next of their kind closes.
_FLAT = frozenset(
    re.findall(
        r"\w+",
        "a area base br circle col dd dt ellipse embed hr img input li line link meta option p param path "
        "polygon polyline rect source stop td th tr track use wbr",
    )
)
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
    if len(_BINARY.findall(start)) * 10 > len(start):
        raise Unreadable("it is binary data, or text in an unknown encoding; UTF-8 always works")
    return text


def parse_html(html: str) -> LexborHTMLParser:
    """The page without what a reader never sees."""
    if html.count("<") > MAX_NESTING:
        _check_shape(html)
    tree = LexborHTMLParser(html)
    tree.strip_tags(_UNSEEN)
    return tree


def _check_shape(html: str) -> None:
    # An HTML parser takes time quadratic in the depth, so the depth has to be judged before parsing.
    opened: list[str] = []
    counts: Counter[str] = Counter()
    elements = 0
    for match in _MARKUP.finditer(html):
        name = (match[3] or "").lower()
        if match[2]:
            while counts[name]:
                counts[closed := opened.pop()] -= 1
                if closed == name:
                    break
        elif name:
            elements += 1
            if name not in _FLAT:
                opened.append(name)
                counts[name] += 1
            if len(opened) > MAX_NESTING:
                raise Unreadable(f"its HTML is nested deeper than the limit of {MAX_NESTING:,} levels")
            if elements > MAX_ELEMENTS:
                raise Unreadable(f"its HTML has more than the limit of {MAX_ELEMENTS:,} elements")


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
