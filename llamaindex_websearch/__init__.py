"""Web search for LlamaIndex: tools, a retriever, and the switch between native search and ours."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from websearch_core.errors import missing_extra
from websearch_core.lazy import lazy_exports

if find_spec("llama_index") is None or find_spec("llama_index.core") is None:
    raise missing_extra(__name__, "llamaindex")

if TYPE_CHECKING:
    from llamaindex_websearch.llm import as_llm
    from llamaindex_websearch.retriever import WebSearchRetriever
    from llamaindex_websearch.switch.agent import SearchEvent, WebSearchAgent
    from llamaindex_websearch.switch.model import with_web_search
    from llamaindex_websearch.switch.report import search_report
    from llamaindex_websearch.switch.routes import route_for
    from llamaindex_websearch.tool import ProgressEvent, web_search_tool
    from llamaindex_websearch.toolkit import WebSearchToolSpec

__all__ = [
    "ProgressEvent",
    "SearchEvent",
    "WebSearchAgent",
    "WebSearchRetriever",
    "WebSearchToolSpec",
    "as_llm",
    "route_for",
    "search_report",
    "web_search_tool",
    "with_web_search",
]

# Each name loads on first use, so that importing the package costs next to nothing.
_MODULES = {
    "ProgressEvent": "tool",
    "SearchEvent": "switch.agent",
    "WebSearchAgent": "switch.agent",
    "WebSearchRetriever": "retriever",
    "WebSearchToolSpec": "toolkit",
    "as_llm": "llm",
    "route_for": "switch.routes",
    "search_report": "switch.report",
    "web_search_tool": "tool",
    "with_web_search": "switch.model",
}

if not TYPE_CHECKING:  # or type checkers would accept any misspelt name
    __getattr__, __dir__ = lazy_exports(__name__, _MODULES)
