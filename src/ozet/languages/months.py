"""The months' names in each language, for reading dates."""

from ozet.languages.casing import fold

_NAMES = (
    "ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık",
    "january february march april may june july august september october november december",
)
_NUMBERS = {
    spelling: number
    for names in _NAMES
    for number, name in enumerate(fold(names).split(), start=1)
    for spelling in (name, name[:3], name[:4])
}


def month_number(name: str) -> int | None:
    """From a month's name, whole or shortened."""
    return _NUMBERS.get(fold(name))
