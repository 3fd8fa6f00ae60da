"""Notice text that was decoded wrongly before it reached us."""

import re

from ozet.text.language import Language

# What UTF-8's Turkish letters, accents and quotation marks become in a Windows code page.
_UTF8_AS_WINDOWS = re.compile(r"Ã[¼¶§œ–‡¢®©¨¡±]|Ä[±°Ÿž]|Å[Ÿž]|â€[™œ˜“”¦\x9d]")
_TURKISH_AS_WESTERN = re.compile(r"[ýþðÝÞÐ]")
_TURKISH_ONLY = re.compile(r"[ışğİŞĞ]")


def garbling_warnings(text: str, language: Language) -> list[str]:
    causes = []
    if found := _UTF8_AS_WINDOWS.search(text):
        causes.append(f"it has {found.group()!r}, which is UTF-8 read as a Windows encoding")
    elif language == "tr":
        wrong = _TURKISH_AS_WESTERN.findall(text)
        if len(wrong) > len(_TURKISH_ONLY.findall(text)):
            causes.append(f"it has {wrong[0]!r}, which is Turkish read as a Western encoding")
    if "\ufffd" in text:
        causes.append("it has U+FFFD, which stands for letters that were lost")
    return [f"the text looks garbled: {cause}" for cause in causes]
