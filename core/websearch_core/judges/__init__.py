"""What reads the evidence in a fact check."""

from websearch_core.judges.base import Judge, Reading, Stance
from websearch_core.judges.llm import LlmJudge
from websearch_core.judges.local import LocalJudge

__all__ = ["Judge", "LlmJudge", "LocalJudge", "Reading", "Stance"]
