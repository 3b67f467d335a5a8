import asyncio
import json
import pickle
import re
import sys
import threading
import time
from copy import deepcopy
from types import SimpleNamespace

import pytest

from tests.evidence.samples import Backend, filler, result, search, shown, text_of
from tests.support.server import Reply
from tests.support.shared import shared_file
from websearch_core import InvalidQuery, Misconfigured, SearchResult, WebSearch
from websearch_core.rerankers import (
    CohereReranker,
    CrossEncoderReranker,
    LlmReranker,
    arerank,
    rerank,
    run_stages,
)

KEY = "co-secret-key"


def results(count=3):
    return [result(number, f"Text {number}.") for number in range(count)]


def order(ranked):
    return [int(each.title.split()[1]) for each in ranked]


def judge(score=lambda number: number % 11, places=None):
    """A model that scores page n as score(n), and gives `places` as the last word."""

    def llm(system, user):
        numbers = [int(number) for number in re.findall(r"Page (\d+)", user)]
        llm.prompts.append(user)
        if "Score each" in system:
            return json.dumps([score(number) for number in numbers])
        return places or json.dumps(list(range(1, len(numbers) + 1)))

    llm.prompts = []
    return llm


def cohere_reply(*scores):
    return Reply({"results": [{"index": index, "relevance_score": score} for index, score in scores]})


def test_stages_run_in_order_each_keeping_its_top_k(serve):
    server = serve(cohere_reply((1, 0.9), (2, 0.4)))
    given = results(5)
    ranked = rerank("tolls", given, [LlmReranker(judge(), top_k=3), CohereReranker(KEY, server.url, top_k=2)])
    assert [(r.title, r.position, r.score) for r in ranked] == [("Page 3", 1, 0.9), ("Page 2", 2, 0.4)]
    assert given == results(5)
    [request] = server.requests
    assert request.headers["authorization"] == f"Bearer {KEY}"
    documents = [f"Page {number} Text {number}." for number in (4, 3, 2)]
    assert request.json == {"model": "rerank-v3.5", "query": "tolls", "documents": documents, "top_n": 2}


def test_a_recorded_cohere_reply_is_read(serve):
    server = serve(Reply(shared_file("recordings/cohere/v2-top-n.json").read_bytes()))
    assert order(rerank("tolls", results(), [CohereReranker(KEY, server.url)])) == [0, 2, 1]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply({"message": f"invalid api token {KEY}"}, 401), "HTTP 401, invalid api token ***"),
        (Reply("<html>Bad gateway</html>", 502), "HTTP 502"),
        (Reply({"results": []}), "unreadable"),
        (cohere_reply((7, 0.9)), "do not match"),
        (cohere_reply((-1, 0.9)), "do not match"),
        (lambda request: time.sleep(1) or Reply(), "within 0.3 s"),
    ],
)
def test_a_failed_stage_changes_nothing_and_the_model_is_told(serve, reply, cause):
    response = search("tolls", results(), rerankers=[CohereReranker(KEY, serve(reply).url, top_k=1, timeout=0.3)])
    assert order(response.results) == [0, 1, 2]
    assert cause in shown(response)["note"]
    assert KEY not in response.note


def test_nothing_is_sent_for_no_results(serve):
    server = serve(cohere_reply())
    assert rerank("tolls", [], [CohereReranker(KEY, server.url)]) == server.requests == []


def test_cohere_reads_its_key_from_the_environment_and_never_shows_it(serve, monkeypatch):
    with pytest.raises(Misconfigured, match="COHERE_API_KEY"):
        CohereReranker()
    monkeypatch.setenv("CO_API_KEY", KEY)
    stage = CohereReranker(endpoint=serve(cohere_reply((2, 0.5))).url)
    assert order(rerank("tolls", results(), [stage]))[0] == 2
    assert KEY.encode() not in pickle.dumps(stage) + repr(vars(stage)).encode()
    assert order(rerank("tolls", results(), [deepcopy(stage)]))[0] == 2


def test_what_is_not_a_stage_is_refused():
    with pytest.raises(InvalidQuery, match=r"CrossEncoderReranker\(\)"):
        rerank("tolls", results(), [CrossEncoderReranker])
    with pytest.raises(InvalidQuery, match="top_k"):
        CrossEncoderReranker(top_k=0)


def test_the_llm_scores_a_hundred_short_documents_by_tens_then_orders_twenty():
    llm = judge(lambda number: 10 if number in (57, 58, 105) else 1, places="[2] > [1]")
    ranked = rerank("tolls", [result(n, filler(n, 9)) for n in range(110)], [LlmReranker(llm)])
    assert order(ranked)[:4] == [58, 57, 0, 1]
    assert order(ranked)[100:] == list(range(100, 110))
    assert [prompt.count('"Page ') for prompt in llm.prompts] == [10] * 10 + [20]
    assert max(len(line) for line in llm.prompts[0].splitlines() if line.startswith("[")) < 210


async def test_a_failed_batch_scores_zero_and_a_failed_last_call_leaves_the_scores_order():
    llm = judge(lambda number: 1 / (number >= 10) + (number == 11), places="I cannot say.")
    ranked, notes = await run_stages("tolls", results(12), [LlmReranker(llm)])
    assert order(ranked) == [11, 10, *range(10)]
    assert ranked[-1].score == 0
    assert ["1 of 2 batches" in notes[0], "scores alone" in notes[1]] == [True, True]


@pytest.mark.parametrize(
    "reply",
    [
        "Here you go:\n```json\n[2, 9.5, 4]\n```",
        "<think>[1, 1, 1]</think>2, 9.5, 4",
        "[1] 2\n[2] 9.5\n[3] 4",
        "1. 2/10\n2. 9.5/10\n3. 4/10",
        '{"2": 9.5, "1": 2, "3": 4}',
        '[{"id": 1, "score": 2}, {"id": 2, "score": 9.5}, {"id": 3, "score": 4}]',
    ],
)
def test_scores_are_read_as_models_write_them(reply):
    ranked = rerank("tolls", results(), [LlmReranker(lambda system, user: reply * ("Score each" in system))])
    assert [(order([r])[0], r.score) for r in ranked] == [(1, 9.5), (2, 4), (0, 2)]


async def test_a_slow_llm_is_given_up_on_and_cancelling_reaches_it():
    cancelled = []

    async def hang(system, user):
        try:
            await asyncio.sleep(60)
        finally:
            cancelled.append(True)

    ranked, notes = await run_stages("tolls", results(), [LlmReranker(hang, top_k=1, timeout=0.01)])
    assert order(ranked) == [0, 1, 2]
    assert "within 0.01 s" in notes[0]
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(arerank("tolls", results(), [LlmReranker(hang)]), 0.3)
    assert len(cancelled) == 2


def test_a_stage_whose_package_is_missing_is_skipped_and_the_next_one_runs(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    stages = [CrossEncoderReranker("never-loaded", top_k=1), LlmReranker(judge())]
    assert order(rerank("tolls", results(), stages)) == [2, 1, 0]
    assert "CrossEncoderReranker was skipped" in caplog.text
    assert "[local]" in caplog.text


@pytest.fixture
def fake_model(monkeypatch):
    """Stands in for sentence-transformers, and knows that a levy is a toll."""
    loads = []

    class CrossEncoder:
        def __init__(self, name, **options):
            loads.append((threading.current_thread(), options))

        def predict(self, pairs, **options):
            return SimpleNamespace(tolist=lambda: [9.0 if "levy" in text else -9.0 for _, text in pairs])

    monkeypatch.setitem(sys.modules, "sentence_transformers", SimpleNamespace(CrossEncoder=CrossEncoder))
    return loads


async def test_a_local_model_is_loaded_once_and_off_the_loop(fake_model):
    given = [*results(40), result(40, "A levy.")]
    stages = [CrossEncoderReranker("fake-once") for _ in range(3)]
    answers = await asyncio.gather(*(arerank("tolls", given, [stage]) for stage in stages))
    assert [order(ranked)[:2] for ranked in answers] == [[40, 0]] * 3
    [(thread, options)] = fake_model
    assert thread is not threading.current_thread()
    assert options == {"device": "cpu", "max_length": 512, "model_kwargs": {"dtype": "float32"}}


class Scored(CrossEncoderReranker):
    async def score_passages(self, query, texts):
        return [float(text.split()[-1]) for text in texts]


@pytest.mark.parametrize(
    ("junk", "middling", "agreed", "lone"), [(-8, 6, 7.9, 8), (0.3, 6, 7.9, 8), (0.001, 0.9, 0.98, 0.99)]
)
def test_agreement_orders_the_pages_that_a_cross_encoder_finds_relevant_but_rescues_no_other(
    junk, middling, agreed, lone
):
    shared = [result(0, str(junk)), result(1, str(agreed))]
    rest = [*(result(n, str(middling)) for n in range(3, 8)), result(2, str(lone))]
    web = WebSearch([Backend("a", shared + rest), Backend("b", shared)], rerankers=[Scored()], max_results=10)
    ranked = order(web.search("tolls", multi=True).results)
    assert (ranked[0], ranked[-1]) == (1, 0)
    assert order(web.search("tolls").results)[:2] == [2, 1]


def test_agreement_does_not_bury_a_clear_winner():
    shared = [result(n, "5.1") for n in range(6)]
    web = WebSearch([Backend("a", [*shared, result(9, "10")]), Backend("b", shared)], rerankers=[Scored()])
    assert order(web.search("tolls", multi=True).results)[0] == 9


@pytest.mark.parametrize("score", [None, "high", float("nan")])
def test_passages_are_chosen_by_their_words_if_a_model_gives_no_numbers(score):
    class Broken(CrossEncoderReranker):
        async def score_passages(self, query, texts):
            return [score] * len(texts)

    pages = [result(1, f"{filler(1, 40)} The canal toll is forty dollars. {filler(2, 40)}")]
    response = search("canal toll", pages, max_tokens=300, rerankers=[Broken()])
    assert "forty dollars" in text_of(shown(response))
    assert "Passages were chosen without Broken" in response.note


@pytest.mark.parametrize("sentences", [6, 25])
def test_a_cross_encoder_also_chooses_the_passages(fake_model, sentences):
    decoys = " ".join(f"Canal toll booth {n} was painted beside the {filler(n, 1)[4:]}" for n in range(sentences))
    pages = [result(1, f"{decoys} {filler(1, 2)} Ships pay a levy of forty dollars. {filler(2, 2)}")]
    plain = search("canal toll", pages, max_tokens=130)
    helped = search("canal toll", pages, max_tokens=130, rerankers=[CrossEncoderReranker("fake-passages")])
    assert "levy" not in text_of(shown(plain))
    assert "levy" in text_of(shown(helped))


@pytest.mark.models
def test_the_real_cross_encoder_finds_an_answer_that_shares_few_words():
    pytest.importorskip("sentence_transformers")
    answer = "Berlin has a population of about 3.7 million inhabitants."
    pages = [result(0, "Many people enjoy live music."), result(1, f"{filler(1, 20)} {answer} {filler(2, 20)}")]
    response = search("How many people live in Berlin?", pages, max_tokens=150, rerankers=[CrossEncoderReranker()])
    assert order(response.results) == [1, 0]
    assert answer in text_of(shown(response))


def test_results_from_anywhere_are_checked():
    stages = [LlmReranker(lambda system, user: "[5]")]

    assert rerank("tolls", [SearchResult("t", "u", "one text")], stages)[0].snippets == ["one text"]
    with pytest.raises(InvalidQuery, match="must be a SearchResult"):
        rerank("tolls", [{"title": "t"}], stages)


def test_a_stage_that_fails_is_logged_under_the_librarys_name(caplog):
    rerank("tolls", results(), [LlmReranker(lambda system, user: None)])

    assert [(record.name, "not text" in record.message) for record in caplog.records] == [("websearch", True)]
