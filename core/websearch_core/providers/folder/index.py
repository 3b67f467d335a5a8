"""The index of one folder, kept level with the files."""

import logging
import os
import re
import threading
import time
import weakref
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from websearch_core.bridge import around_fork
from websearch_core.documents import Unreadable
from websearch_core.packing import split_passages
from websearch_core.providers.folder import files
from websearch_core.providers.folder.fts import Table
from websearch_core.query import Query
from websearch_core.results import SearchResult
from websearch_core.text import one_line

logger = logging.getLogger("websearch")

SNIPPETS_PER_FILE = 3
CLOCK_TICK = 2.0
"""The coarsest clock that a file system has. A second edit within it can leave a file's stamp as it was."""

# About a page, ending at a line or a word if it can. Only the sections that win are cut into passages.
_SECTION = re.compile(r".{1,4000}\Z|.{2000,4000}\n|.{2000,4000}[\s。]|.{4000}", re.DOTALL)


@dataclass(eq=False, slots=True)
class _File:
    path: str
    stamp: files.Stamp
    settled: bool = False
    """Whether it was read long enough after its last change for the stamp to be trusted."""
    digest: int | None = None
    title: str = ""
    heading: str = ""
    rows: list[int] = field(default_factory=list)
    problem: str = ""


class Index:
    def __init__(self, root: str) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._files: dict[str, _File] = {}
        self._sections: dict[int, tuple[_File, str]] = {}
        self._skipped: dict[str, str] = {}
        self._scanned = float("-inf")
        self._table, self._scratch = Table(), Table()
        with _forking:
            _indexes.add(self)

    def __reduce__(self) -> tuple[object, ...]:
        return Index, (self._root,)

    def __deepcopy__(self, memo: object) -> "Index":
        return self  # it only mirrors the files, so copies can share it

    @property
    def is_empty(self) -> bool:
        return not self._files

    def search(self, query: Query) -> tuple[list[SearchResult], dict[str, str]]:
        """The best files, and the reason for each file that is left out."""
        asked = time.monotonic()
        with self._lock:
            if self._scanned <= asked:  # searches that queued up behind one scan share the next
                self._catch_up()
            best = self._best_sections(query).items()
            return [self._result(query, file, sections) for file, sections in best], self._skipped

    def _catch_up(self) -> None:
        started = time.monotonic()
        stamps, problems = files.scan(self._root)
        for path in self._files.keys() - stamps.keys():
            self._empty(self._files.pop(path))
        for path, stamp in stamps.items():
            file = self._files.get(path) or self._files.setdefault(path, _File(path, stamp))
            if file.stamp != stamp or not file.settled:
                self._load(file, stamp)
            if file.problem:
                problems[path] = file.problem
        skipped = {self._name(path): problem for path, problem in problems.items()}
        for name, problem in sorted(skipped.items() - self._skipped.items()):
            logger.warning("Folder %s: skipped %s: %s", self._root, name, problem)
        self._skipped, self._scanned = skipped, started

    def _load(self, file: _File, stamp: files.Stamp) -> None:
        settled = time.time() - stamp.changed > CLOCK_TICK
        digest = None
        try:
            data = files.read(file.path, stamp.size)
            if (digest := hash(data)) != file.digest:
                self._empty(file)
                self._add(file, *files.title_and_text(file.path, data))
        except Unreadable as error:
            self._empty(file)
            file.problem = str(error)
        # A file that would not open is tried again, since that can pass with no change to it.
        file.stamp, file.digest, file.settled = stamp, digest, settled and digest is not None

    def _add(self, file: _File, title: str, text: str) -> None:
        name = self._name(file.path)
        file.title = title or os.path.basename(name)
        file.heading = f"{title} {os.path.splitext(name)[0]}"
        for section in _SECTION.findall(text):
            row = self._table.add(file.heading, section)
            self._sections[row] = (file, section)
            file.rows.append(row)

    def _empty(self, file: _File) -> None:
        for row in file.rows:
            self._table.remove(row, file.heading, self._sections.pop(row)[1])
        file.rows, file.problem = [], ""

    def _best_sections(self, query: Query) -> dict[_File, list[str]]:
        found: dict[_File, list[str]] = {}
        for row in self._table.rank(query.text):
            file, section = self._sections[row]
            has_room = file in found or len(found) < query.max_results
            if has_room and _is_fresh(file, query) and len(found.setdefault(file, [])) < SNIPPETS_PER_FILE:
                found[file].append(section)
        return found

    def _result(self, query: Query, file: _File, sections: list[str]) -> SearchResult:
        passages = list(dict.fromkeys(passage for section in sections for passage in split_passages(section)))
        # No passage matches when it was the file's name or title that did.
        best = self._scratch.best_of(query.text, passages)[:SNIPPETS_PER_FILE] or passages[:1]
        return SearchResult(file.title, Path(file.path).as_uri(), best)

    def _name(self, path: str) -> str:
        return one_line(path[len(self._root) :].lstrip(os.sep))


def _is_fresh(file: _File, query: Query) -> bool:
    dates = query.dates
    return not dates or dates[0] <= date.fromtimestamp(file.stamp.modified) <= dates[1]


# A fork waits for searches under way. The child would inherit their locks, and SQLite's, held for good.
_indexes: weakref.WeakSet[Index] = weakref.WeakSet()
_forking = threading.Lock()
_held: list[threading.Lock] = []


def _hold_all() -> None:
    _forking.acquire()
    for index in _indexes:
        index._lock.acquire()
        _held.append(index._lock)


def _release_all() -> None:
    while _held:
        _held.pop().release()
    _forking.release()


around_fork(_hold_all, _release_all)
