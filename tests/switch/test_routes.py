"""Which route a model takes, and the restrictions that hold on both."""

import pytest
from google.genai import types
from langchain_anthropic import ChatAnthropic
from langchain_openai import AzureChatOpenAI, ChatOpenAI
from llama_index.llms.anthropic import Anthropic
from llama_index.llms.openai import OpenAI, OpenAIResponses

import langchain_websearch
import llamaindex_websearch
from tests.support.vendors import Say, functions, native_tool
from tests.switch.frameworks import KEY, Library, add
from websearch_core import FallbackNotConfigured, InvalidQuery, WebSearch, configure

FAMILIES = {
    "openai": (
        "gpt-4o gpt-4.1-mini gpt-5.4 gpt-6-mini gpt-10 o3 o4-mini",
        "gpt-3.5-turbo gpt-35-turbo gpt-4 gpt-4-turbo gpt-4.1-nano o1 o3-mini gpt-5-chat-latest gpt-oss-20b "
        "gpt-4o-audio-preview gpt-4o-search-preview",
    ),
    "anthropic": ("claude-haiku-4-5 claude-opus-5 claude-4-opus claude-novel-7", "claude-3-haiku-20240307 claude-2.1"),
    "gemini": (
        "gemini-2.5-flash models/gemini-3.1-pro gemini-4 gemini-flash-latest",
        "gemini-1.5-pro gemma-3-27b-it gemini-2.5-flash-preview-tts",
    ),
}


@pytest.mark.parametrize("vendor", FAMILIES)
def test_families_decide_so_that_a_new_model_needs_no_release(framework, vendor):
    for kind, names in zip(("native", "fallback"), FAMILIES[vendor], strict=True):
        for name in names.split():
            route = framework.package.route_for(framework.model(vendor, name))
            assert route.kind == kind, name
            assert name.removeprefix("models/") in route.reason


@pytest.mark.parametrize("host", ["gateway.example", "api.openai.com.evil.test", "api.openai.com@evil.test"])
def test_a_gateway_gets_the_fallback_unless_told(framework, host):
    model = framework.model("openai", host=host)

    route = framework.package.route_for(model)

    assert route.kind == "fallback"
    assert host.rpartition("@")[2] in route.reason and 'mode="native"' in route.reason
    assert framework.package.route_for(model, mode="native").kind == "native"
    assert framework.package.route_for(framework.package.with_web_search(model, mode="native")).kind == "native"


@pytest.mark.parametrize(
    ("package", "cls", "name", "variable"),
    [
        (langchain_websearch, ChatOpenAI, "gpt-5", "OPENAI_BASE_URL"),
        (langchain_websearch, ChatAnthropic, "claude-sonnet-4-5", "ANTHROPIC_BASE_URL"),
        (llamaindex_websearch, OpenAIResponses, "gpt-5", "OPENAI_API_BASE"),
        (llamaindex_websearch, Anthropic, "claude-sonnet-4-5", "ANTHROPIC_BASE_URL"),
    ],
)
def test_an_endpoint_set_in_the_environment_counts(monkeypatch, package, cls, name, variable):
    assert package.route_for(cls(model=name, api_key=KEY)).kind == "native"
    monkeypatch.setenv(variable, "https://user:hunter2@proxy.example/v1")

    route = package.route_for(cls(model=name, api_key=KEY))

    assert route.kind == "fallback"
    assert "proxy.example" in route.reason and "hunter2" not in route.reason


def test_azure_bedrock_and_chat_completions_get_the_fallback():
    azure = AzureChatOpenAI(model="gpt-5", azure_endpoint="https://a.openai.azure.com", api_key=KEY, api_version="1")
    keys = {"aws_access_key_id": "id", "aws_secret_access_key": KEY}
    bedrock = Anthropic(model="claude-sonnet-4-5", aws_region="us-east-1", **keys)

    assert langchain_websearch.route_for(azure).kind == "fallback"
    assert langchain_websearch.route_for(azure, mode="native").kind == "native"
    assert "amazonaws.com" in llamaindex_websearch.route_for(bedrock).reason
    assert "OpenAIResponses" in llamaindex_websearch.route_for(OpenAI(model="gpt-5", api_key=KEY)).reason


@pytest.mark.parametrize(
    "setting",
    [{"use_responses_api": False}, {"seed": 0}, {"stop": ["x"]}, {"reasoning_effort": "minimal"}],
    ids=str,
)
def test_a_setting_that_native_search_would_break_is_kept(langchain, setting):
    assert langchain.package.route_for(langchain.model("openai", **setting)).kind == "fallback"


def test_gemini_beside_function_tools(framework):
    route_for = framework.package.route_for

    assert route_for(framework.model("gemini", "gemini-2.5-pro"), [add]).kind == "fallback"
    assert route_for(framework.model("gemini", "gemini-3-pro"), [add]).kind == "native"


def test_gemini_on_vertex(langchain):
    model = langchain.model("gemini", "gemini-3-pro", host="aiplatform.googleapis.com", vertexai=True)

    assert langchain.package.route_for(model, exclude_domains="a.org").kind == "native"
    assert "Vertex" in langchain.package.route_for(model, [add]).reason


@pytest.mark.parametrize("way", ["call", "astream", "agent"])
async def test_with_neither_route_nothing_is_sent(framework, vendors, way):
    with pytest.raises(FallbackNotConfigured, match=r"ollama model 'smol17'.*fallback=WebSearch\(\)"):
        await framework.ask(framework.model("ollama"), way)

    assert vendors.bodies == []


async def test_a_registered_fallback_is_read_on_each_call_and_an_argument_wins(framework):
    model, first, second, given = framework.model("ollama"), Library(), Library(), Library()
    searching = framework.package.with_web_search(model)
    ask = getattr(searching, "ainvoke", None) or searching.acomplete

    for library in (first, second):
        configure(fallback=library)
        await ask("Tolls?")
    await framework.ask(model, fallback=given)

    assert [len(library.queries) for library in (first, second, given)] == [1, 1, 1]


async def test_restrictions_reach_the_vendor(framework, vendors, library):
    web = WebSearch(library, include_domains=["a.org", "b.org"], country="de", freshness="week")
    place = {"type": "approximate", "country": "DE"}

    await framework.ask(
        framework.model("anthropic"), fallback=web, include_domains="https://news.a.org/", max_searches=2
    )
    await framework.ask(framework.model("openai"), fallback=web)

    claude, gpt = map(native_tool, vendors.bodies)
    assert (claude["allowed_domains"], claude["max_uses"], claude["user_location"]) == (["news.a.org"], 2, place)
    assert (gpt["filters"], gpt["user_location"]) == ({"allowed_domains": ["a.org", "b.org"]}, place)


async def test_max_searches_counts_across_an_agents_native_steps(framework, vendors):
    step = [("add", {"a": 1, "b": 1})]
    vendors.script = [Say(searched=["a", "b"], calls=step), Say(searched=["c"], calls=step), Say("Done.")]

    outcome = await framework.ask(framework.model("anthropic"), tools=[add], max_searches=3)

    assert [(native_tool(body) or {}).get("max_uses") for body in vendors.bodies] == [3, 1, None]
    assert [search.query for search in outcome.report.searches] == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("vendor", "restriction"),
    [
        ("gemini", {"include_domains": ["library.example"]}),
        ("gemini", {"exclude_domains": ["a.org"]}),
        ("gemini", {"max_searches": 1}),
        ("openai", {"max_searches": 1}),
        ("anthropic", {"include_domains": ["library.example"], "exclude_domains": ["x.library.example"]}),
        ("anthropic", {"include_domains": ["example"]}),
    ],
    ids=str,
)
async def test_a_restriction_is_never_dropped(framework, vendors, library, vendor, restriction):
    model = framework.model(vendor)
    with pytest.raises(FallbackNotConfigured, match="cannot enforce"):
        await framework.ask(model, **restriction)
    with pytest.raises(InvalidQuery, match="cannot enforce"):
        await framework.ask(model, mode="native", **restriction)

    await framework.ask(model, fallback=library, **restriction)

    assert not any(map(native_tool, vendors.bodies))
    (query,) = library.queries
    assert list(query.include_domains) == restriction.get("include_domains", [])
    assert list(query.exclude_domains) == restriction.get("exclude_domains", [])


@pytest.mark.parametrize("vendor", ["openai", "anthropic", "gemini"])
async def test_a_private_backend_or_a_hook_is_never_bypassed(framework, vendors, vendor):
    sent = []
    for options in ({"fallback": Library(private=True)}, {"fallback": WebSearch(Library(), on_send=sent.append)}):
        assert (await framework.ask(framework.model(vendor), **options)).report.route == "fallback"

    assert not any(map(native_tool, vendors.bodies))
    assert sent == ["library"]


async def test_a_users_own_web_search_tool_is_kept_and_they_are_told(framework, vendors):
    def web_search(query: str) -> str:
        """Look it up."""
        return "from my own tool"

    with pytest.warns(UserWarning, match="none natively"):
        await framework.ask(framework.model("anthropic"), tools=[web_search])
    narrow, private = WebSearch(Library(), include_domains="a.org"), Library(private=True)
    for restriction in ({"include_domains": "a.org"}, {"max_searches": 1}, {"fallback": narrow}, {"fallback": private}):
        with pytest.raises(InvalidQuery, match="would bypass"):
            await framework.ask(framework.model("anthropic"), tools=[web_search], **restriction)
    assert framework.package.route_for(framework.model("anthropic"), [web_search]).kind == "fallback"

    assert functions(vendors.bodies[0]) == ["web_search"]
    assert "from my own tool" in str(vendors.bodies[1])


async def test_forcing_native_search_past_a_private_backend_or_a_hook_is_an_error(framework, vendors):
    model = framework.model("anthropic")
    with pytest.raises(InvalidQuery, match=r'mode="native".*on_send'):
        await framework.ask(model, "acall", mode="native", fallback=WebSearch(Library(), on_send=print))
    configure(fallback=Library(private=True))
    with pytest.raises(InvalidQuery, match=r'mode="native".*private backend'):
        await framework.ask(model, mode="native")

    assert vendors.bodies == []


@pytest.mark.parametrize("name", ["sonar-pro", "gpt-4o-search-preview", "groq/compound", "openai/gpt-5:online"])
async def test_a_model_that_always_searches_is_refused_a_private_question(framework, vendors, library, name):
    model = framework.model("chat", name)
    for options in ({"fallback": Library(private=True)}, {"fallback": library, "exclude_domains": "a.org"}):
        with pytest.raises(InvalidQuery, match="always searches"):
            await framework.ask(model, "acall", **options)

    assert vendors.bodies == []


async def test_a_search_already_on_the_model_cannot_slip_past_the_switch(langchain, llamaindex, vendors, library):
    spec, google = {"type": "web_search"}, types.Tool(google_search=types.GoogleSearch())
    models = [
        (langchain, langchain.model("openai").bind_tools([spec])),
        (langchain, langchain.model("openai", model_kwargs={"tools": [spec]})),
        (langchain, langchain.model("chat", extra_body={"plugins": [{"id": "web"}]})),
        (langchain, langchain.model("chat").bind(web_search_options={})),
        (langchain, langchain.model("gemini").bind_tools([google])),
        (llamaindex, llamaindex.model("openai", built_in_tools=[spec])),
        (llamaindex, llamaindex.model("openai", additional_kwargs={"tools": [spec]})),
        (llamaindex, llamaindex.model("gemini", built_in_tool=google)),
        *((f, f.package.with_web_search(f.model("openai"), library)) for f in (langchain, llamaindex)),
    ]
    for framework, model in models:
        rebound = "tools" in getattr(model, "kwargs", ())  # an agent replaces the tools bound to its model
        for way in ["acall"] + ["agent"] * (not rebound):
            with pytest.raises(InvalidQuery, match="already has"):
                await framework.ask(model, way, fallback=Library(private=True))

    assert vendors.bodies == []


def test_claude_on_bedrock_is_known_by_its_class_whatever_its_client_says():
    class ChatAnthropicBedrock(ChatAnthropic):
        @property
        def _llm_type(self):
            return "anthropic-bedrock-chat"

    route = langchain_websearch.route_for(ChatAnthropicBedrock(model="claude-sonnet-4-5", api_key=KEY))

    assert route.kind == "fallback" and "Bedrock" in route.reason


def test_route_for_counts_tools_bound_to_a_searching_model(langchain, library):
    model = langchain.package.with_web_search(langchain.model("gemini"), library)

    assert [langchain.package.route_for(m).kind for m in (model, model.bind_tools([add]))] == ["native", "fallback"]


def test_mistakes_in_the_keywords_name_the_fix(framework):
    model, wrap = framework.model("ollama"), framework.package.with_web_search
    with pytest.raises(InvalidQuery, match="Did you mean 'native'"):
        wrap(model, mode="nativ")
    with pytest.raises(TypeError, match="Did you mean 'include_domains'"):
        wrap(model, include_domain="a.org")
    with pytest.raises(InvalidQuery, match="max_searches must be"):
        wrap(model, max_searches=0)
    with pytest.raises(InvalidQuery, match="No built-in web search"):
        framework.package.route_for(model, mode="native")


def test_private_attributes_are_where_the_switch_reads_them(framework):
    """If this fails, a release of the framework moved one: see the adapter's switch/private.py."""
    vendors = ["openai", "anthropic", "gemini"] + ["xai", "groq"] * (framework.package is langchain_websearch)
    for vendor in vendors:
        route = framework.package.route_for(framework.model(vendor))
        assert route.kind == "native", route.reason


async def test_without_them_the_route_is_the_fallback(langchain, llamaindex, library):
    gpt, gemini = langchain.model("openai"), llamaindex.model("gemini")
    gpt.root_client = gpt.root_async_client = None
    gemini._client = None

    assert "could not be read" in llamaindex.package.route_for(gemini).reason
    assert "could not be read" in langchain.package.route_for(gpt).reason
