"""The figures and names in a claim. Models overlook a changed one, so they are compared by rule."""

import re
from decimal import Decimal

from websearch_core.packing import estimate_tokens, terms
from websearch_core.packing.relevance import words

FIGURE = re.compile(r"\d{1,30}(?:[.,]\d{1,30}){0,10}")
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {
    word: number
    for listed, start, step in ((_UNITS, 0, 1), (_ORDINALS, 1, 1), (_TENS, 20, 10))
    for index, word in enumerate(listed.split())
    for number in [start + index * step]
}
_INEXACT = re.compile(
    r"\b(?:about|around|approximately|roughly|nearly|almost|over|under|above|below|before|after|than|at least|"
    r"at most|up to) [$€£]?\w[\w.,]*|\b\d{1,3}0s\b|\b\d\d?(?:st|nd|rd|th)[ -]century",
    re.I,
)
_CARDINAL = re.compile(rf"\b(?:{'|'.join(_UNITS.split()[2:] + _TENS.split())})(?![\w-])")  # "one" is often no number
_SHORT_RANGE = re.compile(r"\b(\d\d)\d\d[-–/](\d\d)\b")  # 1904-05
_GROUP_SPACE = re.compile(r"(?<=\d) (?=\d{3}\b)")  # 12 000
_ASIDE = re.compile(r"\([^()]*\)")
_WORD = re.compile(r"[^\W\d_]+|[^\w\s.'’-]|\d+")


def figures(text: str) -> set[Decimal]:
    """Every value that the text's numbers can be read as: 1.500 is 1.5 in London and 1500 in Lisbon."""
    written = [word for word in words(text) if word in _NUMBER_WORDS]
    written += FIGURE.findall(f"{text} {_GROUP_SPACE.sub(',', text)}")
    written += map("".join, _SHORT_RANGE.findall(text))
    return {value for figure in written for value in _values(figure)}


def _values(figure: str) -> set[Decimal]:
    if figure.lower() in _NUMBER_WORDS:
        return {Decimal(_NUMBER_WORDS[figure.lower()])}
    *groups, last = re.split("[.,]", figure)
    if not groups:
        return {Decimal(last)}
    if len(groups) > 1 and len(last) != 3 and len(groups[-1]) != 3:  # a date or a version
        return set(map(Decimal, [*groups, last]))
    whole = "".join(groups)
    return {Decimal(f"{whole}.{last}")} | ({Decimal(whole + last)} if len(last) == 3 and int(whole) else set())


def names(text: str) -> list[list[str]]:
    """Runs of capitalised words."""
    runs: list[list[str]] = [[]]
    for word in _WORD.findall(text):
        if len(word) == 1 and word.isupper():
            continue  # an initial
        if word[0].isupper() and terms(word):
            runs[-1].append(word)
        elif runs[-1]:
            runs.append([])
    return [run for run in runs if run]


def missing_detail(claim: str, passage: str, page: str) -> str | None:
    """A figure of the claim that the passage lacks, or a name that the whole page lacks."""
    exact, stated = _INEXACT.sub(" ", _GROUP_SPACE.sub(",", claim)), figures(passage)
    for figure in [*FIGURE.findall(exact), *_CARDINAL.findall(exact)]:
        if stated.isdisjoint(_values(figure)):
            return str(figure)
    known, theirs = set(terms(page)), names(page)
    known.update("".join(word[0] for word in name).lower() for name in theirs)
    first, _, rest = claim.partition(" ")
    is_common = estimate_tokens(first.lower()) == 1  # any first word has a capital, but few names are one token
    for name in names(_ASIDE.sub(",", rest if is_common and not rest[:1].isupper() else claim)):
        if not _is_named(name, known, theirs):
            return " ".join(name)
    return None


def _is_named(name: list[str], known: set[str], theirs: list[list[str]]) -> bool:
    """In full, by initials, or in part where the page puts no other word in place of the rest."""
    wanted = set(terms(" ".join(name)))
    if wanted <= known or (len(name) > 1 and "".join(word[0] for word in name).lower() in known):
        return True
    return any(set(terms(" ".join(other))) < wanted for other in theirs) and not any(
        len(other) == len(name) and sum(map(str.__ne__, name, other)) == 1 for other in theirs if len(name) > 1
    )
