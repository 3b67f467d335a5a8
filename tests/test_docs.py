"""Every example in the manual runs as written. A proxy sends the real host names to our stand-ins."""

import re
from pathlib import Path

import pytest

from tests.support.backends import Scripted
from tests.support.internet import loopback_internet
from websearch_core import SearchResult, WebSearch
from websearch_core.judges import LocalJudge
from websearch_core.rerankers import CrossEncoderReranker

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "cassettes/README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


@pytest.fixture(scope="module")
def internet(tmp_path_factory):
    with loopback_internet(tmp_path_factory.mktemp("docs")) as internet:
        yield internet


def run(page, internet, monkeypatch, capsys):
    internet.connect(monkeypatch)
    monkeypatch.chdir(ROOT)
    namespace = {"__name__": "__main__"}
    for number, code in enumerate(examples(page), 1):
        exec(compile(code, f"{page.name}, example {number}", "exec"), namespace)
        printed = capsys.readouterr().out
        assert printed.strip() or "print(" not in code
        assert "Search is unavailable" not in printed


def loads_a_model(page):
    return any(re.search("CrossEncoderReranker|LocalJudge", code) for code in examples(page))


@pytest.mark.parametrize("page", [p for p in PAGES if examples(p) and not loads_a_model(p)], ids=lambda p: p.name)
def test_the_examples_run(page, internet, monkeypatch, capsys):
    run(page, internet, monkeypatch, capsys)


@pytest.mark.models
@pytest.mark.parametrize("page", [page for page in PAGES if loads_a_model(page)], ids=lambda page: page.name)
def test_the_examples_with_local_models_run(page, internet, monkeypatch, capsys):
    pytest.importorskip("sentence_transformers")
    # Load the weights now, since behind the proxy there is no model hub.
    rows = [SearchResult("Tolls", f"https://{n}.example/", [f"Canal tolls rose by {n}."]) for n in range(2)]
    web = WebSearch(Scripted(answer=rows), rerankers=[CrossEncoderReranker()], judge=LocalJudge())
    assert web.fact_check("Canal tolls rose.").judge_error is None
    run(page, internet, monkeypatch, capsys)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
