"""Web search for LangChain: a tool, a toolkit, a retriever, and the switch between native search and ours."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from websearch_core.errors import missing_extra
from websearch_core.lazy import lazy_exports

if find_spec("langchain_core") is None:
    raise missing_extra(__name__, "langchain")

if TYPE_CHECKING:
    from langchain_websearch.llm import as_llm
    from langchain_websearch.retriever import WebSearchRetriever
    from langchain_websearch.switch.middleware import WebSearchMiddleware
    from langchain_websearch.switch.model import with_web_search
    from langchain_websearch.switch.report import search_report
    from langchain_websearch.switch.routes import route_for
    from langchain_websearch.tool import WebSearchTool
    from langchain_websearch.toolkit import WebSearchToolkit

__all__ = [
    "WebSearchMiddleware",
    "WebSearchRetriever",
    "WebSearchTool",
    "WebSearchToolkit",
    "as_llm",
    "route_for",
    "search_report",
    "with_web_search",
]

# Each name loads on first use, so only those who use the middleware need `langchain` itself.
_MODULES = {
    "WebSearchMiddleware": "switch.middleware",
    "WebSearchRetriever": "retriever",
    "WebSearchTool": "tool",
    "WebSearchToolkit": "toolkit",
    "as_llm": "llm",
    "route_for": "switch.routes",
    "search_report": "switch.report",
    "with_web_search": "switch.model",
}

if not TYPE_CHECKING:  # or type checkers would accept any misspelt name
    __getattr__, __dir__ = lazy_exports(__name__, _MODULES)
