"""What a fact check needs from a judge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol, runtime_checkable

from websearch_core.judges.negation import affirmed
from websearch_core.packing import terms

Stance = Literal["supports", "refutes", "neutral", "unjudged"]


@dataclass(frozen=True, slots=True)
class Reading:
    """What one passage says of a claim."""

    stance: Stance
    strength: float = 1.0
    """From 0 to 1."""
    quote: str | None = None
    """The words that decide it, which must be in the passage. None is the whole passage."""
    problem: str | None = None
    """Why it is unjudged."""

    def turned(self) -> "Reading":
        """What a reading for or against a claim says of its opposite."""
        return replace(self, stance="refutes" if self.stance == "supports" else "supports")


@runtime_checkable
class Judge(Protocol):
    async def read(self, claim: str, passages: Sequence[str], /) -> Sequence[Reading]:
        """One reading for each passage, in order."""


def coverage(claim: str, text: str) -> float:
    """The share of the claim's terms that the text has. A claim and its denial have the same terms."""
    wanted = set(terms(affirmed(claim)))
    return len(wanted.intersection(terms(text))) / max(len(wanted), 1)
