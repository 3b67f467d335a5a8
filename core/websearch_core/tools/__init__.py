"""What a model is offered and what it gets back. The adapters wrap these in their frameworks' classes."""

from websearch_core.tools.base import Tool, ToolReply
from websearch_core.tools.deeper import beside
from websearch_core.tools.search import SearchTool

__all__ = ["SearchTool", "Tool", "ToolReply", "beside"]
