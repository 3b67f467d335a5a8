"""Policy, written once for every provider: cache, limits, health, fallback and hedging."""
