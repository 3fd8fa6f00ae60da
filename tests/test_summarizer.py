"""The library, with the bundled models."""

import json
import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ozet
from ozet.languages.known import LANGUAGES
from ozet.training.presets import PRESETS, read_settings
from ozet.training.settings import Settings


@pytest.fixture(params=["turkish", "english"])
def article(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("model", ["default", "fast", "encoder", "lead", "lexrank"])
def test_a_summary_is_the_article_s_own_sentences(article, model):
    summary = ozet.summarize(article, sentences=3, model=model)
    assert summary.text == article
    assert all(article[one.start : one.end] == one.text for one in summary.sentences)
    assert all(0 <= one.score <= 1 for one in summary.sentences)
    assert str(summary).split("\n") == [summary.sentences[i].text for i in summary.selected]
    assert (len(summary.selected), summary.warnings) == (3, [])


def test_each_language_gets_its_model_and_its_usual_length(turkish, english):
    first, second = ozet.Summarizer.load().summarize_many([turkish, english])
    assert (first.language, first.model, second.language, second.model) == (
        "tr",
        "ozet-tr",
        "en",
        "ozet-en",
    )
    assert 2 <= len(first.selected) <= 4
    assert 2 <= len(second.selected) <= 4
    assert "ilk elektrikli vapurunu" in first.summary
    assert "pumped-storage plant" in second.summary
    assert "lost footballs" not in second.summary


def test_a_short_article_gets_fewer_sentences(article):
    sentences = [one.text for one in ozet.summarize(article).sentences[1:5]]
    assert len(ozet.summarize(" ".join(sentences)).selected) <= 2
    assert ozet.summarize(sentences[0], sentences=3).summary == sentences[0]


def test_line_endings_and_unicode_form_change_nothing(article):
    changed = unicodedata.normalize("NFD", article).replace("\n", "\r\n")
    assert ozet.summarize(changed).selected == ozet.summarize(article).selected


def test_every_sentence_of_a_long_article_is_scored():
    text = " ".join(f"Ferry number {number} left the port." for number in range(600))
    summary = ozet.summarize(text, ratio=0.5)
    assert (len(summary.sentences), len(summary.selected), summary.warnings) == (600, 300, [])
    assert len({one.score for one in summary.sentences[-50:]}) > 25


def test_an_enormous_sentence_is_clipped_for_scoring_and_returned_whole():
    sentence = "The ferry " + "and the tug " * 5000 + "left."
    summary = ozet.summarize(sentence + " It rained.", sentences=2)
    assert summary.summary == sentence + "\nIt rained."
    assert summary.warnings == ["one very long sentence was scored on its beginning only"]


def test_a_word_limit_that_nothing_fits_gets_a_warning():
    summary = ozet.summarize("The ferry left the port. It came back at noon.", words=2)
    assert len(summary.selected) == 1
    assert "no sentence is as short as 2 words" in summary.warnings[0]


def test_a_model_of_the_other_language_warns(turkish):
    summary = ozet.summarize(turkish, model=Path(ozet.__file__).parent / "models/en")
    assert summary.warnings == ["the article is in Turkish, but the model was trained on English"]


@settings(max_examples=60)
@given(st.text(st.characters(), min_size=1).filter(str.strip), st.sampled_from(["tr", "en"]))
def test_any_text_gets_a_summary(text, language):
    summary = ozet.summarize(text, language=language)
    assert summary.summary
    assert all(0 <= one.score <= 1 for one in summary.sentences)


def test_errors():
    with pytest.raises(ozet.InputError, match="empty"):
        ozet.summarize(" \n")
    with pytest.raises(ozet.InputError, match=r"not bytes; ozet\.read"):
        ozet.summarize(b"It rained.")
    with pytest.raises(ozet.InputError, match=r"texts\[1\]: .*empty"):
        ozet.Summarizer.load("lead").summarize_many(["It rained.", ""])
    with pytest.raises(ozet.InputError, match="several articles"):
        ozet.Summarizer.load("lead").summarize_many("It rained.")


@pytest.mark.parametrize("language", ["tr", "en"])
def test_a_bundled_model_was_built_from_its_recipe(language):
    path = Path(__file__).parent.parent / f"recipes/{language}.toml"
    recipe = replace(PRESETS["compact"], **read_settings(path, {}))
    config = json.loads(
        (Path(ozet.__file__).parent / "models" / language / "config.json").read_text()
    )
    recipe = replace(recipe, encoder=recipe.encoder or LANGUAGES[language].encoder)
    assert Settings(**config["training"]["settings"]) == recipe
