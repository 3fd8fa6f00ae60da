"""Notice text that was decoded wrongly before it reached us."""

import re

from ozet.errors import Notice
from ozet.languages.known import LANGUAGES, Language

# What UTF-8's Turkish letters, accents and quotation marks become in a Windows code page.
_UTF8_AS_WINDOWS = re.compile(r"Ã[¼¶§œ–‡¢®©¨¡±]|Ä[±°Ÿž]|Å[Ÿž]|â€[™œ˜“”¦\x9d]")
_GARBLED = "the text looks garbled: it has "
_AS_WINDOWS = _GARBLED + "{sample!r}, which is UTF-8 read as a Windows encoding"
_AS_WESTERN = _GARBLED + "{sample!r}, which is {language} read as a Western encoding"
_LOST = _GARBLED + "U+FFFD, which stands for letters that were lost"


def garbling_warnings(text: str, language: Language) -> list[str]:
    profile, warnings = LANGUAGES[language], list[str]()
    if found := _UTF8_AS_WINDOWS.search(text):
        warnings.append(Notice("garbled_utf8", _AS_WINDOWS, sample=found.group()))
    elif profile.as_western:
        wrong = re.findall(f"[{''.join(profile.as_western.values())}]", text)
        if len(wrong) > sum(map(text.count, profile.as_western)):
            warnings.append(
                Notice("garbled_western", _AS_WESTERN, sample=wrong[0], language=profile.name)
            )
    if "\ufffd" in text:
        warnings.append(Notice("garbled_lost", _LOST))
    return warnings
