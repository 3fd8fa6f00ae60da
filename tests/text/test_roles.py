import pytest

from ozet.languages.casing import turkish_lower
from ozet.text.document import make_document

STORY = {
    "en": [
        "Harbour officials opened a new ferry terminal on the north quay on Monday morning.",
        "Construction took three years and cost far more than the council had planned.",
        "Tickets for the first month of crossings have already sold out across the region.",
    ],
    "tr": [
        "Liman yönetimi kuzey rıhtımındaki yeni vapur terminalini pazartesi sabahı hizmete açtı.",
        "İnşaat üç yıl sürdü ve belediyenin öngördüğünden çok daha pahalıya mal oldu.",
        "İlk ayın sefer biletleri bölgenin tamamında satışa çıktığı gün hemen tükendi.",
    ],
}
CASES = [
    ("en", "He said that the terminal would pay for itself within ten years.", "leans"),
    ("en", "But the fishermen have gone to court over their lost moorings.", "leans"),
    ("en", "The mayor, however, did not come to the opening of the terminal.", "leans"),
    ("en", "Rowe, 52, has run the harbour since the old terminal closed.", "leans"),
    ("en", "Six others were turned away at the gate of the new terminal.", "leans"),
    ("en", "Share your memories of the old ferry in the comments below.", "furniture"),
    ("en", "Herons have nested on the roof of the terminal since the spring.", ""),
    ("en", "The mayor (left) cut the ribbon with the harbour master.", "furniture"),
    ("en", "Proud day: the first passengers queued for two hours on the quay.", "furniture"),
    ("en", "Captain Ada Rowe waves from the bridge of the new ferry.", "furniture"),
    ("en", "Read more: why the old terminal had to close last winter.", "furniture"),
    ("en", "Download our app for the latest news from the harbour.", "furniture"),
    ("en", "Jo Marsh and Sam Hale contributed to this report.", "furniture"),
    ("en", "A long wait for the islanders", "furniture"),
    ("en", "The ferry left the quay right on time with a full load.", ""),
    ("en", "Nobody came.", "scrap"),
    ("en", "The harbour master told the waiting crowd:", "lead_in"),
    ("en", '"Islanders have waited twenty years for a proper terminal."', "quoted"),
    ("en", '"Islanders have waited twenty years for a terminal," the mayor said.', ""),
    ("tr", "Bu nedenle balıkçılar kaybettikleri iskele için dava açtı.", "leans"),
    ("tr", "Öte yandan eski terminal gelecek ay yıkılmaya başlanacak.", "leans"),
    ("tr", "Balıkçılar ise kaybettikleri iskele için dava açmaya hazırlanıyor.", "leans"),
    ("tr", "Yangın sonucu söz konusu terminal kullanılamaz hale geldi.", "leans"),
    ("tr", "Eski terminal geçen kış çıkan fırtınada hasar görmüştü.", "leans"),
    ("tr", "Bilet fiyatlarına zam söz konusu değil, seferler sürecek.", ""),
    ("tr", "Bursa ile yeni hat için görüşmeler gelecek ay başlayacak.", ""),
    ("tr", "Fotoğraf: Liman yönetiminin arşivinden bir kare.", "furniture"),
    ("tr", "Son gelişmeler için uygulamamızı hemen telefonunuza indirin.", "furniture"),
    ("tr", "Deniz sakindi.", "scrap"),
    ("tr", "Terminalin önemine değinen başkan, sözlerine şöyle devam etti:", "lead_in"),
    ("tr", 'Başkan, "Adalılar yirmi yıldır böyle bir terminal bekliyordu." dedi.', ""),
]


def flags(role):
    return " ".join(name for name, value in vars(role).items() if value is True)


@pytest.mark.parametrize(("language", "sentence", "expected"), CASES)
def test_roles_whatever_the_case(language, sentence, expected):
    first, *rest = STORY[language]
    for change in (str, turkish_lower, str.upper):
        roles = make_document(list(map(change, [first, sentence, *rest])), language).roles
        assert list(map(flags, roles)) == ["", expected, "", ""]


def test_the_first_sentence_after_a_headline_leans_on_nothing():
    opening = "It was a cold morning when the new ferry terminal finally opened."
    roles = make_document(["Ferry news", opening, *STORY["en"]], "en").roles
    assert list(map(flags, roles))[:2] == ["furniture", ""]


def test_each_piece_of_a_long_quotation_lacks_its_speaker():
    pieces = [
        '"Adalılar yirmi yıldır böyle bir terminal bekliyordu.',
        "Kışın aylarca karşı kıyıya geçemedikleri günler oldu.",
        'Artık her mevsim güvenle yolculuk etmek mümkün olacak."',
    ]
    roles = make_document([STORY["tr"][0], *pieces, STORY["tr"][1]], "tr").roles
    assert [role.quoted for role in roles] == [False, True, True, True, False]


def test_a_heading_glued_to_its_paragraph():
    glued = "BİLETLER İLK GÜN TÜKENDİ Gişelerin önünde sabahtan beri kuyruk vardı."
    assert flags(make_document([*STORY["tr"], glued], "tr").roles[-1]) == "furniture"


def test_a_rewording_repeats_and_a_shared_subject_does_not():
    first, reworded, other = make_document(
        [
            STORY["en"][0],
            "A new ferry terminal was opened by harbour officials.",
            "Harbour officials expect the terminal to handle a million passengers a year.",
        ],
        "en",
    ).roles
    assert first.repeats(reworded)
    assert not first.repeats(other)
