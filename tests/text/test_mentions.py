import pytest

from ozet.text.document import make_document
from ozet.text.quotations import has_unclosed_quotation

ENGLISH = [
    "A new ferry terminal opened in Marlow on Monday, after years of delay.",
    "Harbour master Ada Rowe led the work for the Coastal Transport Institute (CTI).",
    "Tickets for the first month sold out within a day.",
]
TURKISH = [
    "Kıyıdere'de yeni vapur terminali pazartesi günü hizmete girdi.",
    "Belediye Başkanı Işıl Ergüven, Kıyı Ulaşım Kurumu (KUK) adlı şirkete teşekkür etti.",
    "İlk ayın biletleri bir günde tükendi.",
]
OTHER_NAMES = [
    "Kıyıdere'de yeni vapur terminali pazartesi günü hizmete girdi.",
    "Törene armatör Samir el-Mansuri de katıldı.",
    "Başkan Işıl ERGÜVEN, projeyi Salı TBMM kürsüsünde anlatmıştı.",
]


@pytest.mark.parametrize(
    ("story", "sentence", "needs"),
    [
        (ENGLISH, "Fares will not rise, Rowe said.", [("surname", {1})]),
        (ENGLISH, "Ms. Rowe's deputy cut a ribbon.", [("surname", {1})]),
        (ENGLISH, "Ada Rowe cut a ribbon, and Rowe's son cheered.", []),
        (ENGLISH, "Shops in Marlow stayed open late.", []),
        (ENGLISH, "Two more are planned by CTI.", [("acronym", {1})]),
        (ENGLISH, "Two more are planned by the institute.", [("thing", {1})]),
        (ENGLISH, "Nobody was hurt in the incident.", [("thing", {0})]),
        (ENGLISH, "Nobody read the report of last May.", []),
        (ENGLISH, '"Fares will not rise," she said.', [("pronoun", {2})]),
        (
            TURKISH,
            "Ücretlerin artmayacağını belirten Ergüven, halkı selamladı.",
            [("surname", {1})],
        ),
        (TURKISH, "Başkan Ergüven'in yardımcısı kurdeleyi kesti.", [("surname", {1})]),
        (TURKISH, "İki yeni iskeleyi de KUK yapacak.", [("acronym", {1})]),
        (TURKISH, "Şirketin iki projesi daha var.", [("thing", {1})]),
        (TURKISH, "Olayda yaralanan olmadı.", [("thing", {0})]),
        (TURKISH, "Yolcular söz konusu biletleri iade edemeyecek.", [("pronoun", {2})]),
        (TURKISH, "Kıyıdere bu yıl iki vapur daha alacak.", []),
        (OTHER_NAMES, "Mansuri, iki vapur daha alınacağını söyledi.", [("surname", {1})]),
        (OTHER_NAMES, "Yeni kurdeleyi ERGÜVEN kesti.", [("surname", {2})]),
        (OTHER_NAMES, "Açılış için TBMM çiçek gönderdi.", []),
    ],
)
def test_what_a_sentence_takes_as_known(story, sentence, needs):
    found = make_document([*story, sentence]).roles.mentions.needs(3)
    assert [(need.kind, need.introduced_by) for need in found] == needs


@pytest.mark.parametrize(
    ("text", "is_unclosed"),
    [
        ('Başkan, "Çok bekledik.', True),
        ('Hayırlı olsun." dedi.', True),
        ("Hayırlı olsun.' dedi.", True),
        ("She said: 'It isn't over.", True),
        ('Başkan, "Çok bekledik." dedi.', False),
        ("'Mavi Vapur'un ilk seferi İzmir'e yapıldı.", False),
        ("The dockers' pay fell in the '80s.", False),
        ('A 12" pipe burst.', False),
    ],
)
def test_unclosed_quotations(text, is_unclosed):
    assert has_unclosed_quotation(text) == is_unclosed
