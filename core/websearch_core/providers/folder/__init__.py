"""Search over a folder of files: `files` reads them, `fts` ranks text, `index` keeps the two level."""

import os
from pathlib import Path

from websearch_core.errors import Misconfigured
from websearch_core.providers.folder.files import list_folder
from websearch_core.providers.folder.index import Index
from websearch_core.query import Query
from websearch_core.results import Found
from websearch_core.text import setting

__all__ = ["Folder"]

MAX_NAMED = 3


class Folder:
    """Searches the Markdown, text and HTML files under `path`. It needs no key and no network.

    The index is kept in memory, and each search first catches up with the files that changed.
    """

    name = "folder"
    private = True

    def __init__(self, path: str | os.PathLike[str]) -> None:
        given = os.fspath(path)
        if not (typed := given if os.path.isdir(given) else setting(given)):
            raise Misconfigured(self.name, 'the path is empty; give a folder, as in Folder("docs")')
        self.path = Path(os.path.realpath(os.path.expanduser(typed)))
        list_folder(str(self.path))  # a wrong path should fail where it was typed
        self._index = Index(str(self.path))

    def __repr__(self) -> str:
        return f"Folder({str(self.path)!r})"

    def search(self, query: Query, /) -> Found:
        results, skipped = self._index.search(query)
        notes = [f"Skipped {name}: {reason}." for name, reason in sorted(skipped.items())[:MAX_NAMED]]
        if len(skipped) > MAX_NAMED:
            notes.append(f"{len(skipped) - MAX_NAMED} more files were skipped; the log names them.")
        if self._index.is_empty:
            notes.append("The folder has no Markdown, text or HTML files.")
        return Found(results, notes=notes)
