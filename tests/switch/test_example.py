"""examples/any_model.py, unchanged, on each vendor's stand-in and on two real local models.

`pytest -m ollama tests/switch` asks a running Ollama; with WEBSEARCH_RECORD=1 it also writes the cassettes again.
"""

import os
import runpy
from pathlib import Path

import pytest
import vcr

from tests.support.server import Reply
from tests.support.vendors import CLAIM
from tests.switch.frameworks import KEY

RECORDING = os.environ.get("WEBSEARCH_RECORD")
ROOT = Path(__file__).parents[2]
QUESTION = "How much is the toll on the Marlow Canal this year?"
# Made up, so that a right answer can only have come from the search.
HITS = [
    {
        "url": "https://canal.example/tolls",
        "title": "Marlow Canal tolls",
        "content": "The toll on the Marlow Canal is 47 euros per boat this year.",
    },
    {
        "url": "https://boats.example/locks",
        "title": "Locks of the Marlow Canal",
        "content": "The Marlow Canal has nine locks and opens in April.",
    },
]
LOCAL_MODELS = {"smol17": "SmolLM2-1.7B-Instruct (q8_0)", "smol135": "SmolLM2-135M-Instruct"}
ENDPOINTS = {
    "OPENAI_BASE_URL": "api.openai.com",
    "ANTHROPIC_BASE_URL": "api.anthropic.com",
    "GOOGLE_GEMINI_BASE_URL": "generativelanguage.googleapis.com",
    "XAI_API_BASE": "api.x.ai",
    "GROQ_API_BASE": "api.groq.com",
    "OLLAMA_HOST": "127.0.0.1",
}


@pytest.fixture
def run(serve, monkeypatch, capsys):
    monkeypatch.setenv("SEARXNG_URL", serve(Reply({"results": HITS})).url)
    monkeypatch.setenv("WEBSEARCH_PROVIDERS", "searxng")

    def run(model):
        monkeypatch.setattr("sys.argv", ["any_model.py", model, QUESTION])
        runpy.run_path(str(ROOT / "examples/any_model.py"))
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("model", "route"),
    [
        ("openai:gpt-5", "native"),
        ("anthropic:claude-sonnet-4-5", "native"),
        ("google_genai:gemini-2.5-pro", "native"),
        ("xai:grok-4", "native"),
        ("groq:groq/compound", "native"),
        ("groq:llama-3.3-70b-versatile", "fallback"),
        ("ollama:qwen3", "fallback"),
    ],
)
def test_on_each_vendor(run, port, monkeypatch, model, route):
    for variable, host in ENDPOINTS.items():
        monkeypatch.setenv(variable, f"http://{host}:{port}")
    for vendor in ("OPENAI", "ANTHROPIC", "GOOGLE", "XAI", "GROQ"):
        monkeypatch.setenv(f"{vendor}_API_KEY", KEY)

    printed = run(model)

    assert f"Searching for 'canal tolls' ({route})" in printed and CLAIM in printed
    assert "](https://canal.example/tolls)" in printed
    assert ("1. [" in printed) != ("compound" in model)  # Groq gives no citations


def cassette(name, mode):
    def only_the_model(request):
        return request if request.path.startswith("/api/") else None

    path = ROOT / f"cassettes/switch-{name}.yaml"
    options = {
        "match_on": ["method", "path"],
        "before_record_request": only_the_model,
        "filter_headers": ["user-agent"],
    }
    return path, vcr.use_cassette(path, record_mode=mode, **options)


def check(printed):
    assert "(fallback)" in printed and "Sources: 2." in printed
    assert "47" in printed and "](https://canal.example/tolls)" in printed


@pytest.mark.parametrize("name", LOCAL_MODELS)
def test_on_a_recorded_local_model(run, name):
    with cassette(name, "none")[1] as tape:
        check(run(f"ollama:{name}"))
    assert tape.all_played


@pytest.mark.ollama
@pytest.mark.parametrize("name", LOCAL_MODELS)
def test_on_a_running_local_model(run, name):
    if not RECORDING:
        return check(run(f"ollama:{name}"))
    path, recorder = cassette(name, "all")
    path.unlink(missing_ok=True)
    with recorder:
        printed = run(f"ollama:{name}")
    origin = f"# Recorded from {LOCAL_MODELS[name]} running under Ollama, asked by examples/any_model.py.\n"
    made_up = "# The search results in the requests are made up; see tests/switch/test_example.py.\n"
    path.write_text(origin + made_up + path.read_text())
    print(printed)
    return check(printed)
