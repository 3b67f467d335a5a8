"""API keys: where they come from, and keeping them out of everything that is shown or saved."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, quote_plus

from websearch_core.errors import Misconfigured
from websearch_core.text import setting

if TYPE_CHECKING:
    from pydantic import SecretStr


def from_environment(variables: Iterable[str]) -> str:
    """The first of these variables that is set and not blank, or an empty string."""
    return next((value for name in variables if (value := setting(os.environ.get(name, "")))), "")


class Key:
    """A key from an argument, or else from the environment."""

    __slots__ = ("_given", "_owner", "_variables", "value")

    def __init__(self, owner: str, given: str | SecretStr | None, variables: Sequence[str]) -> None:
        self._owner, self._variables = owner, variables
        self._given = setting(
            given.get_secret_value() if given and hasattr(given, "get_secret_value") else str(given or "")
        )
        self.value = self._given or from_environment(variables)
        if not self.value:
            raise Misconfigured(owner, f"no API key: pass api_key= or set {variables[0]}")
        if not self.value.isascii() or len(self.value.split()) > 1:
            raise Misconfigured(
                owner, f"the API key holds a space or a non-ASCII character: check api_key= or {variables[0]}"
            )

    def __repr__(self) -> str:
        return "Key(***)"

    def __reduce__(self) -> tuple[Any, ...]:
        # A key from the environment is read again where the pickle is opened.
        return Key, (self._owner, self._given, self._variables)


def scrub(text: str, secrets: Iterable[str]) -> str:
    """Blank each secret, as typed or as a URL spells it. Do this before shortening the text."""
    for secret in filter(None, secrets):
        for spelling in (secret, quote(secret, safe=""), quote_plus(secret), secret.replace("/", r"\/")):
            text = text.replace(spelling, "***")
    return text
