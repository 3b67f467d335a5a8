"""What was searched and cited for one answer."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from urllib.parse import quote

from websearch_core.ranking.urls import source_id
from websearch_core.switch.evidence import Citation, Evidence, RouteKind, Search, Source
from websearch_core.switch.mentions import mentions, number_key, stated_numbers

# Text that does nothing but point at a source: labels, xAI's [[1]](url) or OpenAI's ([site](url)).
_MARKER = re.compile(r"[\[【][\w ,;:^]*[\]】]|\[\[\w+\]\]\(\S+\)|\(\[[^\[\]]*\]\(\S+\)\)")


@dataclass(frozen=True, slots=True)
class SearchReport:
    text: str = ""
    """The answer."""
    route: RouteKind | None = None
    """None only for a reply that did not come through the switch and shows no search."""
    reason: str = ""
    searches: list[Search] = field(default_factory=list)
    """Those made since the user last spoke. Empty means that none ran."""
    sources: list[Source] = field(default_factory=list)
    citations: list[Citation] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)
    """The links and labels in the answer that no search returned."""
    unsupported_numbers: list[str] = field(default_factory=list)
    """The numbers in the answer that no result supplied."""

    def to_markdown(self) -> str:
        """The answer with numbered citations, its sources (if it cites none, those found) and any reason for doubt."""
        numbered: dict[str, tuple[int, Citation]] = {}
        marks: dict[int, dict[str, None]] = defaultdict(dict)  # by the place where they go
        cuts: dict[int, int] = {}  # where the text that they replace begins
        for citation in sorted(self.citations, key=lambda c: len(self.text) + 1 if c.end is None else c.end):
            number, _ = numbered.setdefault(source_id(citation.url), (len(numbered) + 1, citation))
            if citation.start is not None and citation.end is not None:
                cited = self.text[citation.start : citation.end].rstrip()
                marks[end := citation.start + len(cited)][f"[{number}]"] = None
                if _MARKER.fullmatch(cited):
                    cuts[end] = citation.start
        unsupported = set(self.unsupported)
        for mention in mentions(self.text):
            # Left as it is, a model's own "[2]" would pass for one of our numbers.
            if mention.written in unsupported and mention.claims_source:
                marks[mention.end]["[?]"] = None
                if not mention.is_link:
                    cuts[mention.end] = mention.start
        pieces, done = [], 0
        for end in sorted(marks):
            pieces += [self.text[done : cuts.get(end, end)], "" if end in cuts else " ", *marks[end]]
            done = end
        answer = "".join(pieces) + self.text[done:]
        if numbered:
            lines = ["Sources:\n", *(f"{number}. {_link(citation)}" for number, citation in numbered.values())]
        else:  # small models rarely cite, and Groq never does
            lines = ["Found, but not cited:\n", *(f"- {_link(source)}" for source in self.sources)]
        closing = ["\n".join(lines)] * (len(lines) > 1) + self._warnings()
        return "\n\n".join([answer.rstrip(), *closing]) if closing else answer

    def _warnings(self) -> list[str]:
        failed = [_escaped(search.query) for search in self.searches if search.error]
        found = {"These searches failed": failed, "Numbers in no source": self.unsupported_numbers}
        return [f"{what}: {'; '.join(which)}" for what, which in found.items() if which]


def build_report(text: str, evidence: Evidence) -> SearchReport:
    citations = [_placed(citation, text, evidence) for citation in evidence.citations]
    placed = {(source_id(citation.url), citation.start) for citation in citations}
    cited = {label for label, _ in placed}
    unsupported: dict[str, None] = {}
    for mention in mentions(text):
        if source := evidence.sources.get(mention.label):
            if (source.id, mention.start) not in placed and not (mention.is_link and source.id in cited):
                placed.add((source.id, mention.start))
                citations.append(Citation(source.url, source.title, mention.start, mention.end))
        elif mention.claims_source:
            unsupported[mention.written] = None
    return SearchReport(
        text,
        evidence.route,
        evidence.reason,
        [*evidence.searches],
        [*evidence.sources.values()],
        sorted(citations, key=lambda citation: len(text) if citation.start is None else citation.start),
        [*unsupported],
        _unsupported_numbers(text, evidence),
    )


def _placed(citation: Citation, text: str, evidence: Evidence) -> Citation:
    if citation.end and citation.end > len(text):  # the answer was edited after the vendor wrote it
        citation = replace(citation, start=None, end=None)
    source = evidence.sources.get(source_id(citation.url))
    return replace(citation, title=citation.title or source.title) if source else citation


def _unsupported_numbers(text: str, evidence: Evidence) -> list[str]:
    vouched = bytearray(len(text))
    if evidence.route == "native":
        # Vendors do not show the pages' text, so a number counts as supplied where they cite for it.
        for citation in evidence.citations:
            if citation.start is not None and citation.end is not None and citation.end <= len(text):
                is_marker = _MARKER.fullmatch(text, citation.start, citation.end)
                start = text.rfind("\n", 0, citation.start) + 1 if is_marker else citation.start
                vouched[start : citation.end] = b"\1" * (citation.end - start)
    stated = [(match[0], vouched[match.start()]) for match in stated_numbers(text)]
    supplied = evidence.numbers | {number_key(number) for number, is_cited in stated if is_cited}
    return list(dict.fromkeys(number for number, _ in stated if number_key(number) not in supplied))


def _escaped(text: str) -> str:
    return re.sub(r"[\\\[\]<>`*_]", r"\\\g<0>", " ".join(text.split()))


def _link(page: Citation | Source) -> str:
    """A link that a page's title or address cannot break out of."""
    title = _escaped(page.title or page.url)
    if not page.url.lower().startswith(("http://", "https://", "file:")):
        return title
    return f"[{title}]({quote(page.url, safe='%/:?#@!$&*+,;=~', errors='replace')})"
