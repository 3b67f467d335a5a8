"""LangChain's wrappers, middleware, structured output and checkpoints."""

import copy
import json
import pickle

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import ModelFallbackMiddleware, wrap_model_call
from langchain.agents.structured_output import ProviderStrategy, ToolStrategy
from langchain.chat_models import init_chat_model
from langchain_anthropic.middleware import AnthropicPromptCachingMiddleware
from langchain_core.callbacks import UsageMetadataCallbackHandler
from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import ToolMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BaseModel

from langchain_websearch import WebSearchMiddleware, WebSearchToolkit, search_report, with_web_search
from tests.support import backends
from tests.support.server import Reply
from tests.support.vendors import CLAIM, QUERY, Say, functions, native_tool, search, sensible
from tests.switch.frameworks import KEY, QUESTION, Library, add
from websearch_core import FallbackNotConfigured, WebSearch

ASKED = {"messages": [("user", QUESTION)]}


class Toll(BaseModel):
    """The change in tolls."""

    percent: int


def claude_is_down(body):
    return Reply({"error": {"message": "overloaded"}}, 529) if "claude" in body.get("model", "") else sensible(body)


@pytest.mark.parametrize("second", ["openai", "ollama"])
@pytest.mark.parametrize("how", ["with_fallbacks", "ours first", "ours last", "no agent"])
async def test_each_model_of_a_chain_takes_its_own_route(langchain, vendors, library, how, second):
    claude, spare = langchain.model("anthropic"), langchain.model(second)
    earlier = (await langchain.ask(claude)).history
    vendors.script, asked = [claude_is_down], [*earlier, ("user", "And now?")]
    middleware = [WebSearchMiddleware(fallback=library), ModelFallbackMiddleware(spare)]

    if how == "no agent":
        result = with_web_search(claude.with_fallbacks([spare]), library).invoke(asked)
    elif how == "with_fallbacks":
        result = create_agent(claude.with_fallbacks([spare]), middleware=middleware[:1]).invoke({"messages": asked})
    else:
        ordered = middleware if how == "ours first" else middleware[::-1]
        result = await create_agent(claude, middleware=ordered).ainvoke({"messages": asked})

    assert native_tool(vendors.bodies[1])["type"] == "web_search_20250305"
    last, report = vendors.bodies[-1], search_report(result)
    assert (native_tool(last), functions(last)) == (
        ({"type": "web_search"}, []) if second == "openai" else (None, ["web_search"])
    )
    assert (report.route, len(report.citations)) == ("native" if second == "openai" else "fallback", 1)


def test_a_spare_model_with_no_search_is_found_before_it_is_needed(langchain, vendors):
    with pytest.raises(FallbackNotConfigured):
        with_web_search(langchain.model("openai").with_fallbacks([langchain.model("ollama")])).invoke("?")
    assert vendors.bodies == []


def test_a_chain_in_place_of_a_model_is_refused_with_the_fix(langchain, vendors, library):
    with pytest.raises(TypeError, match="Add search first"):
        with_web_search(langchain.model("openai").with_structured_output(Toll), library).invoke("?")
    assert vendors.bodies == []


def test_a_configurable_model_is_routed_for_each_run(port, library):
    url = f"http://api.openai.com:{port}"
    model = init_chat_model("openai:gpt-5", configurable_fields=["model"], base_url=url, api_key=KEY)
    agent = create_agent(model, middleware=[WebSearchMiddleware(library)])
    old = {"configurable": {"model": "openai:gpt-4"}}

    answers = [agent.invoke(ASKED), agent.invoke(ASKED, old), with_web_search(model, library).invoke("?", old)]

    assert [search_report(answer).route for answer in answers] == ["native", "fallback", "fallback"]


def test_bound_arguments_tools_and_retries_are_kept(langchain, vendors):
    model = langchain.model("openai", include=["reasoning.encrypted_content"])
    vendors.script = [Reply({"error": {"message": "busy"}}, 500), sensible]
    wrapped = model.bind_tools([add], max_output_tokens=77).with_retry(wait_exponential_jitter=False)

    with_web_search(wrapped).invoke("?")

    _, body = vendors.bodies
    assert (functions(body), native_tool(body), body["max_output_tokens"]) == (["add"], {"type": "web_search"}, 77)
    assert body["include"] == ["reasoning.encrypted_content", "web_search_call.action.sources"]


@pytest.mark.parametrize(
    ("vendor", "name", "native"),
    [("anthropic", None, True), ("gemini", None, False), ("gemini", "gemini-3-pro", False)],
)
def test_structured_outputs_hidden_tool_counts(langchain, vendors, library, vendor, name, native):
    vendors.script = [sensible] * (not native) + [Say(searched=[QUERY] * native, calls=[("Toll", {"percent": 12})])]
    middleware = [WebSearchMiddleware(library)]
    agent = create_agent(langchain.model(vendor, name), middleware=middleware, response_format=ToolStrategy(Toll))

    result = agent.invoke(ASKED)

    assert result["structured_response"] == Toll(percent=12)
    assert bool(native_tool(vendors.bodies[0])) == native
    assert [search.query for search in search_report(result).searches] == [QUERY]


@pytest.mark.parametrize("vendor", ["openai", "anthropic"])
def test_a_vendors_structured_output_goes_with_its_search(langchain, vendors, vendor):
    vendors.script = [Say('{"percent": 12}', searched=[QUERY])]
    agent = create_agent(
        langchain.model(vendor), middleware=[WebSearchMiddleware()], response_format=ProviderStrategy(Toll)
    )

    assert agent.invoke(ASKED)["structured_response"] == Toll(percent=12)
    assert native_tool(vendors.bodies[0]) and "percent" in json.dumps(vendors.bodies[0])


def test_other_middleware_sees_the_model_and_can_take_search_away(langchain, vendors):
    no_tools = wrap_model_call(lambda request, handler: handler(request.override(tools=[])), name="NoTools")
    caching = AnthropicPromptCachingMiddleware(unsupported_model_behavior="raise")

    for other in (caching, no_tools):
        create_agent(langchain.model("anthropic"), middleware=[WebSearchMiddleware(), other]).invoke(ASKED)

    assert [bool(native_tool(body)) for body in vendors.bodies] == [True, False]
    assert "cache_control" in json.dumps(vendors.bodies[0])


def test_a_checkpoint_holds_the_report_and_no_key(langchain, vendors, standin):
    saver, thread = InMemorySaver(), {"configurable": {"thread_id": "1"}}
    middleware = [WebSearchMiddleware(WebSearch(backends.tavily(standin)))]

    for vendor in ("ollama", "anthropic", "chat"):
        agent = create_agent(langchain.model(vendor), middleware=middleware, checkpointer=saver)
        result = agent.invoke(ASKED, thread)

    restored = agent.get_state(thread).values["messages"]
    assert search_report(restored) == search_report(restored[-1]) == search_report(result)
    assert search_report(restored).citations
    saved = repr((saver.storage, saver.writes, saver.blobs))
    assert QUERY in saved and KEY not in saved and backends.KEY not in saved


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_copies_can_search(clone):
    model = FakeListChatModel(responses=["Tolls rose."])
    searching, middleware = with_web_search(model, Library()), WebSearchMiddleware(Library())

    for _ in ("before use", "after use"):
        for one, other in ((clone(searching), clone(middleware)), (searching, middleware)):
            assert search_report(one.invoke(QUESTION)).sources
            assert search_report(create_agent(model, middleware=[other]).invoke(ASKED)).sources


@pytest.mark.parametrize("way", ["call", "stream"])
async def test_a_local_model_replies_in_the_shape_of_native_search(langchain, library, way):
    reply = (await langchain.ask(langchain.model("ollama"), way, fallback=library)).reply

    call, result, text = reply.content_blocks
    assert (call["type"], call["name"], call["args"]) == ("server_tool_call", "web_search", {"query": QUERY})
    assert (result["type"], result["tool_call_id"], result["status"]) == ("server_tool_result", call["id"], "success")
    (note,) = text["annotations"]
    assert note["type"] == "citation" and note["url"] == result["output"][0]["url"] == library.url(QUERY)
    assert text["text"][note["start_index"] : note["end_index"]] == f"[{result['output'][0]['id']}]"
    assert reply.tool_calls == [] and reply.usage_metadata["total_tokens"] == 30


async def test_it_works_in_a_chain_and_each_request_is_counted_once(langchain, library):
    prompt, usage = ChatPromptTemplate([("system", "Be brief."), ("user", "{q}")]), UsageMetadataCallbackHandler()
    chain = prompt | with_web_search(langchain.model("ollama"), library) | StrOutputParser()

    events = [event async for event in chain.astream_events({"q": "?"}, {"callbacks": [usage]})]

    assert CLAIM in events[-1]["data"]["output"]
    assert [event["name"] for event in events if event["event"] == "on_tool_start"] == ["web_search"]
    assert usage.usage_metadata["smol17"]["total_tokens"] == 30


@pytest.mark.parametrize("way", ["call", "stream"])
async def test_results_outlive_a_call_to_the_users_tool(langchain, vendors, library, way):
    vendors.script = [Say(calls=[*search(QUERY).calls, ("add", {"a": 1, "b": 2})]), Say("Up 12%.")]
    model = langchain.model("chat")
    first = await langchain.ask(model, way, tools=[add], fallback=library)
    (call,) = first.reply.tool_calls

    messages = [*first.history, ToolMessage("3", tool_call_id=call["id"])]
    report = search_report(with_web_search(model, library).bind_tools([add]).invoke(messages))

    assert call["name"] == "add" and library.snippet in json.dumps(vendors.bodies[1])
    assert (len(report.searches), report.unsupported_numbers) == (1, [])


def test_the_toolkits_other_tools_supply_sources(langchain, vendors, library):
    url = library.url("tolls rose")
    vendors.script = [Say(calls=[("research_aggregate", {"topic": "tolls rose"})]), Say(f"See {url}")]
    tools = WebSearchToolkit(library).get_tools()

    result = create_agent(langchain.model("openai"), tools, middleware=[WebSearchMiddleware()]).invoke(ASKED)

    assert [citation.url for citation in search_report(result).citations] == [url]


@pytest.mark.parametrize("vendor", ["anthropic", "gemini", "ollama"])
def test_a_searching_model_serves_a_plain_agent_and_structured_output(langchain, vendors, library, vendor):
    model = with_web_search(langchain.model(vendor), library)
    searching = [search(QUERY)] * (vendor != "anthropic")
    sums, toll = Say(calls=[("add", {"a": 20, "b": 22})]), Say(calls=[("Toll", {"percent": 12})])
    vendors.script = [*searching, sums, Say("Done."), *searching, toll]

    result = create_agent(model, [add]).invoke(ASKED)

    assert [message.text for message in result["messages"][-2:]] == ["42", "Done."]
    assert model.with_structured_output(Toll).invoke(QUESTION) == Toll(percent=12)
