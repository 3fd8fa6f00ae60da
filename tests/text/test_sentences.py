import cProfile
import textwrap
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ozet.text.sentences import split_sentences
from ozet.text.typography import plain

# One text a line, with "|" between its sentences.
TURKISH = """\
Prof. Dr. Ayşe Demir konuştu.|Salon doluydu.
Atatürk Cad. No. 5 adresinde yangın çıktı.|İtfaiye geldi.
Yıldız Gıda San. ve Tic. A.Ş. Genel Müdürü istifa etti.|Şirket açıklama yapmadı.
İhaleyi kazanan firma Yıldız A.Ş.|Şirket yarın işe başlayacak.
Elma, armut vb. meyveler pahalandı.|Tezgâhta elma, armut vb.|Fiyatlar yüksek.
Dava İstanbul 13. Ağır Ceza Mahkemesi'nde görüldü.|Sanık gelmedi.
Gol 90. dakikada geldi.|Maç bitti.
Saray II. Abdülhamid döneminde yapıldı.|Sonra müze oldu.
Ölü sayısı 13.|Yaralılar hastaneye kaldırıldı.
Maçın skoru 2-1.|Takım lider oldu.
Kuruluş yılı 1923.|Başkent Ankara oldu.
Enflasyon yüzde 45.|Merkez Bankası toplandı.
Kazada ölenlerin sayısı 12 oldu, yaralı 30.|Vali olay yerine gitti.
Takımın puanı şu an 45.|Rakibi ise geride.
Geçen yıl 20 idi, bu yıl 25.|Artış sürüyor.
Festivalin 25. Altın Koza ödülü verildi.|Tören bitti.
Bu yıl 3. Havalimanı açıldı.|Uçuşlar başladı.
M. Kemal Atatürk 19.05.1919 tarihinde geldi.|Saat 14.30'da konuştu.
Dolar 3.75 oldu.|Ayrıntılar www.example.com adresinde.|Yazın: bilgi@example.org.|Sağ olun.
Bekledik... ama gelmedi.|Sonra...|Her şey bitti.
Toplantı sona erdi.|Bakan ayrıldı.
Bakan, "Çalışmalar sürüyor. Yakında bitecek." dedi.|Sonra gitti.
Bakan, “Bitti mi? Hayır!” diye konuştu.|Sonra gitti.
Bakan şöyle dedi: "Geldik. Gördük."|Sonra gitti.
"Geldik. Gördük" diyen bakan gitti.|Salon boşaldı.
prof. dr. ayşe demir 13. ağır ceza mahkemesinde konuştu.|gol 90. dakikada geldi.
ii. abdülhamid anıldı.|"geldik." dedi.|ölü sayısı 13.|bu arttı.
Yangın 4120. Sokak'ta çıktı.|Ekipler geldi.
Şüpheli A.K. tutuklandı.|Diğer şüpheli M.T. Bursa'da yakalandı.
Türkiye'nin en büyük (!) projesi bitti.|iPhone satışları arttı.
T.C. Merkez Bankası faizi indirdi.|2024 yılı zor geçti.
Toplam 1.500 kişi geldi.|3. sırada Ali var.
"""
ENGLISH = """\
Mr. Smith met Sen. Jones in the U.S. on Jan. 5.|They talked.
He lives in the U.S.|The rest do not.
The U.S. Senate voted at 5 p.m. Tuesday.|It passed 52-48.|Nobody cheered.
"Why?" Smith asked.|"No," she said.|She is No. 1 now.
J. K. Rowling wrote it.|Apple Inc. sold it.|So did Acme Inc.|The end came.
"I came. I saw," he said.|Then he left.
He said no.|Then he left.|It cost $3.50.|See example.com/a.b?x=1 for more.
the u.s. senate voted on jan. 5 .|mr. smith said no .|he left the u.s.|he never came back .
He won World War II.|Churchill spoke.|So did I.|Nobody else did.
The meeting ended at 5 p.m.|Reporters waited outside.
They live on Main St.|They like it.
"""
CASES = [("tr", line) for line in TURKISH.splitlines()] + [
    ("en", line) for line in ENGLISH.splitlines()
]


def split(text, language="tr"):
    return [text[start:end] for start, end in split_sentences(text, language)]


@pytest.mark.parametrize(("language", "marked"), CASES)
def test_boundaries(language, marked):
    assert split(marked.replace("|", " "), language) == marked.split("|")


@pytest.mark.parametrize(
    "marked",
    [
        'Toplantı sona erdi.|Bakan ayrıldı.|"Geldik" dedi.|2024 zor geçti.',
        "toplantı sona erdi.|bakan ayrıldı.",
        "Prof.Dr.Ayşe Demir geldi.|Bunu Example.Com yazdı.",
    ],
)
def test_a_missing_space_after_a_full_stop(marked):
    assert split(marked.replace("|", "")) == marked.split("|")


def test_a_long_quotation_is_split_and_its_end_keeps_the_verb():
    said = [
        f"Bu yıl kentimizde {count} yeni okul ve bir o kadar kreş açtık." for count in range(2, 11)
    ]
    sentences = split(f'Başkan, "{" ".join(said)}" dedi.')
    assert sentences == [f'Başkan, "{said[0]}', *said[1:-1], f'{said[-1]}" dedi.']


def test_an_unclosed_quotation_swallows_nothing():
    assert len(split('Bakan, "Geldik. Gördük. Sonra döndük. Hava soğuktu.')) == 4


@pytest.mark.parametrize("newline", ["\n", "\n\n", "\r\n", "\r"])
def test_subheadings_and_list_items_stand_alone(newline):
    lines = ["Yeni tarife", "Zam yarın başlıyor.", "ÖĞRENCİYE İNDİRİM", "- tam bilet", "- öğrenci"]
    assert split(newline.join(lines)) == lines


@pytest.mark.parametrize("width", [60, 72, 80, 100])
@pytest.mark.parametrize(("name", "language"), [("turkish", "tr"), ("english", "en")])
def test_hard_wrapping_changes_no_boundary(request, name, language, width):
    text = request.getfixturevalue(name)
    wrapped = "\n".join(
        textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n")
    )
    assert [" ".join(one.split()) for one in split(wrapped, language)] == split(text, language)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("tr", "Örnek A.Ş.'ye ceza kesildi.|Şirket itiraz etti.|Selin T.'nin davası sürüyor."),
        ("tr", "Yeşilova Blv. Sitesi ile Körfez Gnl. Müdürlüğü anlaştı.|İmza atıldı."),
        ("tr", "Kayıtlar bitti sayılır artık bugün.|e-Okul yarın açılacak."),
        ("tr", "Kupayı kaldıran yine o.|Tribünler ayaktaydı."),
        ("en", "The '90s suited the port.|Trade doubled.|Dockers' pay rose too."),
        ("en", "She posted it on X.|Rivals mocked her.|They lack vitamin D.|Doctors agree."),
        ("en", "It is sold in the U.K.|Prices vary.|He met the U.S. Marines at noon."),
        ("en", "John F. Williams came.|Supv. Ada Rowe closed Rte. 9 for a day."),
        ("en", "He hosted Jeopardy! Masters twice.|It ended."),
        ("en", "The dam dates from 1910.²|It leaks.|We fixed it! 👏|Thanks to all."),
        ("en", "Do this.|1. Shut the gate|2. Drain the lock|3. Call us"),
        ("en", "She runs Envir. & Planning for the town.|It is busy."),
    ],
)
def test_marks_that_look_like_something_else(language, text):
    assert split(text.replace("|", " "), language) == text.split("|")


def test_offsets_survive_letters_that_grow_when_lower_cased():
    assert split("İİİ İzmir'de İŞ VAR. İyi haber.") == ["İİİ İzmir'de İŞ VAR.", "İyi haber."]


def test_decomposed_letters_and_invisible_characters_change_no_boundary(turkish):
    marked = unicodedata.normalize("NFD", turkish).replace(". ", ".\u200b ").replace("a", "a\xad")
    assert list(map(plain, split(marked))) == split(turkish)


PIECES = [
    "\u0327",
    "\u200b",
    "\xad",
    *".!?…\"'“”’() \n\r\t\xa0,:-",
    "Dr",
    "13",
    "İ",
    "a",
    "Bu",
    "dedi",
    "geldi",
    "U.S",
    "www.",
]


@given(
    st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map("".join)),
    st.sampled_from(["tr", "en"]),
)
def test_sentences_rejoin_to_the_text(text, language):
    position = 0
    for start, end in split_sentences(text, language):
        assert position <= start < end
        assert not text[position:start].strip()
        assert text[start:end] == text[start:end].strip()
        position = end
    assert not text[position:].strip()


@settings(max_examples=25)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=4), st.sampled_from(["tr", "en"]))
def test_the_splitter_s_work_grows_linearly(pieces, language):
    """Calls are counted, not timed. benchmarks/splitter.py times the patterns too."""

    def calls(repeats):
        profile = cProfile.Profile()
        profile.runcall(split_sentences, "Bir " + "".join(pieces) * repeats, language)
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(1200) < 6 * calls(300)
