"""The wording that gives away a sentence's role.

Patterns match text that is normalised and lower-cased, with `ı` written as `i`, so that case cannot
matter. They allow spaces around punctuation, as tokenised corpora have them.
"""

import re
from dataclasses import dataclass

from ozet.text.language import Language


@dataclass(frozen=True)
class Cues:
    leaning: re.Pattern[str]
    """From the start: a pronoun, connective or tense that points back."""
    caption: re.Pattern[str]
    """Anywhere: a pointer to a picture or a link."""
    promotion: re.Pattern[str]
    """Anywhere: a credit, a "read more" or an appeal to the reader."""
    picture: re.Pattern[str] | None
    """At the start, after the story has begun: the present tense or the label of a caption."""
    lead_in: re.Pattern[str]
    """At the end: an announcement of what follows."""
    reporting: re.Pattern[str]
    """Anywhere: a sign that a quotation's speaker is named."""
    function_words: frozenset[str]


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns).replace("ı", "i"))


def _after(start: str, *patterns: str) -> str:
    """A search is much faster when it tries a shared start once at each place."""
    return f"{start}(?:{'|'.join(patterns)})"


def _one_of(words: str) -> str:
    """`_` stands for a space."""
    return rf"(?:{'|'.join(words.split()).replace('_', ' ')})\b"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.replace("ı", "i").split())


_WEB = (
    r"©|https? ?:/",
    r"\b(?:pic\.twitter|getty images|shutterstock)\b",
    r"^\W*(?:\w+ ){0,4}\( ?@ ?\w+ ?\)",
)
_PLACE = _one_of("left right centre center above below top bottom inset middle front")
_PICTURE = _one_of("photos? photographs? pictures? images?")

_ENGLISH = Cues(
    leaning=_any(
        _one_of(
            """he she it they him his her its their them this that these those we i you our my both
            neither either such others another but however yet and or nor so also still then thus
            therefore meanwhile meantime instead moreover furthermore nevertheless nonetheless
            alas besides plus likewise similarly otherwise consequently additionally finally indeed
            afterwards elsewhere separately here in_addition in_fact in_turn in_response in_contrast
            by_contrast in_the_meantime as_a_result as_such for_example for_instance even_so
            on_the_other_hand at_the_same_time since_then after_that despite_this despite_that
            the_latter the_former_was the_pair the_couple the_duo the_trio the_same the_other"""
        ),
        r"(?:later|earlier|now|again) ?,",
        r"the \d+ ?- ?year ?- ?old\b|(?:\w+ ){1,2}others\b",
        r"(?:m(?:r|rs|s|iss) ?\.? )?[\w']+ ?, \d\d? ?,",  # A surname alone, with an age.
        r"(?:[\w']+ ){0,3}[\w']+(?: also\b| ?, ?(?:however|meanwhile|though|too)\b)",
        r"(?:\w+ ){1,3}(?:added|continued)\b ?(?::|that\b)",
    ),
    caption=_any(
        *_WEB,
        r"»",
        r"\bpictured\b",
        rf"\( ?(?:\w+ ){{0,2}}{_PLACE}(?: \w+){{0,5}} ?[),]",
        rf", ?(?:(?:far|second|third|top|bottom) (?:from )?)?{_PLACE} ?[,.]",
        r"\( ?[lr](?: ?- ?[lr])? ?\)|\b(?:from )?left to right\b|^from left\b",
        rf"\b(?:file|stock|library|undated) {_PICTURE}",
        rf"\bin this (?:\w+ ){{0,4}}{_PICTURE}",
        rf"(?:^\W*|\( ?|[.|] )(?:{_PICTURE}|caption|credit|source) ?(?::|by\b|courtesy\b|credit\b)",
        r"\( ?(?:ap photo|photo ?/)|\bimage (?:caption|source|copyright)\b",
    ),
    promotion=_any(
        r"^\W*"
        + _one_of(
            "read read_more read_also also_read see_also more related watch video listen gallery"
            " opinion ireport recommended published updated last_updated editor_?'s_note"
        )
        + r" ?[:|]",
        r"^\W*"
        + _one_of(
            "read_more read_next read_the read_also also_read see_also related_articles?"
            " related_stories continue_reading watch_(?:the|how|more|video) scroll_down subscribe"
            " sign_up follow_us like_us join_us download_(?:the|our) get_the_latest share_this"
            " advertisement sponsored_(?:by|content) e_?-?_?mail_to_a_friend for_more(?!_than)"
            r" for_confidential copyright\W+(?:c|\d{4})"
        ),
        r"^by (?!.*(?:\d|\b(?:was|were|had|the|then|now)\b))\S+(?: \S+){0,7}$",
        r"^follow\b.*(?:@|\bon (?:twitter|x|facebook|instagram)\b)",
        _after(
            r"\b",
            r"click here\b|tap here\b|scroll down\b|all rights reserved\b|last updated at\b",
            r"contributed (?:reporting|to this (?:report|story|article))\b",
            r"reporting by\b|writing by\b|editing by\b|for (?:mailonline|the daily mail)\b",
            r"our (?:\w+ ){0,2}(?:app|newsletters?|whatsapp channel)\b",
            r"in the comments? (?:below|section)\b|(?:tell us|let us know) (?:what|in|your)\b",
            r"material may not be published\b|opinions expressed in this\b",
        ),
    ),
    picture=_any(
        r"(?:(?!(?:who|which|that|he|she|it|the|a|his|her|of) )[^\s\"]+ ){1,9}"
        + _one_of(
            """celebrates celebrate_with poses pose_(?:for|with) shoots scores fires slots curls
            heads_(?:home|in|the) clashes_with vies tussles battles_(?:with|for) evades dribbles
            looks_(?:on|dejected) watches_on arrives reacts gestures applauds smiles waves walks
            wears stands sits lifts speaks attends trains shakes hugs kisses embraces
            works_(?:on|out)
            is_(?:congratulated|mobbed|beaten|tackled|challenged|seen|shown|escorted|greeted)"""
        ),
        r".*\bin action\b",
        r"(?![^:]*\b(?:said|says|added|wrote|told)\b)(?:[\w'!?-]+ ){0,3}[\w'!?-]+ ?: (?![\"'\d])",
    ),
    lead_in=_any(r":[ .\"']*$", r"\b(?:as follows|the following)[ .]*$"),
    reporting=_any(r"\b" + _one_of("said says told tells wrote writes added asked according")),
    function_words=_words(
        """the a an of and to in on at by for from with as is was were are be been has have had it
        its he she his her they their this that who which but or not s will would said says"""
    ),
)

_TURKISH = Cues(
    leaning=_any(
        _one_of(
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
    caption=_any(
        *_WEB,
        r"(?:^\W*|\( ?|[.|] )"
        + _one_of("foto fotoğraf fotoğraflar görsel video kaynak haber editör muhabir yazar arşiv")
        + r" ?[:/|]",
        r"\( ?(?:\w+ ){0,2}" + _one_of("solda sağda ortada arşiv temsili") + r" ?\)",
        r"\( ?(?:sol|sağ|soldan|sağdan) ?\w* ?\)",
        r"\b(?:soldan sağa\b|temsili (?:foto|görsel))",
    ),
    promotion=_any(
        _after(
            r"^\W*",
            _one_of(
                r"ilgili_haber\w* ilginizi_çekebilir devamını_oku\w* ayrıca_oku\w* bunu_da_oku\w*"
                r" güncelleme yayınlanma son_güncelleme abone_ol\w*"
            ),
            r"reklam\W*$|bu yazı\b.*\bokur",
        ),
        _after(
            r"\b",
            r"tıklayın|haberin devamı\b|tüm hakları saklıdır\b|abone olun|takip edin",
            r"takipte kalın|indirin|kanalımıza|sayfamızı|uygulamamızı|ayrıntılar geliyor\b",
            r"detaylar geliyor\b|haberimizde\b|yatırım tavsiyesi\b|sıcak gelişme haberi",
            r"takip edebilirsiniz|takibe alabilirsiniz|haber akış sistemi\b",
            r"için lütfen iletişime\b",
        ),
    ),
    picture=None,
    lead_in=_any(
        r":[ .\"']*$",
        r"\b(?:şöyle|şu şekilde|şunlar|şunları|şu \w+)"
        r"(?: (?:devam etti|konuştu|sürdürdü|söyledi|kaydetti|dedi|kullandı|yer verildi))?[ .;…]*$",
        r"^işte\b.*(?:\.\.\.|…|;)$",
    ),
    reporting=_any(
        r"\" ?,? ?"
        + _one_of(r"de\w+ diy\w+ ifade\w+ şeklinde\w* söz\w+ değerlendirme\w+ açıklama\w+")
    ),
    function_words=_words(
        """ve ile bir bu şu o da de ki mi için olarak olan ise gibi daha çok en göre sonra kadar ın
        in un ün nın nin nun nün a e ı i u ü ya ye ta te dan den tan ten"""
    ),
)

CUES: dict[Language, Cues] = {"en": _ENGLISH, "tr": _TURKISH}
