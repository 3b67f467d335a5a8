"""Judging with an entailment model in this process."""

import os
from collections.abc import Sequence

from websearch_core.asking import ModelFailed
from websearch_core.judges.base import Reading, coverage
from websearch_core.judges.negation import affirmed, opposite
from websearch_core.local_models import LocalModel

DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
_RELEVANT = 0.4
_ENTAILED = 0.7
# These models call unrelated text a contradiction, so that takes more certainty and a closer passage.
_CONTRADICTED, _SAME_SUBJECT = 0.95, 0.6


class LocalJudge:
    """`model` names a sentence-transformers NLI cross-encoder, or its folder. It loads on first use."""

    def __init__(self, model: str | os.PathLike[str] = DEFAULT_MODEL, *, device: str = "cpu") -> None:
        self.model = LocalModel(os.fspath(model), device)

    async def read(self, claim: str, passages: Sequence[str]) -> list[Reading]:
        # These models grant a denial whenever the text is silent. So the statement that it denies is judged,
        # and the stances are turned round, which also keeps the two from both being supported.
        plain = affirmed(claim)
        is_denial = plain != claim
        relevant = [passage for passage in passages if coverage(plain, passage) >= _RELEVANT]
        readings = {
            passage: reading
            for passage, scores in zip(relevant, await self._scores(plain, relevant), strict=True)
            if (reading := _reading(plain, passage, *scores))
        }
        checked = [passage for passage, reading in readings.items() if is_denial or reading.stance == "supports"]
        denial = claim if is_denial else opposite(claim)
        for passage, (denied, _) in zip(checked, await self._scores(denial, checked), strict=True):
            if (denied > 0.5) == (readings[passage].stance == "supports"):  # the model is at odds with itself
                del readings[passage]
            elif is_denial:
                readings[passage] = readings[passage].turned()
        return [readings.get(passage, Reading("neutral")) for passage in passages]

    async def _scores(self, claim: str, premises: Sequence[str]) -> list[tuple[float, float]]:
        """How likely each premise is to entail the claim, and to contradict it."""
        try:
            labels = await self.model.use(lambda model: model.config.id2label)
        except OSError as error:
            raise ModelFailed(f"{self.model.name} could not be loaded; check its name and the network") from error
        columns = {label.lower(): column for column, label in labels.items()}
        if not {"entailment", "contradiction"} <= columns.keys():
            raise ModelFailed(f"{self.model.name} has no entailment and contradiction labels; use an NLI model")
        rows = await self.model.predict([(premise, claim) for premise in premises], batch_size=4, apply_softmax=True)
        return [(row[columns["entailment"]], row[columns["contradiction"]]) for row in rows]


def _reading(claim: str, passage: str, entailment: float, contradiction: float) -> Reading | None:
    if entailment >= _ENTAILED:
        return Reading("supports", entailment)
    if contradiction >= _CONTRADICTED and coverage(claim, passage) >= _SAME_SUBJECT:
        return Reading("refutes", contradiction)
    return None
