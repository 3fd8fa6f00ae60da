"""English."""

import re
from functools import lru_cache

from ozet.languages.porter import porter_stem
from ozet.languages.profile import CACHED_WORDS, Cues, Lexicon, Profile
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

_ASCII_WORD = re.compile(r"[a-z0-9]+")
_PLACE = one_of("left right centre center above below top bottom inset middle front")
_PICTURE = one_of("photos? photographs? pictures? images?")

_EVENTS = """incident attack crash accident shooting blast explosion killing tragedy disaster ordeal
    case move decision announcement news """
_THINGS = """institute company firm group agency organization organisation charity committee panel
    study report survey research letter statement email memo video footage film book bill measure
    ruling lawsuit suit plan proposal scheme program programme project deal agreement suspect victim
    man woman boy girl teenager couple pair plane ship vessel device"""
_DEFINING = one_of("of that who which to by from for between against behind called known")
_AFTER_SUBJECT = one_of(r"is are was were has have had will would could also said says \w+ed")

_LEXICON = Lexicon(
    titles=word_set(
        TITLES
        + """messrs mme mlle rev revd fr msgr hon sen sens rep reps gov govs pres gen lt col maj
        capt cmdr cdr adm brig sgt cpl pvt pfc spc det insp supt atty amb asst mt ft vs v e.g
        i.e cf viz const cst coun cllr cmdt lieut ald"""
    ),
    abbreviations=word_set(
        ABBREVIATIONS
        + """ave blvd rd dept univ assn est approx esq al ph.d jan feb mar apr jun jul aug sep
        sept oct nov dec mon tue tues wed thu thurs fri ala ariz calif colo conn fla ga ill ind
        kan ky la md mass mich minn miss mo mont neb nev okla ore pa tenn tex va vt wash wis wyo
        a.m p.m"""
    ),
    trailing=word_set("etc lb lbs oz sq"),
    numbering=word_set(
        "no nos vol fig figs p pp art sec ch op ca c hwy rte rt rm ste apt ext para chap pg"
    ),
    homographs=word_set("mar wed ill mass miss ore wash pa"),
    openers=word_set(
        """the a an he she it they we i you this that these those there his her their its our my
        but however yet meanwhile in on at after before when while if as although despite since
        so now then some many most both what why how who one another according and for by with
        last earlier later still also officials police authorities nobody no not all other
        others"""
    ),
    weak_openers=word_set(
        """a an in on at after before when while if as since and for by with last earlier later also
        still now then that this who so one officials police authorities no not all other others"""
    ),
    reporting=word_set(
        """said says asked asks added adds told wrote writes replied shouted yelled exclaimed
        tweeted explained recalled"""
    ),
    agencies=folded_set(
        AGENCIES + "cnnmoney cbs abc nbc fox npr pa aap cp pti ani ians marketwatch"
    ),
    lettered=word_set(
        "vitamin plan hepatitis group serie class type category grade war generation"
    ),
    common_subject=re.compile(
        r"\s+(?!Marines|Olympics|Forces|Marshals|Airways|Championships|Nationals|Senators|Rangers"
        r"|Democrats|Republicans|Catholics|Muslims|Jews|Customs|Masters|Trials|Ambassadors|Attorneys"
        r"|Representatives|Centers|Courts|Treasuries|News)[A-Z][a-z]+[^\Wsu]s [a-z]"
    ),
    times=word_set("a.m p.m"),
    after_time=word_set(
        """monday tuesday wednesday thursday friday saturday sunday january february march april
        may june july august september october november december jan feb aug sept oct nov dec
        eastern central mountain pacific greenwich london moscow new christmas"""
    ),
    speaker_before_verb=True,
)

_CUES = Cues(
    leaning=any_of(
        one_of(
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
    caption=any_of(
        *WEB,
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
    promotion=any_of(
        r"^\W*"
        + one_of(
            "read read_more read_also also_read see_also more related watch video listen gallery"
            " opinion ireport recommended published updated last_updated editor_?'s_note"
        )
        + r" ?[:|]",
        r"^\W*"
        + one_of(
            "read_more read_next read_the read_also also_read see_also related_articles?"
            " related_stories continue_reading watch_(?:the|how|more|video) scroll_down subscribe"
            " sign_up follow_us like_us join_us download_(?:the|our) get_the_latest share_this"
            " advertisement sponsored_(?:by|content) e_?-?_?mail_to_a_friend "
            " for_more_(?:on|about|information|details|news|stories|from|of|like|visit|go|see)"
            r" for_confidential copyright\W+(?:c|\d{4})"
        ),
        r"^by (?!.*(?:\d|\b(?:was|were|had|the|then|now)\b))\S+(?: \S+){0,7}$",
        r"^follow\b.*(?:@|\bon (?:twitter|x|facebook|instagram)\b)",
        after(
            r"\b",
            r"click here\b|tap here\b|scroll down\b|all rights reserved\b|last updated at\b",
            r"contributed (?:reporting|to this (?:report|story|article))\b",
            r"reporting by\b|writing by\b|editing by\b|for (?:mailonline|the daily mail)\b",
            r"our (?:\w+ ){0,2}(?:app|newsletters?|whatsapp channel)\b",
            r"in the comments? (?:below|section)\b|(?:tell us|let us know) (?:what|in|your)\b",
            r"material may not be published\b|opinions expressed in this\b",
        ),
    ),
    picture=any_of(
        r"(?:(?!(?:who|which|that|he|she|it|the|a|his|her|of) )[^\s\"]+ ){1,9}"
        + one_of(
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
    lead_in=any_of(r":[ .\"']*$", r"\b(?:as follows|the following)[ .]*$"),
    reporting=any_of(r"\b" + one_of("said says told tells wrote writes added asked according")),
    function_words=folded_set(
        """the a an of and to in on at by for from with as is was were are be been has have had it
        its he she his her they their this that who which but or not s will would said says"""
    ),
    points_back=any_of(
        r"^\W*(?:(?:but|and|yet|so|now|when|while|after|if|as|in|for|\w+ ?,) )?"
        + one_of("he she his her they their it its this that these those such both"),
        r"^\W*(?:[\w-]+ ){1,3}?(?:, )?(?:he|she|him|them)\b",
        r"(?:[,.!?] ?[\"']+|,) (?:he|she|they) (?:said|says|add\w+|told|wrote|explain\w+)\b",
    ),
    known_thing=any_of(
        rf"\bthe (?:alleged )?({'|'.join((_EVENTS + _THINGS).split())})s?\b(?! {_DEFINING})",
        rf"^\W*(?:but |and )?the (\w{{4,}}) ?(?:,|{_AFTER_SUBJECT})",
    ),
    events=folded_set(_EVENTS),
    before_names=folded_set(
        f"""{TITLES} miss sir lady lord judge justice det sgt the a an but and yet so now then when
        while after before if as in on at for with from to by since although though however
        meanwhile yesterday today earlier later both said asked"""
    ),
    scrap_words=6,
)


@lru_cache(maxsize=CACHED_WORDS)
def stem(word: str) -> str:
    return porter_stem(word) if len(word) > 3 else word


ENGLISH = Profile(
    name="English",
    own_name="English",
    common_words=word_set(
        """the of and to in is was were are be been for that with as at by from it its he she his
        her they their this these has have had not but or which who will would said says after
        about on more than when there we you what into out up over can new our if all an"""
    ),
    lower=str.lower,
    form=lambda word: stem(word.lower()),
    # As `rouge-score` has them.
    rouge_words=lambda text: [stem(word) for word in _ASCII_WORD.findall(text.lower())],
    stemmer="porter",
    lexicon=_LEXICON,
    cues=_CUES,
    encoder="sentence-transformers/all-MiniLM-L6-v2",
)
