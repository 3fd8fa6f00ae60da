"""What an English sentence can lose. `trims` says how the rules are written."""

import re

from ozet.languages.trims import END, NAME, TOKEN, WORD, Rule, Trims, compiled, token
from ozet.languages.wording import any_of, one_of

_AUXILIARIES = """is are was were has have had will would can could may might must should does did
    \\w+n't"""
_PASTS = """took gave went came won fell became began broke drove flew grew knew ran rose saw spoke
    stole threw wore wrote drew sank swam ate died arrived appeared happened occurred remained
    collapsed erupted emerged escaped resigned agreed refused failed pleaded suffered fled"""
_PRESENTS = """remains seems appears wants faces includes features comes goes takes makes gives gets
    needs becomes continues expects follows begins joins owns aims hopes"""
_REPORTS = """said says say told tells claimed believes? believed thinks? thought insists? insisted
    admits admitted revealed reveals warned warns confirmed announced suggests? suggested argued
    argues heard ruled found showed shows reported feared fears added explained alleged means"""
_DETERMINERS = "a an the his her its their"
_PRONOUNS = "he she it they we i you"
_PREPOSITIONS = """in on at by for from with without to of after before during since despite under
    over amid among as like unlike following according across along around about through until
    inside outside within between against"""
_SUBORDINATORS = "if unless when while whilst although though because once whether whereas"

_DETERMINER = token(_DETERMINERS)
_PRONOUN = token(_PRONOUNS)
_PREPOSITION = token(_PREPOSITIONS)
_ADVERB = token(r"also now then later still never once first already just \w{3,}ly")
_PARTICIPLE = token("named called dubbed aged based located dressed pictured titled nicknamed")
_PAST = token(
    r"""\w{2,}[^\se]ed used made left lost met led held paid sent spent built bought brought caught
    fought hit beat shot struck kept got put set sold stood felt sat quit cut taught"""
)
_SURE_VERB = token(f"{_AUXILIARIES} {_PASTS} {_PRESENTS}")
_VERB = (
    rf"(?:{_ADVERB}?(?:{_SURE_VERB}|{token(_REPORTS + ' claims plays lives works runs')}"
    rf"|(?!{_PARTICIPLE}){_PAST}(?! by )))"
)
_ING = token(
    r"(?!(?:accord|dur|pend|depend|assum|provid|barr|exclud|\w*th|morn|even|beij)ing )[a-z]{2,}ing"
)
_RELATIVE = token("who which whose where whom")

# A past form may be a participle (`a man held in Rome`), unless it has an object or a pronoun.
_FINITE = re.compile(
    rf"(?<! and)(?<! or)(?<! but)(?<! to)(?:{token(_AUXILIARIES)}(?: not)?{_ADVERB}?{TOKEN}"
    rf"|{_SURE_VERB}|{token(_REPORTS)}(?! in | on | by | at | dead )"
    rf"|(?:{_PRONOUN}|{_RELATIVE}){_ADVERB}?{_PAST}"
    rf"|(?!{_PARTICIPLE}){_PAST}(?={token(_DETERMINERS + ' him them')}| N(?!\w+day )))"
)
_OPENS_CLAUSE = re.compile(
    token(f"{_SUBORDINATORS} who which whose where whom what how why")
    + rf"|{token(_REPORTS)}(?: that)?| that(?= )|(?<=\w){token('after before as since until')}?"
    rf"{token('he she they we i')}"
)
# In their scope a time or a circumstance is part of the claim: `did not play on Sunday`.
_NARROWING = re.compile(
    token(
        r"""not no never nor none nobody nothing without \w*n't cannot only first last most least
        few fewer less more than best worst \w{3,}(?<!w|r|t|u|v)est record if unless until whether
        banned barred ban refused failed unable denied denies"""
    )
)
_UNREAL = re.compile(token("will would can could may might must should to_be"))
_ACCUSING = re.compile(
    r" (?:kill(?:ing|s)|(?<!was )(?<!were )(?<!been )(?:killed|shot|injured|wounded)|murder|stab"
    r"|rap(?:e|ing)|abus|assault|attack|st(?:eal|ole)|fraud|lie[ds] |drunk|threat|terror|after "
    r"|when |because |for \w+ing |by |Q|could |may |might |should |would |must )"
)
_OF_RECORD = re.compile(
    r" (?:died|(?:was|were|been) "
    + one_of(
        """arrested charged injured killed hurt wounded rescued evacuated released found taken
        hospitali[sz]ed appointed named closed cancell?ed sentenced"""
    )
    + ")"
)


def _is_clause(before: str, after: str = "") -> bool:
    """Whether it could end here: it has a finite verb for each clause that it opens, and one."""
    return len(_FINITE.findall(before + " ")) > len(_OPENS_CLAUSE.findall(before + " "))


def _is_plain(before: str, after: str) -> bool:
    return not _NARROWING.search(before + after)


def _is_plain_event(before: str, after: str) -> bool:
    return _is_plain(before, " ") and not _UNREAL.search(before + " ") and _is_clause(before)


def _is_of_record(before: str, after: str) -> bool:
    """A death, an arrest or the like, which blames nobody and so needs no source."""
    rest = before + after
    return bool(_OF_RECORD.search(rest)) and not _ACCUSING.search(rest) and _is_plain(rest, "")


_DAY = token("N?(?:mon|tues|wednes|thurs|fri|satur|sun)day") + (
    token("morning afternoon evening night") + "?+"
)
_MONTH = token(
    """N?(?:jan|febr)uary N?march N?april N?may N?june N?july N?august N?october
    N?(?:sept|nov|dec)ember"""
)
_CLOCK = rf"(?: at| shortly (?:after|before)| just (?:after|before)){token('about around')}?" + (
    r" \d[\d.:]* ?[ap]\.?m\.?(?: local time| N?(?:et|gmt|bst|edt|est))?+"
)
_RECENTLY = (
    r"(?: yesterday(?: morning| afternoon| evening)?+| last night"
    r"| this (?:morning|afternoon)|(?: earlier) (?:today|this week))"
)
_TIME = rf"(?:(?:{_CLOCK})?(?:(?: early| late)? on{_DAY}|{_RECENTLY})|{_CLOCK})"
_AFTER_TIME = (
    rf"(?={END}| ,(?!{_MONTH}| \d| N?\w+day )|{_VERB}|{_DETERMINER}|{_PRONOUN}"
    rf"|{token('that after in at with for when as by to while following over')})"
)
_NOT_AFTER = "".join(
    f"(?<! {word})"
    for word in """, and or but of from since until by than for to before after as on in at is was
    were be late early later earlier held place the between only""".split()
)

_AGE = r"(?: aged| now)? (?:1[89]|[2-9]\d)(?= )"
_PERSON = token(
    """man woman mother father actor actress singer star striker midfielder defender winger forward
    goalkeeper driver student teacher suspect victim model player businessman former"""
)
_DESCRIBES = token(
    """a an the one_of of from now then formerly originally known also_known better_known born
    based including along_with together_with pictured \\w+ed_(?:by|in|at|as) chief head director
    president chairman founder leader professor author owner mother father"""
)
_PLACE = rf"(?: ,(?:{token('north south east west near')}{WORD}{{1,2}}|{NAME}{{1,3}}|{_AGE}))"
_ASIDE = rf"(?: ,(?:{_AGE}|(?:{_RELATIVE}|{_DESCRIBES}){WORD}++(?:{_PLACE}| , \w+(?= ,))?))"
_OPENER = token(
    f"""{_PREPOSITIONS} {_SUBORDINATORS} however meanwhile now then last earlier later today
    yesterday instead still yet so here there this next again two three \\w+ly \\w+ing \\w+ed"""
)
_SUBJECT = rf"(?:{token('but and')}?+(?!{_OPENER}){WORD}++)"
_AFTER_SUBJECT = rf"^(?:{_OPENER}{WORD}*+ ,)?{_SUBJECT}"
_NEW_CLAUSE = (
    rf"(?=(?!{_OPENER}|{_RELATIVE}|{_VERB}|{token('and but or')})"
    rf"(?:(?!{_RELATIVE}| that ){WORD}){{1,7}}?(?:{_ASIDE}+ ,)?{_VERB})"
)
_NO_PRONOUN = rf"(?!{TOKEN}{{0,8}}{token('he she it they his her its their him them this these')})"

_SOURCE = rf"(?: according to{WORD}+|{WORD}{{1,9}}{token(_REPORTS)}{WORD}{{0,9}})"
_GOES_ON = rf"(?: ,(?={_RELATIVE}|{_ING}| and | \d|{NAME}+(?: ,|{END})))"
_REST = rf"(?:{WORD}|{_GOES_ON})+?(?=(?: ,{_SOURCE})?{END})"
_PHRASE = rf"(?:(?!{_SURE_VERB}|{_PAST}(?!{_PREPOSITION})| and | or ){WORD})+?"
_LAST = rf"(?=(?: ,{_SOURCE})?{END})"
_OFFICIALS = (
    rf"(?: the| local| state)?{token('police officials authorities firefighters')}"
    rf"(?: have| has)?{token('said say confirmed announced')}(?:(?: on)?{_DAY})?"
)
_NOT_MEASURED = r"(?<!\d)" + "".join(
    f"(?<! {word})"
    for word in """second seconds minute minutes hour hours day days week weeks month months year
    years decade decades moments just soon shortly long immediately even right and or but named look
    looks looked looking sought go going went came come comes is was were are been be the a of ,
    seen used described place began started happened occurred""".split()
)

_DETAILS = (
    Rule(r"(?<=\w)( B)(?! B| \d)"),
    Rule(rf"(?<=[^\W\d])(?<! Q)( ,{_AGE})(?= ,(?:{_RELATIVE}|{_DESCRIBES})|{END})"),
    Rule(rf"^{WORD}+?(?<=[^\W\d])( ,{_AGE} ,)(?={_VERB}|{token('and in at on to with after')})"),
    Rule(
        rf" (?:the|his|her|their|a(?= \S+ [^aeiou]))( [2-9]\d-year-old)(?={_PERSON})", _is_plain
    ),
    Rule(rf"(?<! a)(?<! an)(?<! the)( [2-9]\d-year-old)(?={NAME}{{2}})"),
    Rule(rf"(?= [oaelystj]){_NOT_AFTER}(?<=\S)({_TIME}){_AFTER_TIME}", _is_plain),
    Rule(rf"{token('said announced confirmed reported ruled died')}({_DAY}){_AFTER_TIME}"),
    Rule(rf"^((?:{_TIME}|{_DAY})(?: ,)?){_NEW_CLAUSE}", _is_plain),
    Rule(
        rf"^({token('however meanwhile moreover furthermore in_addition in_fact indeed')} ,"
        rf"|{token('but and meanwhile')}(?! ,)){_NEW_CLAUSE}",
        is_exact=True,
    ),
    Rule(rf"^{_SUBJECT}( , (?:however|meanwhile) ,)(?={_VERB})", is_exact=True),
    Rule(rf"{token('is are was were has have')}( currently| now(?= been ))(?= \w)", _is_plain),
    Rule(
        rf"{token('said says announced confirmed')}(?:(?: on)?{_DAY})?"
        rf"( (?:in|at|during) an?{token('written joint press news')}?"
        rf"{token('statement release conference briefing interview')})"
        rf"(?={END}| that | :| on{_DAY})"
    ),
    Rule(
        rf"( , it (?:has|was|can)(?: been| be)? (?:emerged|revealed|announced|confirmed)"
        rf"(?: today|{_TIME})?){END}",
        is_exact=True,
    ),
    Rule(rf"( ,{_OFFICIALS}){END}", _is_of_record, is_exact=True),
    Rule(rf"^({_OFFICIALS}(?: that)?){_NEW_CLAUSE}(?!{_PRONOUN})", _is_of_record, is_exact=True),
)

_ASIDES = (
    Rule(rf"{_AFTER_SUBJECT}({_ASIDE}+ ,)(?={_VERB})", is_deep=True),
    Rule(rf"{_AFTER_SUBJECT}{_ASIDE}({_ASIDE}+)(?= ,{_VERB})", is_deep=True),
    Rule(rf"{_AFTER_SUBJECT}({_ASIDE})(?={_ASIDE}+ ,{_VERB})", is_deep=True),
    Rule(
        rf"^[^–]*\w( –[^–]+ –)(?={_VERB}|{_PREPOSITION}|{token('and that')})[^–]*$", is_deep=True
    ),
    Rule(
        rf"^((?:{token('speaking writing appearing having after following during amid ahead_of')}"
        rf"| in an? (?:\S+ )?(?:statement|interview|speech|post|letter|bid|effort|move)(?= ))"
        rf"{WORD}*+ ,){_NEW_CLAUSE}{_NO_PRONOUN}",
        _is_plain,
        is_deep=True,
    ),
)

_ENDINGS = (
    Rule(rf"( [,–](?:{_RELATIVE}|{_ING}(?! and | or | ,)){_REST})", _is_clause, is_deep=True),
    Rule(
        rf"( [,–]{token('with as after amid despite following before while ahead_of weeks_after')}"
        rf"(?! well | yet ){_REST})",
        _is_plain_event,
        is_deep=True,
    ),
    Rule(rf"^[^,–]+(?<=\w)( [,–]{token('a an the one_of')}{_PHRASE}){_LAST}", _is_clause, True),
    Rule(
        rf"^[^,;:]+((?: [,–] and(?:{_PRONOUN}|{_VERB})| ;){_REST})", _is_plain_event, is_deep=True
    ),
    Rule(
        rf"(?= [adfwi]){_NOT_MEASURED}((?:{token('after amid despite following during')}"
        rf"| while(?={_ING})| as part of| as(?={token('he she they')})"
        rf"| in an? (?:bid|effort|attempt) to){_REST})",
        _is_plain_event,
        is_deep=True,
    ),
    Rule(
        rf"( and{token('is are was were has have had will')}{_REST})",
        lambda before, after: (
            _is_plain_event(before, after) and not _OPENS_CLAUSE.search(before + " ")
        ),
        is_deep=True,
    ),
)

TRIMS = Trims(
    rules=compiled(*_DETAILS, *_ASIDES, *_ENDINGS),
    protected=any_of(
        r"n ?'t\b",
        r"\b"
        + one_of(
            r"""not no never nor neither none cannot without if unless until provided providing
            except excluding pending subject_to as_long_as only but although though however instead
            rather alleged\w* reported\w* apparent\w* supposed\w* purported\w* possibl\w+ perhaps
            den(?:y|ies|ied|ying|ial) disputed? reject\w* false\w* wrongly acquitted cleared
            overturned according said says? told claim(?:s|ed)? suggests? heard warn(?:s|ed)?
            believes? reports"""
        ),
    ),
    fewest_words=7,
)
