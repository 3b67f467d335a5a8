import copy
import pickle

import pytest
from llama_index.core.agent.workflow import FunctionAgent, ReActAgent, ToolCallResult
from llama_index.core.instrumentation import get_dispatcher
from llama_index.core.instrumentation.span_handlers import SimpleSpanHandler
from llama_index.core.llms import MockLLM
from llama_index.core.query_engine import CitationQueryEngine, RetrieverQueryEngine
from llama_index.llms.ollama import Ollama

from llamaindex_websearch import ProgressEvent, WebSearchRetriever, WebSearchToolSpec, web_search_tool
from tests.support.backends import Scripted
from tests.support.server import Reply
from websearch_core import AllProvidersFailed, SearchResult, WebSearch


@pytest.fixture
def llm_saying(serve):
    def make(*messages):
        server = serve([Reply({"message": {"role": "assistant", "content": ""} | m, "done": True}) for m in messages])
        return Ollama("scripted", base_url=server.url, context_window=4096), server

    return make


def calls(name, **arguments):
    return {"tool_calls": [{"function": {"name": name, "arguments": arguments}}]}


async def events_and_result(agent):
    run = agent.run("What are the canal tolls?")
    return [event async for event in run.stream_events()], await run


@pytest.mark.parametrize("kind", [FunctionAgent, ReActAgent])
@pytest.mark.parametrize("down", [False, True])
async def test_an_agent_reads_the_results_or_the_error_and_goes_on(llm_saying, kind, down):
    react = 'Thought: I need to search.\nAction: web_search\nAction Input: {"q": "canal tolls"}'
    first = calls("web_search", q="canal tolls") if kind is FunctionAgent else {"content": react}
    llm, server = llm_saying(first, {"content": "Thought: I can answer.\nAnswer: Done."})
    tool = web_search_tool(Scripted(answer=OSError("down") if down else None))

    events, result = await events_and_result(kind(llm=llm, tools=[tool], streaming=False))

    assert str(result).endswith("Done.")
    assert [event.tool_output.is_error for event in events if isinstance(event, ToolCallResult)] == [down]
    assert ("unavailable" if down else "Fact 0 on canal tolls.") in server.requests[1].json["messages"][-1]["content"]


async def test_research_reports_progress_to_the_agents_stream(llm_saying):
    llm, _ = llm_saying(calls("research_aggregate", topic="canal tolls"), {"content": "Done."})
    tools = WebSearchToolSpec(Scripted(), read_pages=False).to_tool_list()
    events, _ = await events_and_result(FunctionAgent(llm=llm, tools=tools, streaming=False))
    assert any("canal tolls" in event.message for event in events if isinstance(event, ProgressEvent))


async def test_query_engines_answer_from_the_results():
    retriever, echo = WebSearchRetriever(Scripted(), similarity_top_k=2), MockLLM()
    for engine in (RetrieverQueryEngine.from_args(retriever, llm=echo), CitationQueryEngine(retriever, llm=echo)):
        for response in (engine.query("tolls"), await engine.aquery("tolls")):
            assert "Fact 1 on tolls." in str(response)
            assert "confidence" not in str(response)
            first, second = response.source_nodes
            assert first.metadata["url"] == "https://scripted.example/0"
            assert first.score > second.score > 0


def test_the_retriever_survives_copying_and_a_failure_raises():
    retriever = WebSearchRetriever(Scripted())
    assert len(copy.deepcopy(retriever).retrieve("tolls")) == 5
    assert len(pickle.loads(pickle.dumps(retriever)).retrieve("tolls")) == 5
    with pytest.raises(AllProvidersFailed):
        WebSearchRetriever(Scripted(answer=OSError("down"))).retrieve("tolls")


def test_the_retriever_reads_pages_when_asked(serve):
    page = serve(Reply("The canal toll is nine coins.", content_type="text/plain"))
    web = WebSearch(Scripted(answer=[SearchResult("Tolls", page.url, ["A teaser."])]), allow_private_urls=True)
    assert "nine coins" in WebSearchRetriever(web, read_pages=True).retrieve("canal toll")[0].text


def test_the_spec_gives_the_tools_asked_for():
    tools = WebSearchToolSpec(Scripted()).to_tool_list(["fact_check"])
    assert [tool.metadata.name for tool in tools] == ["fact_check"]


async def test_what_a_backend_runs_nests_under_the_search(monkeypatch):
    dispatcher, spans = get_dispatcher(), SimpleSpanHandler()
    monkeypatch.setattr(dispatcher, "span_handlers", [spans])

    class Nested:
        name = "nested"

        @dispatcher.span
        def search(self, query):
            return [SearchResult("A", "https://a.example/")]

    tool, retriever = web_search_tool(Nested()), WebSearchRetriever(Nested())
    tool.call("tolls"), await tool.acall("tolls"), retriever.retrieve("tolls"), await retriever.aretrieve("tolls")
    parents = [span.parent_id.split("-")[0] for span in spans.completed_spans if "Nested.search" in span.id_]
    assert [parent.split(".")[1].lstrip("_") for parent in parents] == ["call", "acall", "retrieve", "aretrieve"]
