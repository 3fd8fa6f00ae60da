"""What a Turkish sentence can lose. `trims` says how the rules are written.

The verb comes last, so no rule touches the end, and one that takes a clause first finds the subject
outside it.
"""

from ozet.languages.trims import (
    NAME,
    TOKEN,
    WORD,
    Rule,
    Trims,
    follows,
    lacks,
    never_follows,
    token,
)
from ozet.languages.wording import any_of, one_of

_NEGATION = (
    r"\b(?:değil|yok|hiç)|\Bm[ae](?:d[ıi]|y[ae]c[ae]|y[ae]n|y[ae]r[ae]k|m[ıi]ş|z\b|zs|d[ae]n\b"
    r"|m[ae][sk]|m[ae]l[ıi]|kt[ae]n\b)|\Bm[ıuü]yor"
)
_PLAIN = lacks("rest", _NEGATION, token("ilk en sadece yalnızca son_kez tek"))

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
    altını_çizerek belirtirken anlatırken söylerken vurgularken kaydederken ifade_ederken"""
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
_OCCASION = token(
    r"""toplantı(?:sın)?da tören(?:in)?de programında ziyaret(?:in)?de ziyarette
    konferans(?:ta|ında) panel(?:in)?de açılışında konuşmasında açıklamasında sempozyum(?:un)?da
    etkinli(?:kte|ğinde) görüşmelerde mesajında söyleşide kongresinde zirvesinde"""
)
_SPEAKS = (
    rf"(?=.*{token('söyledi dedi belirtti kaydetti bildirdi vurguladı konuştu ifade_etti getirdi')}"
    r" \. $)"
)
_CIRCUMSTANCE = token(
    "kapsamında çerçevesinde nedeniyle dolayısıyla ardından sonrasında öncesinde amacıyla"
)
# An object or a goal may belong to a verb after the cut.
_NO_OBJECT = lacks("cut", r"(?:'[ny]?[ıuüae]|[ıuü]n[ıuüae]|[aeıuü]y[ıuüae]|l[ae]r[ae]) ", " ile ")
# Its subject is a genitive, which may be in the cut.
_EMBEDDED = r"(?:[dt][ıuü]|[ae]c[ae])ğ[ıuü]n[ıuü] "
_IN_PLACE = rf"{NAME}{{0,5}} \S+(?:'n?[dt][ae]|[ıuü]nd[ae]|'n?[ıuü]n)(?= )"
_CLOCK = r" saat \d\d?[.:]\d\d (?:sıralarında|sularında|civarında)"
_HOURS = token("akşam gece sabah öğle")
_TIME = (
    rf"(?:{token('dün önceki_gün bugün')}(?:{_HOURS}(?: saatlerinde)?+)?+(?:{_CLOCK})?+"
    rf"|{_HOURS} saatlerinde|{_CLOCK}| geç(?:tiğimiz|en) günlerde)"
)
_AT_CLOCK = r" saat \d\d?[.:]\d\d'[dt][ae](?= )"
_WEEKDAY = token("N?(?:pazartesi|salı|çarşamba|perşembe|cuma|cumartesi|pazar)")
_MONTH = token("N?(?:ocak|şubat|mart|nisan|mayıs|haziran|temmuz|ağustos|eylül|ekim|kasım|aralık)")
_DATE = rf" \d\d?{_MONTH}(?: \d{{4}})?"
_BOUND = token(
    r""", ve ile d[ae] ise bile için gibi kadar itibar\w+ ol\w+ saat\w* meydana yarısı\w* geç \d\S*
    sabaha öğleden akşam\w+ başla\w+ yaşandı gerçekleşti yapıldı"""
)
_COMMA_INSIDE = r"(?:(?<=[ae]n)|(?<=[dt][ae])|(?<=[ıuü]n[ıuü])|(?<=r[ae]k)) ,"
_ROLE = token(
    """oyuncu futbolcu sanatçı yıldız şarkıcı sürücü aktör manken forvet kaleci golcü teknik_adam
    işadamı iş_adamı yönetmen sporcu tenisçi basketbolcu güreşçi atlet pilot yazar gazeteci tarihçi
    şair ressam sunucu avukat doktor öğretmen emekli teknik_direktör(?:ü)? çalıştırıcı vatandaşı"""
)
_TITLE = token(
    r"""N(?:\w*ba[şk]+an|müdür|vali|kaymakam|direktör|sözcü|rektör|milletvekil|lider|uzman)\w*
    N(?:dr|prof|doç|av)\. N(?:yardımcısı|üyesi|sekreteri|temsilcisi|antrenörü|komutanı|ceo\S*)"""
)
_TITLED = (
    rf"(?:{_BARE_NAME}*(?: N\S+'n?[ıuü]n)?{WORD}{{0,3}}?"
    rf"{token('oyuncusu futbolcusu başkanı lideri direktörü kalecisi yıldızı şirketi devi')}"
    rf"|{token('ünlü genç eski milli deneyimli tecrübeli başarılı')}?{_BARE_NAME}{{0,2}}{_ROLE}"
    rf"|(?: eski)?{_BARE_NAME}{{1,3}} ve(?={_BARE_NAME}{{1,5}}{_TITLE})| eski| \d\d yaşındaki)"
)
_TEAM = token(r"(?:sarı|siyah|bordo|yeşil|kırmızı)-?\S+l[ıiu](?:l[ae]r|_ekip|_takım)")
_NAMED = (
    rf"(?:(?:{_TITLED}?{_BARE_NAME}+(?: B{_BARE_NAME}+)?(?: ekibi| temsilcisi)?|{_TEAM})"
    rf"{_HEAD}{_STANDS_ALONE})"
)
_OPENS_WITH_VERBAL = any_of(_VERBAL)
_AFTER_ADJUNCT = follows(" tarafından|'n?[dt][ae]")
# Any other clause before a full name with no title says who that is.
_ONLY_SPEAKS = any_of(rf"(?:{_SAYING}|{token('konuşan yanıtlayan değerlendiren')}) $")
_UNTITLED = any_of(rf"(?: \d\d yaşındaki)?(?:(?!{_TITLE}){_BARE_NAME}){{2,3}}(?: B)? ,")
_NOT_LISTED = never_follows(token("ve ile veya"))

_WORDS = (
    Rule(
        rf"^({token('öte_yandan diğer_yandan diğer_taraftan ayrıca bu_arada üstelik nitekim')}"
        rf"(?: ,)?+|{token('ancak fakat ama')}(?: ,|(?={_BARE_NAME}+ ,)))(?! d[ae] | ise )",
        is_exact=True,
    ),
    Rule(r"( ayrıca)(?= [^,])(?! d[ae] | bir )", never_follows(token("ve") + "|^")),
    Rule(rf"^{_BARE_NAME}+({token('ise d[ae] ayrıca')})(?= ,| Q)"),
    Rule(
        rf"({token('oldukça son_derece gerçekten derhal')})(?= [a-zçöşü])(?! d[ae] | m[ıuü] )",
        _PLAIN,
    ),
    Rule(r"( toplam(?:da)?)(?= \d)", _PLAIN, lacks("before", r" \d", " olmak üzere ")),
    Rule(
        rf"((?: dünyaca)? ünlü)(?={_ROLE}{NAME})",
        never_follows(rf"{token('en dünyaca ve çok')}|n[ıuü]n|[ıuü]n|l[ae]"),
    ),
    Rule(r"( yazılı)(?= açıklama)", follows(token("yaptığı yapılan"))),
)

_DETAILS = (
    Rule(r"( B)(?! B)", follows(r"[\w.]")),
    Rule(rf"( (?:1[89]|[2-9]\d) yaşındaki)(?={NAME}|{_ROLE}{NAME})", _NOT_LISTED),
    Rule(r"( \d\d N\w{1,3} \d{2,5} plakalı)(?! ve | ile )", _NOT_LISTED),
    Rule(
        r"((?: N?(?:prof|doç|yrd|op|uzm)\.)+ N?dr\.)(?= N\S+ N)",
        follows(r" N[^\s.]+"),
    ),
    Rule(
        rf"((?:{NAME}|{token('ve')}){{1,9}}{token('Nfakültesi Nbölümü Ndalı')})"
        r"(?= N?öğretim N?(?:üyesi|görevlisi) )",
        follows(r" Nüniversitesi(?: B)?"),
    ),
    Rule(
        rf"({_TIME})(?!{_BOUND})",
        _NOT_LISTED,
        never_follows(token("bu o aynı ertesi her geçen")),
        _PLAIN,
        lacks("after", "[ae]c[ae]k "),
        lacks("rest", token(r"dün\w* bugün\w* yarın\w* önceki_gün")),
        lambda site: not _OPENS_WITH_VERBAL.match(site.after) or _AFTER_ADJUNCT(site),
    ),
    # A date with no case ending needs its `günü`.
    Rule(rf"{_DATE}({_WEEKDAY})(?= günü )"),
    Rule(rf"{_DATE}{_WEEKDAY} günü({_AT_CLOCK})(?!{_BOUND})(?!.*{_AT_CLOCK})"),
    Rule(
        rf"{_SUBJECT}({WORD}*?{_STATEMENT}(?: ,)?+)(?! d[ae] | ise | ş)",
        lacks("cut", f"{_VERBAL} bu "),
    ),
    Rule(rf"{_SUBJECT}({WORD}*?{_OCCASION} ,){_SPEAKS}{_STANDS_ALONE}"),
    Rule(
        rf"((?: Naa muhabirine| gazetecilere)?{_STATEMENT})(?! d[ae] | ise )", follows(_BARE_NAME)
    ),
    Rule(
        rf"({_BARE_NAME}{{1,2}} Nmahallesi(?: ,)?)"
        r"(?=(?: N\S+| \d+\.?){1,3} N(?:cadde|soka|bulvar))",
        never_follows(NAME),
    ),
)

_CLAUSES = (
    Rule(rf"{_SUBJECT}([^;:]+?{_REPORTING}(?: ,)?+){_OWN_CLAUSE}", is_deep=True),
    Rule(rf"^{WORD}*? N?açıklamada ,([^;:]+?{_REPORTING}(?: ,)?+)(?= Q)", is_deep=True),
    Rule(
        rf"^((?:{WORD}|{_COMMA_INSIDE})+?(?:(?!{_SAYING})|(?={_SAYING}{NAME}+ ,{_OWN_CLAUSE}))"
        rf"{_PARTICIPLE})(?<! söyleyen)(?={_NAMED})",
        lambda site: _ONLY_SPEAKS.search(site.cut) or not _UNTITLED.match(site.after),
        is_deep=True,
    ),
    Rule(
        rf"{_SUBJECT}({WORD}+?{token('için üzere amacıyla dolayısıyla kapsamında')}"
        rf"{token('geldiği gittiği bulunduğu')})(?= N\S+'[dt][ae] )",
        is_deep=True,
    ),
    Rule(
        rf"{_SUBJECT}({WORD}+?{token('düzenlenen gerçekleştirilen oynanan düzenlediği')})"
        rf"(?=(?: \d+\.)?{_BARE_NAME}+ N\S+'n(?:[aeıuü]|d[ae]) (?!ilişkin|göre|yönelik))",
        _NO_OBJECT,
        lacks("cut", _VERBAL + " .", r"r[ae]k |[ıuü]p |ken "),
        is_deep=True,
    ),
    Rule(rf"{_SUBJECT}({WORD}+?{_CIRCUMSTANCE} ,){_STANDS_ALONE}", _PLAIN, is_deep=True),
    Rule(
        rf"{_SUBJECT}({WORD}+?{token('kapsamında çerçevesinde ardından sonrasında öncesinde')})"
        rf"(?!{_BOUND}|{_VERBAL})(?={WORD}{{4}}){_STANDS_ALONE}",
        _PLAIN,
        _NO_OBJECT,
        lacks("after", _EMBEDDED),
        is_deep=True,
    ),
    Rule(
        rf"^((?={_IN_PLACE}){WORD}+? (?:meydana gelen|yaşanan) (?:olayda|kazada) ,)"
        rf"{_STANDS_ALONE}",
        is_deep=True,
    ),
    Rule(rf"^({WORD}+?{_CIRCUMSTANCE}(?: ,)?)(?={_NAMED})", _PLAIN, is_deep=True),
    Rule(rf"^({WORD}+?(?:{_OCCASION}|{_STATEMENT})(?: ,)?)(?={_NAMED}){_SPEAKS}", is_deep=True),
    Rule(
        r"( başta(?! olmak)[^;:Q]{3,120}? olmak üzere(?: ,)?+)", never_follows(" en"), is_deep=True
    ),
    Rule(
        r"( aralarında [^;:Q]{3,120}? d[ae] (?:bulunduğu|olduğu|yer aldığı))(?= \d| çok sayıda )",
        is_deep=True,
    ),
    Rule(
        rf"({NAME}(?:{NAME}| ,| ve)+ d[ae] aralarında (?:bulunduğu|olduğu))(?= \d| çok sayıda )",
        follows("^|[dt][ae] ,"),
        is_deep=True,
    ),
)

TRIMS = Trims(
    rules=(*_WORDS, *_DETAILS, *_CLAUSES),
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
