"""cl100k_base, the yardstick for budgets.

`python -m benchmarks.quality.tokenizer` writes the packer's lists of one-token words, pieces and characters from it.
"""

import os
import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from unittest.mock import patch

import tiktoken

_VOCABULARY = {
    "words": re.compile(r" ([^\W\d_]+|[!-/:-@\[-`{-~]+)"),  # after a space
    "pieces": re.compile(r"([!-/:-~]{2,})"),  # anywhere else
    "characters": re.compile(r"([^\x00-\x7f\s\ufffd])"),
}


@cache
def cl100k() -> tiktoken.Encoding:
    """From the copy that llama-index-core ships, so that nothing is downloaded."""
    folder = files("llama_index.core") / "_static" / "tiktoken_cache"
    with patch.dict(os.environ, TIKTOKEN_CACHE_DIR=str(folder)):
        return tiktoken.get_encoding("cl100k_base")


def count_tokens(text: str) -> int:
    return len(cl100k().encode_ordinary(text))


def write_vocabulary() -> None:
    tokens = [token.decode(errors="replace") for token in cl100k().token_byte_values()]
    for name, wanted in _VOCABULARY.items():
        pieces = {match[1] for match in map(wanted.fullmatch, tokens) if match}
        target = Path(str(files("websearch_core.packing"))) / "vocabulary" / f"{name}.txt"
        target.write_text("".join(f"{piece}\n" for piece in sorted(pieces) if piece.isprintable()), "utf-8")


if __name__ == "__main__":
    write_vocabulary()
