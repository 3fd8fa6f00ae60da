import pytest

import ozet
from ozet.errors import OptionError


def keywords(text, language, count=30):
    return ozet.summarize(text, keywords=count, language=language).keywords


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dün Örnek Holding'in kârı açıklandı.", "Örnek Holding"),
        ("Dün Sağlık Bakanlığından açıklama geldi.", "Sağlık Bakanlığı"),
        ("Dün Ulaştırma Bakanı Selin Karataş konuştu.", "Selin Karataş"),
        ("Kaza dün Konya Karayolunun girişinde oldu.", "Konya Karayolu"),
        (
            "Otomotiv Sanayicileri Derneği otomotiv pazarını anlattı.",
            "Otomotiv Sanayicileri Derneği",
        ),
        ("Bankalar faiz oranını düşürdü.", "faiz oranı"),
        ("Dün Sarıyazı Organize Sanayi Bölgesi'nde çıktı.", "Sarıyazı Organize Sanayi Bölgesi"),
    ],
)
def test_turkish_phrases_are_whole_and_lose_their_case(text, expected):
    assert expected in keywords(text, "tr")


def test_no_piece_of_a_phrase_is_a_keyword():
    text = "They met at Mar-a-Lago. The northern footpath is shut, and so is the northern road."
    assert sorted(keywords(text, "en")) == ["northern footpath"]


def test_no_near_repeats():
    text = (
        "The Rail Safety Board met Maren Okafor on Monday. Okafor told the RSB of the landslip. "
        "The RSB thanked Okafor, and listed other landslips."
    )
    found = keywords(text, "en")
    assert [one for one in found if "Okafor" in one] == ["Maren Okafor"]
    assert len({"RSB", "Rail Safety Board"} & set(found)) == 1
    assert sum("landslip" in one for one in found) == 1
    assert "Monday" not in found


@pytest.mark.parametrize("model", ["default", "lead"])
def test_the_subject_is_among_the_first(turkish, model):
    found = ozet.summarize(turkish, keywords=5, model=model).keywords
    assert len(found) == 5
    assert any("vapur" in one for one in found)


def test_a_text_with_no_phrase_has_none():
    assert keywords("It is so.", "en") == []


@pytest.mark.parametrize("count", [-1, 101, 2.5])
def test_bad_counts(count):
    with pytest.raises(OptionError, match="from 0 to 100"):
        keywords("It is so.", "en", count)
