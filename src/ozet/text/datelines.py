"""The place and agency that open a wire story, and are no part of its first sentence."""

import re
from collections.abc import Sequence

from ozet.languages.casing import fold
from ozet.languages.profile import Profile
from ozet.text.lines import Span

# A headline, a byline and an editor's note may come before the story.
_SEARCHED_SENTENCES = 6

_PLACE = r"[^\W\d_][\w.'’/&-]*(?:,? (?:/ )?(?:[^\W\d_][\w.'’/&-]*|\d{1,4})){0,6}"
_DASH = r"(?:-{1,3}|[–—―\x96\x97])"
_SIGN = re.compile(r"[(\x96\x97–—―-]")
_WITH_AGENCY = re.compile(
    rf"(?:(?P<place>{_PLACE}),? *)?\( ?(?P<agency>[^\W\d_][\w.&'’/ -]{{1,24}}?) ?\)"
    rf"(?P<dash>\s*{_DASH}(?!\d))?\s*"
)
_PLACE_ALONE = re.compile(rf"(?P<place>{_PLACE}?)(?: +{_DASH} *|(?:-+ |--|[–—\x97]) *)(?!\d)")


def dateline_end(sentence: str, profile: Profile) -> int:
    """Where the sentence proper begins; 0 if it has no dateline."""
    head = sentence[:100]
    if not _SIGN.search(head):
        return 0
    if found := _WITH_AGENCY.match(head):
        place, rest = found["place"] or "", head[found.end() :]
        is_known = fold(found["agency"]).split()[0].removesuffix(".com") in profile.lexicon.agencies
        is_name = all(word[0].isupper() or len(word) < 4 for word in place.split())
        opens = not rest[:1].islower() and rest[:1] not in ",.;:'’"
        if found["dash"] and (is_known or (is_name and opens)):
            return found.end()
        # `The Associated Press (AP) said` is a sentence.
        if is_known and (not place or (is_name and opens)):
            return found.end()
    if found := _PLACE_ALONE.match(head):
        city, rest = found["place"].partition(",")[0], head[found.end() :]
        is_capitals = city.isupper() and len(city) > 3 and len(city.split()) <= 3
        if is_capitals and not (rest.isupper() or rest[:1].islower()):
            return found.end()
    return 0


def without_dateline(text: str, spans: Sequence[Span], profile: Profile) -> list[Span]:
    """`spans`, with the story's first sentence starting after its dateline."""
    opening = []
    for start, end in spans[:_SEARCHED_SENTENCES]:
        rest = text[start + dateline_end(text[start:end], profile) : end].lstrip()
        if rest:
            opening.append((end - len(rest), end))
    return [*opening, *spans[_SEARCHED_SENTENCES:]] or list(spans)
