import copy
import json
import pickle
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.research.evidence import AGAINST, ALSO_FOR, CLAIM, FOR, Knows, page, serving
from tests.support.backends import Scripted
from tests.support.server import Reply
from websearch_core import AllProvidersFailed, InvalidQuery, SearchResult, Unavailable, WebSearch
from websearch_core.judges import LocalJudge
from websearch_core.packing import estimate_tokens


def test_without_a_judge_the_evidence_comes_back_unjudged():
    check = serving(page(f"True, confirmed and verified: {FOR}"), page(ALSO_FOR, "b.org")).fact_check(CLAIM)

    shown = json.loads(check.for_model())
    assert (shown["verdict"], shown["confidence"]) == ("unverified", 0)
    assert "not been judged" in shown["note"]
    assert [row["stance"] for row in shown["evidence"]] == ["unjudged", "unjudged"]
    assert ALSO_FOR in [row["quote"] for row in shown["evidence"]]


@pytest.mark.parametrize(
    ("texts", "verdict"), [([FOR], "supported"), ([AGAINST], "refuted"), ([FOR, ALSO_FOR, AGAINST], "disputed")]
)
def test_the_verdict_follows_the_stances(texts, verdict):
    pages = [page(text, f"site{n}.org") for n, text in enumerate(texts)]

    check = serving(*pages, judge=Knows(AGAINST)).fact_check(CLAIM)

    assert check.verdict == verdict
    assert 0 < check.confidence < 1
    assert {(each.id, each.quote) for each in check.evidence} == {(p.id, p.snippets[0]) for p in pages}
    assert json.loads(json.dumps(check.to_dict()))["verdict"] == verdict


def test_a_site_or_a_copied_story_counts_once():
    def confidence(*pages):
        return serving(*pages, judge=Knows()).fact_check(CLAIM).confidence

    alone = confidence(page(FOR))
    assert confidence(page(FOR), page(ALSO_FOR, "news.a.org")) == alone
    assert confidence(page(FOR), page(f"(Wire) {FOR}", "b.org")) == alone
    assert confidence(page(FOR), page(ALSO_FOR, "b.org")) > alone


def test_many_copies_do_not_crowd_out_the_other_side():
    pages = [*(page(FOR, f"copy{n}.org") for n in range(20)), page(AGAINST, "b.org")]

    assert serving(*pages, judge=Knows(AGAINST), max_results=30).fact_check(CLAIM).verdict == "disputed"


def test_the_deciding_passage_is_found_deep_in_a_long_page():
    filler = " ".join(f"Lock keeper number {n} grew beans beside the towpath." for n in range(3000))

    check = serving(page(f"{filler} {FOR} {filler}")).fact_check(CLAIM)

    assert FOR in check.evidence[0].quote


@pytest.mark.parametrize(("read_pages", "loads", "quote"), [(None, 0, "Marlow Cut"), (True, 1, FOR)])
def test_a_page_is_read_only_on_request_and_then_once(read_pages, loads, quote, serve):
    site = serve(Reply(FOR, content_type="text/plain"))
    web = WebSearch(Scripted(answer=[SearchResult("Canals", site.url, ["Marlow Cut"])]), allow_private_urls=True)

    check = web.fact_check(CLAIM, read_pages=read_pages)

    assert (len(site.requests), check.evidence[0].quote) == (loads, quote)


def test_the_queries_add_no_words_and_leave_out_what_may_be_wrong():
    backend = Scripted(answer=[])

    WebSearch(backend).fact_check("The Marlow Cut was not opened in 1794 by Ada Finch.")

    claim, *others = backend.texts
    assert {word for query in others for word in query.split()} <= set(claim.replace(".", "").split())
    assert all(any(word not in query for query in others) for word in ("not", "1794", "Finch"))


@pytest.mark.parametrize("pages", [[], [page("Bake the loaf for forty minutes.")]])
def test_no_evidence_is_not_verified_and_never_false(pages):
    check = serving(*pages, judge=Knows("Bake the loaf for forty minutes.")).fact_check(CLAIM)

    assert (check.verdict, check.evidence) == ("unverified", [])
    assert "Not verified: no evidence" in check.for_model()


def test_an_outage_is_an_error_and_not_a_verdict():
    with pytest.raises(AllProvidersFailed, match="it is down"):
        WebSearch(Scripted(answer=Unavailable("scripted", "it is down"))).fact_check(CLAIM)


SOURCE = "In 1904-05 Ada Finch of the Royal Canal Trust paid 12,500 pounds for five locks near Marlow, 2.5 km apart."


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("Ada Finch paid 12500 pounds for 5 locks.", "supported"),
        ("Finch paid 12 500 pounds in 1905.", "supported"),
        ("The RCT paid more than 12,000 pounds for locks.", "supported"),
        ("Money was paid for five locks near Marlow.", "supported"),
        ("Ada Finch paid 15,200 pounds for five locks.", "unverified"),
        ("Ada Finch paid for four locks.", "unverified"),
        ("Ada Finch paid for locks in 1914.", "unverified"),
        ("The locks are 25 km apart.", "unverified"),
        ("Mary Finch paid for five locks.", "unverified"),
        ("Brunel paid for five locks.", "unverified"),
        ("Ada Finch paid for five locks near Henley.", "unverified"),
    ],
)
def test_a_changed_figure_or_name_is_not_supported_whatever_the_judge_says(claim, verdict):
    assert serving(page(SOURCE), judge=Knows()).fact_check(claim).verdict == verdict


def test_a_judge_that_breaks_is_reported_without_its_message():
    class Broken:
        async def read(self, claim, passages):
            raise RuntimeError("bad key sk-secret")

    check = serving(page(FOR), judge=Broken()).fact_check(CLAIM)

    assert (check.verdict, check.evidence[0].quote) == ("unverified", FOR)
    assert "Broken failed on 1 of 1 passages: it raised RuntimeError" in check.for_model()
    assert "sk-secret" not in repr(check)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"claim": " "}, "empty"),
        ({"claim": "x " * 2000}, "the most is"),
        ({"claim": CLAIM, "judge": LocalJudge}, "judge must be"),
        ({"claim": CLAIM, "judge": lambda system, user: ""}, "LlmJudge"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(InvalidQuery, match=message):
        serving().fact_check(**arguments)


def test_a_short_output_still_shows_both_sides():
    pages = [page(FOR + " Later the towpath was widened." * 20)]
    pages += [page(ALSO_FOR, "also.org"), page(AGAINST, "b.org")]

    shown = json.loads(serving(*pages, judge=Knows(AGAINST)).fact_check(CLAIM, max_tokens=170).for_model())

    assert [row["stance"] for row in shown["evidence"]] == ["supports", "refutes"]


@given(st.text(max_size=300), st.text(max_size=900), st.integers(50, 600))
def test_any_claim_and_page_fit_the_budget(claim, text, max_tokens):
    web = serving(page(f"Marlow {text} {claim}"), page(FOR, "b.org"), judge=Knows())

    output = web.fact_check(f"Marlow {claim}", max_tokens=max_tokens).for_model()

    assert estimate_tokens(output) <= max_tokens
    assert json.loads(output)["verdict"]


def test_judges_and_results_survive_copying():
    web = pickle.loads(pickle.dumps(serving(page(FOR), judge=LocalJudge("some/model"))))
    check = serving(page(FOR), judge=Knows()).fact_check(CLAIM)

    assert copy.deepcopy(web).judge.model.name == "some/model"
    assert pickle.loads(pickle.dumps(check)) == check


@pytest.mark.parametrize("before", [3, 6, 9, 12])
@pytest.mark.parametrize("deciding", [FOR, CLAIM])
def test_a_copy_counts_once_wherever_its_passages_break(before, deciding):
    filler = [
        f"Keeper {name} grew {name} beans beside the {name} towpath all {name} summer." for name in ascii_lowercase
    ]
    story = " ".join([*filler[:before], deciding, *filler[before:]])
    byline = "This report is printed here by permission of its owners, who keep all rights. " * 4

    def confidence(*pages):
        return serving(*pages, judge=Knows()).fact_check(CLAIM).confidence

    assert confidence(page(story), page(byline + story, "b.org")) == confidence(page(story)) > 0


@pytest.mark.parametrize("typed", ['"{}"', "“{}”."])
def test_a_quoted_claim_is_not_searched_for_as_an_exact_phrase(typed):
    web = serving(page(FOR))

    assert web.fact_check(typed.format(CLAIM)).queries == web.fact_check(CLAIM).queries


@pytest.mark.parametrize("typed", ["Is it true that {}?", "is it true that {}", "Claim: {}", "True or false? {}"])
def test_a_claim_as_people_type_it_is_checked_as_the_bare_claim(typed):
    web, bare = serving(page(FOR), judge=Knows()), CLAIM.rstrip(".")

    assert web.fact_check(typed.format(bare)) == web.fact_check(bare)


def test_a_figure_leaves_the_second_query_with_its_ending():
    queries = serving(page(FOR)).fact_check("the canal became the 4th busiest in the 1990s").queries
    assert queries[1] == "the canal became the busiest in the"
