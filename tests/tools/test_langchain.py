import json
import pickle
from typing import Any

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import ToolRetryMiddleware
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.load import dumps
from langchain_core.messages import AIMessage
from langchain_core.runnables import ConfigurableField, RunnableLambda
from langchain_core.tracers.run_collector import RunCollectorCallbackHandler
from langchain_tests.integration_tests import RetrieversIntegrationTests, ToolsIntegrationTests
from langchain_tests.unit_tests import ToolsUnitTests
from langgraph.checkpoint.memory import InMemorySaver

from langchain_websearch import WebSearchRetriever, WebSearchTool, WebSearchToolkit
from tests.support.backends import KEY, Scripted, tavily
from tests.support.server import Reply
from websearch_core import AllProvidersFailed, Misconfigured, SearchResult, WebSearch


class OnTheStandIn:
    @pytest.fixture(autouse=True)
    def _search(self, standin):
        self.params = {"search": tavily(standin)}


class StandardTool(OnTheStandIn):
    tool_constructor = WebSearchTool
    tool_constructor_params = property(lambda self: self.params)
    tool_invoke_params_example = property(lambda self: {"query": "canal tolls"})


class TestToolUnit(StandardTool, ToolsUnitTests):
    pass


class TestToolIntegration(StandardTool, ToolsIntegrationTests):
    pass


class TestRetriever(OnTheStandIn, RetrieversIntegrationTests):
    retriever_constructor = WebSearchRetriever
    retriever_constructor_params = property(lambda self: self.params)
    retriever_query_example = "canal tolls"


class Model(GenericFakeChatModel):
    def bind_tools(self, tools, **kwargs: Any):
        return self


def agent_calling(tools, name, arguments, **options):
    replies = [AIMessage("", tool_calls=[{"id": "1", "name": name, "args": arguments}]), AIMessage("Done.")]
    return create_agent(Model(messages=iter(replies), disable_streaming=True), tools, **options)


QUESTION = {"messages": [("user", "What are the canal tolls?")]}


def test_a_failed_search_does_not_end_the_run():
    tool = WebSearchTool(Scripted(answer=OSError("down")))
    messages = agent_calling([tool], "web_search", {"query": "tolls"}).invoke(QUESTION)["messages"]
    assert (messages[2].status, messages[3].text) == ("error", "Done.")


def test_retry_middleware_sees_the_error_when_it_is_not_handled():
    backend = Scripted(answer=Misconfigured("scripted", "no"), private=True)
    tool = WebSearchTool(backend, handle_tool_error=False)
    with pytest.raises(AllProvidersFailed):
        tool.invoke("tolls")
    retry = ToolRetryMiddleware(max_retries=2, initial_delay=0, retry_on=(AllProvidersFailed,))
    agent_calling([tool], "web_search", {"query": "tolls"}, middleware=[retry]).invoke(QUESTION)
    assert len(backend.queries) == 4


def test_checkpoints_traces_and_serialisation_hold_no_key(standin):
    tool, retriever, saver = WebSearchTool(tavily(standin)), WebSearchRetriever(tavily(standin)), InMemorySaver()
    agent = agent_calling([tool], "web_search", {"query": "tolls"}, checkpointer=saver)
    traces = RunCollectorCallbackHandler()
    config = {"configurable": {"thread_id": "1"}, "callbacks": [traces]}
    agent.invoke(QUESTION, config)
    assert agent.get_state(config).values["messages"][2].artifact["results"]
    saved = [dumps(tool), dumps(retriever), tool.model_dump(), retriever.model_dump(), saver.blobs, traces.traced_runs]
    assert KEY not in str(saved)


@pytest.mark.parametrize("make", [WebSearchTool, WebSearchRetriever])
async def test_what_a_backend_runs_nests_under_the_search(make):
    class Nested:
        name = "nested"

        def search(self, query):
            return RunnableLambda(lambda text: [SearchResult(text, "https://a.example/")], name="inner").invoke("x")

    traces, runnable = RunCollectorCallbackHandler(), make(Nested())
    outer = RunnableLambda(runnable.invoke, runnable.ainvoke, name="outer")
    outer.invoke("tolls", {"callbacks": [traces]})
    await outer.ainvoke("tolls", {"callbacks": [traces]})
    nested = [[run.name for run in top.child_runs[0].child_runs] for top in traces.traced_runs]
    assert nested == [["inner"], ["inner"]]


async def test_research_reports_progress_to_both_kinds_of_stream():
    def agent():
        tools = WebSearchToolkit(Scripted(), read_pages=False).get_tools()
        return agent_calling(tools, "research_aggregate", {"topic": "canal tolls"})

    custom = list(agent().stream(QUESTION, stream_mode="custom"))
    events = [event async for event in agent().astream_events(QUESTION) if event["event"] == "on_custom_event"]
    assert any("canal tolls" in chunk["message"] for chunk in custom)
    assert {event["name"] for event in events} == {"web_search_progress"}


def test_documents_carry_flat_metadata_and_a_failure_raises():
    backend = Scripted()
    retriever = pickle.loads(pickle.dumps(WebSearchRetriever(backend, k=2)))
    first, _ = retriever.invoke("tolls")
    assert (first.page_content, first.metadata["source"]) == ("Fact 0 on tolls.", "https://scripted.example/0")
    assert first.metadata == json.loads(json.dumps(first.metadata))
    with pytest.raises(AllProvidersFailed):
        WebSearchRetriever(Scripted(answer=OSError("down"))).invoke("tolls")


def test_a_call_cannot_widen_the_retrievers_domains():
    backend = Scripted()
    WebSearchRetriever(backend, exclude_domains="a.example").invoke("tolls", exclude_domains="b.example")
    assert backend.queries[0].exclude_domains == ("a.example", "b.example")


def test_the_retriever_reads_pages_when_asked(serve):
    page = serve(Reply("The canal toll is nine coins.", content_type="text/plain"))
    web = WebSearch(Scripted(answer=[SearchResult("Tolls", page.url, ["A teaser."])]), allow_private_urls=True)
    assert "nine coins" in WebSearchRetriever(web, read_pages=True).invoke("canal toll")[0].page_content


def test_a_call_cannot_switch_the_retrievers_hook_off():
    heard = []
    retriever = WebSearchRetriever(Scripted(private=True), on_send=heard.append)
    retriever.invoke("tolls", on_send=None)
    assert len(retriever.invoke("tolls", on_send=lambda name: heard.append("call"), max_results=2)) == 2
    assert heard == ["scripted", "scripted", "call"]


@pytest.mark.parametrize(("make", "field", "value"), [(WebSearchRetriever, "k", 2), (WebSearchTool, "name", "find")])
def test_a_configured_copy_keeps_its_search(make, field, value):
    private = Scripted(private=True)
    configurable = make(private).configurable_fields(**{field: ConfigurableField(id=field)})
    configurable.invoke("the merger", {"configurable": {field: value}})
    assert private.texts == ["the merger"]
