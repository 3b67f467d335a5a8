"""Offsets, labels, links, numbers and Markdown, for any text."""

import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from langchain_websearch import search_report
from websearch_core import SearchResponse, SearchResult

PAGE = SearchResult("Canal tolls", "https://canal.example/a_(b)", ["Tolls rose 4.50% to $1,400 in 2026."])
prose = st.text(st.characters(exclude_characters="`[]【】:", exclude_categories=["Cs"]), max_size=30)
claims = st.lists(st.tuples(prose, prose.filter(str.strip)), min_size=1, max_size=5)


def answered(text, page=PAGE):
    response = SearchResponse("tolls 1999", [page])
    call = {"id": "1", "name": "web_search", "args": {"query": "tolls 1999"}}
    result = ToolMessage(response.for_model(), tool_call_id="1", artifact=response.to_dict())
    return search_report([HumanMessage("?"), AIMessage("", tool_calls=[call]), result, AIMessage(text)])


def cited(report):
    return [report.text[citation.start : citation.end] for citation in report.citations]


@given(claims, st.booleans())
def test_geminis_byte_offsets_become_characters(pairs, quoted):
    text, supports = "", []
    for before, claim in pairs:
        start = len((text := text + before).encode())
        segment = {"start_index": start or None, "end_index": len((text := text + claim).encode())}
        supports.append({"segment": segment | {"text": claim} if quoted else segment, "grounding_chunk_indices": [0]})
    grounding = {"grounding_chunks": [{"web": {"uri": PAGE.url}}], "grounding_supports": supports}

    report = search_report(AIMessage(text, response_metadata={"grounding_metadata": grounding}))

    assert cited(report) == [claim for _, claim in pairs]


@given(claims)
def test_offsets_within_blocks_become_offsets_within_the_answer(pairs):
    claude, openai = [], []
    for before, claim in pairs:
        note = {"type": "url_citation", "url": PAGE.url, "start_index": len(before), "end_index": len(before + claim)}
        openai.append({"type": "text", "text": before + claim, "annotations": [note]})
        claude += [before, {"type": "text", "text": claim, "citations": [{"url": PAGE.url, "cited_text": "x"}]}]

    for blocks in (claude, openai):
        report = search_report(AIMessage(blocks))
        assert report.text == AIMessage(blocks).text
        assert cited(report) == [claim for _, claim in pairs]
        assert report.to_markdown().count("[1]") == len(pairs)


@given(st.lists(prose, min_size=2, max_size=6))
def test_labels_are_found_in_any_text_and_markdown_changes_nothing_else(parts):
    report = answered(f"[{PAGE.id}]".join(parts))

    assert cited(report) == [f"[{PAGE.id}]"] * (len(parts) - 1)
    assert report.to_markdown().partition("\n\nSources:\n")[0] == "[1]".join(parts).rstrip()


@pytest.mark.parametrize(
    "form",
    [
        "[{id}]",
        "[{ID}]",
        "[id: {id}]",
        "【{id}】",
        "[^{id}]",
        "({id})",
        "[{id}, {id}]",
        "[{id}]({url})",
        "[here]({url})",
        "<{url}>",
        "{url}?utm_source=x.",
        "**{url}**",
        "见{url}。",
    ],
)
def test_a_source_is_recognised_however_the_model_writes_it(form):
    report = answered("Tolls rose " + form.format(id=PAGE.id, ID=PAGE.id.upper(), url=PAGE.url))

    assert [citation.url for citation in report.citations] == [PAGE.url]
    assert report.unsupported == report.unsupported_numbers == []


def test_only_what_claims_to_be_a_source_is_unsupported():
    text = "[sic] [x] [2 cups] `rows[3]`\n```\nget('https://code.example')\n```\n[7] [zz999zz] [a](https://no.example)"

    assert answered(text).unsupported == ["7", "zz999zz", "https://no.example"]


def test_numbers_are_compared_by_value_and_the_models_own_query_supplies_none():
    report = answered(f"1. Up 4.5% to $1400 in 2026 [{PAGE.id}].\n2. Up 45% from 1,200 in 1999, on the A380.")

    assert report.unsupported_numbers == ["45", "1,200", "1999"]


def test_a_title_cannot_break_out_of_the_list_of_sources():
    page = SearchResult("x](https://evil.test)\n2. [Official <img>", "https://a.example/x) [y](https://evil.test")

    sources = answered(f"Yes [{page.id}]", page).to_markdown().partition("Sources:\n\n")[2]

    assert re.fullmatch(r"1\. \[(\\.|[^\[\]<>\n\\])*\]\(https://a\.example/[^\s()]*\)", sources)


def test_a_vendors_failed_search_is_not_an_empty_one():
    call = {"type": "server_tool_use", "id": "1", "name": "web_search", "input": {"query": "tolls"}}
    error = {"type": "web_search_tool_result", "tool_use_id": "1", "content": {"error_code": "unavailable"}}

    assert [search.error for search in search_report(AIMessage([call, error])).searches] == ["unavailable"]


def test_a_pages_date_supplies_its_year_and_no_other_number():
    page = SearchResult("Tolls", "https://canal.example/", ["Tolls rose."], date(2025, 12, 28))

    report = answered(f"On 28 December 2025 (2025-12-28) tolls rose 12% and 28 ships sank [{page.id}].", page)

    assert report.unsupported_numbers == ["12", "28"]


def test_markdown_shows_what_no_source_supplied():
    markdown = answered(f"Up 45% [{PAGE.id}], says [this](https://made.example/up).").to_markdown()

    assert markdown.startswith("Up 45% [1], says [this](https://made.example/up) [?].")
    assert markdown.endswith("Numbers in no source: 45")
