"""The main text of an HTML page.

trafilatura is made for articles, and on a listing, a forum or a product page it keeps one block of many.
So a page that does not call itself an article is also read by its layout: everything but the site's frame.
"""

import re
import warnings
from functools import cache
from itertools import accumulate
from types import ModuleType

from selectolax.lexbor import LexborHTMLParser, LexborNode

from websearch_core.documents import html_title, parse_html, text_of
from websearch_core.pages.refusals import check_html
from websearch_core.text import clean

MUCH_MORE = 1.5
MOST_WRAPPERS = 20
MOST_TAGS_FOR_TRAFILATURA = 30_000
"""Its time grows faster than the page, and a thread cannot be stopped. Larger pages are read by layout."""

_DECLARED_ARTICLE = re.compile(r'(?:"@type"\s*:[\s\[]*"|schema\.org/)\w*(?:Article|BlogPosting)')
_FRAME = (
    "nav, aside, footer, dialog, button, noscript, [hidden], [aria-hidden=true], [role=navigation],"
    "[role=banner], [role=contentinfo], [role=complementary], [role=dialog], [role=search],"
    '[style*="display:none"], [style*="display: none"]'
)
_FRAME_NAME = re.compile(
    r"(?<![^\s_-])(?:nav|navbar|navigation|menu|footer|sidebar|breadcrumbs?|cookies?|consent|modal|popup"
    r"|newsletter|share|social|related|filters?|facets?|pagination|drawer|dropdown)(?![^\s_-])",
    re.IGNORECASE,
)


def read_html(html: str) -> tuple[str, str]:
    tree = parse_html(html)
    title = html_title(tree)
    text = _article_text(html) if html.count("<") <= MOST_TAGS_FOR_TRAFILATURA else ""
    if not text or not _is_article(tree, html):
        content = _without_frame(tree)
        whole = text_of(content)
        spare = len(whole) - MUCH_MORE * len(text)  # links do not count, or any menu would be much more
        in_links = accumulate(len(" ".join(link.text().split())) for link in content.css("a"))
        if not text or (spare > 0 and all(total < spare for total in in_links)):
            text = whole
    check_html(html, title, text)
    return title, text


def _article_text(html: str) -> str:
    if (tree := _trafilatura().load_html(html)) is None:
        return ""
    for cell in tree.iter("td", "th"):  # trafilatura would make a cell for each row and column spanned
        for span in ("colspan", "rowspan"):
            if len(cell.get(span, "")) > 1:
                del cell.attrib[span]
    try:
        return clean(_trafilatura().extract(tree, include_comments=False) or "")
    except RecursionError:  # lists nested some hundreds deep; the layout still reads
        return ""


@cache
def _trafilatura() -> ModuleType:
    warnings.filterwarnings("ignore", "SOCKS support in urllib3")  # its downloader's, which we never use
    import trafilatura

    return trafilatura


def _is_article(tree: LexborHTMLParser, html: str) -> bool:
    return bool(tree.css_first('meta[property="og:type"][content=article]') or _DECLARED_ARTICLE.search(html))


def _without_frame(tree: LexborHTMLParser) -> LexborNode:
    mains = tree.css("main, [role=main]")[:MOST_WRAPPERS]
    content = max(mains, key=_size) if mains else tree.body or tree.root
    assert content is not None  # the parser always makes a root
    marked = {node.mem_id for node in content.css(_FRAME if mains else f"{_FRAME}, header")}
    half, wrappers = _size(content) / 2, 0
    waiting = list(content.iter())
    while waiting and wrappers < MOST_WRAPPERS:
        node = waiting.pop()
        if node.mem_id in marked or (node.is_element_node and _has_frame_name(node)):
            if _size(node) < half:
                node.decompose()
                continue
            wrappers += 1  # it holds the content, as <div class="has-sidebar"> does
        waiting += node.iter()
    return content


def _has_frame_name(node: LexborNode) -> bool:
    return bool(_FRAME_NAME.search(f"{node.attrs.get('class')} {node.id}"))


def _size(node: LexborNode) -> int:
    return len(node.text(strip=True))
