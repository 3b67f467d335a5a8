"""Finding a folder's files and reading them."""

import os
from typing import NamedTuple

from websearch_core.documents import Unreadable, decode, html_title, markdown_title, parse_html, text_of
from websearch_core.errors import Misconfigured
from websearch_core.text import clean

MAX_FILE_BYTES = 10_000_000
MAX_TOTAL_BYTES = 500_000_000
MAX_FILES = 100_000

HTML = (".html", ".htm", ".xhtml")
MARKDOWN = (".md", ".markdown", ".mdx")
SUFFIXES = (*HTML, *MARKDOWN, ".txt", ".text", ".rst")


class Stamp(NamedTuple):
    """What changes when a file does. `changed` also moves when a copy keeps the old `modified`."""

    modified: float
    changed: float
    size: int
    inode: int


def list_folder(root: str) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(root))
    except FileNotFoundError:
        problem = "does not exist; check the path"
    except NotADirectoryError:
        problem = "is a file; give the folder that holds it"
    except OSError as error:
        problem = f"cannot be opened ({error.strerror})"
    raise Misconfigured("folder", f"{root} {problem}")


def scan(root: str) -> tuple[dict[str, Stamp], dict[str, str]]:
    """The files to search, and why some others could not be looked at. Both are by path.

    No link is followed: its target is either outside the folder or found under its own name.
    """
    stamps: dict[str, Stamp] = {}
    failures: dict[str, str] = {}
    total = 0
    entries = list_folder(root)
    while entries:
        entry = entries.pop()
        name = entry.name
        try:
            if name.startswith((".", "~$")) or name in ("node_modules", "__MACOSX"):
                continue
            if entry.is_dir(follow_symlinks=False):
                entries += os.scandir(entry.path)
            elif name.lower().endswith(SUFFIXES) and entry.is_file(follow_symlinks=False):
                info = entry.stat()
                stamps[entry.path] = Stamp(info.st_mtime, info.st_ctime, info.st_size, info.st_ino)
                total += info.st_size if info.st_size <= MAX_FILE_BYTES else 0
        except FileNotFoundError:
            continue  # deleted as we looked
        except OSError as error:
            failures[entry.path] = _reason(error)
        if len(stamps) > MAX_FILES or total > MAX_TOTAL_BYTES:
            limit = f"{MAX_FILES:,} files or {MAX_TOTAL_BYTES / 1e6:g} MB of text"
            raise Misconfigured("folder", f"{root} holds more than {limit}; give a smaller folder")
    return stamps, failures


def read(path: str, size: int) -> bytes:
    if size > MAX_FILE_BYTES:
        raise Unreadable(f"it is larger than the limit of {MAX_FILE_BYTES / 1e6:g} MB")
    try:
        with open(path, "rb") as file:
            return file.read(size)  # if it has grown since, the next search sees that
    except OSError as error:
        raise Unreadable(_reason(error)) from None


def title_and_text(path: str, data: bytes) -> tuple[str, str]:
    text = decode(data)
    if path.lower().endswith(HTML):
        tree = parse_html(text)
        tree.strip_tags(["nav"])  # a site's menu would make every page match every other's title
        return html_title(tree), text_of(tree.body)
    text = clean(text)
    return markdown_title(text) if path.lower().endswith(MARKDOWN) else "", text


def _reason(error: OSError) -> str:
    return (error.strerror or "it cannot be opened").lower()
