"""The output against the real tokenizer."""

import base64
import inspect
import json
import random
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.quality.tokenizer import count_tokens
from tests.evidence.samples import filler, result, search, shown
from websearch_core import SearchResponse, SearchResult
from websearch_core.packing import best_passages, clip, estimate_tokens

PROSE = {
    "english": "The harbour authority said on Monday that tolls would rise for the largest ships next spring.",
    "medical": "Hypogammaglobulinaemia and thrombocytopenic purpura followed rituximab or mycophenolate therapy.",
    "finnish": "Satamaviranomainen ilmoitti maanantaina, että suurimpien alusten maksut nousevat ensi keväänä.",
    "swahili": "Mamlaka ya bandari ilisema Jumatatu kwamba ushuru utapanda kwa meli kubwa zaidi mwakani.",
    "vietnamese": "Cảng vụ cho biết hôm thứ Hai rằng phí sẽ tăng đối với những con tàu lớn nhất vào mùa xuân.",
    "ukrainian": "Адміністрація порту повідомила в понеділок, що збори для найбільших суден зростуть навесні.",
    "greek": "Η λιμενική αρχή ανακοίνωσε τη Δευτέρα ότι τα τέλη θα αυξηθούν για τα μεγαλύτερα πλοία.",
    "arabic": "قالت هيئة الميناء يوم الاثنين إن الرسوم سترتفع على أكبر السفن في الربيع المقبل.",
    "hindi": "बंदरगाह प्राधिकरण ने सोमवार को कहा कि सबसे बड़े जहाजों के लिए शुल्क अगले वसंत में बढ़ेगा।",
    "thai": "การ ท่า เรือ แถลง เมื่อ วัน จันทร์ ว่า ค่า ธรรมเนียม สำหรับ เรือ ขนาด ใหญ่ จะ เพิ่ม ขึ้น ใน ปี หน้า",
    "amharic": "የወደብ ባለሥልጣኑ ለትላልቅ መርከቦች ክፍያው በሚቀጥለው ዓመት እንደሚጨምር ሰኞ ዕለት ተናግሯል።",
    "chinese": "港务局 周一 表示， 大型 船舶的 通行费 将于 明年 春季 上调， 货轮 拥堵 仍未 缓解。",
    "japanese": "港湾局は 月曜日、 大型 船舶の 通航料を 来年の 春に 引き上げると 発表した。",
    "korean": "항만 당국은 월요일에 대형 선박의 통행료가 내년 봄에 오를 것이라고 밝혔다.",
}
# Languages that the tokenizer has hardly seen, as made-up words.
LETTERS = {
    "latin": ["hm", "oob", "txh", "aw", "v", "nts", "ua", "j", "q", "ee"],
    "circassian": ["гъ", "э", "кӏ", "у", "хэ", "щ", "ы", "м", "р"],
    "cherokee": [*map(chr, range(0xAB70, 0xABBF))],
    "adlam": [*map(chr, range(0x1E922, 0x1E943))],
}
DATA = ["code", "base64", "hex", "numbers", "urls", "emoji", "table", "padded", "tabs", "json", "quotes"]
CELLS = ["Yes", "No", "east", "red", "Hungary", "Budapest", "Portugal", "Lisbon", "Kenya", "Nairobi", "Rodriguez"]


def sample(kind, seed):
    draw = random.Random(seed)
    if kind in PROSE:  # shuffled, or all but one sentence would be dropped as a repeat
        words, gap = PROSE[kind].split(), "" if kind in ("chinese", "japanese", "thai") else " "
        return gap.join(draw.choices(words, k=700))
    if kind in LETTERS:
        return " ".join("".join(draw.choices(LETTERS[kind], k=draw.randint(2, 9))) for _ in range(700))
    return {
        "code": lambda: inspect.getsource([textwrap, random, base64][seed % 3])[:12_000],
        "base64": lambda: base64.b64encode(draw.randbytes(3000)).decode(),
        "hex": lambda: draw.randbytes(2000).hex(),
        "numbers": lambda: ", ".join(f"{draw.uniform(-999, 999):.3f}" for _ in range(500)),
        "urls": lambda: " ".join(f"https://cdn.example/{draw.randbytes(9).hex()}?v={n}" for n in range(99)),
        "emoji": lambda: "".join(chr(draw.randrange(0x1F300, 0x1F650)) for _ in range(1500)),
        "table": lambda: "\n".join("|".join(draw.choices(CELLS, k=5)) for _ in range(300)),
        "padded": lambda: "\n".join(" | ".join(c.ljust(11) for c in draw.choices(CELLS, k=5)) for _ in range(200)),
        "tabs": lambda: "\n".join("\t".join(draw.choices(CELLS, k=5)) for _ in range(300)),
        "json": lambda: json.dumps(draw.choices(CELLS, k=900), separators=(",", ":")),
        "quotes": lambda: "".join(draw.choices(['"', "\\", "\n", "\t", "a", "{"], k=4000)),
    }[kind]()


@pytest.mark.parametrize("budget", [150, 1000])
@pytest.mark.parametrize("kind", [*PROSE, *LETTERS, *DATA])
def test_the_budget_holds_and_is_used_whatever_the_text(kind, budget):
    texts = [sample(kind, seed) for seed in range(6)]
    for length in (150, 700, None):
        results = [result(n, text[:length], title=text[:30]) for n, text in enumerate(texts)]
        response = search(texts[0][:20], results, max_tokens=budget)
        assert count_tokens(response.for_model()) <= 1.15 * budget
        assert shown(response)["results"][0]["snippets"]
    assert count_tokens(response.for_model()) >= (0.7 if budget == 1000 else 0.4) * budget


def test_little_of_the_budget_is_wasted_on_english():
    text = f"{PROSE['english']} {filler(1, 30)}"
    assert count_tokens(text) == pytest.approx(estimate_tokens(text), rel=0.05)


def test_chinese_reaches_the_model_as_characters():
    output = search("港口新闻", [result(1, "港口今天恢复通航。", title="港口新闻")]).for_model()
    assert "港口今天恢复通航。" in output
    assert "\\u" not in output


def test_by_default_long_chinese_results_fit_a_small_window_with_whole_urls_and_a_note():
    results = [result(n, sample("chinese", n)[:800]) for n in range(10)]
    response = search("港口新闻", results)
    output = shown(response)
    assert count_tokens(response.for_model()) <= 1150
    assert 0 < len(output["results"]) < 10
    assert {row["url"] for row in output["results"]} <= {each.url for each in results}
    assert f"{10 - len(output['results'])} results dropped" in output["note"]


def test_a_url_too_long_for_the_budget_goes_and_the_rest_stay():
    long = SearchResult("Long", f"https://example.org/{sample('hex', 1)[:3000]}", ["Some text."])
    for results in ([long, result(1, "One.")], [result(1, "One."), long, result(2, "Two.")]):
        output = shown(search("tolls", results, max_tokens=300))
        assert [row["url"] for row in output["results"]] == [r.url for r in results if r is not long]
    alone = shown(search("tolls", [long], max_tokens=300))
    assert alone["results"] == []
    assert "Found 1" in alone["note"]


def test_a_url_that_all_but_fills_the_budget_is_shown_or_leaves_its_room_to_the_rest():
    others = [result(n, filler(n, 1)) for n in range(3)]
    for pieces in range(60, 150):
        long = SearchResult("Long", f"https://example.org/{'x7' * pieces}", ["Some text."])
        output = shown(SearchResponse("tolls", [others[0], long, *others[1:]], max_tokens=300))
        urls = [row["url"] for row in output["results"]]
        assert long.url in urls or urls == [each.url for each in others]


@given(st.integers(1, 100), st.sampled_from(["", ".", " ,`^", "\nname" + " " * 400 + "value"]))
def test_the_least_budget_that_holds_everything_shows_everything(count, ending):
    results = [result(n, filler(n, 2)) for n in range(3)] + [result(3 + n, f"Toll{ending}") for n in range(count)]
    whole = SearchResponse("tolls", results, max_tokens=10**6).for_model()
    least = estimate_tokens(whole)
    assert SearchResponse("tolls", results, max_tokens=least).for_model() == whole
    assert SearchResponse("tolls", results, max_tokens=least - 1).for_model() != whole


def test_a_long_query_and_long_notes_leave_room_for_a_result():
    notes = [filler(1, 40), "The second provider failed."]
    response = SearchResponse(sample("chinese", 1)[:400], [result(1, "Tolls rose.")], notes=notes, max_tokens=200)
    assert count_tokens(response.for_model()) <= 200
    assert shown(response)["results"][0]["snippets"] == ["Tolls rose."]
    assert "The second provider failed." in shown(response)["note"]


@pytest.mark.parametrize("path", ["a1b2/", "运河/", "канал/"])
def test_a_link_in_a_text_is_shown_whole_or_not_at_all(path):
    link = f"https://example.org/{path * 120}end"
    text = f"请看{link} 谢谢"
    assert {clip(text, budget).count("http") for budget in range(1, 400, 7)} == {0}
    assert any(link in passage for passage in best_passages("example", text * 3, 900))


texts = st.one_of(
    st.text(max_size=60),
    st.builds(lambda kind, size: sample(kind, size)[:size], st.sampled_from([*PROSE, "quotes"]), st.integers(0, 3000)),
)
drawn_results = st.lists(st.tuples(texts, st.lists(texts, max_size=3), st.integers(0, 60)), max_size=6).map(
    lambda rows: [
        SearchResult(title[:200], f"https://example.org/{n}/{'x7' * extra}", snippets)
        for n, (title, snippets, extra) in enumerate(rows)
    ]
)


@given(texts, drawn_results, st.integers(50, 2000))
def test_any_output_is_json_in_budget_with_each_text_under_its_own_source(query, results, budget):
    text = SearchResponse(query[:400], results, max_tokens=budget).for_model()
    assert estimate_tokens(text) <= budget
    assert count_tokens(text) <= 1.15 * budget
    output, sources = json.loads(text), {each.url: each for each in results}
    urls = [row["url"] for row in output["results"]]
    assert urls == [url for url in sources if url in urls]
    for row in output["results"]:
        source = sources[row["url"]]
        assert row["id"] == source.id
        for snippet in row["snippets"]:
            assert "".join(snippet.removesuffix("…").split()) in "".join(" … ".join(source.snippets).split())
    if [row["snippets"] for row in output["results"]] != [each.snippets for each in results]:
        assert output["note"]
