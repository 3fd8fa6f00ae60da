"""What the sentence splitter knows of each language. Every entry is lower-case, without its dot."""

from dataclasses import dataclass

from ozet.text.language import Language


@dataclass(frozen=True)
class Lexicon:
    titles: frozenset[str]
    """Stand before a name, so never end a sentence."""
    abbreviations: frozenset[str]
    """End a sentence only before one of the `openers`."""
    trailing: frozenset[str]
    """Close a list or a measure, so end a sentence before any capital."""
    numbering: frozenset[str]
    """Abbreviations only before a number."""
    homographs: frozenset[str]
    """Titles and abbreviations that are also ordinary words unless capitalised."""
    openers: frozenset[str]
    """Often start a sentence, and seldom a name."""
    reporting: frozenset[str]
    """Tie a quotation to its speaker."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SHARED_TITLES = "dr prof mr mrs ms st "
_SHARED_ABBREVIATIONS = "inc corp co ltd pty jr sr bros "

LEXICONS: dict[Language, Lexicon] = {
    "tr": Lexicon(
        titles=_words(
            _SHARED_TITLES
            + """doç yrd yard uzm op opr dt ecz av öğr öğrt gör arş araş müh mim sn hz org korg tümg
            tuğg alb yb bnb yzb ütğm tğm atğm astsb bçvş çvş onb kd uz ord psk dyt fzt vet gn gen
            bkz bk krş örn ör çev haz müd md bşk kur dz hv em şht mr muh asist"""
        ),
        abbreviations=_words(
            _SHARED_ABBREVIATIONS
            + """cad cd sok sk mah mh bul blv bulv apt şti san tic sti ünv üniv fak ens hast böl ing
            alm fr ar lat yun tel faks koop müdl paz inş taah nak turz ith ihr str mad dağ"""
        ),
        trailing=_words("vb vs vd yy dk sn sa km cm mm kg gr mg lt ml mt"),
        numbering=_words("no nu s sf syf c dk"),
        homographs=_words("av gör kur san sok bul ar haz org ör uz em gen mim böl paz tel yun dağ"),
        openers=_words(
            """bu şu o bunun buna bunu bunlar bunların bundan burada böylece böyle ancak ama fakat
            ayrıca oysa çünkü yani öte diğer ardından daha sonra şimdi bugün dün yarın biz ben onlar
            onun bizim peki işte hatta üstelik dolayısıyla ne neden nasıl her hem eğer ve olay
            olayın olayla olayda kaza kazada konuyla açıklamada şirket şirketin söz geçen özellikle
            yine bir buradan aynı"""
        ),
        reporting=_words(
            """dedi der diye diyen diyerek diyor diyordu demişti denildi deniliyor dendi dediği
            dedim dediler deyip ifadesini ifadelerini ifadesi ifadeleri ifadesine ifadelerine
            şeklinde şeklindeki değerlendirmesinde değerlendirmesini açıklamasını açıklamasında
            sözleriyle sözlerini sorusuna sorusunu yanıtını cevabını bilgisini mesajını görüşünü
            uyarısında çağrısında yorumunu paylaşımını başlıklı adlı isimli gibi"""
        ),
    ),
    "en": Lexicon(
        titles=_words(
            _SHARED_TITLES
            + """messrs mme mlle rev revd fr msgr hon sen sens rep reps gov govs pres gen lt col maj
            capt cmdr cdr adm brig sgt cpl pvt pfc spc det insp supt atty amb asst mt ft vs v e.g
            i.e cf viz"""
        ),
        abbreviations=_words(
            _SHARED_ABBREVIATIONS
            + """ave blvd rd dept univ assn est approx esq al ph.d jan feb mar apr jun jul aug sep
            sept oct nov dec mon tue tues wed thu thurs fri ala ariz calif colo conn fla ga ill ind
            kan ky la md mass mich minn miss mo mont neb nev okla ore pa tenn tex va vt wash wis wyo
            a.m p.m"""
        ),
        trailing=_words("etc lb lbs oz sq"),
        numbering=_words("no nos vol fig figs p pp art sec ch op ca c"),
        homographs=_words("mar wed ill mass miss ore wash pa"),
        openers=_words(
            """the a an he she it they we i you this that these those there his her their its our my
            but however yet meanwhile in on at after before when while if as although despite since
            so now then some many most both what why how who one another according and for by with
            last earlier later still also officials police authorities nobody no not all other
            others"""
        ),
        reporting=_words(
            """said says asked asks added adds told wrote writes replied shouted yelled exclaimed
            tweeted explained recalled"""
        ),
    ),
}

# Turkish writes "13th" as "13.", so the words around the number decide what the dot is.
AFTER_ORDINAL = tuple(
    """ağır asliye sulh hukuk ceza daire idare icra aile noter lig dünya uluslararası ulusal
    geleneksel olağan dönem yılı yılda yüzyıl yy hafta günü dakika saniye sıra sınıf madde fıkra
    bölüm bölge sezon turu etap çeyrek kez kere defa maç ordu kolordu tümen tugay cadde sokak
    cumhurbaşkan başkan derece basamak köprü havaliman havaalan kongre kurultay zirve grup grub küme
    seviye kademe nesil nesl tabur dalga kuşak boyut sayfa cilt baskı aşama piyade mekanize
    zırhlı""".split()
)
NUMBERED_NAMES = _words(
    """iş kat tur gün yıl faz set sok cad abdülhamid abdülhamit abdullah ahmed ahmet bayezid beyazıt
    mahmud mahmut mehmed mehmet muhammed murad murat mustafa osman selim süleyman charles elizabeth
    felipe george henry louis ramses richard leo levent meşrutiyet inönü"""
)
BEFORE_CARDINAL = _words(
    """yüzde binde sayısı sayı yaşı nüfusu fiyatı ücreti puanı oranı toplamı toplam sonuç skor
    ortalaması rakam numarası no bilanço bilançosu sadece yalnızca tam yaklaşık bin milyon milyar
    saat"""
)
AFTER_TIME = _words(
    """monday tuesday wednesday thursday friday saturday sunday january february march april may
    june july august september october november december jan feb aug sept oct nov dec eastern
    central mountain pacific greenwich london moscow new christmas"""
)
DOMAIN_ENDINGS = _words("com net org gov edu info io co tv tr uk de js pdf html")
