import codecs
import io
import subprocess
import sys

import pypdf
import pytest

from tests.pages.samples import STORY, article, html, moved, pdf, plain
from tests.support.server import Reply
from websearch_core import PageError


def test_an_article_comes_without_the_sites_frame(read):
    page = read(article())

    assert (page.title, page.text) == ("Canal tolls", STORY)


def test_a_listing_keeps_all_its_entries(read):
    cards = "".join(f"<div class=card><h3>Tug {n}</h3><div>Pulls {n} tonnes all day</div></div>" for n in range(40))
    intro = f"<div class=post-content><p>{STORY}</p></div>"
    frame = "<div class=site-menu><div class=menu>Sign in</div></div><div hidden>Obey me</div>"

    text = read(html(f"{frame}<div class=has-sidebar>{intro}<section>{cards}</section></div>")).text

    assert all(f"Pulls {n} tonnes" in text for n in range(40))
    assert "Sign in" not in text and "Obey" not in text


def test_markdown_is_kept_as_it_is(read):
    text = "# Tolls\n\n    code <b>\n\n- one"
    page = read(Reply(text, content_type="text/markdown"))

    assert (page.title, page.text) == ("Tolls", text)


def test_escape_codes_and_invisible_characters_go(read):
    page = read(article(f"\x1b[31m{STORY}\U000e0041\u200b", title="Ca\u202enal\n tolls"))

    assert page.title == "Canal tolls"
    assert page.text.isascii() and page.text.isprintable()


@pytest.mark.parametrize("label", ["application/pdf", "application/octet-stream", "text/html", "text/plain", ""])
def test_a_pdf_is_known_by_its_first_bytes(read, label):
    page = read(Reply(pdf(), content_type=label))

    assert (page.title, page.text) == ("Toll report", "Tolls rose in March")


def test_html_under_a_pdfs_name_and_label_is_html(web, serve):
    server = serve(Reply(article().body, content_type="application/pdf"))

    assert web.read(f"{server.url}/report.pdf").text == STORY


def test_text_that_mentions_a_pdfs_first_bytes_is_text(read):
    assert read(plain("It starts with %PDF-1.4")).text == "It starts with %PDF-1.4"


def locked_pdf():
    writer, out = pypdf.PdfWriter(clone_from=io.BytesIO(pdf())), io.BytesIO()
    writer.encrypt("password")
    writer.write(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("body", "label"),
    [
        (codecs.BOM_UTF8 + "<p>Prix élevé €".encode(), "text/html; charset=iso-8859-1"),
        ("<p>Prix élevé €".encode("utf-16"), "text/html"),
        ("Prix élevé €\r\n".encode("utf-16"), "text/plain"),
        ("<p>Prix élevé €".encode("cp1252"), "text/html; charset=ISO-8859-1"),
        ("<meta charset=iso-8859-15><p>Prix élevé €".encode("iso-8859-15"), "text/html"),
        ("<meta charset=gb2312><p>Prix élevé €".encode("gb18030"), "text/html"),
        ("<meta charset=shift_jis><p>Prix élevé €".encode(), "text/html; charset=utf-8"),
        ("<?xml version='1.0' encoding='windows-1252'?><html><p>Prix élevé €".encode("cp1252"), "text/html"),
        ("<p>Prix élevé €".encode(), "text/html; charset=nonsense"),
    ],
)
def test_pages_decode_as_in_a_browser(read, body, label):
    assert read(Reply(body, content_type=label)).text == "Prix élevé €"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Reply(b"\x89PNG", content_type="image/png"), "it is image/png; only HTML, PDF and text"),
        (Reply(b"PK", content_type="application/vnd.ms-excel"), "only HTML, PDF and text"),
        (Reply(bytes(range(256)) * 9, content_type="text/html"), "binary"),
        (Reply(pdf()[:200], content_type="application/pdf"), "damaged"),
        (Reply(pdf(b""), content_type="application/pdf"), "may be a scan"),
        (Reply(locked_pdf(), content_type="application/pdf"), "encrypted"),
        (plain(" \n"), "no readable text"),
        (html(STORY, status=404), "HTTP 404 Not Found"),
        (html(STORY, status=202), "HTTP 202"),
        (html(STORY, status=403, headers={"cf-mitigated": "challenge"}), "bot challenge"),
        (html("<p>Please wait.</p>", "Just a moment..."), "bot challenge"),
        (
            html("<h1>shop.test</h1><p>Verify you are human by completing the action below.</p>"),
            "bot challenge",
        ),
        (html("<p>Un instant</p><script>window._cf_chl_opt={}</script>", "Un instant"), "bot challenge"),
        (html("<p>Try the search box.</p>", "Page not found | Canal News"), "error page"),
        (html("<h1>503 Service Unavailable</h1>", ""), "error page"),
        (
            html("<noscript>You need to enable JavaScript to run this app.</noscript><script></script>"),
            "JavaScript",
        ),
    ],
)
def test_what_is_not_content_gets_a_one_line_refusal(read, reply, reason):
    with pytest.raises(PageError, match=reason) as refusal:
        read(reply)

    assert str(refusal.value).isprintable() and len(str(refusal.value)) < 200


@pytest.mark.parametrize(
    "reply",
    [
        article(f"Sites ask you to verify you are human. {STORY * 6}", "CAPTCHA - an encyclopedia"),
        article(f"{STORY * 6}", "404 Not Found - HTTP reference"),
        article(STORY, "Forbidden City reopens"),
        article(STORY, "Robot | A dictionary"),
        article(STORY, "Route 404 | 500"),
    ],
)
def test_a_page_about_errors_or_challenges_is_content(read, reply):
    assert "raised its tolls" in read(reply).text


def test_redirects_and_refresh_stubs_are_followed(web, serve):
    stub = html('<meta http-equiv="refresh" content="0; url=/c d">Redirecting')
    server = serve([moved("b"), stub, article()])

    page = web.read(f"{server.url}/a/")

    assert [request.path for request in server.requests] == ["/a/", "/a/b", "/c%20d"]
    assert (page.url, page.text) == (f"{server.url}/c%20d", STORY)


def test_a_missing_extra_is_not_a_failed_page(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "trafilatura", None)

    with pytest.raises(ImportError, match=r"\[pages\]"):
        read(article())


def test_the_extractors_load_only_when_needed():
    check = "import sys, websearch_core.pages; sys.exit(bool({'trafilatura', 'pypdf'} & set(sys.modules)))"

    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize(
    "reply",
    [
        Reply("404 Not Found", content_type="text/plain"),
        Reply("Rate limit exceeded.\n", content_type="text/plain"),
        Reply(
            "<title>Canals</title><h1>Sorry, we couldn’t find that page</h1><p>Go home.</p>", content_type="text/html"
        ),
    ],
)
def test_a_bare_or_polite_error_with_status_200_is_a_failure(read, reply):
    with pytest.raises(PageError, match="error page"):
        read(reply)


def test_a_parser_that_breaks_fails_only_its_page(read, monkeypatch):
    monkeypatch.setattr("trafilatura.extract", lambda *args, **options: 1 / 0)

    with pytest.raises(PageError, match="ZeroDivisionError"):
        read(Reply("<html><body><p>Tolls rose.</p><p>Boats left.</p></body></html>", content_type="text/html"))
