"""Choose an article's summary among those on offer, and keep it out of the body."""

import re
from collections.abc import Iterable, Sequence

from ozet.text.document import make_document
from ozet.text.words import folded_words, wording

_FEWEST_WORDS = 4
_STEM_LETTERS = 5
_LEAST_SHARED = 0.4
# What publishing systems put after an excerpt.
_CUT = re.compile(
    r"(?:\.\.\.|…)[])]?\W*(?:(?:devamı|haberin devamı|read more|continue reading|the post)\b.*)?$",
    re.IGNORECASE,
)


def part_summary(
    candidates: Iterable[str | None], paragraphs: Sequence[str], title: str | None
) -> tuple[str, str] | None:
    """The first real summary among `candidates`, and the body without it; None if there is none."""
    whole = "\n\n".join(paragraphs)
    for summary in filter(None, candidates):
        if len(folded_words(summary)) < _FEWEST_WORDS or wording(summary) == wording(title or ""):
            continue
        body = whole if _CUT.search(summary) else _without(summary, whole)
        is_start = wording(whole).startswith(wording(_CUT.sub("", summary)))
        if body.strip() and not (is_start and body == whole):
            return summary, body
    return None


def is_about(summary: str, article: str) -> bool:
    """Whether enough of its longer words are in the article. Few of a slogan's are."""
    ours, theirs = (
        {word[:_STEM_LETTERS] for word in folded_words(text) if len(word) >= _STEM_LETTERS - 1}
        for text in (summary, article)
    )
    return len(ours & theirs) >= _LEAST_SHARED * len(ours)


def _without(summary: str, body: str) -> str:
    """`body` less each run of whole sentences that has the words of `summary`."""
    document, wanted = make_document(body), folded_words(summary)
    words = [folded_words(sentence) for sentence in document.sentences]
    pieces, position = [], 0
    for first, (start, _) in enumerate(document.spans):
        last, matched = first, 0
        while last < len(words) and words[last] and matched < len(wanted):
            if words[last] != wanted[matched : matched + len(words[last])]:
                break
            last, matched = last + 1, matched + len(words[last])
        if matched == len(wanted) and start >= position:
            pieces.append(body[position:start])
            position = document.spans[last - 1][1]
    lines = (" ".join(line.split()) for line in "".join([*pieces, body[position:]]).split("\n\n"))
    return "\n\n".join(filter(None, lines))
