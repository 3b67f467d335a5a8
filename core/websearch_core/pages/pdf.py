"""The text of a PDF."""

import io
import logging
import time

from websearch_core.documents import MAX_TITLE, Unreadable
from websearch_core.text import clean, one_line, shorten

MAX_PDF_PAGES = 500
MAX_STREAM_BYTES = 10_000_000
MAX_CHARACTERS = 10_000_000

_INFLATERS = ("zlib", "lzw", "run_length", "brotli", "array_based_stream")

# pypdf logs each flaw that it steps over, which Python would print when logging is not set up.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def read_pdf(data: bytes, deadline: float) -> tuple[str, str]:
    import pypdf

    limits = {f"{inflater}_maximum_output_length": MAX_STREAM_BYTES for inflater in _INFLATERS}
    limited = pypdf.get_configuration().with_overwrites(stream_parsing_work_maximum_count=500_000, **limits)
    try:
        with pypdf.apply_configuration(limited):
            return _read(data, deadline)
    except (Unreadable, TimeoutError):
        raise
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise Unreadable("the PDF is encrypted") from None
    except pypdf.errors.LimitReachedError:
        raise Unreadable("a part of the PDF unpacks to more than the limit") from None
    except Exception as error:  # a damaged file can make pypdf raise anything
        raise Unreadable("the PDF is damaged") from error


def _read(data: bytes, deadline: float) -> tuple[str, str]:
    import pypdf

    def stop_if_late(*_: object) -> None:
        if time.monotonic() > deadline:
            raise TimeoutError

    pdf = pypdf.PdfReader(io.BytesIO(data))
    if len(pdf.pages) > MAX_PDF_PAGES:
        raise Unreadable(f"the PDF has {len(pdf.pages):,} pages; the limit is {MAX_PDF_PAGES}")
    pages, characters = [], 0
    for page in pdf.pages:
        pages.append(page.extract_text(visitor_operand_before=stop_if_late))
        if (characters := characters + len(pages[-1])) > MAX_CHARACTERS:
            raise Unreadable(f"the PDF has more than the limit of {MAX_CHARACTERS:,} characters")
    if not (text := clean("\n\n".join(pages))):
        raise Unreadable("the PDF holds no text; it may be a scan")
    title = pdf.metadata and pdf.metadata.title
    return shorten(one_line(title if isinstance(title, str) else ""), MAX_TITLE), text
