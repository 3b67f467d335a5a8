import codecs
import copy
import multiprocessing
import os
import pickle
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from websearch_core.errors import Misconfigured
from websearch_core.providers.folder import Folder, files, index
from websearch_core.query import Query

CORPUS = {
    "tolls.md": "# Canal tolls\n\nThe authority raised tolls for container ships in March.",
    "hr/leave.txt": "Employees get 25 days of holiday. The café closes at five.",
    "strike.html": "<title>Dock news</title><nav>Canal</nav><script>secret()</script>"
    "<p>Workers are <b>strik</b>ing</p><p>today</p>",
    "zh.md": "上海港口的吞吐量创下新高，今年的茶很好。",
    "ja.md": "うちの黒猫は東京タワーが好きです。",
    "ko.md": "부산 항구는 한국에서 가장 큽니다. 물은 깊습니다.",
    "th.md": "ท่าเรือแหลมฉบังเป็นท่าเรือที่ใหญ่ที่สุด",
    "hi.md": "मुंबई का बंदरगाह भारत में सबसे बड़ा है।",
    "ru.md": "Новые пошлины вступают в силу весной.",
}


def write(root, texts):
    for name, text in texts.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return root


def names(folder, text, **options):
    return [result.url.rpartition("/")[2] for result in folder.search(Query(text, **options))]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return Folder(write(tmp_path_factory.mktemp("corpus"), CORPUS))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("When did they raise the toll on the canal?", ["tolls.md"]),
        ("how many holidays does an employee get", ["leave.txt"]),
        ("CAFE", ["leave.txt"]),
        ("leave", ["leave.txt"]),
        ("striking today", ["strike.html"]),
        ("港口", ["zh.md"]),
        ("上海的吞吐量是多少？", ["zh.md"]),
        ("茶", ["zh.md"]),
        ("猫", ["ja.md"]),
        ("猫はどこ", ["ja.md"]),
        ("東京", ["ja.md"]),
        ("ﾀﾜｰ", ["ja.md"]),
        ("항구", ["ko.md"]),
        ("물", ["ko.md"]),
        ("ท่าเรือ", ["th.md"]),
        ("बंदरगाह कहाँ", ["hi.md"]),
        ("пошлины", ["ru.md"]),
        ("secret", []),
        ("港湾", []),
        ('tolls" NOT canal', ["tolls.md"]),
        ("body:tolls AND (NEAR(", ["tolls.md"]),
        ("for the", ["tolls.md", "leave.txt"]),
        ("authorities containing", ["tolls.md"]),
        ("cafe\u0301", ["leave.txt"]),
        ("пошлина", ["ru.md"]),
        ("cont*", []),
    ],
)
def test_finds_the_right_file(corpus, query, expected):
    assert names(corpus, query) == expected


@given(st.text(st.characters() | st.sampled_from('"*^:-+(){}\x00\ud800')))
def test_any_query_is_only_text(corpus, text):
    assert set(names(corpus, text)) <= {name.rpartition("/")[2] for name in CORPUS}


def test_results_have_titles_and_file_urls(corpus):
    found = {result.title: result for result in corpus.search(Query("tolls holiday workers"))}

    assert set(found) == {"Canal tolls", "leave.txt", "Dock news"}
    assert found["leave.txt"].url == (corpus.path / "hr/leave.txt").as_uri()
    assert found["Dock news"].snippets == ["Workers are striking\ntoday"]


def test_passages_are_ranked_and_grouped_by_file(tmp_path):
    filler = "Nothing much happened on this day. " * 30
    long = f"{filler}\n\nPilots board here.\n\n{filler}\n\nPilots charge a mooring fee.\n\n{filler}"
    folder = Folder(write(tmp_path, {"long.md": long} | {f"{n}.md": f"Pilots. {filler}" for n in range(9)}))

    results = folder.search(Query("pilot mooring fee", max_results=3))

    assert len({result.url for result in results}) == 3
    best, second = results[0].snippets
    assert "mooring fee" in best and "board here" in second


@pytest.mark.parametrize("tick", [0, 2])
def test_edits_additions_and_deletions_show_at_once(tmp_path, monkeypatch, tick):
    monkeypatch.setattr(index, "CLOCK_TICK", tick)
    folder = Folder(write(tmp_path, {"a.md": "apple", "b.md": "apple"}))
    assert sorted(names(folder, "apple")) == ["a.md", "b.md"]

    before = (tmp_path / "a.md").stat()
    time.sleep(0 if tick else 0.02)
    write(tmp_path, {"a.md": "mango", "new/c.md": "apple"})
    os.utime(tmp_path / "a.md", ns=(before.st_atime_ns, before.st_mtime_ns))
    (tmp_path / "b.md").unlink()

    assert (names(folder, "apple"), names(folder, "mango")) == (["c.md"], ["a.md"])
    assert {path.name for path in tmp_path.rglob("*")} == {"a.md", "new", "c.md"}


def test_freshness_goes_by_the_last_edit(tmp_path):
    folder = Folder(write(tmp_path, {"old.md": "apple", "new.md": "apple"}))
    os.utime(tmp_path / "old.md", (1e9, 1e9))

    assert names(folder, "apple", freshness="week") == ["new.md"]


def test_home_and_relative_paths(tmp_path, monkeypatch):
    write(tmp_path, {"docs/a.md": "apple"})
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    folders = [Folder("~/docs"), Folder("docs/"), Folder('"docs"\n')]
    monkeypatch.chdir("/")

    assert [names(folder, "apple") for folder in folders] == [["a.md"]] * 3


def test_a_wrong_path_is_misconfigured(tmp_path):
    write(tmp_path, {"a.md": "apple"})
    for path, message in [
        (tmp_path / "no", "does not exist"),
        (tmp_path / "a.md", "is a file"),
        ("", "empty"),
    ]:
        with pytest.raises(Misconfigured, match=message):
            Folder(path)


def test_a_folder_that_vanishes_is_a_failure_not_an_empty_answer(tmp_path):
    folder = Folder(tmp_path)
    assert "no Markdown, text or HTML" in folder.search(Query("apple")).notes[0]
    tmp_path.rmdir()

    with pytest.raises(Misconfigured, match="does not exist"):
        names(folder, "apple")


def test_hidden_files_links_and_pipes_are_not_read(tmp_path):
    hidden = ["out/x.md", "docs/.git/x.md", "docs/.x.md", "docs/node_modules/x.md", "docs/x.env"]
    docs = write(tmp_path, dict.fromkeys([*hidden, "docs/a.MD"], "apple")) / "docs"
    (docs / "link.md").symlink_to(tmp_path / "out/x.md")
    (docs / "linked").symlink_to(tmp_path / "out")
    (docs / "loop").symlink_to(docs)
    os.mkfifo(docs / "pipe.txt")

    assert names(Folder(docs), "apple") == ["a.MD"]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.md", codecs.BOM_UTF8 + "# Café\r\nPrix élevé".encode()),
        ("a.md", "# Café\r\nPrix élevé".encode("utf-16")),
        ("a.md", codecs.BOM_UTF16_BE + "# Café\rPrix élevé".encode("utf-16-be")),
        ("a.md", "# Café\nPrix élevé".encode("cp1252")),
        ("a.md", "---\nlayout: x\ntitle: 'Café'\n---\nPrix élevé".encode()),
        ("a.html", "<meta charset=macintosh><title>Café</title>Prix élevé".encode("mac-roman")),
    ],
)
def test_files_as_editors_save_them(tmp_path, name, data):
    [result] = Folder(write(tmp_path, {name: data})).search(Query("eleve"))

    assert result.title == "Café"
    assert result.snippets[0].endswith("Prix élevé") and "\r" not in result.snippets[0]


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("bad.txt", bytes(range(32)) * 9, "binary"),
        ("bad.txt", b"apple " * 2_000_000, "limit of 10 MB"),
        ("bad.html", b"<div>" * 500_000, "nested deeper"),
    ],
    ids=["binary", "large", "deep"],
)
def test_an_unreadable_file_is_named_and_skipped(tmp_path, caplog, name, data, reason):
    folder = Folder(write(tmp_path, {"a.md": "apple", name: data}))

    for _ in range(2):
        found = folder.search(Query("apple"))
        assert len(found) == 1 and name in found.notes[0] and reason in found.notes[0]
    assert [(record.name, name in record.message) for record in caplog.records] == [("websearch", True)]

    write(tmp_path, {name: "apple"})
    found = folder.search(Query("apple"))
    assert (len(found), found.notes) == (2, [])


@pytest.mark.skipif(os.geteuid() == 0, reason="root can read anything")
def test_a_file_without_permission_is_named(tmp_path):
    (write(tmp_path, {"a.md": "apple"}) / "a.md").chmod(0)

    assert Folder(tmp_path).search(Query("apple")).notes == ["Skipped a.md: permission denied."]


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILES", 2)

    with pytest.raises(Misconfigured, match="more than 2 files"):
        names(Folder(write(tmp_path, {f"{n}.md": "apple" for n in range(3)})), "apple")


def test_copies_can_search(tmp_path):
    folder = Folder(write(tmp_path, {"a.md": "apple"}))
    for _ in ("unused", "used"):
        for twin in (copy.deepcopy(folder), pickle.loads(pickle.dumps(folder)), folder):
            assert names(twin, "apple") == ["a.md"]


def test_each_thread_sees_its_own_edit(tmp_path):
    folder = Folder(tmp_path)

    def add_and_find(n):
        write(tmp_path, {f"{n}.md": f"word{n}"})
        return names(folder, f"word{n}")

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(add_and_find, range(100))) == [[f"{n}.md"] for n in range(100)]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_during_a_search_can_search(tmp_path):
    folder = Folder(write(tmp_path, {f"{n}.md": f"word{n} " * 500 for n in range(300)}))
    busy = threading.Thread(target=names, args=(folder, "word1"))
    child = multiprocessing.get_context("fork").Process(
        target=lambda: os._exit(names(folder, "word7") != ["7.md"]), daemon=True
    )

    busy.start()
    time.sleep(0.01)
    child.start()
    child.join(20)
    busy.join()

    assert child.exitcode == 0
