import json

import pytest
from click.testing import CliRunner

from tests.support.backends import KEY
from tests.support.server import Reply
from websearch_core.cli import main
from websearch_core.providers import Serper, Tavily


def websearch(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.fixture
def web(standin, monkeypatch):
    for provider in (Tavily, Serper):
        monkeypatch.setattr(provider, "default_endpoint", f"{standin.url}/{provider.name}/search")
        monkeypatch.setenv(f"{provider.name.upper()}_API_KEY", KEY)
    monkeypatch.setenv("WEBSEARCH_PROVIDERS", "tavily,serper")
    return standin


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "tolls.md").write_text("# Tolls\n\nCanal tolls rose by nine percent. \x1b[2JThe doctor paid.")
    return tmp_path


def test_readable_results_and_json(web):
    readable, data = websearch("canal", "tolls", "-n", 2), websearch("--json", "港口", "--provider", "serper")
    assert (readable.exit_code, data.exit_code) == (0, 0)
    assert readable.stdout.startswith("1. canal tolls")
    assert readable.stdout.count("https://") == 2
    assert json.loads(data.stdout)["results"][0]["providers"] == ["serper"]
    assert "港口" in data.stdout


def test_filters_and_multi(web):
    found = json.loads(websearch("tolls", "--multi", "--include-domains", "wiki.example", "--json").stdout)
    assert {attempt["provider"] for attempt in found["attempts"]} == {"tavily", "serper"}
    assert found["results"]
    assert all(row["url"].startswith("https://wiki.example/") for row in found["results"])


def test_exit_statuses_tell_nothing_found_from_failure_and_bad_input(web):
    assert websearch("tolls", "--freshness", "soon").exit_code == 2
    web.set(tavily={"mode": "empty"})
    assert websearch("tolls").exit_code == 3
    web.set(tavily={"status": 401, "echo_key": True})
    assert (fell_back := websearch("tolls")).exit_code == 0
    assert "tavily" in fell_back.stderr
    web.set(serper={"status": 403, "echo_key": True})
    assert (failed := websearch("tolls", "--json")).exit_code == 1
    assert json.loads(failed.stdout)["error"]["type"] == "AllProvidersFailed"
    assert KEY not in fell_back.output + failed.output


def test_with_no_network_the_error_points_to_folder():
    failed = websearch("canal tolls")
    assert (failed.exit_code, failed.stdout) == (1, "")
    assert "websearch --folder" in failed.stderr


def test_a_folder_needs_no_key_and_its_text_cannot_drive_the_terminal(folder):
    found = websearch("--folder", folder, "canal tolls")
    assert (found.exit_code, "nine percent" in found.stdout) == (0, True)
    assert "[2J" not in found.stdout
    assert "tolls.md" in websearch("--folder", folder, "search", "doctor").stdout
    assert websearch("--folder", folder / "missing", "tolls").exit_code == 1


def test_doctor_asks_each_provider_once(web):
    assert websearch("doctor").exit_code == 0
    web.set(reset=True, tavily={"status": 401})
    partly = websearch("doctor")
    assert partly.exit_code == 4
    assert "TAVILY_API_KEY" in partly.stdout
    web.set(reset=True, tavily={"status": 500}, serper={"status": 500})
    none = websearch("--json", "doctor")
    assert none.exit_code == 1
    assert [row["outcome"] for row in json.loads(none.stdout)["providers"]] == ["failed", "failed"]
    assert web.count("tavily") == web.count("serper") == 1


def test_read(serve):
    page = serve(Reply("Canal tolls rose.", content_type="text/plain"))
    assert "Canal tolls rose." in websearch("read", page.url, "--allow-private-urls").stdout
    assert websearch("read", page.url).exit_code == 1


def test_research_reports_progress_beside_clean_json(folder):
    found = websearch("research", "canal tolls", "--folder", folder, "--depth", "quick", "--json")
    assert json.loads(found.stdout)["results"]
    assert "canal tolls" in found.stderr
    assert "nine percent" in websearch("research", "canal tolls", "--folder", folder).stdout


def test_fact_check_with_no_judge_shows_the_evidence_unjudged(folder):
    checked = websearch("fact-check", "Canal tolls rose by nine percent", "--folder", folder)
    assert checked.stdout.startswith("UNVERIFIED")
    assert "tolls.md" in checked.stdout
