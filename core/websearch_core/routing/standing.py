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
    ledger: Ledger = field(default_factory=Ledger)
    health: Health = field(default_factory=Health)
    latency: Latency = field(default_factory=Latency)


# A provider object keeps one standing in every WebSearch that it is given to.
_of_provider: WeakKeyDictionary[Provider, Standing] = WeakKeyDictionary()
_process_ledgers: dict[str, Ledger] = {}
after_fork(_of_provider.clear)
after_fork(_process_ledgers.clear)


def standing_of(source: Source) -> Standing:
    fresh = Standing(RateLimit.parse(getattr(source, "rate_limit", None) or RateLimit()))
    return _of_provider.setdefault(source, fresh) if isinstance(source, Provider) else fresh


def limiter_for(source: Source, standing: Standing, query: Query) -> Limiter:
    name = source.shared_limit(query) if isinstance(source, Provider) else None
    ledger = _process_ledgers.setdefault(name, Ledger()) if name else standing.ledger
    return Limiter(source.name, standing.limit, ledger)


def is_private(source: Source) -> bool:
    return bool(getattr(source, "private", True))
