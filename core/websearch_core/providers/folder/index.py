"""A folder's passages in an SQLite FTS5 table in memory, kept level with the files."""

import logging
import os
import re
import sqlite3
import threading
import time
import weakref
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from websearch_core.documents import Unreadable
from websearch_core.packing import split_passages, terms
from websearch_core.providers.folder import files
from websearch_core.query import Query
from websearch_core.results import SearchResult
from websearch_core.text import one_line

logger = logging.getLogger("websearch")

SNIPPETS_PER_FILE = 3
PASSAGES_CONSIDERED = 100
CLOCK_TICK = 2.0
"""The coarsest clock that a file system has. A second edit within it can leave a file's stamp as it was."""

# `terms` has already cut, folded and stemmed the words, so FTS5 need only split at spaces.
_SCHEMA = """
    PRAGMA temp_store = MEMORY;
    CREATE VIRTUAL TABLE passages USING fts5(title, body, tokenize = ascii);
"""
_SYLLABLES = "\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003ffff"
_SYLLABLE = re.compile(f"[{_SYLLABLES}]")
_LONE_SYLLABLE = re.compile(f"(?<![{_SYLLABLES}])[{_SYLLABLES}](?![{_SYLLABLES}])")


@dataclass(eq=False, slots=True)
class _File:
    path: str
    stamp: files.Stamp
    settled: bool = False
    """Whether it was read long enough after its last change for the stamp to be trusted."""
    digest: int | None = None
    title: str = ""
    rows: list[int] = field(default_factory=list)
    problem: str = ""


class Index:
    def __init__(self, root: str) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._files: dict[str, _File] = {}
        self._passages: dict[int, tuple[_File, str]] = {}
        self._last_row = 0
        self._skipped: dict[str, str] = {}
        self._scanned = float("-inf")
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.executescript(_SCHEMA)
        weakref.finalize(self, self._db.close).atexit = False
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
        with self._lock, self._db:
            if self._scanned <= asked:  # searches that queued up behind one scan share the next
                self._catch_up()
            return self._best(query), self._skipped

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
        heading = _index_terms(f"{title} {os.path.splitext(name)[0]}")
        rows = dict(enumerate(split_passages(text), self._last_row + 1))
        self._last_row += len(rows)
        self._db.executemany(
            "INSERT INTO passages (rowid, title, body) VALUES (?, ?, ?)",
            [(row, heading, _index_terms(passage)) for row, passage in rows.items()],
        )
        self._passages.update((row, (file, passage)) for row, passage in rows.items())
        file.rows = list(rows)

    def _empty(self, file: _File) -> None:
        for row in file.rows:
            self._db.execute("DELETE FROM passages WHERE rowid = ?", (row,))
            del self._passages[row]
        file.rows, file.problem = [], ""

    def _best(self, query: Query) -> list[SearchResult]:
        wanted = dict.fromkeys([*terms(query.text), *_LONE_SYLLABLE.findall(query.text)])
        if not wanted:
            return []
        any_term = " OR ".join('"{}"'.format(term.replace('"', '""')) for term in wanted)
        ranked = self._db.execute(
            "SELECT rowid FROM passages WHERE passages MATCH ? ORDER BY bm25(passages), rowid", (any_term,)
        )
        found: dict[_File, list[str]] = {}
        for place, (row,) in enumerate(ranked):
            file, passage = self._passages[row]
            full = len(found) == query.max_results
            if full and place > PASSAGES_CONSIDERED:
                break
            if file not in found and (full or not _is_fresh(file, query)):
                continue
            snippets = found.setdefault(file, [])
            if len(snippets) < SNIPPETS_PER_FILE and passage not in snippets:
                snippets.append(passage)
        ranked.close()
        return [SearchResult(file.title, Path(file.path).as_uri(), texts) for file, texts in found.items()]

    def _name(self, path: str) -> str:
        return one_line(path[len(self._root) :].lstrip(os.sep))


def _is_fresh(file: _File, query: Query) -> bool:
    dates = query.dates
    return not dates or dates[0] <= date.fromtimestamp(file.stamp.modified) <= dates[1]


def _index_terms(text: str) -> str:
    # Chinese, Japanese and Korean have words of one character, which pairs of characters would miss.
    return " ".join(terms(text) if text.isascii() else [*terms(text), *_SYLLABLE.findall(text)])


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


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_hold_all, after_in_parent=_release_all, after_in_child=_release_all)
