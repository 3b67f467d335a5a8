"""Why a reply holds no answer, and the error that says so."""

import re
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC
from email.utils import parsedate_to_datetime

from websearch_core.errors import (
    Blocked,
    Misconfigured,
    OutOfCredit,
    ProviderError,
    RateLimited,
    Unavailable,
)
from websearch_core.keys import scrub
from websearch_core.providers.reply import Reply
from websearch_core.routing.rate_limit import LONGEST_PAUSE
from websearch_core.text import one_line, shorten

_MAX_QUOTE = 200
_MARKUP = re.compile(r"<(?:[/!?]|(?:html|head|body|title|h1|p|div|br|a|script|img)\b)", re.I)


@dataclass(frozen=True, slots=True)
class Refusal:
    """A diagnosis. `advice` is our own words; the provider's go in `said`, which is scrubbed of secrets."""

    kind: type[ProviderError]
    advice: str
    said: str | None = None
    """By default, the reply's error message."""
    retry_after: float | None = None
    per_second: float | None = None

    def error(self, provider: str, reply: Reply, secrets: Iterable[str]) -> ProviderError:
        said = scrub(reply.message if self.said is None else self.said, secrets)[: 10 * _MAX_QUOTE]
        quote = "" if _MARKUP.search(said) else shorten(one_line(said), _MAX_QUOTE)
        message = f"{self.advice} (HTTP {reply.status}{': ' if quote else ''}{quote})"
        error = self.kind(provider, message, status=reply.status, retry_after=self.retry_after)
        if isinstance(error, RateLimited):
            error.per_second = self.per_second
        return error


OUT_OF_CREDIT = Refusal(OutOfCredit, "the credit or quota is spent; add credit or use another provider")
REFUSED = Refusal(ProviderError, "this request was refused; change the query or its filters")
UNREADABLE = Refusal(Unavailable, "the reply was not a search result; try again, and check endpoint= and any proxy")


def too_fast(reply: Reply, wait: float | None = None, per_second: float | None = None) -> Refusal:
    """A rate limit. `wait` counts where the reply has no Retry-After."""
    advice = "too many requests; wait, or set rate_limit= to what your plan allows"
    return Refusal(RateLimited, advice, retry_after=retry_after(reply) or wait, per_second=per_second)


def by_status(reply: Reply) -> Refusal:
    """What a status means where the provider gives it no meaning of its own."""
    match reply.status:
        case 401 | 407:
            return Refusal(Misconfigured, "a proxy wants a login; check endpoint= and HTTPS_PROXY")
        case 402:
            return OUT_OF_CREDIT
        case 403:
            return Refusal(Blocked, "a firewall or bot check refused us; try later or use another provider")
        case 404 | 405 | 410:
            return Refusal(Misconfigured, "there is no search API at this address; check endpoint=")
        case 429:
            return too_fast(reply)
        case status if status >= 500 or status == 408:
            pause = retry_after(reply) if status == 503 else None
            return Refusal(Unavailable, "the service failed; try again later", retry_after=pause)
        case status if status >= 400:
            return REFUSED
        case status if status >= 300:
            advice = "redirects are not followed; set endpoint= to the final URL"
            return Refusal(Misconfigured, advice, said="")
    return UNREADABLE


def retry_after(reply: Reply) -> float | None:
    """The Retry-After header, given as seconds or as a date; None if missing, unreadable or past."""
    header = reply.headers.get("retry-after", "")
    try:
        moment = parsedate_to_datetime(header)
        return seconds(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - time.time())
    except (ValueError, OverflowError):
        return seconds(header)


def seconds(value: object) -> float | None:
    """A pause that a provider asked for, up to an hour."""
    pause = positive(value)
    return pause and min(pause, LONGEST_PAUSE)


def positive(value: object) -> float | None:
    try:
        number = float(str(value))
    except ValueError:
        return None
    return number if 0 < number < float("inf") else None
