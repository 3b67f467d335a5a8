"""The example agents, replayed from runs on a real model. `pytest -m ollama` runs and records them again."""

import json
import runpy
from pathlib import Path

import pytest
import vcr

ROOT = Path(__file__).parents[1]
OLLAMA_PORT = 11434
RECORDED_FROM = "# Recorded from a real Ollama server running SmolLM2-1.7B-Instruct (q8_0, examples/Modelfile).\n"
RUNS = {
    "folder": (["What toll does a narrowboat pay on the Marlow Cut?", str(ROOT / "examples/handbook")], "37 crowns"),
    "web": (["What change in canal tolls did researchers report in 2026?"], "14%"),
}


@pytest.mark.parametrize("record", [False, pytest.param(True, marks=pytest.mark.ollama)], ids=["replay", "record"])
@pytest.mark.parametrize("source", RUNS)
@pytest.mark.parametrize("framework", ["langchain", "llamaindex"])
def test_the_agent_searches_and_answers_from_what_it_found(framework, source, record, standin, monkeypatch, capsys):
    arguments, fact = RUNS[source]
    monkeypatch.setattr("sys.argv", ["agent", *arguments])
    monkeypatch.setenv("SEARXNG_URL", f"{standin.url}/searxng")
    monkeypatch.delenv("OLLAMA_HOST", raising=False)
    cassette = ROOT / f"cassettes/example-{framework}-{source}.yaml"
    sent = []

    def only_the_model(request):
        """The search itself runs for real, in a replay too."""
        if request.port != OLLAMA_PORT:
            return None
        sent.append(json.loads(request.body))
        request.body = request.body.replace(ROOT.as_uri().encode(), b"file://")
        request.headers = {}
        return request

    if record:
        cassette.unlink(missing_ok=True)
    with vcr.use_cassette(cassette, record_mode="all" if record else "none", before_record_request=only_the_model):
        runpy.run_path(str(ROOT / f"examples/{framework}_agent.py"))
    if record:
        cassette.write_text(RECORDED_FROM + cassette.read_text())

    told = sent[-1]["messages"][-1]
    assert (told["role"], fact in told["content"]) == ("tool", True)
    assert fact in capsys.readouterr().out
    assert standin.count("searxng") == (source == "web")
