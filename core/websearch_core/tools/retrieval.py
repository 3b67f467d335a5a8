"""Results as both frameworks' retrievers want them: a text and flat metadata."""

from typing import Any, NamedTuple, Unpack

from websearch_core.options import SearchOptions, Settings, kept
from websearch_core.registry import SearchChoice, SearchLike


class Retrieved(NamedTuple):
    text: str
    metadata: dict[str, str | float]
    """Only strings and numbers, which every vector store takes."""
    score: float


class Retrieval:
    def __init__(self, search: SearchLike | None, **options: Unpack[SearchOptions]) -> None:
        self.search = SearchChoice(search)
        self.options = kept(options)

    async def run(self, query: str, count: int, **options: Any) -> list[Retrieved]:
        """Best first. A failed search raises, so that it cannot pass for one that found nothing."""
        options = {name: value for name, value in options.items() if value is not None}
        chosen: dict[str, Any] = self.options | {"max_results": count} | options
        # A call adds to the retriever's restrictions, as it would to a search's.
        both = Settings().updated(self.options).updated({k: v for k, v in options.items() if k != "provider"})
        chosen.update(include_domains=both.include_domains, exclude_domains=both.exclude_domains, on_send=both.hooks)
        response = await self.search.get().asearch(query, **chosen)
        retrieved = []
        for result in response.results:
            metadata: dict[str, str | float] = {
                "id": result.id,
                "title": result.title,
                "url": result.url,
                "source": result.url,
                "position": result.position,
                "providers": ", ".join(result.providers),
                "confidence": result.confidence,
            }
            optional = {"published": result.published, "note": response.note}
            metadata |= {name: str(value) for name, value in optional.items() if value}
            score = result.confidence if result.score is None else result.score
            retrieved.append(Retrieved("\n\n".join(result.snippets) or result.title or result.url, metadata, score))
        return retrieved
