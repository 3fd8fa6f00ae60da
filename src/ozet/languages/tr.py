"""Turkish."""

import re
from functools import lru_cache

from ozet.languages.casing import turkish_lower
from ozet.languages.profile import CACHED_WORDS, WORD, Cues, Lexicon, Ordinals, Profile
from ozet.languages.wording import (
    ABBREVIATIONS,
    AGENCIES,
    TITLES,
    WEB,
    after,
    any_of,
    folded_set,
    one_of,
    word_set,
)

_EVENTS = "olay kaza saldırı patlama yangın operasyon cinayet kavga deprem "
_THINGS = """şüpheli zanlı sanık yaralı sürücü ceset şirket firma bakanlık başsavcılık kurum
    kurul banka dernek kulüp ekip takım açıklama rapor araştırma anket karar iddianame dilekçe
    mektup soruşturma dava duruşma toplantı görüşme ziyaret tören etkinlik program proje çalışma
    düzenleme teklif tasarı anlaşma maç karşılaşma mücadele film cihaz araç tesis uygulama"""

_ORDINALS = Ordinals(
    counted=tuple(
        """ağır asliye sulh hukuk ceza daire idare icra aile noter lig dünya uluslararası ulusal
        geleneksel olağan dönem yılı yılda yüzyıl yy hafta günü dakika saniye sıra sınıf madde
        fıkra bölüm bölge sezon turu etap çeyrek kez kere defa maç ordu kolordu tümen tugay cadde
        sokak cumhurbaşkan başkan derece basamak köprü havaliman havaalan kongre kurultay zirve
        grup grub küme seviye kademe nesil nesl tabur dalga kuşak boyut sayfa cilt baskı aşama
        piyade mekanize zırhlı""".split()
    ),
    numbered=word_set(
        """iş kat tur gün yıl faz set sok cad abdülhamid abdülhamit abdullah ahmed ahmet bayezid
        beyazıt mahmud mahmut mehmed mehmet muhammed murad murat mustafa osman selim süleyman
        charles elizabeth felipe george henry louis ramses richard leo levent meşrutiyet inönü"""
    ),
    streets=("sok", "cad"),
    before_cardinal=word_set(
        """yüzde binde sayısı sayı yaşı nüfusu fiyatı ücreti puanı oranı toplamı toplam sonuç skor
        ortalaması rakam numarası no bilanço bilançosu sadece yalnızca tam yaklaşık bin milyon
        milyar saat"""
    ),
    contrast="ise",
)

_LEXICON = Lexicon(
    titles=word_set(
        TITLES
        + """doç yrd yard uzm op opr dt ecz av öğr öğrt gör arş araş müh mim sn hz org korg tümg
        tuğg alb yb bnb yzb ütğm tğm atğm astsb bçvş çvş onb kd uz ord psk dyt fzt vet gn gen
        bkz bk krş örn ör çev haz müd md bşk kur dz hv em şht mr muh asist"""
    ),
    abbreviations=word_set(
        ABBREVIATIONS
        + """cad cd sok sk mah mh bul blv bulv apt şti san tic sti ünv üniv fak ens hast böl ing
        alm fr ar lat yun tel faks koop müdl bld paz inş taah nak turz ith ihr str mad dağ"""
    ),
    trailing=word_set("vb vs vd yy dk sn sa km cm mm kg gr mg lt ml mt"),
    numbering=word_set("no nu s sf syf c dk"),
    homographs=word_set("av gör kur san sok bul ar haz org ör uz em gen mim böl paz tel yun dağ"),
    openers=word_set(
        """bu şu o bunun buna bunu bunlar bunların bundan burada böylece böyle ancak ama fakat
        ayrıca oysa çünkü yani öte diğer ardından daha sonra şimdi bugün dün yarın biz ben onlar
        onun bizim peki işte hatta üstelik dolayısıyla ne neden nasıl her hem eğer ve olay
        olayın olayla olayda kaza kazada konuyla açıklamada şirket şirketin söz geçen özellikle
        yine bir buradan aynı"""
    ),
    weak_openers=word_set("ve bir daha sonra olay kaza geçen"),
    reporting=word_set(
        """dedi der diye diyen diyerek diyor diyordu demişti denildi deniliyor dendi dediği
        dedim dediler deyip ifadesini ifadelerini ifadesi ifadeleri ifadesine ifadelerine
        şeklinde şeklindeki değerlendirmesinde değerlendirmesini açıklamasını açıklamasında
        sözleriyle sözlerini sorusuna sorusunu yanıtını cevabını bilgisini mesajını görüşünü
        uyarısında çağrısında yorumunu paylaşımını başlıklı adlı isimli gibi"""
    ),
    agencies=folded_set(AGENCIES + "aa dha iha anka cihan trt igfa bsha"),
    lettered=word_set("vitamin hepatit plan grup serie"),
    ordinals=_ORDINALS,
    predicate=re.compile(
        r"..(?:[dt][ıiuü](?:r|k|m|l[ae]r)?|yor(?:uz|um|lar)?|[ae]c[ae]k"
        r"|[ae]ğ[ıi]z|m[ıiuü]ş|bilir)$"
    ),
    colon_holds_quotation=True,
)

_CUES = Cues(
    leaning=any_of(
        one_of(
            r"""bu bun(?:a|u|un|unla|da|dan|lar\w*) bura(?:da|dan|ya|daki|sı) böyle böylece
            böylelikle şu o on(?:a|u|un|unla|dan|lar\w*) ora(?:da|dan|ya) kendisi\w* ben benim biz
            bizim bizler ancak ama fakat lakin oysa oysaki halbuki ayrıca çünkü zira yani ve hatta
            üstelik dolayısıyla nitekim yine örneğin mesela ardından sonra sonrasında peki işte
            öte_yandan diğer bir_diğer bir_başka aynı söz_konusu daha_sonra ne_var_ki sonuç_olarak
            sonuçta neticede hal_böyle açıklamada açıklamanın haberde raporda paylaşımda mesajda
            olayda olayla olayın kazada kazayla kazanın konuyla saldırıda ihbar_üzerine şirket
            şirketin tabii ikili_arasında\w*"""
        ),
        r"(?:[\w']+ ){1,3}(?:ise|d[ae]|ayrıca)\b",
        r"(?:[\w']+,? ){1,4}söz konusu (?!değil|ol|ed)",
        r".*m[ıuü]şt[ıuü][ .]*$",  # News keeps the pluperfect for background.
    ),
    caption=any_of(
        *WEB,
        r"(?:^\W*|\( ?|[.|] )"
        + one_of("foto fotoğraf fotoğraflar görsel video kaynak haber editör muhabir yazar arşiv")
        + r" ?[:/|]",
        r"\( ?(?:\w+ ){0,2}" + one_of("solda sağda ortada arşiv temsili") + r" ?\)",
        r"\( ?(?:sol|sağ|soldan|sağdan) ?\w* ?\)",
        r"\b(?:soldan sağa\b|temsili (?:foto|görsel))",
    ),
    promotion=any_of(
        after(
            r"^\W*",
            one_of(
                r"ilgili_haber\w* ilginizi_çekebilir devamını_oku\w* ayrıca_oku\w* bunu_da_oku\w*"
                r" güncelleme yayınlanma son_güncelleme abone_ol\w*"
            ),
            r"reklam\W*$|bu yazı\b.*\bokur",
        ),
        after(
            r"\b",
            r"tıklayın|haberin devamı\b|tüm hakları saklıdır\b|abone olun|takip edin",
            r"takipte kalın|indirin|kanalımıza|sayfamızı|uygulamamızı|ayrıntılar geliyor\b",
            r"detaylar geliyor\b|haberimizde\b|yatırım tavsiyesi\b|sıcak gelişme haberi",
            r"takip edebilirsiniz|takibe alabilirsiniz|haber akış sistemi\b",
            r"için lütfen iletişime\b|için (?:kaleme aldı|yazdı|derledi|değerlendirdi)\W*$",
        ),
    ),
    picture=None,
    lead_in=any_of(
        r":[ .\"']*$",
        r"\b(?:şöyle|şu şekilde|şunlar|şunları|şu \w+)"
        r"(?: (?:devam etti|konuştu|sürdürdü|söyledi|kaydetti|dedi|kullandı|yer verildi))?[ .;…]*$",
        r"^işte\b.*(?:\.\.\.|…|;)$",
    ),
    reporting=any_of(
        r"\" ?,? ?"
        + one_of(r"de\w+ diy\w+ ifade\w+ şeklinde\w* söz\w+ değerlendirme\w+ açıklama\w+")
    ),
    function_words=folded_set(
        """ve ile bir bu şu o da de ki mi için olarak olan ise gibi daha çok en göre sonra kadar ın
        in un ün nın nin nun nün a e ı i u ü ya ye ta te dan den tan ten"""
    ),
    points_back=any_of(
        r"^[^\"]*?\b(?:söz konusu (?!değil|ol|ed)|adı geçen|anılan\b|bahse konu)",
        r"^\W*(?:[\w']+,? ){0,3}?"
        + one_of(r"bu bun(?:a|u|un|unla|da|dan|lar\w*) bura(?:da|dan|ya|daki) onlar\w* onun")
        + r"(?! (?:yıl|sene|sezon|hafta|akşam|sabah|gece|ay|yaz|kış|kez|arada))",
    ),
    known_thing=any_of(
        rf"(?:^\W*|, )({'|'.join((_EVENTS + _THINGS).split())})"
        r"(?:l[ae]r)?(?:[dt][ae](?:n|ki)?|n?[iuü]n|y?l[ae]|y?[aeiuü]|c[ae])?\b"
    ),
    events=folded_set(_EVENTS),
    before_names=folded_set(
        """sayın bakan başkan vali kaymakam müdür avukat savcı hakim sanık şüpheli tanık uzman
        rektör başbakan ancak ama fakat ayrıca dün bugün böylece çünkü ve bu"""
    ),
    scrap_words=5,
)


@lru_cache(maxsize=CACHED_WORDS)
def _snowball_stem(word: str) -> str:
    from snowballstemmer import stemmer

    # A Snowball stemmer holds state, so threads cannot share one.
    return str(stemmer("turkish").stemWord(word)) or word


TURKISH = Profile(
    name="Turkish",
    own_name="Türkçe",
    common_words=word_set(
        """ve bir bu ile için icin olarak olan daha çok cok gibi sonra kadar ise ama ancak göre
        gore en de da ki mi ne var yok dedi etti oldu eden edildi tarafindan iki yeni bin yüzde son
        ilk biz ben veya önce once üzere nin nun den dan ye ya te ta bugün dün oldugunu"""
    ),
    own_shape=re.compile(
        r"[ğış]|..(?:l[ae]r(?:[iae]|in|d[ae]n?|in[ide]+)?|[iuü]yor|[ae]c[ae]k|m[ae]kt[ae]"
        r"|[iuü]nd[ae]n?|[lnr]d[iuü]|[dt][iuü]r|m[ae]si|n[iuü]n)$"
    ),
    own_letters="çöüİÇÖÜ",
    title_case_vote=0.5,  # A Turkish name in an English sentence says little.
    lower=turkish_lower,
    capitals={"I": "ı"},
    as_western=dict(zip("ışğİŞĞ", "ýþðÝÞÐ", strict=True)),
    form=turkish_lower,
    rouge_words=lambda text: WORD.findall(turkish_lower(text)),
    stemmer="none",
    further_stem=_snowball_stem,
    is_agglutinative=True,
    lexicon=_LEXICON,
    cues=_CUES,
    encoder="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
)
