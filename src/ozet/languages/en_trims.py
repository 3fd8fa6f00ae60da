"""What an English sentence can lose. `trims` says how the rules are written."""

import re

from ozet.languages.trims import (
    END,
    NAME,
    TOKEN,
    WORD,
    Rule,
    Site,
    Trims,
    follows,
    lacks,
    never_follows,
    token,
)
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
_SMALL_NUMBERS = r"a an a_few one two three four five six seven eight nine ten \d+"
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
_NEGATION = token(r"not no never nor none nobody nothing without \w*n't cannot hardly barely")
# In their scope a time or a circumstance is part of the claim: `did not play on Sunday`.
_NARROWING = token(
    r"""only first last(?!_(?:night|week|month|year)) most least few fewer less more than best worst
    \w{3,}(?<!w|r|t|u|v)est record if unless until whether banned barred ban refused failed unable
    denied denies every any ever too again anyone those"""
)
_UNREAL = token(
    """will would can could may might must should to_be set_to due_to expected plans? wants? hopes?
    urged urges called_for faces?"""
)
_AMOUNT = r" [$£€]|(?<! ,) \d[\d.]*%?(?= [^,])|" + token(
    "two three four five six seven eight nine ten dozens hundreds thousands half twice all"
)
_ACCUSING = (
    r" (?:kill(?:ing|s)|(?<!was )(?<!were )(?<!been )(?:killed|shot|injured|wounded)|murder|stab"
    r"|rap(?:e|ing)|abus|assault|attack|st(?:eal|ole)|fraud|lie[ds] |drunk|threat|terror|after "
    r"|when |because |for \w+ing |by |Q|could |may |might |should |would |must |strike|suicide)"
)
_OF_RECORD = re.compile(
    r" (?:died|(?:was|were|been) "
    + one_of(
        """arrested charged injured killed hurt wounded rescued evacuated released found taken
        hospitali[sz]ed appointed named closed cancell?ed sentenced"""
    )
    + ")"
)
_UNSETTLED = any_of(_NEGATION, _NARROWING, _UNREAL)
_BACKSHIFTED = any_of(token("would could might should was were if unless"))
_AFTER_EVENT = re.compile(
    rf"(?: ,)? after(?:(?!{token(_AUXILIARIES)}|{_PREPOSITION}){WORD}){{1,6}}"
    rf"(?:{token(_PASTS + ' was were said told found')}|{_PAST}(?={_DETERMINER}| that |{_PRONOUN}))"
)
_MAY_BE_VERB = re.compile(rf"(?<!^){_VERB}")
_LOOSE_START = re.compile(rf"{token(f'{_PREPOSITIONS} {_SUBORDINATORS}')}| \w+(?:ing|ed) ")


def _spare_verbs(outline: str) -> int:
    """Its finite verbs, less one for each clause that it opens."""
    return len(_FINITE.findall(outline)) - len(_OPENS_CLAUSE.findall(outline))


def _ends_clause(site: Site) -> bool:
    """Whether the main verb is before the cut: it is seen there, or it can be nowhere else."""
    before = site.before
    return _spare_verbs(before) > 0 or bool(
        _MAY_BE_VERB.search(before)
        and not (_LOOSE_START.match(before) or _OPENS_CLAUSE.search(before) or " , " in before)
        and len(_MAY_BE_VERB.findall(site.cut)) <= len(_OPENS_CLAUSE.findall(site.cut))
    )


def _has_main_verb(site: Site) -> bool:
    """As `_ends_clause`, for a cut that opens with a pause and so ends any clause left open."""
    first = _FINITE.search(site.before)
    return bool(first and not _OPENS_CLAUSE.search(site.before, 0, first.start() + 1)) or (
        _ends_clause(site)
    )


def _is_no_condition(site: Site) -> bool:
    """`Will go after a vote` sets a condition, where `will go after MPs voted for it` does not."""
    return bool(
        not _UNSETTLED.search(site.before)
        or (_AFTER_EVENT.match(site.cut) and not _BACKSHIFTED.search(site.before))
    )


def _is_of_record(site: Site) -> bool:
    """A death, an arrest or the like, which blames nobody and so needs no source."""
    return bool(_OF_RECORD.search(site.rest))


def _keeps_article(site: Site) -> bool:
    """Whether an `a` or `an` before the cut suits the word after it."""
    if site.before.endswith(" an "):
        return site.after[1] in "aio"
    return not site.before.endswith(" a ") or site.after[1] in "bcdfgjklmnpqrstvwy"


_PLAIN = lacks("rest", _NEGATION, _NARROWING)
_EVENT = (lacks("before", _NEGATION, _NARROWING, _UNREAL), _ends_clause)
_UNCOUNTED = lacks("before", _AMOUNT)
_NEEDS_NO_SOURCE = (_is_of_record, lacks("rest", _ACCUSING), _PLAIN)

_WEEKDAY = token("N?(?:mon|tues|wednes|thurs|fri|satur|sun)day")
_DAY = rf"(?:{_WEEKDAY}{token('morning afternoon evening night')}?+)"
_MONTH = token(
    """N?(?:jan|febr)uary N?march N?april N?may N?june N?july N?august N?october
    N?(?:sept|nov|dec)ember"""
)
_CLOCK = (
    rf"(?:{token('at (?:shortly|just)_(?:after|before)')}{token('about around')}?"
    r" \d[\d.:]* ?[ap]\.?m\.?(?: local time| N?(?:et|gmt|bst|edt|est))?+)"
)
_RECENTLY = token(
    """yesterday(?:_morning|_afternoon|_evening)?+ last_(?:night|week) earlier_today
    this_(?:morning|afternoon|week) earlier_this_(?:week|month) (?:at|over)_the_weekend"""
)
_TIME = (
    rf"(?:{_CLOCK}?(?:{token('early late')}? on{_DAY}|{token('early late')}{_DAY}|{_RECENTLY})"
    rf"|{_CLOCK})"
)
_DISTANCE = (
    rf"(?:{token('about around some roughly')}? \d\S*{token('miles km kilomet(?:er|re)s')}?(?: B)?"
    r" (?:north|south|east|west)\S* of)"
)
_AFTER_TIME = (
    rf"(?={END}| ,(?!{_MONTH}| \d|{_WEEKDAY})|{_VERB}|{_DETERMINER}|{_PRONOUN}"
    rf"|{token('that after in at with for when as by to while following over against on')})"
)
_NEEDS_TIME = token(
    """, – and or but of from since until by than for to before after as on in at is was were be
    late early later earlier held place the between only about around due set scheduled began
    begins? start(?:s|ed)? end(?:s|ed)? resumes? came comes happened occurred born seen a last next
    this that each N?(?:good|black|easter|super|palm|bloody|cyber|ash) through over"""
)
_ONE_TIME = lacks("rest", _WEEKDAY, token("yesterday today tomorrow then later earlier since"))
# `The parody that aired` and `bones found` need their time, and an hour needs its day.
_NOT_DEFINING = never_follows(
    rf"{token('that which who')}{WORD}{{1,2}}(?<=ed)"
    rf"|[^\Wa]s{token('found discovered released made')}"
    r"| , \w+ed|[\d ][ap]\.?m\.?| midnight| noon| local time"
)

_AGE = r"(?: aged| now)? (?:1[89]|[2-9]\d)(?= )"
_YEARS_OLD = r" [2-9]\d-year-old"
_PERSON = token(
    """man woman mother father actor actress singer star striker midfielder defender winger forward
    goalkeeper driver student teacher suspect victim model player businessman former"""
)
_IDENTIFIES = token(
    """a an the one_of chief head director president chairman founder leader professor author owner
    mother father now then formerly who_(?:is|was)_(?:an?|the)"""
)
_DESCRIBES = token(
    r"""from originally known also_known better_known born based including pictured near
    \w+ed_(?:by|in|at|as|on) of_N\S+ in_N\S+"""
)
_PLACE = rf"(?: ,(?:{token('north south east west near')}{WORD}{{1,2}}|{NAME}{{1,3}}|{_AGE}))"
_ASIDE = (
    rf"(?: ,(?:{_AGE}|(?:{_RELATIVE}|{_IDENTIFIES}|{_DESCRIBES}){WORD}*+"
    rf"(?:{_PLACE}| , \w+(?= ,))?))"
)
_OPENER = token(
    f"""{_PREPOSITIONS} {_SUBORDINATORS} however meanwhile now then last earlier later today
    yesterday instead still yet so here there this next again two three \\w+ly \\w+ing \\w+ed"""
)
_SUBJECT = rf"(?:{token('but and')}?+(?!{_OPENER}|{_PRONOUN}{WORD}){WORD}++)"
_AFTER_SUBJECT = rf"^(?:{_OPENER}{WORD}*+ ,)?{_SUBJECT}"
# A plural noun in a list looks the same, so a rule that takes this checks what comes after it.
_PRESENT = rf"(?: [a-z]{{3,}}[^\Wsui]s(?={_DETERMINER}|{NAME}| that | to | how | what ))"
_NEW_CLAUSE = (
    rf"(?=(?!{_OPENER}|{_RELATIVE}|{_VERB}|{token('and but or')})"
    rf"(?:(?!{_RELATIVE}| that ){WORD}){{1,7}}?(?:{_ASIDE}+ ,)?{_VERB})"
)
_NO_PRONOUN = (
    rf"(?!{TOKEN}{{0,8}}{token('he she it they his her its their him this these another')}"
    rf"|.*{token('it them there so same other others too')})"
)
_BARE_NAME = follows(
    rf"(?:^| ,| that|{token(_REPORTS)}){token('but and')}?(?!{_DETERMINER}){WORD}{{1,3}}(?: B)?"
    rf"(?: ,{_AGE})?"
)
_IDENTIFYING = re.compile(rf" [,–]{_IDENTIFIES}")
_FULL_NAME = follows(
    rf"(?:^| ,| that| and|{token(_REPORTS)})(?: but)?"
    rf"(?!{_DETERMINER}| N?(?:mr|mrs|ms|miss|dr|president)\b| but | and ){WORD}{{2}}(?: ,{_AGE})?"
)
_MAY_NAME_PERSON = re.compile(rf" by{NAME}")
_PERSONAL = re.compile(token("he she"))


def _keeps_introduction(site: Site) -> bool:
    """A name stays with the words that say who or what it is, and with a later `he` or `she`."""
    if _MAY_NAME_PERSON.search(site.cut) and _PERSONAL.search(site.after):
        return False
    if _IDENTIFYING.search(site.cut):
        return not (_BARE_NAME(site) or site.before.endswith((" former ", " latter ", " other ")))
    return not (" who " in site.cut and _FULL_NAME(site))


_SOURCE = (
    rf"(?: according to{WORD}+| sa(?:id|ys)(?!{_PRONOUN}| that | the | on | in ){WORD}{{1,9}}"
    rf"|(?!{_VERB}|{_RELATIVE}|{_ING}| and | but | with | as | after ){WORD}{{1,9}}"
    rf"{token(_REPORTS + ' reveal learned understands show reports')}{WORD}{{0,9}})"
)
_GOES_ON = rf"(?: ,(?={_RELATIVE}|{_ING}| and | \d| with |{NAME}+(?: ,|{END})))"
_LAST = rf"(?=(?: ,{_SOURCE})?{END})"
_REST = rf"(?:{WORD}|{_GOES_ON})+?{_LAST}"
_INTERVAL = (
    rf"(?:{token('just less_than almost nearly')}?"
    rf"{token(_SMALL_NUMBERS)}?{token('(?:hour|day|week|month|year)s?')}{token('after before')})"
)
_PHRASE = rf"(?:(?!{_SURE_VERB}|{_PAST}(?!{_PREPOSITION})| and | or | that ){WORD})"
_STATES = (
    rf"(?=(?!{token('well soon long if though much many far a an is was were did do does yet')}"
    rf"|{_ING}|{_PAST})(?:{token('he she they it')}|{_PHRASE}{{1,6}}{_VERB}))"
)
_COMMENT = token(
    """move decision feat result step case figure change blow boost bid effort attempt sign rebuke
    development commitment"""
)
_OFFICIALS = (
    rf"(?: the| local| state)?{token('police officials authorities firefighters')}"
    rf"(?: have| has)?{token('said say confirmed announced')}(?:(?: on)?{_DAY})?"
)
_SAID = token("said says announced confirmed wrote added explained told_reporters")
_NOT_MEASURED = never_follows(
    r"\d|"
    + token(
        """(?:second|minute|hour|day|week|month|year|decade|moment)s? just soon shortly long even
        immediately right and or but named look(?:s|ed|ing)? sought go going went came come comes is
        was were are been be the a of , – seen used described place began started happened occurred
        morning night time also now then that for to in by with ran run chasing made taken"""
    )
)
_NOT_AS = lacks(
    "before",
    token(
        """as such same so named described known seen regarded identified hailed viewed treated
        serve[ds]? work(?:s|ed)? comes? came quoted cited just"""
    ),
)
_HAS_OBJECT = never_follows(rf"{_VERB}|{_PREPOSITION}|{_DETERMINER}|{_ADVERB}| ,")

_TIMES = (
    Rule(
        rf"((?= [oaelystj]){_TIME}){_AFTER_TIME}",
        never_follows(f"^|{_NEEDS_TIME}"),
        _NOT_DEFINING,
        _PLAIN,
        _ONE_TIME,
    ),
    Rule(
        rf"({_DAY}){_AFTER_TIME}",
        follows(rf"{token(_REPORTS)}| told{WORD}|{_PAST}| died"),
        never_follows(rf"{_NEEDS_TIME}| spent| called| dubbed| named"),
        never_follows(rf"(?:^| ,){_PREPOSITION}{WORD}{{2,3}}"),
        _PLAIN,
        _ONE_TIME,
    ),
    Rule(rf"^((?:{_TIME}|{_DAY})(?: ,)?){_NEW_CLAUSE}", _PLAIN, _ONE_TIME),
)

_WORDS = (
    Rule(
        rf"^({token('however meanwhile moreover furthermore in_addition in_fact indeed also')} ,"
        rf"|{token('now elsewhere of_course in_the_end finally eventually additionally')} ,"
        rf"|{token('but and meanwhile')}(?: now(?: ,)?)?(?! ,))(?! [.…]){_NEW_CLAUSE}",
        is_exact=True,
    ),
    Rule(rf"^{_SUBJECT}( , (?:however|meanwhile) ,)(?={_VERB})", is_exact=True),
    Rule(
        rf"( also)(?!{token('known called sentenced fined charged convicted ordered')}|{END}| ,)",
        never_follows(token("but and ,") + "|^"),
        lacks("before", " not only ", " as well as "),
    ),
    Rule(
        "("
        + token(
            """currently now already actually finally eventually quickly swiftly promptly
            immediately subsequently recently officially formally successfully really simply"""
        )
        + rf")(?={_VERB}|{_ING}| been | be |{_DETERMINER}| in | on | under )",
        follows(rf"{token(_AUXILIARIES + ' ' + _PRONOUNS + ' who which been')}|{NAME}"),
        _PLAIN,
        lacks("rest", token("but once previously originally initially")),
    ),
    Rule(
        rf"({token('very extremely really incredibly truly absolutely completely totally')})"
        r"(?= [a-z]{4})(?! much| well| same| little| own| real| likely| close| different)",
        follows(token("a an is are was were been be")),
        _keeps_article,
        _PLAIN,
    ),
    Rule(
        "("
        + token(
            """stunning shocking horrific horrifying incredible amazing dramatic tragic adorable
            spectacular terrifying heartbreaking impressive bizarre hilarious remarkable astonishing
            thrilling iconic glamorous breathtaking sensational gruesome harrowing chilling"""
        )
        + rf")(?= [a-z]{{3}})(?!{_PREPOSITION}|{_VERB}| and| but| yet| way| thing| time| day| year"
        r"| start| end| moment| story| turn| effect| result| number| amount| rate| form| season"
        r"| performance| display| run| record| level| job| life| experience| scene| state| week)",
        follows(token("the his her their its this")),
        lacks("after", token(_AUXILIARIES) + END),
    ),
    Rule(
        rf"({token('a_total_of a_whopping a_staggering')})(?= [\d$£€])", never_follows(_PREPOSITION)
    ),
    Rule(r"( in order)(?= to )", never_follows(token("not is are was were put"))),
    Rule(
        rf"( that)(?={_PRONOUN}|{_DETERMINER}| there )",
        follows(token("said says say believes? insists insisted admitted admits claimed")),
    ),
)

_DETAILS = (
    Rule(r"( B)(?! B| \d)", follows(r"\w")),
    Rule(rf"( ,{_AGE})(?= ,(?:{_RELATIVE}|{_IDENTIFIES}|{_DESCRIBES})|{END})", follows(r"[a-z]")),
    Rule(
        rf"^(?:{_OPENER}{WORD}*+ ,)?{WORD}+?(?<=[^\W\d])( ,{_AGE} ,)"
        rf"(?={_VERB}|{_PRESENT}|{token('and in at on to with after')})",
        never_follows(_MONTH),
    ),
    Rule(rf"^{_SUBJECT} ,{NAME}{{1,3}}( ,{_AGE})(?= ,{_VERB})", never_follows(_MONTH)),
    Rule(
        rf"({_YEARS_OLD})(?={_PERSON})",
        follows(token("the his her their a")),
        _keeps_article,
        _PLAIN,
    ),
    Rule(rf"({_YEARS_OLD})(?={NAME}{{2}})", never_follows(_DETERMINER)),
    Rule(
        rf"({token('in at during')} an?{token('written joint press news brief recent video')}?"
        rf"{token('statement release conference briefing interview')}"
        rf"(?:{token('released issued posted published in at on with to')}{_PHRASE}{{1,6}}?)?"
        rf"{_DAY}?)(?={END}| that | :)",
        follows(rf"{_SAID}(?:(?: on)?{_DAY})?"),
    ),
    Rule(
        rf"( ,(?: it (?:has|was|can)(?: been| be)? (?:emerged|revealed|announced|confirmed)"
        rf"|{WORD}{{1,3}} can reveal)(?: today|{_TIME})?){END}",
        lacks("rest", _ACCUSING),
        is_exact=True,
    ),
    Rule(rf"( ,{_OFFICIALS}){END}", *_NEEDS_NO_SOURCE, is_exact=True),
    Rule(
        rf"^({_OFFICIALS}(?: that)?){_NEW_CLAUSE}(?!{_PRONOUN})", *_NEEDS_NO_SOURCE, is_exact=True
    ),
)

_ASIDES = (
    Rule(
        rf"{_AFTER_SUBJECT}( ,{_RELATIVE}{WORD}++ ,)(?={_PRESENT})",
        lacks("after", rf" ,(?:{_VERB}|{_PRESENT})"),
        _keeps_introduction,
        is_deep=True,
    ),
    Rule(rf"{_AFTER_SUBJECT}({_ASIDE}+ ,)(?={_VERB})", _keeps_introduction, is_deep=True),
    Rule(rf"{_AFTER_SUBJECT}{_ASIDE}({_ASIDE}+)(?= ,{_VERB})", _keeps_introduction, is_deep=True),
    Rule(rf"{_AFTER_SUBJECT}({_ASIDE})(?={_ASIDE}+ ,{_VERB})", _keeps_introduction, is_deep=True),
    Rule(
        rf"^[^–]*\w( –[^–]+ –)(?={_VERB}|{_PREPOSITION}|{token('and that')})[^–]*$",
        _keeps_introduction,
        is_deep=True,
    ),
)

_OPENINGS = (
    Rule(
        "^((?:"
        + token(
            """speaking writing appearing having after following during amid ahead_of despite
            as_part_of in_addition_to along_with as_well_as thanks_to fresh_from dressed wearing
            to_(?:mark|celebrate) while_\\w+ing (?:born|founded|built|launched|located|set|based)_in
            in_an?_(?:\\S+_)?(?:statement|interview|speech|post|letter|bid|effort|move|attempt)"""
        )
        + rf"){WORD}*+ ,){_NEW_CLAUSE}{_NO_PRONOUN}",
        _PLAIN,
        lacks("after", _UNREAL, token("still nonetheless nevertheless")),
        is_deep=True,
    ),
    Rule(
        rf"^((?: it| this| the{token('news move announcement decision warning')}) c[oa]mes?"
        rf"{token('after as')})(?={WORD}{{1,5}}{_VERB}){_NEW_CLAUSE}{_NO_PRONOUN}",
        lambda site: _spare_verbs(site.after) > 0,
    ),
)

# What a pause sets off is outside the reach of a negation or a modal before it.
_SUPPLEMENTS = (
    Rule(
        rf"( [,–](?:{_RELATIVE}|{_ING}(?! and | or | ,)| such as){_REST})",
        _has_main_verb,
        never_follows(_ING),
        is_deep=True,
    ),
    Rule(
        rf"( [,–](?:{token('(?:up|down)_from compared_(?:with|to) amid despite thanks_to')}"
        rf"|{_DISTANCE}|{_INTERVAL}| as{_STATES}){_REST})",
        _has_main_verb,
        is_deep=True,
    ),
    Rule(
        rf"( [,–](?: shortly| just)?{token('with after following before while ahead_of')}{_REST})",
        lambda site: not (site.cut.startswith(" , before ") and " had " in site.before),
        _has_main_verb,
        _is_no_condition,
        is_deep=True,
    ),
    Rule(
        rf"( [,–](?:(?: in)?(?: an?{WORD}{{0,2}}{_COMMENT}| the latest)| in what| in the \w+st"
        rf"|(?: as)? part of| much to){_REST})",
        _has_main_verb,
        is_deep=True,
    ),
)

_ENDINGS = (
    Rule(
        rf"((?: [,–] and(?:{_PRONOUN}|{_VERB}|{_NEW_CLAUSE})| ;){_REST})",
        *_EVENT,
        lambda site: " , " not in site.before or site.cut.startswith(" –"),
        lacks("before", token("both between ;")),
        is_deep=True,
    ),
    Rule(
        rf"({token('after amid despite following as_part_of thanks_to in_the_(?:wake|face)_of')}"
        rf"{_REST})",
        _NOT_MEASURED,
        _ends_clause,
        _is_no_condition,
        lacks("before", _NEGATION, token("only first few again those")),
        is_deep=True,
    ),
    Rule(
        rf"((?: in an?{WORD}?{token('(?:bid|effort|attempt)_to move_that blow_to boost_for')}"
        rf"| in another blow| in what| in response to| because(?! of )){_REST})",
        _NOT_MEASURED,
        never_follows(token("partly largely mainly simply precisely")),
        *_EVENT,
        is_deep=True,
    ),
    Rule(
        rf"({token('hours days weeks months')} after{_REST})",
        follows(rf"{NAME}| (?!few |several |many )[a-z]{{3,}}(?<!ed)(?<!ly)"),
        _UNCOUNTED,
        _NOT_MEASURED,
        never_follows(
            token(f"{_SMALL_NUMBERS} {_PREPOSITIONS} mere some early first") + r"| \w+(?:teen|ty)"
        ),
        *_EVENT,
        is_deep=True,
    ),
    Rule(
        rf"( (?:during|ahead of|(?:while|before)(?={_ING}|{_PRONOUN})){_REST})",
        _NOT_MEASURED,
        _UNCOUNTED,
        *_EVENT,
        is_deep=True,
    ),
    Rule(rf"( by{_ING}{_REST})", _HAS_OBJECT, _NOT_MEASURED, *_EVENT, is_deep=True),
    Rule(
        rf"( as(?={token('he she they')}|{_PHRASE}{{1,5}}(?:{_SURE_VERB}|{_PAST}{_DETERMINER}))"
        rf"(?! well| soon| long| if| though| much| many| far| a | an ){_REST})",
        _NOT_MEASURED,
        _NOT_AS,
        *_EVENT,
        lacks("cut", token("who which that")),
        is_deep=True,
    ),
    Rule(
        rf"( and(?:{_ADVERB}?{token('is are was were has have had will')}"
        rf"|{_ADVERB}?(?:{_PAST}|{token(_PASTS)})(?={_DETERMINER}|{_PREPOSITION})"
        rf"|{token('he she they')}){_REST})",
        never_follows(rf"{_PAST}|{_SURE_VERB}| ,"),
        *_EVENT,
        lacks("before", token("both between")),
        lambda site: not _OPENS_CLAUSE.search(site.before),
        is_deep=True,
    ),
    Rule(
        rf"( in{NAME}{{1,3}}(?: ,{NAME}{{1,2}})?){_LAST}",
        follows(rf"{token('at outside inside near')}(?: the)?{NAME}+(?: [a-z]+(?<!ed)(?<!ing))?"),
        _UNCOUNTED,
        *_EVENT,
        lacks("cut", _MONTH),
        is_deep=True,
    ),
)

_SOURCE_VERB = one_of("said says? told suggests? heard warn(?:s|ed)? believes? reports")

TRIMS = Trims(
    rules=(*_TIMES, *_WORDS, *_DETAILS, *_ASIDES, *_OPENINGS, *_SUPPLEMENTS, *_ENDINGS),
    protected=any_of(
        r"n ?'t\b",
        r"\b"
        + one_of(
            r"""not no never nor neither none cannot without if unless until provided providing
            except excluding pending subject_to as_long_as only but although though however instead
            rather suspected alleged\w* reported\w* apparent\w* supposed\w* purported\w*
            possibl\w+ perhaps
            den(?:y|ies|ied|ying|ial) disputed? reject\w* false\w* wrongly acquitted cleared
            overturned nothing innocen\w+ insist\w+ maintain\w+ self_?-_?defen[cs]e according
            claim(?:s|ed|ing)?"""
        ),
        # In the middle of a clause, a source speaks for that clause alone and goes with it.
        rf"\b{_SOURCE_VERB}(?:\W+\w+){{0,3}}\W*$",
    ),
    fewest_words=7,
)
