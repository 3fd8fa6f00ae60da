import unicodedata

import pytest

from ozet.errors import OptionError
from ozet.focus.mentions import Mentions
from ozet.focus.query import Query


def found(text, query, language):
    return [text[one.start : one.end] for one in Mentions(text, language).of(Query.parse(query))]


@pytest.mark.parametrize(
    ("query", "text", "expected"),
    [
        ("Örnek Holding", "Dün Örnek Holding'in kârı arttı.", ["Örnek Holding"]),
        ("Örnek Holding", "Dün Örnek Holding’e ceza kesildi.", ["Örnek Holding"]),
        ("Örnek Holding", "Açıklama ÖRNEK HOLDİNG tarafından yapıldı.", ["ÖRNEK HOLDİNG"]),
        ("ornek holding", "Dün Örnek Holding büyüdü.", ["Örnek Holding"]),
        (
            "Örnek Holding",
            "Örnek Holding büyüdü. Rakipleri de Örnek'i izliyor.",
            ["Örnek Holding", "Örnek"],
        ),
        ("Örnek Holding", "Bu karar herkese örnek oldu.", []),
        ("Örnek Holding", "Yangın Örnek Mahallesi sınırında çıktı.", []),
        (
            "Selin Karataş",
            "Selin Karataş geldi. Sonra Karataş'ın uçağı kalktı.",
            ["Selin Karataş", "Karataş"],
        ),
        ("Selin Karataş", "Dün Murat Karataş geldi. Sonra Karataş konuştu.", []),
        ("Selin Karataş", "Dün Bakan Karataş konuştu.", ["Karataş"]),
        (
            "Türk Hava Yolları",
            "Türk Hava Yolları (THY) büyüdü. THY'nin kârı arttı.",
            ["Türk Hava Yolları", "THY", "THY"],
        ),
        ("Sağlık Bakanlığı", "Dün Sağlık Bakanlığından açıklama geldi.", ["Sağlık Bakanlığından"]),
        ("Ali", "Dün Aliye ile Alican geldi.", []),
        ("Koç", "Dün Kocaeli ve Koçak ailesi konuşuldu.", []),
        ("Kar", "Dün Kars'ta karar çıktı.", []),
        ("deprem", "Kent depremlerden korkuyor.", ["depremlerden"]),
        ("kitap", "Yeni kitabı çıktı.", ["kitabı"]),
        ("IĞDIR", "Dün Iğdır'da kar yağdı.", ["Iğdır"]),
        ("Ada, Koy", "Dün Koy'da ve Ada'da yağmur vardı.", ["Koy", "Ada"]),
    ],
)
def test_turkish(query, text, expected):
    assert found(text, query, "tr") == expected


@pytest.mark.parametrize(
    ("query", "text", "expected"),
    [
        ("Northvale Rail", "They saw Northvale Rail's train.", ["Northvale Rail"]),
        ("Northvale Rail", "They saw Northvale\nRail there.", ["Northvale\nRail"]),
        ("Maren Okafor", "Maren Okafor came. Then Ms Okafor left.", ["Maren Okafor", "Okafor"]),
        ("Maren Okafor", "Maren Okafor came with Ben Okafor. Then Okafor left.", ["Maren Okafor"]),
        ("RSB", "The Rail Safety Board (RSB) met.", ["Rail Safety Board", "RSB"]),
        ("Acme Inc", "Shares in Acme fell.", ["Acme"]),
        ("Port Alden Bank", "The river burst its bank at Port Alden.", []),
        ("WHO", "Nobody knows who told the WHO.", ["WHO"]),
        ("Bush", "They saw Bush by a bush.", ["Bush"]),
        ("Robert", "They met Roberts and Robertson.", []),
        ("art", "An article on artillery.", []),
        ("battery", "The batteries are full.", ["batteries"]),
        ("hop", "She was hoping, not hopping.", ["hopping"]),
        ("US", "Tell us of the U.S. plan.", ["U.S."]),
        ("oil prices", "The price of oil rose.", ["price of oil"]),
        ("1,200", "It had 1,200 seats and 200 doors.", ["1,200"]),
    ],
)
def test_english(query, text, expected):
    assert found(text, query, "en") == expected


def test_letters_saved_with_separate_accents():
    text = unicodedata.normalize("NFD", "Dün Örnek Holding büyüdü.")
    assert len(found(text, "Örnek Holding", "tr")) == 1


@pytest.mark.parametrize(
    ("query", "cause"),
    [("", "no word"), (" , ?", "no word"), ("a" * 2001, "too long"), (7, "must be a string")],
)
def test_bad_queries(query, cause):
    with pytest.raises(OptionError, match=cause):
        Query.parse(query)
