"""Pages for the tests to serve."""

import ssl
import zlib

from tests.support.server import Reply
from websearch_core import SearchResult

STORY = (
    "The canal authority raised its tolls by nine per cent in March, after two dry years had cut the lake "
    "that feeds the locks. Shipping lines said that they would pass the cost on to their customers, and some "
    "have begun to send their largest vessels the long way round."
)


class Listed:
    """A backend that always finds these URLs."""

    name = "listed"

    def __init__(self, *urls):
        self.urls = urls

    async def search(self, query):
        return [SearchResult(f"Hit {n}", url, [f"snippet {n}"]) for n, url in enumerate(self.urls)]


def html(body, title="Canal tolls", **reply):
    page = f"<!doctype html><html><head><title>{title}</title></head><body>{body}</body></html>"
    return Reply(page, content_type="text/html", **reply)


def article(text=STORY, title="Canal tolls"):
    menu = "<nav><a href='/'>Home</a> <a href='/sport'>Sport</a></nav>"
    return html(f"{menu}<article><p>{text}</p></article><footer>All rights reserved</footer>", title)


def plain(text):
    return Reply(text, content_type="text/plain")


def moved(location):
    return Reply(status=302, headers={"Location": location})


def tls_for(authority, *hosts):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(*hosts).configure_cert(context)
    return context


def pdf(content=b"BT /F1 12 Tf 72 720 Td (Tolls rose in March) Tj ET", pages=1):
    packed = zlib.compress(content)
    page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 3 0 R/Resources<</Font<</F1 4 0 R>>>>>>"
    kids = b" ".join(b"%d 0 R" % (6 + n) for n in range(pages))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%b]>>" % (pages, kids),
        b"<</Filter/FlateDecode/Length %d>>\nstream\n%b\nendstream" % (len(packed), packed),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        b"<</Title(Toll report)>>",
        *[page] * pages,
    ]
    body, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, value in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%b\nendobj\n" % (number, value)
    trailer = b"trailer\n<</Size %d/Root 1 0 R/Info 5 0 R>>\n" % (len(objects) + 1)
    return body + table + trailer + b"startxref\n%d\n%%%%EOF\n" % len(body)
