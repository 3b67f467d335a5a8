"""Models that run in this process: loaded once, shared by all who name them, and kept off the event loop."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from websearch_core.bridge import after_fork, in_thread
from websearch_core.errors import missing_extra

T = TypeVar("T")

_loaded: dict["LocalModel", Any] = {}
# One job at a time: torch already uses every core, and tokenizers cannot be shared between threads.
_turn = [threading.Lock()]
after_fork(lambda: _turn.append(threading.Lock()))


@dataclass(frozen=True, slots=True)
class LocalModel:
    """A sentence-transformers CrossEncoder by name or folder. Copies and pickles carry no weights."""

    name: str
    device: str = "cpu"
    max_length: int = 512

    async def use(self, work: Callable[[Any], T]) -> T:
        """`work(cross_encoder)`, on another thread. An ImportError names the extra to install."""
        abandoned = threading.Event()

        def take_turn() -> T:
            with _turn[-1]:
                if abandoned.is_set():
                    raise TimeoutError  # its caller has gone, and others are waiting
                if self not in _loaded:
                    _loaded[self] = self._load()
                return work(_loaded[self])

        try:
            return await in_thread(take_turn)
        finally:
            abandoned.set()

    async def predict(self, pairs: Sequence[tuple[str, str]], batch_size: int = 32, **options: Any) -> list[Any]:
        """A score, or a list of one per label, for each pair. `options` go to `CrossEncoder.predict`."""
        # Pairs of like length waste least on padding, and a turn for each batch lets a cancellation through.
        order = sorted(range(len(pairs)), key=lambda index: sum(map(len, pairs[index])))
        options |= {"batch_size": batch_size, "show_progress_bar": False}
        scores: list[Any] = []
        while batch := [pairs[index] for index in order[len(scores) : len(scores) + batch_size]]:
            scores += await self.use(lambda model: model.predict(batch, **options).tolist())
        return [score for _, score in sorted(zip(order, scores, strict=True))]

    def _load(self) -> Any:
        try:
            from sentence_transformers import CrossEncoder
        except ImportError:
            raise missing_extra(f"The model {self.name}", "local") from None
        # Some checkpoints are stored in half precision, which a CPU runs many times slower.
        precision = {"dtype": "float32"}
        return CrossEncoder(self.name, device=self.device, max_length=self.max_length, model_kwargs=precision)
