from copy import deepcopy
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from tests.evidence.samples import Backend, filler, result
from websearch_core import SearchResult, WebSearch
from websearch_core.ranking.merge import Ranking, merge


def ranking(provider, numbers, index=None):
    return Ranking(provider, index or provider, [result(number, "text") for number in numbers])


def titles(results):
    return [each.title for each in results]


def test_a_multi_search_puts_what_engines_agree_on_first():
    first, second = (Backend(name, ranking(name, n).results) for name, n in [("a", [1, 2, 3]), ("b", [4, 5, 3])])
    results = WebSearch([first, second]).search("tolls", multi=True).results
    assert titles(results) == ["Page 3", "Page 1", "Page 4", "Page 2", "Page 5"]
    assert (results[0].providers, results[0].ranks) == (["a", "b"], {"a": 3, "b": 3})
    assert results[0].confidence > results[1].confidence == 0.5 > results[3].confidence


def test_two_fronts_for_one_index_are_one_witness():
    alone = merge([ranking("serper", [1], "google")])
    fronts = merge([ranking("serper", [1], "google"), ranking("serpapi", [2, 1], "google")])
    assert fronts[0].providers == ["serper", "serpapi"]
    assert fronts[0].confidence == alone[0].confidence


def test_a_merged_page_keeps_the_best_of_each_listing():
    poor = SearchResult("Canal tolls ri...", "http://example.org/a?utm_source=x", ["Short."], date(2026, 1, 2))
    rich = SearchResult("Canal tolls rise again", "https://www.example.org/a", ["A much longer text."])
    [page] = merge([Ranking("a", "a", [poor]), Ranking("b", "b", [rich])])
    assert (page.title, page.url, page.snippets) == (rich.title, rich.url, rich.snippets)
    assert page.published == poor.published


def test_a_page_listed_twice_keeps_its_better_rank_and_both_texts():
    parts = [SearchResult("Guide", f"https://wiki.test/guide#part-{n}", [f"Part {n}."]) for n in (1, 2, 1)]
    page, other = merge([Ranking("docs", "docs", [*parts, result(9)])])
    assert (page.ranks, page.snippets) == ({"docs": 1}, ["Part 1.", "Part 2."])
    assert other.position == 2


def test_a_long_text_without_the_querys_words_moves_down_but_a_short_one_does_not():
    def order(sentences):
        texts = [filler(1, sentences), f"Canal tolls rose. {filler(2, sentences)}"]
        lists = [Ranking(name, name, [result(n, text) for n, text in enumerate(texts)]) for name in "ab"]
        return titles(merge(lists, "canal tolls"))

    assert order(8) == ["Page 1", "Page 0"]
    assert order(1) == ["Page 0", "Page 1"]


lists = st.lists(st.integers(0, 15), max_size=12)
rankings = st.lists(st.tuples(lists, st.sampled_from("xyz")), min_size=1, max_size=5).map(
    lambda drawn: [ranking(f"p{n}", numbers, index) for n, (numbers, index) in enumerate(drawn)]
)


@given(rankings)
def test_every_page_comes_once_in_order_of_confidence_and_the_inputs_are_untouched(given_lists):
    before = deepcopy(given_lists)
    merged = merge(given_lists, "text")
    assert sorted(r.url for r in merged) == sorted({r.url for each in given_lists for r in each.results})
    assert [r.position for r in merged] == list(range(1, len(merged) + 1))
    confidences = [r.confidence for r in merged]
    assert confidences == sorted(confidences, reverse=True)
    assert all(0 < confidence <= 1 for confidence in confidences)
    for page in merged:
        page.snippets.clear()
    assert given_lists == before


@given(rankings, st.data())
def test_confidence_never_rises_because_a_provider_failed(given_lists, data):
    full = {page.url: page.confidence for page in merge(given_lists)}
    del given_lists[data.draw(st.integers(0, len(given_lists) - 1))]
    assert all(page.confidence <= full[page.url] for page in merge(given_lists))


@given(lists)
def test_one_list_keeps_its_order_and_an_empty_one_beside_it_changes_nothing(numbers):
    alone = merge([ranking("a", numbers)])
    assert titles(alone) == [f"Page {number}" for number in dict.fromkeys(numbers)]
    assert merge([ranking("a", numbers), ranking("b", [])]) == alone
