"""Errors, sorted by what the caller can do about them.

SearchError
    InvalidQuery           fix the argument that the message names
    ProviderError          one provider failed, or refused this one request
        Misconfigured      a person must act, and the message says how
        OutOfCredit        the quota is spent
        Blocked            a bot challenge
        Unavailable        a timeout, a 5xx, an unreadable reply: it may pass
        RateLimited        too fast, by the provider's count or by ours
    AllProvidersFailed     holds every ProviderError
    PageError              a page could not be read
    FallbackNotConfigured  the model has no native search and was given none of ours
"""

from collections.abc import Sequence
from typing import Any

NO_PROVIDER_ADVICE = (
    "Fix a cause above, or add another provider (Tavily and Serper give free keys: TAVILY_API_KEY, SERPER_API_KEY). "
    'With no network, search local files: websearch --folder docs "your query"'
)


class SearchError(Exception):
    """The base of every error that this library raises on purpose."""

    def __reduce__(self) -> tuple[Any, ...]:
        # Errors cross process pools, and the default would call __init__ with only the message.
        return type(self).__new__, (type(self), *self.args), self.__dict__


class InvalidQuery(SearchError, ValueError):
    """A query or an option cannot be used as it is."""


class ProviderError(SearchError):
    """One provider gave no answer. `retry_after` is in seconds, where the provider said."""

    def __init__(
        self, provider: str, message: str, *, status: int | None = None, retry_after: float | None = None
    ) -> None:
        super().__init__(f"{provider}: {message}")
        self.provider = provider
        self.status = status
        self.retry_after = retry_after


class Misconfigured(ProviderError):
    """A missing or rejected key, or a wrong setting."""


class OutOfCredit(ProviderError):
    """The account's quota or credit is spent."""


class Blocked(ProviderError):
    """The provider took us for a bot."""


class Unavailable(ProviderError):
    """A timeout, a broken connection, a server error or an unreadable reply."""


class RateLimited(ProviderError):
    """Too many requests.

    `reason` is "provider" for the provider's own refusal. Otherwise our limiter refused and nothing was
    sent: "wait" (no turn came in time), "minute" (the minute is full) or "blocked" (the provider asked
    for a pause). `per_second` is the allowed rate, where the provider stated it.
    """

    def __init__(
        self,
        provider: str,
        message: str = "too many requests",
        *,
        status: int | None = None,
        retry_after: float | None = None,
        reason: str = "provider",
        per_second: float | None = None,
    ) -> None:
        super().__init__(provider, message, status=status, retry_after=retry_after)
        self.reason = reason
        self.per_second = per_second


class AllProvidersFailed(SearchError):
    """No provider answered. This never means that nothing was found."""

    def __init__(self, errors: Sequence[ProviderError]) -> None:
        self.errors = list(errors)
        causes = "".join(f"\n- {error}" for error in self.errors)
        super().__init__(f"Search is unavailable: no provider answered.{causes}\n{NO_PROVIDER_ADVICE}")


class PageError(SearchError):
    """A page was refused, could not be loaded or holds no readable text."""

    def __init__(self, url: str, reason: str) -> None:
        super().__init__(f"Could not read {url}: {reason}")
        self.url = url
        self.reason = reason


class FallbackNotConfigured(SearchError):
    """The model cannot search natively and there is no fallback."""

    code = "WEB_SEARCH_FALLBACK_NOT_CONFIGURED"

    def __init__(self, provider: str, model: str, reason: str = "") -> None:
        super().__init__(
            f"No web search for {provider} model {model!r}. {reason}{' ' if reason else ''}"
            "Pass fallback=WebSearch(), or call websearch_core.configure(fallback=WebSearch()) once."
        )
        self.provider = provider
        self.model = model


def install_command(extra: str) -> str:
    """How to get an extra. The project is not on PyPI, so its bare name would fetch something else."""
    return f'pip install ".[{extra}]" in a clone of websearch-core (the websearch-core[{extra}] extra)'


def missing_extra(what: str, extra: str) -> ImportError:
    return ImportError(f"{what} needs packages that are not installed: {install_command(extra)}")
