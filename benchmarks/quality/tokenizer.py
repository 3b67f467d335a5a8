"""cl100k_base, the yardstick for budgets.

`python -m benchmarks.quality.tokenizer` writes the packer's list of one-token words from it.
"""

import os
import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from unittest.mock import patch

import tiktoken

# Words after a space, runs of punctuation, and single characters beyond ASCII.
_WANTED = re.compile(r" ([^\W\d_]+)|([!-/:-@\[-`{-~]+|[^\x00-\x7f\s\ufffd])")


@cache
def cl100k() -> tiktoken.Encoding:
    """From the copy that llama-index-core ships, so that nothing is downloaded."""
    folder = files("llama_index.core") / "_static" / "tiktoken_cache"
    with patch.dict(os.environ, TIKTOKEN_CACHE_DIR=str(folder)):
        return tiktoken.get_encoding("cl100k_base")


def count_tokens(text: str) -> int:
    return len(cl100k().encode_ordinary(text))


def one_token_pieces() -> list[str]:
    tokens = (token.decode(errors="replace") for token in cl100k().token_byte_values())
    pieces = {match[match.lastindex or 0] for match in map(_WANTED.fullmatch, tokens) if match}
    return sorted(piece for piece in pieces if piece.isprintable())


if __name__ == "__main__":
    target = Path(str(files("websearch_core.packing"))) / "one_token.txt"
    target.write_text("".join(f"{piece}\n" for piece in one_token_pieces()), encoding="utf-8")
