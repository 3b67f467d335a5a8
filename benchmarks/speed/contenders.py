"""Each library at its defaults, asking for ten results, with a second provider where it can have one."""

from collections.abc import Awaitable, Callable
from importlib.util import find_spec
from typing import Any, NamedTuple

KEY = "benchmark-key"


class Contender(NamedTuple):
    """Both calls return what a model would be given."""

    call: Callable[[str], Any] | None
    acall: Callable[[str], Awaitable[Any]]
    schema: object = None


def web_search(url: str, **options: Any) -> Any:
    from websearch_core import WebSearch
    from websearch_core.providers import Serper, Tavily

    first = Tavily(api_key=KEY, endpoint=f"{url}/tavily/search")
    return WebSearch([first, Serper(api_key=KEY, endpoint=f"{url}/serper/search")], max_results=10, **options)


def _core(url: str) -> Contender:
    web = web_search(url)

    async def acall(query: str) -> Any:
        return (await web.asearch(query)).for_model()

    return Contender(lambda query: web.search(query).for_model(), acall)


def _langchain(tool: Any) -> Contender:
    from langchain_core.utils.function_calling import convert_to_openai_tool

    def request(query: str) -> dict[str, Any]:
        return {"type": "tool_call", "id": "1", "name": tool.name, "args": {"query": query}}

    async def acall(query: str) -> Any:
        return (await tool.ainvoke(request(query))).content

    return Contender(lambda query: tool.invoke(request(query)).content, acall, convert_to_openai_tool(tool))


def _llamaindex(tool: Any, **arguments: object) -> Contender:
    async def acall(query: str) -> Any:
        return (await tool.acall(query=query, **arguments)).content

    return Contender(lambda query: tool.call(query=query, **arguments).content, acall, tool.metadata.to_openai_tool())


def _our_langchain_tool(url: str) -> Contender:
    from langchain_websearch import WebSearchTool

    return _langchain(WebSearchTool(web_search(url)))


def _our_llamaindex_tool(url: str) -> Contender:
    from llamaindex_websearch import web_search_tool

    return _llamaindex(web_search_tool(web_search(url)))


def _langchain_tavily(url: str) -> Contender:
    from langchain_tavily import TavilySearch

    # No with_fallbacks: it acts on errors, and a stall is not one. It would only add to this peer's CPU.
    return _langchain(TavilySearch(tavily_api_key=KEY, api_base_url=f"{url}/tavily", max_results=10))


def _llamaindex_tavily(url: str) -> Contender:
    from llama_index.tools.tavily_research import TavilyToolSpec
    from tavily import TavilyClient

    spec = TavilyToolSpec(KEY)
    spec.client = TavilyClient(KEY, api_base_url=f"{url}/tavily")
    return _llamaindex(spec.to_tool_list()[0], max_results=10)


def _litellm_provider(url: str, name: str) -> dict[str, Any]:
    return {"search_provider": name, "api_key": KEY, "api_base": f"{url}/{name}"}


def _litellm(url: str) -> Contender:
    import litellm

    options = _litellm_provider(url, "tavily") | {"max_results": 10}
    return Contender(lambda query: litellm.search(query, **options), lambda query: litellm.asearch(query, **options))


def _litellm_router(url: str) -> Contender:
    from litellm import Router

    tools = [
        {"search_tool_name": name, "litellm_params": _litellm_provider(url, name)} for name in ("tavily", "serper")
    ]
    router = Router(search_tools=tools, fallbacks=[{"tavily": ["serper"]}])
    return Contender(None, lambda query: router.asearch(query=query, search_tool_name="tavily", max_results=10))


def _httpx(url: str) -> Contender:
    import httpx

    def request(client: Any, query: str) -> Any:
        return client.post(f"{url}/tavily/search", json={"query": query, "max_results": 10}, timeout=60)

    client, async_client = httpx.Client(), httpx.AsyncClient()

    async def acall(query: str) -> Any:
        return (await request(async_client, query)).json()

    return Contender(lambda query: request(client, query).json(), acall)


TOOLS = ("WebSearchTool", "web_search_tool")
BARE = "bare httpx"
_PEER_PACKAGES = {
    "langchain-tavily": "langchain_tavily",
    "LlamaIndex Tavily": "tavily",
    "LiteLLM": "litellm",
    "LiteLLM Router": "litellm",
}
PEERS = tuple(name for name, package in _PEER_PACKAGES.items() if find_spec(package))
NAMES = (*TOOLS, "WebSearch", *PEERS, BARE)
BUILD: dict[str, Callable[[str], Contender]] = {
    "WebSearchTool": _our_langchain_tool,
    "web_search_tool": _our_llamaindex_tool,
    "WebSearch": _core,
    "langchain-tavily": _langchain_tavily,
    "LlamaIndex Tavily": _llamaindex_tavily,
    "LiteLLM": _litellm,
    "LiteLLM Router": _litellm_router,
    BARE: _httpx,
}
