"""Each sentence is written with `[ ]` around all that its shortest version loses."""

import re

import pytest

from ozet.text.document import make_document
from ozet.trimming.mending import mended
from ozet.trimming.versions import find_versions

ENGLISH = """
[However,] the council closed the old stone bridge to lorries.
The council closed the old stone bridge to lorries [on Tuesday].
Ada Quill[, 41,] was elected mayor of the harbour town.
The fine for the ferry company was set at £40,000 [($62,000)].
The mayor[, who grew up near the quarry,] opened the plant to loud applause.
The council closed the old stone bridge to lorries[, which had shaken it for years].
The council closed the old stone bridge to lorries [after engineers found cracks in two arches].
[Speaking at the town hall,] the mayor promised a new school for the east side.
Three hikers were rescued from the northern ridge[, police said].
"We will rebuild the bridge by next spring," the mayor said [in a statement].
"""
ENGLISH_WHOLE = """
The former harbour master was also sentenced to two years of unpaid work.
The oldest ferry captain in the town has died after a suspected gas leak.
Her letter to the harbour board, published on Sunday, asks for a new wall.
The striker did not play for the reserve team on Sunday.
The council will close the old stone bridge to lorries, unless the state pays for repairs.
The driver stole the van from a farm near the coast, police said.
The minister took money from the ferry company for years, according to two former aides.
The clerk was dismissed from the town hall after allegedly forging two permits.
The council approved the plan for a new harbour wall, but has no money to build it.
The mayor said: "However, the council closed the bridge on Tuesday, which was a mistake."
Ada Quill, the head of the harbour board, resigned from the town council.
The old stone bridge over the river has been closed since Tuesday.
The council closed the old stone bridge (and the road to lorries on Tuesday.
The ship was named after the first mayor of the harbour town.
In a ruling issued Friday, the court gave the council sixty days to appeal.
She swept its floors, slept in its attic, ran its kitchen for ten long years.
The harbour bill, drafted by Ada Quill, is meant to protect the old wall, she said.
The club had employed the bank robber for a whole season, before his first crime.
"""
TURKISH = """
Kıyıdere ile Akçaova arasındaki final maçı 19 Ağustos [Çarşamba] günü oynanacak.
[Öte yandan,] belediye eski taş köprüyü araç trafiğine kapattı.
Belediye eski taş köprüyü [dün akşam] araç trafiğine kapattı.
Kazada yaralanan sürücü Ali Işık [(41)] hastanede tedavi altına alındı.
Vali Ayşe Demir, [gazetecilere yaptığı açıklamada,] köprünün yarın açılacağını söyledi.
Kaygan yolda [34 ABC 123 plakalı] otomobil bariyerlere çarparak durabildi.
Yağış [başta Rize ve Artvin olmak üzere] bütün bölgede etkili oldu.
"""
TURKISH_WHOLE = """
Demir, köprünün onarımın ardından kısa süre içinde trafiğe açılacağını kaydetti.
Yangın bu akşam saatlerinde Kıyıdere Limanı yakınındaki bir depoda çıktı.
Belediye eski taş köprüyü dün akşam araç trafiğine kapatmadı.
Rüşvet aldığı iddia edilen Ali Işık, belediyedeki görevinden istifa etti.
Vali, "Öte yandan, belediye köprüyü dün akşam trafiğe kapattı" dedi.
Edinilen bilgiye göre, sürücü tartıştığı yolcuyu sokak ortasında bıçakladı.
Yağış sürerse belediye eski taş köprüyü araç trafiğine kapatacak.
Toplantıya katılmayan Başkan Ali Işık, kararı sert sözlerle eleştirdi.
"""


def cases(language, *tables):
    return [(language, line) for table in tables for line in table.strip().split("\n")]


def shortest(article, language, index=0):
    document = make_document(article, language)
    spans = (one.spans(document, index) for one in find_versions(document, index))
    return min((mended(document, index, one) for one in spans), key=len)


@pytest.mark.parametrize(
    ("language", "marked"),
    cases("en", ENGLISH, ENGLISH_WHOLE) + cases("tr", TURKISH, TURKISH_WHOLE),
)
def test_what_a_sentence_can_lose(language, marked):
    rest = re.sub(r" ?\[.*?\]", "", marked).strip()
    assert shortest([re.sub(r"[\[\]]", "", marked)], language) == rest[0].upper() + rest[1:]


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("tr", "Ayrıca, iki köprü daha araç trafiğine kapatıldı.", "İki köprü daha"),
        ("tr", "Ayrıca, ırmak üzerindeki köprü araç trafiğine kapatıldı.", "Irmak üzerindeki"),
        ("en", "However, iPhone sales rose sharply in the harbour town.", "iPhone sales"),
        ("en", "however , the council closed the old stone bridge to lorries .", "the council"),
    ],
)
def test_the_first_capital_is_mended(language, sentence, expected):
    assert shortest([sentence], language).startswith(expected)


def test_the_middle_of_a_long_quotation_is_not_cut():
    middle = "However, the council closed the old stone bridge to lorries on Tuesday."
    assert shortest(['The mayor said: "We tried.', middle, 'We are sorry."'], "en", 1) == middle
    assert shortest(["The mayor tried.", middle], "en", 1) != middle


def test_a_given_sentence_loses_its_dateline():
    sentence = "The council closed the old stone bridge."
    assert shortest([f"LONDON (CNN) -- {sentence}"], "en") == sentence
