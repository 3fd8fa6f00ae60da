"""Turkish."""

import re
from functools import lru_cache

from ozet.languages.phrasing.profile import LEGAL_FORMS, PAUSE, Labels, Phrasing
from ozet.languages.profile import CACHED_WORDS
from ozet.languages.wording import TITLES, any_of, folded_set, one_of

_HIGH, _VOWEL = "[ıiuü]", "[aeıioöuü]"
_AFTER_VOWEL, _AFTER_CONSONANT = f"(?<={_VOWEL})", f"(?<!{_VOWEL})"
_POSSESSIVE = f"(?:{_AFTER_VOWEL}s|{_AFTER_CONSONANT}){_HIGH}"
_OURS = f"(?:{_AFTER_VOWEL}|{_AFTER_CONSONANT}{_HIGH})m{_HIGH}z"
_CASES = (
    f"(?<={_HIGH})n(?:c?[ae]|[ıiuü]|d[ae](?:n|ki)?)",
    f"{_AFTER_VOWEL}(?:y[aeıiuü]|n{_HIGH}n|yl[ae])",
    "[dt][ae](?:n|ki)?",
    f"{_AFTER_CONSONANT}(?:{_HIGH}n|l[ae]|[aeıiuü])",
)
_CASE = re.compile("|".join(_CASES))
# "Galatasaraylı" is of Galatasaray, but "canlı" is not of Can.
_FOLLOWER = f"(?<=.{{6}})l{_HIGH}"
_ENDINGS = re.compile(
    f"(?:{_FOLLOWER})?(?:l[ae]r)?(?:{_POSSESSIVE}|{_OURS})?(?:{_CASE.pattern})?(?:[dt]{_HIGH}r)?"
)
_PLURAL = re.compile(r"(?<=...)l[ae]r[ıi]?$")
_HARDENED = {"ğ": "k", "g": "k", "b": "p", "d": "t", "c": "ç"}
_SOFTENED = re.compile(f"(?:[ğbdc]|(?<=n)g){_VOWEL}")
_LONGEST_ENDINGS = 14
_WEEKDAYS = "pazartesi salı çarşamba perşembe cuma cumartesi pazar "


def _cut(word: str, endings: re.Pattern[str], shortest: int) -> list[str]:
    """Each start of `word` that `endings` follow, the shortest first."""
    found = []
    for cut in range(max(shortest, len(word) - _LONGEST_ENDINGS), len(word)):
        if endings.fullmatch(word, cut):
            found.append(word[:cut])
            if _SOFTENED.match(word, cut - 1):
                found.append(word[: cut - 1] + _HARDENED[word[cut - 1]])
    return found


@lru_cache(maxsize=CACHED_WORDS)
def _bases(word: str) -> list[str]:
    return [word, *_cut(word, _ENDINGS, 3)]


def _declined(word: str) -> list[str]:
    """Its plural and its genitive. What looks like a genitive is tried only in the plural."""
    if re.search(f"{_HIGH}n$", word):
        return [word + "ler", word + "lar"]
    stem = word + "n" if re.search(f"{_VOWEL}$", word) else word
    soft = [word[:-1] + new for new, old in _HARDENED.items() if word.endswith(old)]
    genitives = [one + ending for one in (stem, *soft) for ending in ("ın", "in", "un", "ün")]
    return [word + "ler", word + "lar", *genitives]


PHRASING = Phrasing(
    bases=_bases,
    roots=lambda word: [word, _PLURAL.sub("", word)],
    uninflected=lambda word: _cut(word, _CASE, 3),
    declined=_declined,
    compound_head=re.compile(f"..{_POSSESSIVE}$"),
    offices=folded_set(
        TITLES
        + """doç av sayın cumhurbaşkanı başbakan bakan bakanı başkan başkanı başkanvekili yardımcısı
        vali valisi kaymakam kaymakamı müdür müdürü milletvekili lideri sözcüsü sekreteri direktör
        direktörü rektör rektörü savcı savcısı başsavcısı hakim avukat avukatı komutanı orgeneral
        general albay büyükelçi büyükelçisi ceo üyesi uzmanı kaptan kral kraliçe prens prenses papa
        başsavcı başkanları teknik antrenörü başantrenörü temsilcisi"""
    ),
    legal_forms=folded_set(LEGAL_FORMS + "aş şti grubu grup topluluğu şirketi"),
    institutions=folded_set(
        """bankası bank üniversitesi fakültesi lisesi okulu hastanesi belediyesi bakanlığı valiliği
        başkanlığı müdürlüğü kurumu kurulu komisyonu partisi parti birliği derneği vakfı odası
        federasyonu sendikası enstitüsü merkezi mahkemesi meclisi kulübü ajansı gazetesi yolları
        enerji inşaat gıda sigorta lojistik otomotiv tekstil turizm teknoloji sanayi ticaret
        mahallesi caddesi sokağı köyü ilçesi havalimanı limanı köprüsü barajı bölgesi ligi lig
        kupası cumhuriyeti devletleri örgütü teşkilatı kuvvetleri başsavcılığı komutanlığı konseyi
        karayolu bulvarı sokak meydanı"""
    ),
    joiners=frozenset(),
    weekdays=folded_set(_WEEKDAYS),
    calendar=folded_set(
        _WEEKDAYS
        + """ocak şubat mart nisan mayıs haziran
        temmuz ağustos eylül ekim kasım aralık gün günü günlük hafta haftalık ay ayı aylık yıl yılı
        yıllık sene saat saatlik dakika bugün dün yarın sabah akşam gece yaş yaşı yaşında"""
    ),
    empty_words=folded_set(
        """ve ile veya ya yada ama ancak fakat çünkü ise de da ki mi mu mü bir bu şu o bunu bunun
        buna bunlar onu onun ona onlar ben biz siz sen bizim benim kendi kendisi her hiç hiçbir bazı
        birçok tüm bütün diğer başka aynı böyle şöyle öyle ne neden nasıl hangi kim için gibi kadar
        göre karşı rağmen sonra önce beri dolayı itibaren boyunca üzere üzerine üzerinde ardından
        arasında arası ara içinde iç dışında yanı yan altında önünde sırasında sıra tarafından taraf
        nedeniyle dolayısıyla kapsamında kapsam hakkında ilgili ilişkin yönelik ait bağlı dair daha
        en çok az fazla yaklaşık sadece yalnızca bile hem artık henüz hala yine tekrar yeniden
        ayrıca birlikte beraber şimdi zaman olarak olan olup olduğu olmak olması var yok değil eden
        edilen alan yapan yapılan bulunan gelen veren verilen geçen süren çıkan kalan diye diyen
        ifade söz konusu konu şekilde şekil durum yer ilk son yeni eski büyük küçük önemli iyi genel
        toplam yüzde kişi şey adet tane kez defa devam açıklama açıklaması bilgi haber muhabir
        muhabiri aa dha iha meydana ortaya sonucu sonuç dönem biri birisi özellikle zaten tam
        böylece öte buna bunun bundan burada oysa üstelik hatta yani peki işte eğer
        sahip gerek gereken amacıyla halinde hal yönünde el dile dikkat sayısı adlı isimli"""
    ),
    not_noun=any_of(
        r"..(?:[dt][iuü](?:k|m|l[ae]r)?|yor\w*|[ae]c[ae][kğ]\w*|(?<!birleş)m[iuü]ş\w*|s[iuü]n[iuü]z|[dt][iuü]r)$",
        r"..(?:[dt][iuü][ğk][iuü]\w*|[dt][iuü]kl[ae]r\w+|[ae]r[ae]k|m[ae]k(?:t[ae]\w*)?|ken)$",
        r"..(?:[iuü]l[ae]n|[ae]n[ae]n|[iuü]n[ae]n|[iuü]r[ae]n|[iuü]ş[ae]n|y[ae]n|[iuü]p)$",
        r"..(?:[ae]bil\w+|m[ae]z|m[ae]li|m[ae]d[ae]n|[iuü]nc[ae]|[iuü]l[iuü]r|[ae]n[iuü]r|rs[ae])$",
        r"..(?:[ln]m[ae]s[iuü]\w*|m[ae]y[ae]|m[ae]l[ae]ri\w*|[dt][ae]ki|[ae]lim|l[ae]r[iuü]m[iuü]z\w*)$",
    ),
    numbers={
        word.replace("ı", "i"): value
        for words, step in (
            ("bir iki üç dört beş altı yedi sekiz dokuz", 1),
            ("on yirmi otuz kırk elli altmış yetmiş seksen doksan", 10),
        )
        for value, word in zip(range(step, 10 * step, step), words.split(), strict=True)
    },
    scales={"yüz": 100, "bin": 10**3, "milyon": 10**6, "milyar": 10**9},
    percent=folded_set("yüzde"),
    tolls=tuple(
        any_of(r"\b" + one_of(words))
        for words in (
            r"öl(?:ü|dü|en|üm|müş)\w* (?:hayat|yaşam)\w+_(?:kayb|yitir)\w+ can_(?:kayb|ver)\w+"
            r" ceset\w* cesed\w+ cansız cenaze\w* şehit",
            r"yaral\w+",
            r"kayıp kaybol\w+ mahsur",
            r"gözaltı\w*",
            r"tutukl\w+",
            r"tahliye",
            r"kurtarıl\w+",
        )
    ),
    clause_end=any_of(PAUSE, r"\bve\b|(?<=rken) "),
    people=folded_set("kişi işçi madenci yolcu vatandaş sivil asker çocuk şüpheli zanlı öğrenci"),
    labels=Labels(
        bulletin="Haber bülteni",
        sources="Kaynaklar",
        keywords="Anahtar sözcükler",
        contents="İçindekiler",
        counts="{stories} konu · {articles} haber",
        date="%d.%m.%Y",
    ),
)
