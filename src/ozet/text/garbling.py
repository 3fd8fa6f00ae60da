"""Notice text that was decoded wrongly before it reached us."""

import re

from ozet.languages.known import LANGUAGES, Language

# What UTF-8's Turkish letters, accents and quotation marks become in a Windows code page.
_UTF8_AS_WINDOWS = re.compile(r"Ã[¼¶§œ–‡¢®©¨¡±]|Ä[±°Ÿž]|Å[Ÿž]|â€[™œ˜“”¦\x9d]")


def garbling_warnings(text: str, language: Language) -> list[str]:
    profile, causes = LANGUAGES[language], []
    if found := _UTF8_AS_WINDOWS.search(text):
        causes.append(f"it has {found.group()!r}, which is UTF-8 read as a Windows encoding")
    elif profile.as_western:
        wrong = re.findall(f"[{''.join(profile.as_western.values())}]", text)
        if len(wrong) > sum(map(text.count, profile.as_western)):
            causes.append(
                f"it has {wrong[0]!r}, which is {profile.name} read as a Western encoding"
            )
    if "\ufffd" in text:
        causes.append("it has U+FFFD, which stands for letters that were lost")
    return [f"the text looks garbled: {cause}" for cause in causes]
