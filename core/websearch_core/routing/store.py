"""Limits, health and the cache, shared between processes through Redis.

Every operation has a local answer for when Redis is away. Keys are hashes and entries are JSON with an
expiry; the format's version is in each, so an entry of another version is simply not seen.
"""

import asyncio
import hashlib
import json
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from typing import Any, TypeVar

from websearch_core import errors
from websearch_core.errors import InvalidQuery, ProviderError, missing_extra
from websearch_core.providers.base import Provider
from websearch_core.query import Query
from websearch_core.ranking.merge import Ranking
from websearch_core.results import SearchResult
from websearch_core.routing.answer import Answer
from websearch_core.routing.standing import Source
from websearch_core.routing.tidy import tidy

log = logging.getLogger("websearch")
T = TypeVar("T")

VERSION = 1
PREFIX = f"websearch:v{VERSION}"
TIMEOUT = 0.5
RETRY_EVERY = 5.0
THREADS = 8

# Rate-limit libraries count per window, which lets two bursts meet at its edge. Even spacing needs the next
# free moment on one clock, the server's. Times are microseconds; -1 means that the wait would be too long.
_RESERVE = """
local clock = redis.call('TIME')
local now = clock[1] * 1000000 + clock[2]
local wait = math.max(0, tonumber(redis.call('GET', KEYS[1]) or 0) - now)
if wait > tonumber(ARGV[2]) then return -1 end
local ahead = wait + tonumber(ARGV[1])
redis.call('SET', KEYS[1], string.format('%d', now + ahead), 'PX', math.ceil(ahead / 1000) + 1)
return wait
"""
_SET_IF_LONGER = """
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[2]) then redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2]) end
"""


class Store:
    """The sync client on a few threads of its own serves every loop; an async one is tied to one."""

    def __init__(self, url: str) -> None:
        try:
            import redis
            from limits import storage, strategies
            from redis.backoff import NoBackoff
            from redis.retry import Retry
        except ImportError:
            raise missing_extra("store=", "redis") from None
        self._errors = (redis.RedisError, OSError)
        try:
            self.redis: Any = redis.Redis.from_url(
                url, socket_timeout=TIMEOUT, socket_connect_timeout=TIMEOUT, retry=Retry(NoBackoff(), 0)
            )
        except ValueError:
            self.redis = None  # raised below, since this error can quote the password
        if self.redis is None:
            raise InvalidQuery("store must be a URL such as redis://localhost:6379/0 (or rediss://, unix://)")
        windows = storage.RedisStorage("redis://", connection_pool=self.redis.connection_pool, key_prefix=PREFIX)
        self.minutes = strategies.MovingWindowRateLimiter(windows)
        self.reserve = self.redis.register_script(_RESERVE)
        self.set_if_longer = self.redis.register_script(_SET_IF_LONGER)
        self._threads = ThreadPoolExecutor(THREADS, "websearch-store")
        self._away_until = 0.0
        self._outages: dict[str, object] = {}

    def provider(self, source: Source, query: Query) -> "SharedProvider":
        """Processes that use the same key at the same endpoint share one quota."""
        common = source.shared_limit(query) if isinstance(source, Provider) else None
        return SharedProvider(self, source.name, f"{PREFIX}:{source.name}:{_digest(common or _account(source))}")

    def entry(self, sources: Sequence[Source], query: Query, *policy: object) -> "SharedEntry":
        # The requests themselves are hashed, so that every option of every provider is covered.
        requests = [s.request(s.adapt(query)[0]) for s in sources if isinstance(s, Provider)]
        parts = (
            [_account(s) for s in sources],
            [(r.url.query, r.content) for r in requests],
            astuple(query),
            policy,
        )
        return SharedEntry(self, f"{PREFIX}:answer:{_digest(parts)}")

    async def do(self, operation: Callable[[], T], otherwise: T) -> T:
        if time.monotonic() < self._away_until:
            return otherwise
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._try, operation, otherwise)

    def _try(self, operation: Callable[[], T], otherwise: T) -> T:
        if time.monotonic() < self._away_until:
            return otherwise
        try:
            result = operation()
        except self._errors as error:
            self._away_until = time.monotonic() + RETRY_EVERY
            if self._outages.setdefault("current", error) is error:  # atomic, so one thread warns
                log.warning(
                    "Redis is not answering (%s). Searches go on with this process's own limits and cache; "
                    "check store=.",
                    type(error).__name__,
                )
            return otherwise
        if time.monotonic() >= self._away_until:
            self._outages.clear()
        return result

    def close(self) -> None:
        self.redis.connection_pool.disconnect(inuse_connections=False)


@dataclass(frozen=True)
class SharedProvider:
    store: Store
    name: str
    key: str

    async def reserve(self, stage: str, spacing: float, longest: float) -> float | None:
        """Seconds until our turn, or None if that is more than `longest` away."""
        keys, times = [f"{self.key}:{stage}"], [round(spacing * 1e6), round(longest * 1e6)]
        wait: int = await self.store.do(lambda: self.store.reserve(keys, times), 0)
        return wait / 1e6 if wait >= 0 else None

    async def spend_minute(self, per_minute: int) -> float:
        """Take a start from the sliding minute. If it is full, the seconds until it is not."""
        from limits import RateLimitItemPerMinute

        def spend() -> float:
            limit, minutes = RateLimitItemPerMinute(per_minute), self.store.minutes
            if minutes.hit(limit, self.key):
                return 0.0
            return max(minutes.get_window_stats(limit, self.key).reset_time - time.time(), 0.1)

        return await self.store.do(spend, 0.0)

    async def report(self, error: ProviderError, seconds: float, *, rests: bool) -> None:
        """Tell the others of a rest, or of a pause that the provider asked for."""
        entry = {
            "version": VERSION,
            "error": type(error).__name__,
            "message": str(error).removeprefix(f"{error.provider}: "),
            "status": error.status,
            "per_second": getattr(error, "per_second", None),
        }
        keys = [f"{self.key}:{'rest' if rests else 'pause'}"]
        await self.store.do(lambda: self.store.set_if_longer(keys, [json.dumps(entry), _milliseconds(seconds)]), None)

    async def troubles(self) -> list[tuple[ProviderError, float, bool]]:
        """What was reported and still holds: the error, the seconds left, and whether it is a rest."""

        def fetch() -> Any:
            rest, pause = f"{self.key}:rest", f"{self.key}:pause"
            return self.store.redis.pipeline(False).get(rest).pttl(rest).get(pause).pttl(pause).execute()

        nothing: Any = [None, 0, None, 0]
        rest, rest_left, pause, pause_left = await self.store.do(fetch, nothing)
        found = [
            (_decode(rest, self._error), rest_left, True),
            (_decode(pause, self._error), pause_left, False),
        ]
        return [(error, left / 1000, rests) for error, left, rests in found if error and left > 0]

    def _error(self, entry: dict[str, Any]) -> ProviderError:
        kinds = (errors.Misconfigured, errors.OutOfCredit, errors.Blocked, errors.Unavailable)
        if kind := next((kind for kind in kinds if kind.__name__ == entry["error"]), None):
            return kind(self.name, entry["message"], status=entry["status"])
        return errors.RateLimited(self.name, entry["message"], per_second=float(entry["per_second"] or 0))


@dataclass(frozen=True)
class SharedEntry:
    store: Store
    key: str

    async def get(self, ttl: float) -> Answer | None:
        def read(entry: dict[str, Any]) -> Answer | None:
            if time.time() - entry["stored"] > ttl:  # the writer may have kept it longer than we want
                return None
            rankings = [
                Ranking(provider, index, tidy((SearchResult(*row) for row in rows), web_only=False))
                for provider, index, rows in entry["rankings"]
            ]
            return Answer(rankings, [str(note) for note in entry["notes"]], cached=True)

        return _decode(await self.store.do(lambda: self.store.redis.get(self.key), None), read)

    async def put(self, answer: Answer, ttl: float) -> None:
        rankings = [
            (provider, index, [(r.title, r.url, r.snippets, r.published) for r in results])
            for provider, index, results in answer.rankings
        ]
        entry = {"version": VERSION, "stored": time.time(), "rankings": rankings, "notes": answer.notes}
        text = json.dumps(entry, default=str)
        await self.store.do(lambda: self.store.redis.set(self.key, text, px=_milliseconds(ttl)), None)


def _decode(stored: bytes | None, read: Callable[[dict[str, Any]], T]) -> T | None:
    """An entry that is missing, damaged or of another version is a miss."""
    try:
        entry = json.loads(stored or b"{}")
        return read(entry) if entry["version"] == VERSION else None
    except (ValueError, LookupError, TypeError):
        return None


def _account(source: Source) -> tuple[object, ...]:
    if isinstance(source, Provider):
        return source.name, source.endpoint, source.secrets
    return source.name, type(source).__qualname__


def _digest(parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def _milliseconds(seconds: float) -> int:
    return max(round(seconds * 1000), 1)
