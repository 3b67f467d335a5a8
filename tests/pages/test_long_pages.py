import json
import pickle

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.pages.samples import plain
from websearch_core import InvalidQuery, PageError
from websearch_core.packing import estimate_tokens

LINES = [f"On day {n} a convoy of {n * 7} ships went north through the lake." for n in range(600)]
LINES[450] = "The mooring fee is forty dollars a night."
LONG = "\n".join(LINES)


def test_the_caller_gets_it_all_and_the_model_gets_the_start(read):
    page = read(plain(LONG))
    shown = json.loads(page.for_model())

    assert page.text == LONG
    assert 800 < estimate_tokens(page.for_model()) <= 1000
    assert LONG.startswith(shown["text"]) and shown["parts"] == page.parts > 5 and "part 2" in shown["note"]
    assert page.to_dict()["text"] == shown["text"] and page.to_dict()["id"] == shown["id"] == page.id
    assert pickle.loads(pickle.dumps(page)).for_model() == page.for_model()


def test_a_query_brings_the_passage_from_deep_in_the_page(read):
    page = read(plain(LONG), query="How much are the mooring fees?", max_tokens=200)

    assert LINES[450] in page.text and LINES[450] in page.for_model()
    assert estimate_tokens(page.for_model()) <= 200


def test_a_query_that_nothing_matches_says_so(read):
    page = read(plain(LONG), query="zebra")

    assert LONG.startswith(page.text) and "Nothing on the page matches" in page.for_model()


def test_parts_make_up_the_page_from_one_download(web, serve):
    server = serve([plain(LONG), plain("It has changed since.")])
    count = web.read(server.url, part=1).parts
    parts = [web.read(server.url, part=n) for n in range(2, count + 1)]

    assert LONG.endswith("\n".join(part.text for part in parts))
    assert len(server.requests) == 1 and parts[-1].note is None
    with pytest.raises(PageError, match=f"the last is part {count}"):
        web.read(server.url, part=count + 1)
    assert web.read(server.url).text == "It has changed since."


@pytest.mark.parametrize("part", [0, -1, "two", 1.5])
def test_a_part_must_be_a_number_from_one(read, part):
    with pytest.raises(InvalidQuery, match="part must be"):
        read(plain(LONG), part=part)


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    pieces=st.lists(st.sampled_from(["toll ", "港口", '"\\', "\n", ". ", "🚢", "x" * 50, "ท่าเรือ"]), max_size=30),
    budget=st.integers(50, 400),
)
def test_no_text_is_lost_and_no_budget_is_passed(web, serve, pieces, budget):
    text = "# " + "Long title " * 12 + "\n" + "".join(pieces) * 8
    url = serve(plain(text)).url + "/" + "a" * budget
    first = web.read(url, max_tokens=budget)
    pages = [first, *(web.read(url, part=n, max_tokens=budget) for n in range(2, first.parts + 1))]

    assert "".join("".join(page.text for page in pages).split()) == "".join(text.split())
    for page in [*pages, web.read(url, query="toll 港口", max_tokens=budget)]:
        assert estimate_tokens(page.for_model()) <= budget
