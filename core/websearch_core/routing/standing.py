"""What is known of a provider between searches."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from websearch_core.bridge import after_fork
from websearch_core.providers.base import Backend, Provider
from websearch_core.query import Query
from websearch_core.routing.health import Health
from websearch_core.routing.hedging import Latency
from websearch_core.routing.limiter import Ledger, Limiter
from websearch_core.routing.rate_limit import RateLimit

Source = Provider | Backend


@dataclass
class Standing:
    limit: RateLimit
    limiter: Limiter
    health: Health = field(default_factory=Health)
    latency: Latency = field(default_factory=Latency)


# A provider object keeps one standing in every WebSearch that it is given to.
_of_provider: WeakKeyDictionary[Provider, Standing] = WeakKeyDictionary()
_process_ledgers: dict[str, Ledger] = {}
after_fork(_of_provider.clear)
after_fork(_process_ledgers.clear)


def standing_of(source: Source) -> Standing:
    limit = RateLimit.parse(getattr(source, "rate_limit", None) or RateLimit())
    fresh = Standing(limit, Limiter(source.name, limit, Ledger()))
    return _of_provider.setdefault(source, fresh) if isinstance(source, Provider) else fresh


def limiter_for(source: Source, standing: Standing, query: Query) -> Limiter:
    if isinstance(source, Provider) and (name := source.shared_limit(query)):
        return Limiter(source.name, standing.limit, _process_ledgers.setdefault(name, Ledger()))
    return standing.limiter


def is_private(source: Source) -> bool:
    return bool(getattr(source, "private", True))
