"""Providers that take an API key, some of which also have a free tier that needs none."""

from typing import TYPE_CHECKING, ClassVar, TypeAlias, Unpack

from websearch_core.errors import Blocked, Misconfigured, RateLimited
from websearch_core.keys import Key
from websearch_core.options import flag
from websearch_core.providers.base import Provider, ProviderOptions
from websearch_core.providers.refusals import Refusal, retry_after
from websearch_core.providers.reply import Reply
from websearch_core.query import Query
from websearch_core.routing.rate_limit import RateLimit

if TYPE_CHECKING:
    from pydantic import SecretStr

ApiKey: TypeAlias = "str | SecretStr | None"
_KEYLESS_PAUSE = 60.0  # these quotas are by the hour or the day, so asking again at once is no use


class KeyedProvider(Provider):
    key_variables: ClassVar[tuple[str, ...]]
    """Where the key is looked for, the preferred name first."""
    _key: Key | None

    def __init__(self, *, api_key: ApiKey = None, **options: Unpack[ProviderOptions]) -> None:
        self._key = self._find_key(api_key)
        super().__init__(**options)

    def _find_key(self, given: ApiKey) -> Key | None:
        return Key(self.name, given, self.key_variables)

    @property
    def key(self) -> str:
        return self._key.value if self._key else ""

    @property
    def secrets(self) -> tuple[str, ...]:
        return (self.key, *super().secrets) if self.key else super().secrets

    @property
    def bad_key(self) -> Refusal:
        return Refusal(Misconfigured, f"the API key was rejected; check api_key= or {self.key_variables[0]}")

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        # A 403 that is not JSON comes from something in front of the API, which has not seen the key.
        if reply.status == 401 or (reply.status == 403 and reply.data):
            return self.bad_key
        return super().diagnose(reply, query)


class FreeTierProvider(KeyedProvider):
    """The free tier is used only when asked for: a missing or rejected key never turns into it."""

    keyless_endpoint: ClassVar[str]

    def __init__(self, *, api_key: ApiKey = None, keyless: bool = False, **options: Unpack[ProviderOptions]) -> None:
        self.keyless = flag(keyless, "keyless")
        if self.keyless:
            self.default_endpoint = self.keyless_endpoint
            self.rate_limit = RateLimit(per_second=2)
        super().__init__(api_key=api_key, **options)

    def _find_key(self, given: ApiKey) -> Key | None:
        if self.keyless and given:
            raise Misconfigured(self.name, "pass api_key= or keyless=True, not both")
        return None if self.keyless else super()._find_key(given)

    @property
    def options(self) -> dict[str, object]:
        return {"keyless": True} if self.keyless else {}

    def allowance_spent(self, reply: Reply, wait: float | None = None, said: str | None = None) -> Refusal:
        advice = f"the keyless allowance is used up for now; wait, or set {self.key_variables[0]}"
        return Refusal(RateLimited, advice, said, retry_after(reply) or wait or _KEYLESS_PAUSE)

    def diagnose(self, reply: Reply, query: Query) -> Refusal:
        if self.keyless and reply.status in (402, 429):
            return self.allowance_spent(reply)
        if self.keyless and reply.status in (401, 403):
            return Refusal(Blocked, f"keyless use was refused; set {self.key_variables[0]}")
        return super().diagnose(reply, query)
