"""The same few verbs for both frameworks, so that each behaviour is stated once and tested through both."""

import asyncio
from dataclasses import dataclass, field

from langchain.agents import create_agent
from langchain_anthropic import ChatAnthropic
from langchain_core.tools import BaseTool, tool
from langchain_google_genai import ChatGoogleGenerativeAI
from langchain_groq import ChatGroq
from langchain_ollama import ChatOllama
from langchain_openai import ChatOpenAI
from langchain_xai import ChatXAI
from llama_index.core.llms import ChatMessage
from llama_index.core.memory import ChatMemoryBuffer
from llama_index.llms.anthropic import Anthropic
from llama_index.llms.google_genai import GoogleGenAI
from llama_index.llms.ollama import Ollama
from llama_index.llms.openai import OpenAIResponses
from llama_index.llms.openai_like import OpenAILike

import langchain_websearch
import llamaindex_websearch
from websearch_core import SearchResult
from websearch_core.switch import SearchReport

KEY = "sk-model-secret"
QUESTION = "What happened to canal tolls?"
VENDORS = {
    "openai": ("api.openai.com", "gpt-5"),
    "anthropic": ("api.anthropic.com", "claude-sonnet-4-5"),
    "gemini": ("generativelanguage.googleapis.com", "gemini-2.5-pro"),
    "xai": ("api.x.ai", "grok-4"),
    "groq": ("api.groq.com", "groq/compound"),
    "chat": ("127.0.0.1", "qwen3"),
    "ollama": ("127.0.0.1", "smol17"),
}
WAYS = ("call", "acall", "stream", "astream", "agent", "streaming agent")


def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


@dataclass
class Library:
    """A search backend with one page for each query."""

    private: bool = False
    snippet: str = "Tolls rose 12% to $1,400."
    queries: list = field(default_factory=list)
    name = "library"

    async def search(self, query):
        self.queries.append(query)
        return [SearchResult(f"About {query.text}", self.url(query.text), [self.snippet])]

    @staticmethod
    def url(query):
        return "https://library.example/" + "-".join(query.lower().split())


@dataclass
class Outcome:
    report: SearchReport
    announced: list
    history: list
    reply: object


class Framework:
    def __init__(self, port):
        self.port = port

    def model(self, vendor, name=None, host=None, **settings):
        own_host, own_name = VENDORS[vendor]
        return self.build(vendor, name or own_name, f"http://{host or own_host}:{self.port}", **settings)


class LangChain(Framework):
    package = langchain_websearch

    def toolkit(self, *search, **options):
        return self.package.WebSearchToolkit(*search, **options).get_tools()

    def build(self, vendor, name, url, **settings):
        settings |= {"model": name, "xai_api_base" if vendor == "xai" else "base_url": url}
        if vendor == "ollama":
            return ChatOllama(**settings)
        classes = {"anthropic": ChatAnthropic, "gemini": ChatGoogleGenerativeAI, "xai": ChatXAI, "groq": ChatGroq}
        return classes.get(vendor, ChatOpenAI)(api_key=KEY, max_retries=0, **settings)

    async def ask(self, model, way="agent", tools=(), history=(), **options):
        messages = [*history, ("user", QUESTION)]
        if "agent" in way:
            agent = create_agent(
                model,
                [t if isinstance(t, BaseTool) else tool(t) for t in tools],
                middleware=[self.package.WebSearchMiddleware(**options)],
            )
            if way == "agent":
                events = list(agent.stream({"messages": messages}, stream_mode=["custom", "values"]))
            else:
                modes = ["custom", "values", "messages"]
                events = [event async for event in agent.astream({"messages": messages}, stream_mode=modes)]
            messages = [state for mode, state in events if mode == "values"][-1]["messages"]
            announced = [event["query"] for mode, event in events if mode == "custom"]
            return Outcome(self.package.search_report(messages), announced, messages, messages[-1])
        model = self.package.with_web_search(model, **options)
        model = model.bind_tools(tools) if tools else model
        if "stream" in way:
            chunks = [*model.stream(messages)] if way == "stream" else [c async for c in model.astream(messages)]
            reply = sum(chunks[1:], chunks[0])
        else:
            reply = model.invoke(messages) if way == "call" else await model.ainvoke(messages)
        announced = reply.response_metadata.get("searching") if "stream" in way else None
        return Outcome(self.package.search_report(reply), announced, [*messages, reply], reply)


class LlamaIndex(Framework):
    package = llamaindex_websearch

    def toolkit(self, *search, **options):
        return self.package.WebSearchToolSpec(*search, **options).to_tool_list()

    def build(self, vendor, name, url, **settings):
        if vendor == "ollama":
            return Ollama(model=name, base_url=url, **settings)
        settings |= {"model": name, "api_key": KEY, "max_retries": 0}
        if vendor == "anthropic":
            return Anthropic(base_url=url, **settings)
        if vendor == "gemini":
            return GoogleGenAI(http_options={"base_url": url}, max_tokens=100, context_window=100_000, **settings)
        if vendor == "openai":
            return OpenAIResponses(api_base=url, context_window=100_000, **settings)
        return OpenAILike(api_base=url, is_chat_model=True, **{"is_function_calling_model": True} | settings)

    async def ask(self, model, way="agent", tools=(), history=(), **options):
        if "agent" in way:
            agent = self.package.WebSearchAgent(llm=model, tools=[*tools], streaming=way != "agent", **options)
            memory = ChatMemoryBuffer.from_defaults([*history], token_limit=100_000, tokenizer_fn=str.split)
            run = agent.run(QUESTION, memory=memory)
            announced = [e.query async for e in run.stream_events() if isinstance(e, self.package.SearchEvent)]
            result = await run
            return Outcome(self.package.search_report(result), announced, memory.get_all(), result)
        llm, messages = self.package.with_web_search(model, **options), [*history, ChatMessage(QUESTION)]
        if way in ("call", "stream"):  # GoogleGenAI's sync methods start an event loop of their own
            verb = (lambda: [llm.chat(messages)]) if way == "call" else (lambda: [*llm.stream_chat(messages)])
            pieces = await asyncio.to_thread(verb)
        else:
            pieces = (
                [await llm.achat(messages)] if way == "acall" else [p async for p in await llm.astream_chat(messages)]
            )
        reply = pieces[-1]
        if "stream" in way:
            assert "".join(piece.delta for piece in pieces).endswith(reply.message.content or "")
        announced = [query for piece in pieces for query in piece.additional_kwargs.get("searching", ())]
        announced = announced if "stream" in way else None
        return Outcome(self.package.search_report(reply), announced, [*messages, reply.message], reply)
