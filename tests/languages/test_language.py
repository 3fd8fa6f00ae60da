import unicodedata

import pytest

from ozet.languages.detection import Detection, detect_language
from ozet.text.document import make_document

ASCII = str.maketrans("çğıöşüÇĞİÖŞÜ", "cgiosuCGIOSU")


@pytest.mark.parametrize(
    "change",
    [
        str,
        str.upper,
        str.lower,
        lambda t: t.translate(ASCII),
        lambda t: unicodedata.normalize("NFD", t),
    ],
)
def test_both_languages_however_they_are_typed(turkish, english, change):
    assert detect_language(change(turkish)) == Detection("tr", supported=True)
    assert detect_language(change(english)) == Detection("en", supported=True)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Vapur seferleri başladı.", "tr"),
        ("Mayor Işık Çağlar opened the bridge in Şişli.", "en"),
        ("The Lord of the Rings dizisinin yeni sezonu için çekimler bu hafta başladı.", "tr"),
    ],
)
def test_short_and_mixed_texts(text, language):
    assert detect_language(text) == Detection(language, supported=True)


@pytest.mark.parametrize(
    "text",
    [
        "Die Stadt hat am Montag eine neue Fähre in Betrieb genommen, die mit Strom fährt.",
        "La ville a mis en service lundi un nouveau bateau qui relie les deux rives du golfe.",
        "La ciudad estrenó el lunes un barco eléctrico que une las dos orillas de la bahía.",
        "De stad heeft maandag een nieuwe veerboot in gebruik genomen die op stroom vaart.",
        "Şəhər bazar ertəsi körfəzin iki sahilini birləşdirən yeni gəmini istifadəyə verib.",
        "В понедельник город запустил новый электрический паром.",
        "该市周一启用了新的电动渡轮。乘客很高兴。",
    ],
)
def test_a_third_language_gets_a_warning_that_names_the_limit(text):
    (warning,) = make_document(text).warnings
    assert "Turkish or English" in warning
