"""The opposite of a claim, which the judge is also asked about."""

import re

_DENIAL = re.compile(r"it(?: is|['’]s) (?:not true|false|untrue|not the case|a myth) that ", re.I)
_NEGATOR = re.compile(r"\b(?:can['’]t|cannot|won['’]t)\b|n['’]t\b| (?:not(?! only\b)|never)\b", re.I)
_AFFIRMED = {"can't": "can", "can’t": "can", "cannot": "can", "won't": "will", "won’t": "will"}
_AUXILIARY = re.compile(
    r"\b(?:is|are|was|were|can|could|will|would|does(?= [a-z])|did(?= [a-z])|ha(?:s|ve|d)(?= [a-z]{2,}e[dn]\b))\b"
)
# After these words, "not" makes a statement that can be true together with the first.
_NARROWING = re.compile(r"\b(?:some|many|several|who|which|that|if|when|where)\b", re.I)


def opposite(claim: str) -> str:
    """A statement that cannot be true if the claim is. The prefix serves for any language."""
    if denial := _DENIAL.match(claim):
        return claim[denial.end() :]
    negator = _NEGATOR.search(claim)
    verb = negator or _AUXILIARY.search(claim)
    if not verb or _NARROWING.search(claim, 0, verb.start()):
        return f"It is not true that {claim}"
    turned = _AFFIRMED.get(verb[0].lower(), "") if negator else f"{verb[0]} not"
    return claim[: verb.start()] + turned + claim[verb.end() :]


def affirmed(claim: str) -> str:
    """The claim without its negation, if it has one."""
    return opposite(claim) if _DENIAL.match(claim) or _NEGATOR.search(claim) else claim
