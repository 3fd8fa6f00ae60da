"""Keep a cut from taking the first mention of what later words take as known."""

from ozet.languages.casing import fold
from ozet.languages.known import LANGUAGES, Language
from ozet.languages.profile import WORD

# Few enough that `kaza` is found in `kazada`. A false match only forgoes a cut.
_STEM_LETTERS = 4


def stems(text: str) -> frozenset[str]:
    return frozenset([word[:_STEM_LETTERS] for word in WORD.findall(fold(text))])


def taken_as_known(text: str, language: Language) -> frozenset[str]:
    """The stems of its names, and of things such as `the crash`.

    In lower-cased text only a first word can be told to be a name.
    """
    cues, words = LANGUAGES[language].cues, WORD.findall(text)
    known = [word for place, word in enumerate(words) if not place or word[0].isupper()]
    known += [noun for found in cues.known_thing.finditer(fold(text)) for noun in found.groups("")]
    folded = fold(" ".join(known)).split()
    return frozenset(
        word[:_STEM_LETTERS] for word in folded if word[1:] and word not in cues.function_words
    )
