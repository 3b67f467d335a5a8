"""Full-text ranking with SQLite's FTS5, in memory and in any script."""

import re
import sqlite3
import unicodedata
import weakref
from collections.abc import Iterable

from websearch_core.packing import terms

# FTS5 cuts, folds and stems Latin text several times faster than Python can. Other scripts it would leave
# uncut or unstemmed, so `terms` prepares those.
_TOKENIZER = "porter unicode61 remove_diacritics 2 categories 'L* N* M*'"
_LATIN = r"\x00-\u036f\u1e00-\u1eff\u2000-\u206f"
_OTHER_SCRIPT = re.compile(rf"[^{_LATIN}](?:[ \u200c\u200d]?[^{_LATIN}])*+")
_WORD = re.compile(rf"(?:[^\W_]|[^{_LATIN}])+")
# Chinese, Japanese and Korean have words of one character, which the pairs from `terms` would miss.
_SYLLABLES = "\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003ffff"
_SYLLABLE = re.compile(f"[{_SYLLABLES}]")
_LONE_SYLLABLE = re.compile(f"(?<![{_SYLLABLES}])[{_SYLLABLES}](?![{_SYLLABLES}])")


class Table:
    """Ranks texts that the caller keeps. One thread at a time."""

    def __init__(self) -> None:
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._db.close).atexit = False
        self._db.executescript(f"""
            PRAGMA temp_store = MEMORY;
            PRAGMA journal_mode = OFF;
            CREATE VIRTUAL TABLE texts USING fts5(heading, body, content = '', tokenize = "{_TOKENIZER}");
        """)

    def add(self, heading: str, body: str) -> int:
        insert = "INSERT INTO texts (heading, body) VALUES (?, ?)"
        return self._db.execute(insert, (_prepare(heading), _prepare(body))).lastrowid or 0

    def remove(self, row: int, heading: str, body: str) -> None:
        delete = "INSERT INTO texts (texts, rowid, heading, body) VALUES ('delete', ?, ?, ?)"
        self._db.execute(delete, (row, _prepare(heading), _prepare(body)))

    def rank(self, query: str) -> list[int]:
        """The rows that hold any of the query's words, best first."""
        self._db.commit()
        words = _WORD.findall(_prepare(query, _LONE_SYLLABLE).lower())
        telling = [word for word in words if terms(word)] or words  # "who is IT" has only stop words
        any_word = " OR ".join(f'"{word}"' for word in dict.fromkeys(telling))  # no word holds a quote
        select = "SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY bm25(texts, 2, 1), rowid"
        return [row for (row,) in self._db.execute(select, (any_word or '""',))]

    def best_of(self, query: str, texts: Iterable[str]) -> list[str]:
        """Replace the table's content with these texts, and give those that match, best first."""
        self._db.execute("INSERT INTO texts (texts) VALUES ('delete-all')")
        rows = {self.add("", text): text for text in texts}
        return [rows[row] for row in self.rank(query)]


def _prepare(text: str, syllable: re.Pattern[str] = _SYLLABLE) -> str:
    if text.isascii():
        return text
    return _OTHER_SCRIPT.sub(
        lambda run: " ".join(["", *terms(run[0]), *syllable.findall(run[0]), ""]),
        unicodedata.normalize("NFKC", text),
    )
