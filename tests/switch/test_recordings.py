"""Replies that the vendors' real APIs gave."""

import pytest
from llama_index.core.llms import ChatMessage

from tests.support.server import Reply
from tests.support.shared import shared_file
from tests.support.vendors import Say
from tests.switch.frameworks import LangChain

# Searches, then citations. Gemini lists an empty query beside the real one, which is not a search.
RECORDINGS = {
    "openai-search.json": (6, 3),
    "openai-search.sse": (2, 1),
    "openai-sources.sse": (1, 0),
    "anthropic-search.json": (1, 9),
    "anthropic-search.sse": (2, 9),
    "anthropic-dynamic-filtering.json": (0, 0),
    "anthropic-pause-turn.json": (11, 0),
    "gemini-search.json": (1, 6),
    "gemini-search.sse": (1, 9),
    "gemini-3-search-with-function-call.json": (1, 0),
    "gemini-3-answer-after-function-call.json": (1, 1),
    "gemini-3-server-tool-parts.sse": (1, 4),
    "xai-search.json": (1, 5),
    "xai-search.sse": (1, 5),
    "groq-search.json": (1, 0),
    "groq-search.sse": (1, 0),
}
pytestmark = pytest.mark.filterwarnings("ignore:Pydantic serializer", "ignore:Received unexpected")


def recording(name):
    kind = "text/event-stream" if name.endswith("sse") else "application/json"
    return Reply(shared_file(f"recordings/native/{name}").read_bytes(), content_type=kind)


def check(report, name):
    assert (len(report.searches), len(report.citations)) == RECORDINGS[name]
    assert all(search.query for search in report.searches)
    for citation in report.citations:
        if name.startswith("xai"):
            assert citation.start is None
        else:
            cited = report.text[citation.start : citation.end]
            assert citation.url in cited if name.startswith("openai") else cited.strip()
            assert not name.startswith("gemini") or (cited == cited.strip() and cited[-1] in ".}")


def model_for(framework, name):
    vendor = name.partition("-")[0]
    if isinstance(framework, LangChain) or vendor not in ("xai", "groq"):
        return framework.model(vendor)
    return framework.model("openai" if vendor == "xai" else "chat")


@pytest.mark.parametrize("in_agent", [False, True])
@pytest.mark.parametrize("name", RECORDINGS)
async def test_through_the_switch(framework, vendors, library, name, in_agent):
    vendors.script = [recording(name), Say("Done.")]
    way = ["acall", "astream", "agent", "streaming agent"][name.endswith("sse") + 2 * in_agent]

    outcome = await framework.ask(model_for(framework, name), way, fallback=library)

    check(outcome.report, name)
    assert outcome.report.unsupported == []
    if outcome.report.route == "native":
        assert outcome.announced in (None, list(dict.fromkeys(search.query for search in outcome.report.searches)))


@pytest.mark.parametrize("version", ["v0", "v1"])
@pytest.mark.parametrize("name", RECORDINGS)
def test_from_a_bare_langchain_model(langchain, vendors, name, version):
    vendors.script = [recording(name)]
    vendor = name.partition("-")[0]
    model = langchain.model(vendor, **({"output_version": version} if version == "v1" else {}))
    tools = {"openai": {"type": "web_search"}, "anthropic": {"type": "web_search_20250305", "name": "web_search"}}
    if tool := tools.get(vendor.replace("xai", "openai")):
        model = model.bind_tools([tool])

    reply = [*model.stream("?")] if name.endswith("sse") else model.invoke("?")

    check(langchain.package.search_report(reply), name)


@pytest.mark.parametrize("name", [name for name in RECORDINGS if name != "anthropic-search.sse"])
def test_from_a_bare_llamaindex_llm(llamaindex, vendors, name):
    vendors.script, llm = [recording(name)], model_for(llamaindex, name)

    reply = (llm.stream_chat if name.endswith("sse") else llm.chat)([ChatMessage("?")])

    check(llamaindex.package.search_report(reply), name)


def test_a_bare_llamaindex_stream_of_claude_keeps_the_counts_but_not_the_queries(llamaindex, vendors):
    vendors.script = [recording("anthropic-search.sse")]

    *_, last = llamaindex.model("anthropic").stream_chat([ChatMessage("?")])

    report = llamaindex.package.search_report(last)
    assert ([search.query for search in report.searches], len(report.citations)) == (["", ""], 9)


@pytest.mark.parametrize("switched", [False, True])
@pytest.mark.parametrize("name", ["openrouter-search.json", "openrouter-search.sse"])
def test_openrouter_gives_what_each_framework_passes_on(langchain, llamaindex, vendors, library, name, switched):
    vendors.script, streamed = [recording(name)], name.endswith("sse")
    model, llm, asked = langchain.model("chat"), llamaindex.model("chat"), [ChatMessage("?")]
    if switched:
        model, llm = langchain.package.with_web_search(model, library), llamaindex.package.with_web_search(llm, library)

    kept = llamaindex.package.search_report(llm.stream_chat(asked) if streamed else llm.chat(asked))
    lost = langchain.package.search_report([*model.stream("?")] if streamed else model.invoke("?"))

    assert kept.text == lost.text != ""
    assert ([search.query for search in kept.searches], len(kept.citations)) == ([""], 5)
    assert (len(lost.searches), lost.citations) == (0 if streamed else 1, [])
