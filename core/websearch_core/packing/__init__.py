"""Fitting evidence into a token budget: `distil` reduces long texts to passages, `pack` writes the output."""

from websearch_core.packing.distil import best_passages, distil
from websearch_core.packing.duplicates import near_duplicates, same_wording
from websearch_core.packing.output import pack
from websearch_core.packing.passages import clip, split_passages
from websearch_core.packing.relevance import score_passages, terms
from websearch_core.packing.tokens import estimate_tokens

__all__ = [
    "best_passages",
    "clip",
    "distil",
    "estimate_tokens",
    "near_duplicates",
    "pack",
    "same_wording",
    "score_passages",
    "split_passages",
    "terms",
]
