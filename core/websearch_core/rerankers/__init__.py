"""Stages that put results in a better order. None runs unless it is asked for."""

from websearch_core.rerankers.base import Reranker
from websearch_core.rerankers.chain import arerank, rerank, run_stages
from websearch_core.rerankers.cohere import CohereReranker
from websearch_core.rerankers.cross_encoder import CrossEncoderReranker
from websearch_core.rerankers.llm import LlmReranker

__all__ = [
    "CohereReranker",
    "CrossEncoderReranker",
    "LlmReranker",
    "Reranker",
    "arerank",
    "rerank",
    "run_stages",
]
