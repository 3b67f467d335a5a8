"""Pages and judges for the tests."""

import json

from tests.support.backends import Scripted
from websearch_core import SearchResult, WebSearch
from websearch_core.judges import Reading

CLAIM = "The Marlow Cut was opened in 1794."
FOR = "The Marlow Cut was opened in 1794 after six years of digging through the chalk."
ALSO_FOR = "Barges have used the Marlow Cut since it opened to traffic in 1794."
AGAINST = "Parish records show that the Marlow Cut opened in 1802, eight years late."


def page(text, site="a.org", path="page", title="Canals"):
    return SearchResult(title, f"https://{site}/{path}", [text])


def serving(*pages, **options):
    return WebSearch(Scripted(answer=list(pages), private=True), **options)


def asked(user):
    """The passage and the claim in LlmJudge's question."""
    return [json.loads(line.partition(": ")[2]) for line in user.splitlines()]


def is_denial(claim):
    return " not " in claim


class Knows:
    """A judge that is told which passages refute the claim. The rest support it."""

    def __init__(self, *against):
        self.against = against

    async def read(self, claim, passages):
        return [Reading("refutes" if text in self.against else "supports") for text in passages]
