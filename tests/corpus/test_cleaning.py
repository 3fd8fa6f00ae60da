import pytest
from hypothesis import given
from hypothesis import strategies as st

from ozet.corpus.cleaning import clean_text


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("Rapor burada: https://example.org/a?b=1. Okuyun.", "Rapor burada:. Okuyun."),
        ("Site (www.example.org) kapandı.", "Site kapandı."),
        ("Vapur kalktı #deniz #İzmir'de!", "Vapur kalktı!"),
        ("Thousands marched in #Istanbul on Monday.", "Thousands marched in Istanbul on Monday."),
        ("#İzmir'de yağış başladı. #hava", "İzmir'de yağış başladı."),
        ("She joined #MeToo. It grew! #news #world https://t.co/x", "She joined MeToo. It grew!"),
        ("\x1b[1;32mRates\x1b[0m were \x1b]8;;http://a.b\x07held.\x1b[K", "Rates were held."),
        ("C# is the #1 choice at 20 °C.", "C# is the #1 choice at 20 °C."),
        ("Gündem | Spor  ►\tEkonomi 🚢", "Gündem Spor Ekonomi"),
        ("Başlık\r\n\r\n|\r\n\r\nİlk\u00a0cüm\u00adle.", "Başlık\n\nİlk cümle."),
        ("it left , he said .", "it left , he said ."),
    ],
)
def test_what_goes_and_what_stays(text, cleaned):
    assert clean_text(text) == cleaned


def test_lower_case_follows_the_language():
    assert clean_text("IŞIK İzmir", lower="tr") == "ışık izmir"
    assert clean_text("It is İzmir", lower="en") == "it is izmir"


@given(st.text(st.sampled_from("ab1 .,(|)\n\t\0►")))
def test_no_letter_is_lost_and_no_marker_is_left(text):
    cleaned = clean_text(text)
    assert [*filter(str.isalnum, cleaned)] == [*filter(str.isalnum, text)]
    assert not any(sign in cleaned for sign in ("\0", "|", "  ", "\n\n\n"))
