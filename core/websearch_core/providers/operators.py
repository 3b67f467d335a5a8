"""Search operators in a query's text: adding `site:` for providers that take it, lifting it for the rest."""

import re
from dataclasses import replace

from websearch_core.domains import narrow, parse_domains
from websearch_core.errors import InvalidQuery
from websearch_core.query import Query
from websearch_core.text import shorten

_MOST_WORDS = 20  # Google reads 32, and the query needs some
_PHRASE = r'"[^"]*"'
_SITE = r"(?:-|NOT )?site: ?[^\s()\"]+"
_SITES = rf"{_SITE}(?: (?:OR |AND |\| )?{_SITE})*"
_PHRASE_OR_SITES = re.compile(rf"{_PHRASE}|(?<!\S)(?:AND )?(\({_SITES}\)|{_SITES})", re.I)
_ONE_SITE = re.compile(r"(-|NOT )?site: ?((?:https?://)?[^\s()/]+)([^\s()]*)", re.I)
_NAMED = r"-?(?:site|filetype|ext|intitle|inurl|intext|before|after):(?=[^\s:])"
_PHRASE_OR_OPERATOR = re.compile(rf"{_PHRASE}|(?<!\S)({_NAMED}|-[^\W\d_]{{3,30}}(?!\S))")


def site_operators(query: Query, max_chars: int) -> tuple[str, bool]:
    """The domain filters as operators in up to half of `max_chars`, and whether they all fitted."""
    included, excluded = query.include_domains, query.exclude_domains

    def fit(operators: str) -> bool:
        return len(operators) <= max_chars // 2 and operators.count(" ") < _MOST_WORDS

    allowed = " OR ".join(f"site:{domain}" for domain in included)
    allowed = f"({allowed})" if len(included) > 1 else allowed
    # Half of an allow-list would hide the other half, so it goes whole or not at all.
    terms = [allowed] if included and fit(allowed) else []
    for domain in excluded[:_MOST_WORDS]:
        if fit(" ".join([*terms, term := f"-site:{domain}"])):
            terms.append(term)
    return " ".join(terms), len(terms) == bool(included) + len(excluded)


def with_operators(text: str, operators: str) -> str:
    if not operators:
        return text
    # After an unclosed quote they would be part of a phrase, and after many words they would go unread.
    goes_first = text.count('"') % 2 or text.count(" ") + operators.count(" ") >= 30
    return f"{operators} {text}" if goes_first else f"{text} {operators}"


def lift_sites(query: Query) -> tuple[Query, list[str]]:
    """The query with each `site:` operator moved out of its text and into its domain filters."""
    if "site:" not in query.text.lower():
        return query, []
    included: list[str] = []
    excluded: list[str] = []

    def lift(match: re.Match[str]) -> str:
        sites = _ONE_SITE.findall(match[1] or "")
        spaced = "site: " in match[0].lower()  # as in "building site: rules"; or "call site:42"
        is_prose = any("." not in host and (spaced or not host.isalpha()) for _, host, _ in sites)
        # Excluding one folder must not exclude its whole site.
        if not sites or is_prose or any(negated and path.strip("/") for negated, _, path in sites):
            return match[0]
        try:
            domains = [parse_domains(host, "site:") for _, host, _ in sites]
        except InvalidQuery:
            return match[0]
        for (negated, _, _), domain in zip(sites, domains, strict=True):
            (excluded if negated else included).extend(domain)
        return " ".join(path.replace("/", " ") for _, _, path in sites)

    text = " ".join(_PHRASE_OR_SITES.sub(lift, query.text).split()) or " ".join(included) or query.text
    query = replace(query, text=text, exclude_domains=(*query.exclude_domains, *excluded))
    try:
        return replace(query, include_domains=narrow(query.include_domains, tuple(included))), []
    except InvalidQuery:
        return query, [f"site:{included[0]} is outside the allowed domains and was ignored."]


def operator_notes(provider: str, text: str) -> list[str]:
    """What to tell the model when a provider that searches by meaning is given a keyword operator."""
    found = dict.fromkeys(filter(None, _PHRASE_OR_OPERATOR.findall(text)))
    return [f"{provider} reads {shorten(' '.join(found), 60)} as plain words."] if found else []


def quote_commands(text: str, command: re.Pattern[str]) -> str:
    """Put in quotes each word that the provider would obey and not search for."""
    return " ".join(f'"{word}"' if command.match(word) else word for word in text.split(" "))
