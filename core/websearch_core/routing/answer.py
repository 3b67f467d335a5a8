"""What routing hands on to merging, and what the cache keeps."""

from dataclasses import dataclass, field

from websearch_core.ranking.merge import Ranking
from websearch_core.results import Attempt


@dataclass(frozen=True, slots=True)
class Answer:
    """Shared between callers, so nothing in it is changed; merging makes each caller's own results."""

    rankings: list[Ranking]
    notes: list[str]
    attempts: list[Attempt] = field(default_factory=list)
    complete: bool = True
    """False when a failure left it poorer than the next try might be."""
    cached: bool = False

    def reused(self) -> "Answer":
        """As another caller gets it, having asked no one."""
        return Answer(self.rankings, self.notes, complete=self.complete, cached=True)
