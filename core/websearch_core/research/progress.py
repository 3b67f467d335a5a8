"""Telling the caller how a long run is going."""

import inspect
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, Literal

Stage = Literal["planning", "searching", "searched", "failed", "reading", "judging", "done"]


@dataclass(frozen=True, slots=True)
class Progress:
    stage: Stage
    message: str
    """One line for a person to read."""
    query: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


OnProgress = Callable[[Progress], object]


async def tell(on_progress: OnProgress | None, stage: Stage, message: str, query: str | None = None) -> None:
    if on_progress and inspect.isawaitable(told := on_progress(Progress(stage, message, query))):
        await told
