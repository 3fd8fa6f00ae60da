import pytest

from ozet.stories.figures import read_figures


def only(sentence, language):
    (figure,) = read_figures(sentence, language)
    return figure


@pytest.mark.parametrize(
    ("language", "earlier", "later", "values"),
    [
        ("en", "Nine people were killed.", "The death toll rose to twenty-one.", (9, 21)),
        ("en", "The blast left 17 hurt.", "Some 1,200 people were injured.", (17, 1200)),
        ("en", "Two people died.", "The toll rose from 12 to 31.", (2, 31)),
        ("tr", "Kazada 3 kişi hayatını kaybetti.", "Ölü sayısı 12'ye yükseldi.", (3, 12)),
        ("tr", "Sekiz işçi yaralandı.", "Yaralı sayısı 2 bin 500 oldu.", (8, 2500)),
    ],
)
def test_one_toll_in_other_words(language, earlier, later, values):
    first, second = only(earlier, language), only(later, language)
    assert (first.value, second.value) == values
    assert first.counts_as(second)


def test_the_dead_are_not_the_injured():
    dead, injured = read_figures("Kazada 3 kişi öldü, 8 kişi yaralandı.", "tr")
    assert (dead.value, injured.value) == (3, 8)
    assert not dead.counts_as(injured)


def test_other_figures_need_the_same_context():
    burnt = only("The forest fire has burnt 400 hectares near the village.", "en")
    assert burnt.counts_as(only("The forest fire has now burnt 900 hectares.", "en"))
    assert not burnt.counts_as(only("The airport bought 900 hectares for a runway.", "en"))


@pytest.mark.parametrize(
    "sentence", ["He died in 1998.", "She died on March 12.", "One day he died."]
)
def test_dates_are_no_figures(sentence):
    assert read_figures(sentence, "en") == []
