"""What a program may hand to `summarize` and `summarize_many`, and what it gets back."""

import math
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from lxml import html

import ozet

SENTENCES = ["The dam burst.", "The town fled to Mr. Hill.", "Rain will stop."]
TEXT = " ".join(SENTENCES)
LEAD = ozet.Summarizer.load("lead")
FOLDER = Path(__file__).parent / "released/v1/en"


def python(*arguments):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, timeout=300, check=False
    )


def test_importing_brings_no_library_and_no_encoder_no_tokenizer():
    program = """if True:
        import sys, ozet
        print("numpy" in sys.modules)
        ozet.summarize("The dam burst. It was old.", model="fast")
        print(sorted({"tokenizers", "torch", "markdown_it", "tqdm"} & set(sys.modules)))
    """
    assert python("-c", program).stdout.split() == ["False", "[]"]


def test_every_public_name_is_in_the_docs():
    docs = (Path(__file__).parent.parent / "docs/usage.md").read_text("utf-8")
    for name in ozet.__all__:
        assert getattr(ozet, name).__name__ == name
        assert f"`{name}`" in docs or f"`{name}(" in docs


@pytest.mark.parametrize("kind", [list, tuple, np.array])
def test_given_sentences_are_not_split_again(kind):
    given = ["One. Two.", "Three."]
    assert ozet.summarize(kind(given), sentences=1, model=LEAD).summary == "One. Two."


def test_an_article_brings_its_title_and_warnings():
    article = ozet.Article(TEXT, "A flood", ("page 2 is a scan",))
    summary = LEAD.summarize(article)
    assert (summary.title, summary.warnings) == ("A flood", ["page 2 is a scan"])
    assert LEAD.summarize(article, title="Another").title == "Another"


def test_a_summarizer_is_a_model():
    summarizer, rows = ozet.Summarizer.load("lexrank"), [{"text": TEXT, "summary": SENTENCES[1]}]
    assert ozet.summarize(TEXT, model=summarizer).model == "lexrank"
    assert ozet.evaluate(rows, summarizer).to_dict() == ozet.evaluate(rows, "lexrank").to_dict()
    with pytest.raises(ozet.OptionError, match="two models are named lexrank"):
        ozet.evaluate(rows, [summarizer, "lexrank"])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("https://example.org/haber/1.html\n", "only_url"),
        ("www.example.org/haber", "only_url"),
        ("haber.txt", "only_path"),
        (r"C:\Belgeler\Son haber.DOCX", "only_path"),
        ("~/articles/0001", "only_path"),
        ("\ufeff<!DOCTYPE html><p>The dam burst.</p>", "only_html"),
        ("<p>The dam burst.</p><p>It was old.</p>", "only_html"),
        ("https://example.org says that the dam burst.", None),
        ("The figures are in report.pdf.", None),
        ("The dam burst.\nreport.pdf", None),
        ("Prices fell, as x < y shows.", None),
    ],
)
def test_a_string_that_was_meant_for_read(text, code, caplog):
    warnings = [one for one in LEAD.summarize(text).warnings if "ozet.read" in one]
    assert [one.code for one in warnings] == [code] * bool(code)
    assert caplog.messages == warnings


def test_a_column_of_urls_is_logged_once(caplog):
    LEAD.summarize_many(["https://example.org/1", TEXT, "https://example.org/2"])
    (message,) = caplog.messages
    assert message.startswith("2 of 3 texts: the text is only a URL")


def test_each_article_has_its_title_and_query(capsys):
    found = LEAD.summarize_many(
        iter([TEXT, ozet.Article(TEXT, "Its own"), TEXT]),
        titles=["A flood", math.nan, 1984],
        queries=np.array(["rain", " ", "snow"]),
        query="town",
        sentences=1,
        progress=True,
    )
    assert [(one.title, one.selected, one.mentioned) for one in found] == [
        ("A flood", [2], True),
        ("Its own", [1], True),
        ("1984", [0], False),
    ]
    assert "3/3" in capsys.readouterr().err


def test_errors_stand_in_place():
    texts = [None, math.nan, np.float32("nan"), " ", 7, TEXT, TEXT]
    *errors, last = LEAD.summarize_many(texts, queries=[None] * 5 + ["?", None], return_errors=True)
    assert [type(one) for one in errors] == [ozet.InputError] * 5 + [ozet.OptionError]
    assert [str(one) for one in errors[2:4]] == ["the article is missing", "the article is empty"]
    assert last == LEAD.summarize(TEXT)


@pytest.mark.parametrize(
    ("texts", "options", "message"),
    [
        ([TEXT, None], {}, r"texts\[1\]: the article is missing"),
        ([Path("a.txt")], {}, r"ozet\.read"),
        ({"text": [TEXT]}, {}, "one column, not dict"),
        (ozet.Article(TEXT), {}, "for one, use summarize"),
        ([TEXT, TEXT], {"titles": ["A"]}, "2 texts, but 1 titles"),
        ([TEXT], {"queries": "a"}, "queries must be a list"),
        ([TEXT], {"workers": 0}, "at least 1"),
        ([TEXT], {"sentences": 0, "return_errors": True}, "sentences"),
    ],
)
def test_refusals(texts, options, message):
    with pytest.raises(ozet.OzetError, match=message):
        LEAD.summarize_many(texts, **options)


def test_workers_give_what_one_process_does():
    texts = [f"Dam {number} burst. {TEXT}" if number % 9 else "" for number in range(40)]
    alone, shared = (
        LEAD.summarize_many(texts, workers=workers, return_errors=True) for workers in (1, 2)
    )
    assert list(map(repr, shared)) == list(map(repr, alone))
    assert shared[9].args[0].code == "empty"


def test_a_script_without_a_main_guard_is_told_so(tmp_path):
    script = tmp_path / "script.py"
    load = f"import ozet\nmodel = ozet.Summarizer.load({str(FOLDER)!r})"
    script.write_text(f"{load}\nmodel.summarize_many(['It rained.'] * 32, workers=2)")
    assert 'keep the call under `if __name__ == "__main__":`' in python(script).stderr


def test_a_notebook_shows_the_picks_and_text_stays_text():
    text = "The <b>dam</b> cost $5 & burst. The town fled."
    cell = html.fromstring(LEAD.summarize(text, sentences=1, title="<i>A</i>")._repr_html_())
    assert [one.text for one in cell.iter("mark")] == ["The <b>dam</b> cost $5 & burst."]
    assert cell.find_class("text")[0].text_content() == text
    assert cell.find(".//h1").text == "<i>A</i>"
