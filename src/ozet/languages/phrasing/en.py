"""English."""

from ozet.languages.phrasing.profile import LEGAL_FORMS, PAUSE, Labels, Phrasing
from ozet.languages.wording import TITLES, any_of, one_of, word_set

_ENDINGS = (
    ("ies", "y"), ("ied", "y"), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"),
    ("men", "man"), ("children", "child"),
)  # fmt: skip
_NOT_INFLECTED = word_set("news united evening morning during means goods arms customs boeing")
_SHORTEST_BASE = 3
_SHORT_SYLLABLE = any_of(r"[^aeiou]+[aeiou][^aeiouwxy]$")
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday "


def _bases(word: str) -> list[str]:
    if word in _NOT_INFLECTED or word.endswith(("ss", "eed")):
        return [word]
    found = [word.removesuffix(old) + new for old, new in _ENDINGS if word.endswith(old)]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        found.append(word[:-2])
    if word.endswith(("ed", "ing")):
        stem = word.removesuffix("ed").removesuffix("ing")
        # "Hopping" is of "hop", and "hoping" is not.
        if stem[-1:] == stem[-2:-1]:
            found.append(stem[:-1])
        elif _SHORT_SYLLABLE.match(stem):
            found.remove(stem)
    return [word, *(one for one in found if len(one) >= _SHORTEST_BASE)]


PHRASING = Phrasing(
    bases=_bases,
    roots=_bases,
    offices=word_set(
        TITLES
        + """miss sir dame lord lady president minister premier chancellor secretary senator sen
        rep representative congressman congresswoman governor gov mayor councillor judge justice
        chief chairman chairwoman chair ceo director coach manager captain capt general gen colonel
        col lt sgt sergeant officer detective inspector commissioner sheriff professor doctor rev
        pope king queen prince princess ambassador spokesman spokeswoman attorney speaker leader"""
    ),
    legal_forms=word_set(LEGAL_FORMS),
    institutions=word_set(
        """bank university college school hospital council committee commission authority agency
        department ministry office service services party union association federation foundation
        institute centre center court house city county state states united kingdom republic club
        airlines airways energy motors systems technologies industries international news times
        post street road park river island islands bay airport police force league cup games fund
        organization organisation nations water power trust partners capital"""
    ),
    joiners=word_set("of for"),
    weekdays=word_set(_WEEKDAYS),
    calendar=word_set(
        _WEEKDAYS
        + """january february march april may
        june july august september october november december jan feb aug sept oct nov dec am pm gmt
        bst et day days week weeks month months year years hour hours minute minutes today
        yesterday tomorrow tonight morning afternoon evening night weekend"""
    ),
    empty_words=word_set(
        """a an the this that these those some any each every all both no not nor and or but if so
        as than then because while when where which who whom whose what why how of to in on at by
        for from with without into onto over under about after before between among through during
        against across around near since until till up down out off per via within despite amid
        like including according i me my we us our you your he him his she her it its they them
        their there here himself herself itself themselves is are was were be been being am has
        have had having do does did done will would shall should can could may might must cannot
        don doesn didn isn wasn won s t re ve ll d say says said tell tells told make makes made
        take takes took taken get gets got go goes went gone come comes came give gives gave given
        see sees saw seen know knows knew known think thinks thought want wants find finds found
        keep keeps kept become becomes became begin begins began begun left held led put set met
        sent brought paid lost fell rose ran hit broke struck spent built sold bought shown wrote
        written grew grown include includes remain remains appear appears seem seems also just only
        even still yet already again ever never always often now very too more most less least
        much many few several such other others another same own well however almost back away
        ago later earlier last next first second third former latest people person thing things
        way ways time times lot part number kind something anything nothing everything someone
        anyone everyone percent cent mr mrs ms dr old big good great little long able likely cnn
        reuters ap afp photo image getty"""
    ),
    not_noun=any_of(r"..[^e]ed$", r"(?<!fami)(?<!ral)(?<!supp)(?<!assemb)(?<!monopo)ly$"),
    before_noun=word_set(
        """a an the this these those his her its their our my your of in on at by for from with
        into over under about after against between without through some any no many several more
        new"""
    ),
    adjective=any_of(r"..(?:al|ern|ous|ive|ic|ful|ish|less|[ai]ble|est)$"),
    numbers={
        word: value
        for value, word in enumerate(
            """two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
            sixteen seventeen eighteen nineteen twenty""".split(),
            start=2,
        )
    }
    | {"one": 1, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70}
    | {"eighty": 80, "ninety": 90},
    scales={"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9},
    percent=word_set("percent per"),
    tolls=tuple(
        any_of(r"\b" + one_of(words))
        for words in (
            r"kill(?:s|ed|ing)? dead died? deaths? toll fatalities bodies lives perished",
            r"injur\w+ wound\w+ hurt hospitali[sz]ed",
            r"missing unaccounted trapped",
            r"arrest\w* detain\w+",
            r"evacuat\w+ displaced homeless",
            r"rescued",
        )
    ),
    clause_end=any_of(PAUSE, r"\b" + one_of("and with while but as including")),
    people=word_set(
        """people person persons others more workers miners passengers residents civilians soldiers
        children men women victims suspects protesters students officers crew"""
    ),
    labels=Labels(
        bulletin="News brief",
        sources="Sources",
        keywords="Keywords",
        contents="Contents",
        counts="Stories: {stories} · Articles: {articles}",
        date="%Y-%m-%d",
    ),
)
