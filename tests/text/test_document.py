import pytest

import ozet
from ozet.text.document import make_document

ENGLISH = "The dam above the town burst on Monday."
TURKISH = "Kasabanın üstündeki baraj pazartesi günü yıkıldı."


@pytest.mark.parametrize(
    ("dateline", "sentence"),
    [
        ("LONDON (CNN) -- ", ENGLISH),
        ("(CNN)", ENGLISH),
        ("St. Paul, Minnesota (AP) — ", ENGLISH),
        ("OSLO, May 30 (Reuters) - ", ENGLISH),
        ("(Harbour Gazette) -- ", ENGLISH),
        ("NEW YORK — ", ENGLISH),
        ("ANKARA (AA) - ", TURKISH),
        ("Selin Taş / İZMİR, (DHA)- ", TURKISH),
        ("ŞANLIURFA - ", TURKISH),
        ("ANKARA (AA) -\n", TURKISH),
    ],
)
def test_the_story_starts_after_its_dateline_for_lead_too(dateline, sentence):
    summary = ozet.summarize(f"{dateline}{sentence} {sentence}", model="lead", sentences=1)
    assert summary.summary == sentence
    assert summary.sentences[0].start == len(dateline)


@pytest.mark.parametrize(
    "sentence",
    [
        "The Associated Press (AP) reported the flood.",
        "Ada Rowe (52) -- the harbour master -- resigned.",
        "NASA - the space agency - said nothing.",
        "COVID-19 closed the port.",
        "ABD-Çin görüşmeleri yeniden başladı.",
        "Anadolu Ajansı (AA) muhabiri barajı görüntüledi.",
    ],
)
def test_what_only_resembles_a_dateline_stays(sentence):
    assert make_document(sentence).sentences == [sentence]


def test_given_sentences_keep_their_dateline():
    assert make_document([f"(CNN) -- {ENGLISH}"]).sentences == [f"(CNN) -- {ENGLISH}"]


@pytest.mark.parametrize(
    ("top", "given", "title", "line"),
    [
        ("Old dam gives way\n", None, "Old dam gives way", 0),
        ("World\n12 May 2024\nOld dam gives way\n", None, "Old dam gives way", 2),
        ("Old dam gives way.\n", "OLD DAM GIVES WAY", "OLD DAM GIVES WAY", 0),
        ("", "Old dam gives way", "Old dam gives way", None),
        ("", None, None, None),
    ],
)
def test_the_title_is_given_or_stands_above_the_text(top, given, title, line):
    document = make_document(f"{top}{ENGLISH} Farms flooded.", "en", given)
    assert (document.title, document.title_line) == (title, line)


ENTRY = (
    "Rescue teams have now reached the lower farms, and say that the water is still rising fast."
)


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        (f"1{{}}:05 {ENTRY}", ["live_blog"]),
        (f"{{}}h ago\n{ENTRY}", ["live_blog"]),
        (f"What happened on day {{}}?\n{ENTRY}", ["interview"]),
        ("1{}:05 Ferry to the island", []),
        (f"At 1{{}}:05 the sirens sounded. {ENTRY}", []),
    ],
)
def test_a_text_that_is_no_news_story_gets_a_warning(line, codes):
    text = "\n".join([ENGLISH, *map(line.format, range(1, 6))])
    assert [warning.code for warning in make_document(text).warnings] == codes
