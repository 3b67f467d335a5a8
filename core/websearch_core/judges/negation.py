"""The opposite of a claim, which the judges also read the evidence against."""

import re

_DENIAL = re.compile(r"it(?: is|['’]s) (?:not true|false|untrue|not the case|a myth) that ", re.I)
_NEGATOR = re.compile(
    r"\b(?:can['’]t|cannot|won['’]t)\b|n['’]t\b| (?:not|NOT|never|no)(?= (?!only|just|longer|more|less|fewer))"
)
_AFFIRMED = {"can't": "can", "can’t": "can", "cannot": "can", "won't": "will", "won’t": "will"}
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|can|could|will|would|does|did|ha(?:s|ve|d)(?= [a-z]{2,}e[dn]\b))\b")
# After these words, "not" makes a statement that can be true together with the first.
_NARROWING = re.compile(r"\b(?:some|many|several|who|which|if|when|where|with)\b", re.I)


def affirmed(claim: str) -> str:
    """The claim without its negation, or as it is if it has none."""
    if denial := _DENIAL.match(claim):
        return claim[denial.end() :]
    if not (negator := _first(_NEGATOR, claim)):
        return claim
    return claim[: negator.start()] + _AFFIRMED.get(negator[0], "") + claim[negator.end() :]


def opposite(claim: str) -> str:
    """A statement that cannot be true if the claim is. The prefix serves for any language."""
    if (plain := affirmed(claim)) != claim:
        return plain
    if (verb := _first(_AUXILIARY, claim)) and " that " not in claim[: verb.start()]:
        return f"{claim[: verb.end()]} not{claim[verb.end() :]}"
    return f"It is not true that {claim}"


def _first(pattern: re.Pattern[str], claim: str) -> re.Match[str] | None:
    found = pattern.search(claim)
    return found if found and not _NARROWING.search(claim, 0, found.start()) else None
