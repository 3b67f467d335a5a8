"""What the four tools share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self, Unpack

from websearch_core.errors import InvalidQuery, SearchError
from websearch_core.options import SearchOptions, Settings, kept
from websearch_core.registry import SearchChoice, SearchLike
from websearch_core.text import clean, shorten
from websearch_core.tools.repair import repair

if TYPE_CHECKING:
    from websearch_core.research.progress import OnProgress

LONGEST_ERROR = 2000


class _Result(Protocol):
    def for_model(self) -> str: ...
    def to_dict(self) -> dict[str, Any]: ...


class ToolReply(NamedTuple):
    text: str
    """For the model."""
    artifact: dict[str, Any]
    """For the program, as plain JSON data."""

    @classmethod
    def of(cls, result: _Result) -> Self:
        return cls(result.for_model(), result.to_dict())


class Tool(ABC):
    name: ClassVar[str]
    description: ClassVar[str]
    argument: ClassVar[str]
    """The one that is required."""
    example: ClassVar[str]
    reports_progress: ClassVar[bool] = False

    def __init__(self, search: SearchLike | None = None, **options: Unpack[SearchOptions]) -> None:
        self.search = SearchChoice(search)
        self.options = kept(options)
        if self.search.given:
            self.search.given.settings.updated(self.options)  # domains that exclude each other fail now

    @property
    def parameters(self) -> dict[str, Any]:
        """The JSON schema. Every property has one plain type, since some hosts refuse anyOf and $ref."""
        properties = {self.argument: {"type": "string"}, **self._optional()}
        return {"type": "object", "properties": properties, "required": [self.argument]}

    async def run(self, arguments: object, on_progress: OnProgress | None = None) -> ToolReply:
        """Answer a call as a model wrote it, or raise a `SearchError` that the model can read."""
        texts, others = repair(arguments, self.argument)
        if not (texts := [text for text in texts if text != self.description]):
            correct = f'{{"{self.argument}": "{self.example}"}}'
            raise InvalidQuery(f"No {self.argument} was given. Call {self.name} with {correct}")
        return await self._run(texts, others, on_progress)

    def explain(self, error: SearchError) -> str:
        """The error as the model reads it, within the same budget as an answer."""
        length = LONGEST_ERROR
        with suppress(SearchError):  # the settings may be what is wrong
            length = min(length, 3 * self._settings.max_tokens)
        return shorten(clean(str(error)), length)

    @property
    def _settings(self) -> Settings:
        """What the developer set, on the search and on this tool."""
        return self.search.get().settings.updated(self.options)

    def _optional(self) -> dict[str, Any]:
        return {}

    @abstractmethod
    async def _run(self, texts: list[str], others: dict[str, Any], on_progress: OnProgress | None) -> ToolReply: ...
