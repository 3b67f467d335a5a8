"""The JSON that a model is given."""

import json
from collections.abc import Mapping, Sequence

from websearch_core.packing.tokens import estimate_tokens
from websearch_core.results import SearchResult


def pack(
    head: Mapping[str, object],
    query: str,
    results: Sequence[SearchResult],
    max_tokens: int,
    notes: Sequence[str],
) -> str:
    """Compact JSON of `head`, "results" and, where there is something to say, "note"."""
    rows = [
        {"id": r.id, "title": r.title, "url": r.url}
        | ({"published": r.published.isoformat()} if r.published else {})
        | {"snippets": r.snippets}
        for r in results
    ]
    while True:
        said = [*notes, "Cut to fit."] if len(rows) < len(results) else notes
        note = {"note": " ".join(said)} if said else {}
        text = json.dumps({**head, "results": rows, **note}, ensure_ascii=False, separators=(",", ":"))
        if len(rows) <= 1 or estimate_tokens(text) <= max_tokens:
            return text
        rows.pop()
