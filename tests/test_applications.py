"""The two applications in examples/ print what they should, with the providers, models and sites on loopback."""

import runpy
import sys
from pathlib import Path

import pytest

from tests.support.internet import loopback_internet
from tests.support.server import Reply
from tests.support.vendors import Say, Vendors, history, native_tool, search, sensible
from websearch_core import AllProvidersFailed

EXAMPLES = Path(__file__).parents[1] / "examples"
BRIEFING = ("news_briefing.py", "--model", "openai:gpt-5-mini", "canal tolls")
PIPELINE = ("retrieval_pipeline.py", str(EXAMPLES / "handbook"))
IN_THE_FOLDER, NOT_IN_THE_FOLDER = "What toll does a narrowboat pay?", "Who won the World Cup?"


@pytest.fixture(scope="module")
def internet(tmp_path_factory):
    with loopback_internet(tmp_path_factory.mktemp("applications")) as internet:
        yield internet


@pytest.fixture
def run(internet, monkeypatch, capsys):
    """Run an example from its command line, with the model's replies scripted. Returns what it printed."""
    internet.connect(monkeypatch)
    monkeypatch.setenv("WEBSEARCH_PROVIDERS", "tavily")

    def run(name, *arguments, replies=()):
        internet.models.answer = Vendors(*replies)
        monkeypatch.setattr(sys, "argv", [name, *arguments])
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        return capsys.readouterr().out

    return run


def citing(text):
    """A reply that says `text` and cites the first result."""
    return lambda body: Say(f"{text} {sensible(body).text.split()[-1]}")


def test_the_briefing_has_a_cited_section_for_each_topic(run):
    replies = [search("canal tolls"), citing("Tolls rose 14%."), search("port strikes"), citing("Ports shut.")]
    printed = run(*BRIEFING, "port strikes", replies=replies)
    title, tolls, strikes = printed.split("\n## ")
    assert title == "# The week's news\n"
    assert tolls.startswith("canal tolls\n\nTolls rose 14%. [1]\n\nSources:\n\n1. [canal tolls")
    assert strikes.startswith("port strikes\n\nPorts shut. [1]\n\nSources:\n\n1. [port strikes")
    assert ".example/port-strikes/" in strikes
    assert "Warning" not in printed


@pytest.mark.parametrize("model", ["openai:gpt-5-mini", "anthropic:claude-sonnet-4-6"])
def test_the_briefing_asks_for_a_week_of_news_even_if_the_model_has_a_search(run, internet, serve, monkeypatch, model):
    searxng = serve(Reply({"results": [{"url": "https://news.example/a", "title": "Tolls", "content": "Up 12%."}]}))
    monkeypatch.setenv("WEBSEARCH_PROVIDERS", "searxng")
    monkeypatch.setenv("SEARXNG_URL", searxng.url)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert "1. [Tolls](https://news.example/a)" in run("news_briefing.py", "--model", model, "canal tolls")
    assert searxng.requests[0].params.items() >= {"time_range": "week", "categories": "news"}.items()
    assert not any(map(native_tool, internet.models.answer.bodies))


def test_the_briefing_searches_the_topic_for_a_model_without_tools(run):
    assert ".example/port-strikes/" in run("news_briefing.py", "--model", "ollama:gemma", "port strikes")


def test_the_briefing_flags_an_invented_link_and_number(run):
    printed = run(*BRIEFING, replies=[search("canal tolls"), citing("Fees hit 4,500, says https://made.example/up")])
    assert "https://made.example/up [?]" in printed
    assert printed.endswith("Numbers in no source: 4,500\n")


def test_the_briefing_flags_an_answer_from_memory(run):
    printed = run(*BRIEFING, replies=[Say("Tolls rose.")])
    assert printed.endswith("> **Warning.** The model did not search.\n")


def test_the_briefing_says_that_a_search_failed(run, internet):
    internet.providers.set(tavily={"mode": "no_credit"})
    assert "These searches failed: canal tolls" in run(*BRIEFING)


def test_the_pipeline_cites_the_folder_and_then_pages_that_it_read(run, internet):
    printed = run(*PIPELINE, IN_THE_FOLDER, replies=[Say("37 crowns [1], from March [2].")])
    answer, sources = printed.split("\n\nSources:\n")
    first, *others = sources.splitlines()
    assert answer == "37 crowns [1], from March [2]."
    assert first == f"[1] Canal tolls <{(EXAMPLES / 'handbook/tolls.md').as_uri()}>"
    assert [line[:3] for line in others if "<https://" in line] == ["[2]", "[3]", "[4]"]
    prompt = history(internet.models.answer.bodies[0])[-1]["content"]
    assert "Source 1:\n# Canal tolls\n\nA narrowboat pays a toll of 37 crowns" in prompt
    assert "Source 2:\nThe new canal tolls start in March." in prompt  # on the page, and in no snippet


def test_the_pipeline_uses_the_web_alone_and_names_pages_that_it_could_not_read(run, internet):
    internet.sites.answer = Reply(status=404)
    printed = run(*PIPELINE, NOT_IN_THE_FOLDER)
    assert "file:" not in printed
    assert f"[1] {NOT_IN_THE_FOLDER}" in printed
    assert printed.count("Note: Could not read https://") == 1


def test_the_pipeline_says_when_it_has_only_the_folder(run, internet):
    internet.providers.set(tavily={"mode": "no_credit"})
    printed = run(*PIPELINE, IN_THE_FOLDER)
    assert printed.startswith("Answering from the folder alone. Search is unavailable")
    assert printed.endswith("handbook/tolls.md>\n")


def test_the_pipeline_fails_when_the_folder_has_nothing_and_the_web_is_down(run, internet):
    internet.providers.set(tavily={"mode": "no_credit"})
    with pytest.raises(AllProvidersFailed, match="tavily"):
        run(*PIPELINE, NOT_IN_THE_FOLDER)
