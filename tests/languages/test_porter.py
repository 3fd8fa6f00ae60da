from itertools import product

from nltk.stem.porter import PorterStemmer

from ozet.languages.porter import porter_stem

STEMS = "a b by ow sky tr hop hopp fil fall fizz agr ge gener condit troub yy say ax 4x ş".split()
ENDINGS = """s ss sses ies ied eed ed ing y e l ll at bl iz ational tional enci anci izer bli alli
    ally entli eli ousli ization ation ator alism iveness fulness ousness aliti iviti biliti fulli
    logi logy icate ative alize iciti ical ful ness al ance ence er ic able ible ant ement ment ent
    sion tion ion ou ism ate iti ous ive ize""".split()


def test_every_stem_is_nltks():
    words = {"".join(parts) for parts in product(STEMS, ["", *ENDINGS], ["", *ENDINGS[::2]])}
    words |= {"news", "dying", "innings", "skies", "proceed", "howe"}
    expected = PorterStemmer().stem
    assert [w for w in words if len(w) > 3 and porter_stem(w) != expected(w)] == []
