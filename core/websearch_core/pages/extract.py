"""From a download to its title and text, by content type and first bytes. Run it on a thread."""

import re
from dataclasses import dataclass
from importlib.util import find_spec

from websearch_core.documents import Unreadable, decode, markdown_title
from websearch_core.errors import missing_extra
from websearch_core.pages.download import Download
from websearch_core.pages.html import read_html
from websearch_core.pages.pdf import read_pdf
from websearch_core.pages.refusals import FORMATS, check_text
from websearch_core.text import clean

_PDF_START = re.compile(rb"[^<]{0,1024}?(?<![ -~])\s{0,8}%PDF-\d")
_HTML_START = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_MEDIA_TYPE = re.compile(r"[\w.+-]{1,40}/[\w.+-]{1,80}")
_TEXT_TYPE = re.compile(r"text/.*|.*[/+](?:json|xml|yaml|markdown)")
_UNLABELLED = ("", "application/octet-stream", "binary/octet-stream", "application/pdf")


@dataclass(frozen=True, slots=True)
class Document:
    url: str
    title: str
    text: str


def require_extra() -> None:
    try:
        installed = find_spec("trafilatura") and find_spec("pypdf")
    except ImportError:
        installed = None
    if not installed:
        raise missing_extra("Reading pages", "pages")


def extract(download: Download, deadline: float) -> Document:
    """`deadline`, on `time.monotonic`, lets long work end once nobody is waiting for it."""
    title, text = read_pdf(download.body, deadline) if _PDF_START.match(download.body) else _read_text(download)
    if not text:
        raise Unreadable("it holds no readable text")
    return Document(download.url, title, text)


def _read_text(download: Download) -> tuple[str, str]:
    kind = match[0] if (match := _MEDIA_TYPE.match(download.content_type)) else ""
    if kind not in _UNLABELLED and not _TEXT_TYPE.fullmatch(kind):
        raise Unreadable(f"it is {kind}; {FORMATS}")
    text = decode(download.body, download.content_type)
    if "html" in kind or _HTML_START.match(text):
        return read_html(text)
    if kind == "application/pdf":
        raise Unreadable("it is labelled as a PDF but is not one")
    check_text(text := clean(text))
    return markdown_title(text), text
