import asyncio
import json
import socket
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.messages import AIMessage

from langchain_websearch import WebSearchToolkit, search_report
from tests.research.evidence import AGAINST, FOR, page, serving
from tests.support.backends import Scripted, tavily, tavily_body
from tests.support.server import Reply
from websearch_core import AllProvidersFailed, InvalidQuery, RateLimit, SearchResult, Unavailable, WebSearch
from websearch_core.packing import estimate_tokens
from websearch_core.research import BUDGETS

QUERIES = [f"angle {n}" for n in range(12)]


@pytest.mark.parametrize("depth", BUDGETS)
def test_depth_is_a_budget_of_searches_and_pages(depth, serve):
    site = serve(lambda request: Reply(f"The whole text of {request.path}.", content_type="text/plain"))
    backend = Scripted(answer=lambda q: [SearchResult("t", f"{site.url}/{q.text[6:]}-{n}", ["s"]) for n in range(2)])

    brief = WebSearch(backend, allow_private_urls=True).research("canals", depth=depth.upper(), queries=QUERIES)

    searches, pages = BUDGETS[depth]
    assert brief.queries == backend.texts == QUERIES[:searches]
    assert len(site.requests) == brief.pages_read == pages
    assert sum("whole text" in result.snippets[0] for result in brief.results) == pages
    assert "Not run" in brief.note


@pytest.mark.parametrize(("private", "options"), [(True, {}), (False, {"read_pages": False})])
def test_pages_are_left_alone_when_private_or_unwanted(private, options, serve):
    site = serve(Reply("text"))
    backend = Scripted(answer=[SearchResult("t", site.url, ["s"])], private=private)

    brief = WebSearch(backend, allow_private_urls=True, **options).research("canals")

    assert (len(brief.results), site.requests) == (1, [])


def test_without_the_pages_extra_the_snippets_serve(monkeypatch):
    monkeypatch.setitem(sys.modules, "trafilatura", None)

    brief = WebSearch(Scripted(answer=[page(FOR)])).research("canals")

    assert brief.results[0].snippets == [FOR]
    assert ".[pages]" in brief.note


async def test_the_searches_run_side_by_side():
    together = asyncio.Barrier(3)

    class Meets:
        name = "meets"

        async def search(self, query):
            await together.wait()
            return [page(query.text, path=query.text)]

    brief = await WebSearch(Meets(), timeout=5).aresearch("canals", queries=["a", "b", "c"])

    assert (len(brief.results), brief.failed) == (3, [])


def test_searches_wait_their_turn_at_a_slow_limit(serve):
    server = serve(Reply(tavily_body("https://a.org/")))
    web = WebSearch(tavily(server, rate_limit=RateLimit(per_second=10, max_wait=0.15)), read_pages=False)

    brief = web.research("canals", queries=QUERIES[:6])

    assert (brief.failed, len(server.requests)) == ([], 6)


@pytest.mark.parametrize(
    ("topic", "texts", "phrase"),
    [
        (
            "canal tolls",
            ["Tolls rose with the water shortage.", "A water shortage cut the transits."],
            "water shortage",
        ),
        ("Kanal Gebühren", ["Wegen der Wasserknappheit teurer.", "Die Wasserknappheit hält an."], "wasserknappheit"),
        ("运河通行费", ["因为严重干旱，通行费上涨。", "严重干旱影响航运。"], "严重干旱"),
        ("пошлины канала", ["Из-за засухи дороже.", "После засухи судов меньше."], "засухи"),
    ],
)
def test_further_queries_come_from_what_the_first_results_say(topic, texts, phrase):
    brief = serving(*(page(text, f"site{n}.org", title="") for n, text in enumerate(texts))).research(topic)

    assert brief.queries[:2] == [topic, f"{topic} {phrase}"]


def test_private_text_is_never_sent_to_a_public_provider():
    inside = Scripted("inside", [page("Project Nightingale buys the canal.", "intranet")], private=True)
    outside = Scripted("outside", [page("Tolls follow the water shortage.")])

    WebSearch([inside, outside], multi=True, read_pages=False).research("canal")

    assert len(outside.texts) > 1
    assert "nightingale" not in " ".join(outside.texts).lower()


@pytest.mark.parametrize(
    "reply",
    [
        '["lock fees", "drought"]',
        'Here you go:\n```json\n{"queries": [{"query": "lock fees"}, {"query": "drought"}]}\n```',
        '1. "lock fees" (prices)\n2. **drought**\nHope this helps!',
        '<think>["no"]</think>["Canals", "lock fees", "lock fees", 7, "drought", "cut o',
        '["lock fees", "drought"]\n\nNotes:\n- I kept them short',
        "['lock fees', 'drought']",
        "Here are two:\nlock fees\ndrought\n\nI hope that helps.",
    ],
)
def test_a_model_plans_the_queries(reply):
    brief = serving(page(FOR), llm=lambda system, user: reply).research("canals")

    assert (brief.queries, brief.note) == (["canals", "lock fees", "drought"], None)


@pytest.mark.parametrize("llm", [lambda system, user: "I cannot help with that.", lambda system, user: 1 / 0])
def test_when_planning_fails_the_run_goes_on_and_says_so(llm):
    brief = serving(page(FOR)).research("canals", llm=llm)

    assert len(brief.queries) > 1
    assert "come from the first results, since the model" in brief.note


@given(st.text(), st.integers(50, 500))
def test_any_plan_and_page_stay_within_the_budgets(text, max_tokens):
    web = serving(page(text), page(FOR * 40, "b.org"), llm=lambda system, user: f'["{text}"]')

    brief = web.research("canals", depth="quick", max_tokens=max_tokens)

    assert len(brief.queries) <= 3
    assert estimate_tokens(brief.for_model()) <= max_tokens


def test_results_are_merged_folded_and_spread():
    answers = {
        "one": [page("first", path="1"), page("second", path="2"), page("third", path="3"), page(FOR, "b.org")],
        "two": [page("more", "www.a.org", "1"), page("2", path="2"), page("3", path="3"), page(FOR, "c.org")],
    }
    web = WebSearch(Scripted(answer=lambda query: answers[query.text], private=True))

    brief = web.research("canals", queries=["one", "two"])

    rows = brief.to_dict()["results"]
    assert [row["url"][8:] for row in rows] == ["a.org/1", "b.org/page", "a.org/2", "a.org/3"]
    assert (rows[0]["snippets"], rows[0]["providers"]) == (["first", "more"], ["scripted"])
    assert rows[1]["copies"] == ["https://c.org/page"]


def test_a_failed_search_is_named_beside_the_results_and_in_the_progress():
    def answer(query):
        if query.text == "bad":
            raise Unavailable("scripted", "it is down")
        return [page(AGAINST)]

    steps = []
    web = WebSearch(Scripted(answer=answer, private=True))

    brief = web.research("canals", queries=["good", "bad"], on_progress=steps.append)

    shown = json.loads(brief.for_model())
    assert [search.query for search in brief.failed] == ["bad"]
    assert "1 of 2 searches failed" in shown["note"]
    assert shown["results"][0]["snippets"] == [AGAINST]
    assert {("searched", "good"), ("failed", "bad"), ("done", None)} <= {(step.stage, step.query) for step in steps}


def test_a_run_with_nothing_says_that_there_is_no_evidence():
    shown = json.loads(serving().research("canals", queries=["a", "b"]).for_model())

    assert shown["results"] == []
    assert "No evidence was found" in shown["note"]


@pytest.mark.parametrize(("pages", "invented"), [([], ["https://a.org/page"]), ([page(FOR)], [])])
def test_links_and_numbers_that_the_run_did_not_supply_can_be_listed(pages, invented):
    tools = {tool.name: tool for tool in WebSearchToolkit(search=serving(*pages)).get_tools()}
    call = {"type": "tool_call", "id": "1", "name": "research_aggregate", "args": {"topic": "Marlow Cut"}}
    answer = AIMessage("It carried 48,210 barges, see https://a.org/page for more.")

    report = search_report([AIMessage("", tool_calls=[call]), tools[call["name"]].invoke(call), answer])

    assert (report.unsupported, report.unsupported_numbers) == (invented, ["48,210"])


def test_a_run_in_which_every_search_fails_is_an_error():
    with pytest.raises(AllProvidersFailed, match="it is down"):
        WebSearch(Scripted(answer=Unavailable("scripted", "it is down"))).research("canals", queries=["a", "b"])


async def test_an_error_from_on_send_ends_the_whole_run():
    backend, sent = Scripted(delay=60), []

    async def two_only(provider):
        sent.append(provider)
        if len(sent) > 2:
            raise PermissionError("over budget")

    with pytest.raises(PermissionError, match="over budget"):
        await WebSearch(backend).aresearch("canals", depth="comprehensive", queries=QUERIES, on_send=two_only)
    assert len(backend.queries) <= 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"depth": "quik"}, "Did you mean 'quick'"),
        ({"queries": ["q"] * 51}, "the most"),
        ({"queries": [3]}, "text"),
        ({"queries": 3}, "text"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(InvalidQuery, match=message):
        serving().research("canals", **arguments)


def test_a_private_backends_pages_are_read_on_request(serve):
    site = serve(Reply(FOR, content_type="text/plain"))

    brief = serving(SearchResult("t", site.url, ["s"]), allow_private_urls=True).research("canals", read_pages=True)

    assert (brief.pages_read, brief.results[0].snippets) == (1, [FOR])


def test_a_page_that_never_answers_is_not_given_the_whole_default_timeout(monkeypatch):
    monkeypatch.setattr("websearch_core.options.PAGE_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        found = SearchResult("t", f"http://127.0.0.1:{silent.getsockname()[1]}/", [FOR])
        web = serving(found, allow_private_urls=True, read_pages=True)

        assert "timed out after 0.1 s" in web.research("canals").note
        assert "timed out after 0.1 s" in web.fact_check(FOR).note


@pytest.mark.parametrize("verb", ["research", "fact_check"])
def test_a_pinned_provider_alone_is_asked_and_its_own_error_is_raised(verb):
    first, down = Scripted("first"), Scripted("down", Unavailable("down", "it is down"))
    run = getattr(WebSearch([first, Scripted("second", [page(FOR)]), down], read_pages=False), verb)

    assert FOR in run("Marlow Cut", provider="second").for_model()
    with pytest.raises(Unavailable, match="it is down"):
        run("Marlow Cut", provider="down")
    assert first.queries == []


def test_a_page_keeps_its_highest_confidence_among_the_searches():
    answers = {"one": [page(AGAINST, "b.org"), page(FOR)], "two": [page(FOR)]}
    web = WebSearch(Scripted(answer=lambda query: answers[query.text], private=True))

    assert web.research("canals", queries=["one", "two"]).results[0].confidence == 0.5
