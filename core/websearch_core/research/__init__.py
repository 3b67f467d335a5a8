"""Research: plan queries -> search side by side -> pool the results -> read the best pages -> one brief."""

from websearch_core.research.brief import Brief
from websearch_core.research.progress import Progress
from websearch_core.research.run import BUDGETS, MAX_QUERIES, research
from websearch_core.research.searches import FailedSearch

__all__ = ["BUDGETS", "MAX_QUERIES", "Brief", "FailedSearch", "Progress", "research"]
