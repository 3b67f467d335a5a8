"""Fact checks: search -> choose the passages that bear on the claim -> hear the judge -> count the witnesses."""

from websearch_core.factcheck.result import Evidence, FactCheck, Verdict
from websearch_core.factcheck.run import fact_check

__all__ = ["Evidence", "FactCheck", "Verdict", "fact_check"]
