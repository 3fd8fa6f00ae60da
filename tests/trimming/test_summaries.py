import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ozet
from ozet.rendering.summaries import as_highlighted, as_html, as_markdown

MAIN = "The council closed the old stone bridge to lorries"
STORY = (
    f"{MAIN} on Tuesday, which angered farmers across the whole valley. "
    "Engineers had found deep cracks in two of the five arches of the old stone bridge. "
    "Repairs to the bridge should take the council about two years. "
    "Buses are also affected."
)
PIECES = {
    "en": (
        ["", "However, ", "On Monday, ", "Speaking at the hall, ", "LONDON (CNN) -- ", '"'],
        ["the mayor", "Ada Quill, 41,", "the firm (HW Ltd.)", "Dr Lee, who lives in Leeds,"],
        [" closed the old stone bridge", " also sold 1,200 acres of\nland", " did not pay a fine"],
        ["", " on Friday", " in the U.S.", ", which angered farmers", " after a <long> row"],
        [".", ", police said.", '," she said.', "", " (pictured).", "?"],
    ),
    "tr": (
        ["", "Öte yandan, ", "Ayrıca ", "ANKARA (AA) - ", "Törene katılan ", "“"],
        ["Vali Ali Işık,", "işçiler", "41 yaşındaki İpek Su (A.Ş.)"],
        ["", " dün akşam", " yaptığı açıklamada,", " başta Rize olmak üzere"],
        [" eski taş köprünün kapandığını", " toplam 1.200 dönüm\narazinin satıldığını"],
        [" söyledi.", " söylemedi.", " duydu” dedi.", " iddia etti"],
    ),
}
LENGTHS = [{}, {"sentences": 2}, {"words": 12}, {"characters": 60}, {"characters": 140}]


def words(text):
    return re.findall(r"\w+", text.replace("İ", "i").replace("ı", "i").lower())


@st.composite
def articles(draw):
    language = draw(st.sampled_from(list(PIECES)))
    sentence = st.tuples(*map(st.sampled_from, PIECES[language])).map("".join)
    sentences = [
        one[0].upper() + one[1:] for one in draw(st.lists(sentence, min_size=1, max_size=5))
    ]
    return language, draw(st.sampled_from([sentences, " ".join(sentences), "\n\n".join(sentences)]))


@settings(max_examples=150)
@given(articles(), st.sampled_from(LENGTHS), st.sampled_from(["fast", "lead", "lexrank"]))
def test_trimming_only_deletes_and_kept_says_what(article, length, model):
    language, text = article
    summary = ozet.summarize(text, trim=True, language=language, model=model, **length)
    lines = summary.summary.split("\n")
    for index, spans, line in zip(summary.selected, summary.kept, lines, strict=True):
        pick = summary.sentences[index]
        edges = [pick.start, *(edge for span in spans for edge in span), pick.end]
        assert edges == sorted(edges)
        remaining = iter(words(pick.text))
        assert all(word in remaining for word in words(line))
        kept = " ".join(summary.text[start:end] for start, end in spans)
        assert words(kept) == words(line)
        assert "".join(kept.split())[1:].rstrip(".") == "".join(line.split())[1:].rstrip(".")
    if len(summary.summary) > length.get("characters", len(summary.summary)):
        assert len(lines) == 1
        assert any("no sentence is as short" in warning for warning in summary.warnings)


def test_without_trim_picks_are_verbatim():
    summary = ozet.summarize(STORY, characters=170)
    assert len(summary.summary) <= 170
    assert summary.summary.split("\n") == [summary.sentences[i].text for i in summary.selected]
    assert "kept" not in summary.to_dict()


@pytest.mark.parametrize("model", ["fast", "lead"])
def test_a_trimmed_main_sentence_beats_a_short_minor_one(model):
    summary = ozet.summarize(STORY, characters=55, trim=True, model=model)
    assert (summary.summary, summary.warnings) == (f"{MAIN}.", [])


def test_a_scrap_is_warned_of_and_trim_is_named(cli):
    result = cli("summarize", "-", "--characters", 55, stdin=STORY.encode())
    assert (result.status, result.out) == (0, "Buses are also affected.\n")
    assert "only a minor sentence fits in 55 characters" in result.err
    assert "--trim" in result.err


@pytest.mark.parametrize("trim", [False, True])
def test_if_nothing_fits_there_is_one_sentence_and_a_warning(trim):
    summary = ozet.summarize(STORY, characters=10, trim=trim, model="lead")
    assert summary.selected == [0]
    assert (summary.summary == f"{MAIN}.") == trim
    assert summary.warnings == [
        "no sentence is as short as 10 characters, so the summary is longer"
    ]


@pytest.mark.parametrize("length", [["--characters", 0], ["--characters", 90, "-n", 2]])
def test_a_bad_limit_is_refused(refusal, length):
    assert "characters" in refusal("summarize", "-", *length, stdin=STORY.encode())


def test_a_cut_spares_the_query():
    summary = ozet.summarize(STORY, characters=105, trim=True, query="farmers")
    assert "farmers" in summary.summary


@pytest.mark.parametrize(("subject", "is_kept"), [("Quill", True), ("Nobody", False)])
def test_a_cut_spares_the_name_that_a_later_pick_needs(subject, is_kept):
    sentences = [f"{MAIN} (an idea of Ada Quill).", f"{subject} runs a dairy farm in the valley."]
    summary = ozet.summarize(sentences, sentences=2, trim=True, model="lead")
    assert ("Ada Quill" in summary.summary) == is_kept


def test_every_view_shows_the_cuts():
    text = "However, the <b> firm (HW) closed the old stone bridge. Buses are affected."
    summary = ozet.summarize(text, sentences=1, trim=True, model="lead")
    rest = "closed the old stone bridge."
    assert summary.summary == f"The <b> firm {rest}"
    assert as_highlighted(summary, colour=False) == (
        f"[-However,-] [[the <b> firm]] [-(HW)-] [[{rest}]] Buses are affected."
    )
    assert "\x1b[2;9m(HW)\x1b[0m" in as_highlighted(summary, colour=True)
    assert f"~~(HW)~~ **{rest}**" in as_markdown(summary)
    page = as_html([("Bridge", summary)])
    assert "<del>However,</del> <mark>the &lt;b&gt; firm</mark> <del>(HW)</del>" in page


def test_batch_trims(cli, write_corpus, tmp_path):
    corpus, output = write_corpus({"id": "a", "text": STORY}), tmp_path / "out.jsonl"
    assert cli("batch", corpus, "-o", output, "--trim", "--characters", 55).status == 0
    row = json.loads(output.read_text())
    assert row["summary"] == f"{MAIN}."
    assert [STORY[start:end] for start, end in row["kept"][0]] == [MAIN, "."]


def test_evaluate_trims_all_but_the_baseline(cli, write_corpus):
    corpus = write_corpus({"text": STORY, "summary": f"{MAIN}."})
    options = ["--model", "lead", "--trim", "--characters", 55, "--format", "json"]
    report = json.loads(cli("evaluate", corpus, *options).out)
    assert "|length:characters=55|trim:yes|" in report["signature"]
    assert report["systems"]["lead-trimmed"]["rouge1"]["f"] == 100
    assert report["systems"]["lead"]["rouge1"]["f"] == 0
