"""Reading the judged sets, which are other people's data and are kept outside the repository."""

import gzip
import json
from pathlib import Path
from typing import Any

Item = dict[str, Any]


def load(data: Path, name: str) -> list[Item]:
    """The items of one set: `<data>/<name>/*.jsonl`, gzipped or not."""
    files = sorted((data / name).glob("*.jsonl*"))
    if not files:
        raise SystemExit(f"No .jsonl file in {data / name}; name the folder of judged sets with --data")
    with (gzip.open if files[0].suffix == ".gz" else open)(files[0], "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
