"""Fitting evidence into a token budget."""

import json
from collections.abc import Mapping, Sequence

from websearch_core.results import SearchResult


def pack(
    head: Mapping[str, object],
    query: str,
    results: Sequence[SearchResult],
    max_tokens: int,
    notes: Sequence[str],
) -> str:
    """Compact JSON of `head`, "results" and, where there is something to say, "note"."""
    rows = [{"id": r.id, "title": r.title, "url": r.url, "snippets": r.snippets} for r in results]
    note = {"note": " ".join(notes)} if notes else {}
    return json.dumps({**head, "results": rows, **note}, ensure_ascii=False, separators=(",", ":"))
