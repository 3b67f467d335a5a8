"""The main text of an HTML page.

trafilatura is made for articles, and on a listing, a forum or a product page it keeps one block of many.
So a page that does not call itself an article is also read by its layout: everything but the site's frame.
"""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from websearch_core.documents import html_title, parse_html, text_of
from websearch_core.pages.refusals import check_html
from websearch_core.text import clean

MUCH_MORE = 1.5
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
        in_links = sum(len(" ".join(link.text().split())) for link in content.css("a"))
        if not text or len(whole) - in_links > MUCH_MORE * len(text):
            text = whole
    check_html(html, title, text)
    return title, text


def _article_text(html: str) -> str:
    import trafilatura

    try:
        return clean(trafilatura.extract(html, include_comments=False) or "")
    except RecursionError:  # lists nested some hundreds deep; the layout still reads
        return ""


def _is_article(tree: LexborHTMLParser, html: str) -> bool:
    return bool(tree.css_first('meta[property="og:type"][content=article]') or _DECLARED_ARTICLE.search(html))


def _without_frame(tree: LexborHTMLParser) -> LexborNode:
    mains = tree.css("main, [role=main]")
    content = max(mains, key=_size) if mains else tree.body or tree.root
    assert content is not None  # the parser always makes a root
    frame = content.css(_FRAME if mains else f"{_FRAME}, header")
    frame += [
        node
        for node in content.css("[class], [id]")
        if _FRAME_NAME.search(f"{node.attrs.get('class')} {node.id}")
    ]
    # Whatever holds half the text is a wrapper around the content, such as <div class="has-sidebar">.
    half = _size(content) / 2
    for node in [node for node in frame if _size(node) < half]:
        node.decompose(recursive=False)
    return content


def _size(node: LexborNode) -> int:
    return len(node.text(strip=True))
