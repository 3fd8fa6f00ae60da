"""What a Turkish sentence can lose. `trims` says how the rules are written.

The verb comes last, so no rule touches the end, and one that takes a clause first finds the subject
outside it.
"""

import re

from ozet.languages.trims import NAME, TOKEN, WORD, Rule, Trims, compiled, token
from ozet.languages.wording import any_of, one_of

_NEGATION = (
    r"\b(?:değil|yok|hiç)|\Bm[ae](?:d[ıi]|y[ae]c[ae]|y[ae]n|y[ae]r[ae]k|m[ıi]ş|z\b|zs|d[ae]n\b"
    r"|m[ae][sk]|m[ae]l[ıi]|kt[ae]n\b)|\Bm[ıuü]yor"
)
_NARROWING = any_of(_NEGATION, r" (?:ilk|en|sadece|yalnızca|son kez|tek) ")
_ACCUSING = any_of(
    r" (?:öldür|bıçakla|döv|darp|çal[dam]|taciz|tecavüz|istismar|dolandır|tehdit|saldır|vur[dam]"
    r"|alkollü|rüşvet|kaçır|gasp|hakaret|ateş (?:aç|et|ed))"
)

_BARE_NAME = r"(?: N[^\s,']+(?= ))"
_NO_LIST = rf"(?!(?: N[^\s,']+){{1,4}}{token(', ve ile veya')})"
_HEAD = rf"(?<!nda)(?<!nde)(?<!dan)(?<!den)(?<!nın)(?<!nun)(?<!nün)(?: B)? ,{_NO_LIST}"
_SUBJECT = rf"^(?:{WORD}| ,(?= N\S+ ve ))*?{_BARE_NAME}{_HEAD}"
_PARTICIPLE = token(
    r"""[^\sN]+(?:[ıuü]l|l[ae]n|[ıuü]n|[aeıuü]y|[ıuü]r|l[ae]ş|[ıuü]ş)[ae]n \w*eden olan gelen yapan
    veren alan giden çıkan çeken anlatan belirten hatırlatan anımsatan aktaran diyen gören kalan
    bilen süren açan atan yenen tutan düşen dönen kazanan öğrenen çarpan eden kuran sunan bulan"""
)
_VERBAL = rf"(?:{_PARTICIPLE}| [^\sN]+(?:[dt][ıuü]ğ|[dt][ıuü]kl[ae]r|[ae]c[ae][kğ])\w*(?= ))"
_POINTS_BACK = token(
    r"""bu bun\w+ bura\w+ böyle\w* o onu\w* ona onlar\w* ora\w+ söz_konusu aynı diğer ise d[ae]
    ancak ama ayrıca şöyle şunları şu"""
)
_STANDS_ALONE = rf"(?!{TOKEN}{{0,3}}{_POINTS_BACK})"
# An embedded clause with no genitive of its own has borrowed it from the clause before.
_OWN_CLAUSE = rf"(?= Q|{_STANDS_ALONE}{WORD}{{0,3}} \S+(?:n[ıuü]n|l[ae]r[ıi]n|'[ıuü]n) )"
_REPORTING = token(
    """belirt(?:il)?erek ifade_ed(?:il)?erek söyleyerek vurgula(?:y|n)arak kayded(?:il)?erek
    dile_getir(?:il)?erek hatırlat(?:ıl)?arak anımsat(?:ıl)?arak dikkati?_çek(?:il)?erek
    işaret_ed(?:il)?erek değin(?:il)?erek aktar(?:ıl)?arak anlat(?:ıl)?arak bildir(?:il)?erek
    altını_çizerek"""
)
_SAYING = token(
    """belirten ifade_eden söyleyen vurgulayan kaydeden dile_getiren hatırlatan anımsatan çeken
    işaret_eden değinen aktaran anlatan bildiren çizen diyen savunan"""
)
_STATEMENT = (
    rf"{token('yaptığı düzenlediği yayımladığı yayınladığı verdiği')}(?: yazılı)?(?: bir)?"
    + token(
        r"""açıklamada açıklamasında konuşmada konuşmasında paylaşımda değerlendirmede mesajda
        mesajında basın_toplantısında basın_açıklamasında röportajda demeçte"""
    )
)
_CIRCUMSTANCE = token(
    "kapsamında çerçevesinde nedeniyle dolayısıyla ardından sonrasında öncesinde amacıyla"
)
_IN_PLACE = rf"{NAME}{{0,5}} \S+(?:'n?[dt][ae]|[ıuü]nd[ae]|'n?[ıuü]n)(?= )"
_CLOCK = r" saat \d\d?[.:]\d\d (?:sıralarında|sularında|civarında)"
_TIME = (
    rf"(?:{token('dün önceki_gün bugün')}(?:{token('akşam gece sabah öğle')}(?: saatlerinde)?+)?+"
    rf"(?:{_CLOCK})?+|{_CLOCK})"
)
_BOUND = token(
    r", ve ile d[ae] ise bile için gibi kadar itibar\w+ ol\w+ saat\w* meydana yarısı\w* geç \d\S*"
)
_COMMA_INSIDE = r"(?:(?<=[ae]n)|(?<=[dt][ae])|(?<=[ıuü]n[ıuü])|(?<=r[ae]k)) ,"


def _is_plain(before: str, after: str) -> bool:
    return not _NARROWING.search(before + after)


def _blames_nobody(before: str, after: str) -> bool:
    return not _ACCUSING.search(after)


_DETAILS = (
    Rule(r"(?<=[\w.])( B)(?! B)"),
    Rule(rf"(?<! ve)( (?:1[89]|[2-9]\d) yaşındaki)(?={NAME})"),
    Rule(r"( \d\d N\w{1,3} \d{2,5} plakalı)(?! ve | ile )"),
    Rule(r"((?: N?(?:prof|doç|yrd|op|uzm)\.)+ N?dr\.)(?= N)"),
    Rule(r" (?:yaptığı|yapılan)( yazılı)(?= açıklama)"),
    Rule(
        rf"(?<! ve)(?<! ile)({_TIME})(?!{_BOUND}|{_VERBAL})",
        lambda before, after: _is_plain(before, after) and not re.search("[ae]c[ae]k ", after),
    ),
    Rule(
        rf"^({token('öte_yandan diğer_yandan diğer_taraftan ayrıca bu_arada üstelik nitekim')}"
        rf"(?: ,)?+| (?:ancak|fakat|ama) ,)(?! d[ae] | ise )",
        is_exact=True,
    ),
    Rule(
        rf"^((?: N?(?:aa|dha|iha) muhabirinin{WORD}*?)?"
        rf"{token('edinilen alınan edindiği aldığı derlediği')} bilgi(?:ye|lere) göre(?: [,;])?+)",
        _blames_nobody,
        is_exact=True,
    ),
    Rule(rf"{_SUBJECT}({WORD}*?{_STATEMENT}(?: ,)?+)(?! d[ae] | ise | ş)"),
    Rule(rf"{_BARE_NAME}((?: Naa muhabirine| gazetecilere)?{_STATEMENT})(?! d[ae] | ise )"),
    Rule(
        rf"(?:^| ,| [^\sN]\S*)({_BARE_NAME}{{1,2}} Nmahallesi(?: ,)?)"
        r"(?=(?: N\S+| \d+\.?){1,3} N(?:cadde|soka|bulvar))"
    ),
)

_CLAUSES = (
    Rule(rf"{_SUBJECT}([^;:]+?{_REPORTING}(?: ,)?+){_OWN_CLAUSE}", is_deep=True),
    Rule(rf"^{WORD}*? N?açıklamada ,([^;:]+?{_REPORTING}(?: ,)?+)(?= Q)", is_deep=True),
    Rule(
        rf"^((?:{WORD}|{_COMMA_INSIDE})+?(?:(?!{_SAYING})|(?={_SAYING}{NAME}+ ,{_OWN_CLAUSE}))"
        rf"{_PARTICIPLE})(?<! söyleyen)(?={_BARE_NAME}+{_HEAD}{_STANDS_ALONE})",
        is_deep=True,
    ),
    Rule(
        rf"{_SUBJECT}({WORD}+?{_CIRCUMSTANCE} ,){_STANDS_ALONE}",
        _is_plain,
        is_deep=True,
    ),
    Rule(
        rf"^((?={_IN_PLACE}){WORD}+? (?:meydana gelen|yaşanan) (?:olayda|kazada) ,)"
        rf"{_STANDS_ALONE}",
        is_deep=True,
    ),
    Rule(
        rf"^({WORD}+?{_CIRCUMSTANCE} ,)(?={_BARE_NAME}+{_HEAD}{_STANDS_ALONE})",
        _is_plain,
        is_deep=True,
    ),
    Rule(r"(?<! en)( başta(?! olmak)[^;:Q]{3,120}? olmak üzere(?: ,)?+)", is_deep=True),
    Rule(
        r"( aralarında [^;:Q]{3,120}? d[ae] (?:bulunduğu|olduğu|yer aldığı))(?= \d| çok sayıda )",
        is_deep=True,
    ),
)

TRIMS = Trims(
    rules=compiled(*_DETAILS, *_CLAUSES),
    protected=any_of(
        _NEGATION,
        r"(?:[ıuüae]r|[dt][ıuü]|[ae]c[ae]k|yor)s[ae]\b|m[ıuü]ş\b(?! ol)",
        r"\b"
        + one_of(
            r"""iddia\w* ö?ne_sür\w+ ileri_sür\w+ sanıl\w+ tahmin\w* söylenen belirtilen sözde güya
            göre eğer halinde takdirde şartıyla koşuluyla hariç dışında rağmen karşın ancak ama
            fakat sadece yalnızca redde\w+ yalanla\w+ beraat"""
        ),
    ),
    fewest_words=5,
)
