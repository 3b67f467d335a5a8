"""The labels, links and numbers in an answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from websearch_core.ranking.urls import source_id

_URL = r"(?:https?|file)://(?:[^\s<>()\[\]\"`\u3000-\u303f\uff01-\uff20“”]|\([^\s<>()]{0,200}\))+"
_LABELS = r"[\[【]\^?(?:(?:id|source|ref)s?:\s?)?(?P<labels>[a-z0-9][a-z0-9 ,;:]{0,200})[\]】]"
# Code comes first, so that an index such as rows[2] or an example address in it is not read as a citation.
_MENTION = re.compile(
    r"(?P<code>```(?s:.*?)(?:```|\Z)|`[^`\n]{1,500}`)"
    rf"|\[(?:[^\[\]\n]{{0,300}}|\[\w{{1,12}}\])\]\(<?(?P<linked>{_URL})>?(?: \"[^\"\n]{{0,300}}\")?\)"
    rf"|(?P<url>{_URL})|{_LABELS}|(?<![a-z0-9])(?P<word>[a-z0-9]{{5,10}})(?![a-z0-9])",
    re.IGNORECASE,
)
# An invented label is a footnote number, or has letters and digits, or has no vowel. "[sic]" is neither.
_LABEL_LIKE = re.compile(r"[1-9]\d{0,2}|(?=.*\d)(?=.*[a-z])[a-z0-9]{5,10}|[^\Waeiouy\dA-Z]{5,10}")
_NUMBER = re.compile(r"(?<![0-9A-Za-z.])[0-9]+(?:,[0-9]{3}(?![0-9]))*(?:\.[0-9]+)?")
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"
_DAY = re.compile(rf"\b[0-3]?\d(?:st|nd|rd|th)? {_MONTH}|\b{_MONTH}\.? [0-3]?\d\b|(?<=\d{{4}})-\d\d-\d\d\b")
_LIST_NUMBER = re.compile(r"^[ \t#*]{0,12}[0-9]{1,3}[.)](?= )", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Mention:
    written: str
    label: str
    start: int
    end: int
    is_link: bool = False
    claims_source: bool = True
    """False for a word that counts only if it turns out to be a source's label."""


def mentions(text: str) -> Iterator[Mention]:
    for match in _MENTION.finditer(text):
        if url := match["linked"]:
            yield Mention(url, source_id(url), *match.span(), is_link=True)
        elif match["url"]:
            url = match["url"].rstrip(".,;:!?'*_~")
            yield Mention(url, source_id(url), match.start(), match.start() + len(url), is_link=True)
        elif match["labels"]:
            words = [word for word in re.findall(r"\w+", match["labels"]) if word.lower() not in ("id", "and")]
            alone = all(_LABEL_LIKE.fullmatch(word) for word in words)  # not "[2 cups]"
            for word in words:
                yield Mention(word, word.lower(), *match.span(), claims_source=alone)
        elif (word := match["word"]) and not word.isalpha() and not word.isdigit():
            yield Mention(word, word.lower(), *match.span(), claims_source=False)


def numbers_in(text: str) -> set[str]:
    return {number_key(number) for number in _NUMBER.findall(text)}


def stated_numbers(text: str) -> Iterator[re.Match[str]]:
    """Where the answer's prose gives a number: not in code, a link, a label, a list's numbering or a date's day."""

    def blank(match: re.Match[str]) -> str:
        is_prose = match["word"] or (match["labels"] and not all(m.claims_source for m in mentions(match[0])))
        return match[0] if is_prose else " " * len(match[0])

    prose = _LIST_NUMBER.sub(lambda match: " " * len(match[0]), _MENTION.sub(blank, text))
    return _NUMBER.finditer(_DAY.sub(lambda match: " " * len(match[0]), prose))


def number_key(number: str) -> str:
    """One spelling for 1,200 and 1200, for 4.50 and 4.5, and for 02 and 2."""
    number = number.replace(",", "")
    return (number.rstrip("0").rstrip(".") if "." in number else number).lstrip("0") or "0"
