"""One story's brief: its picks, its headline, its keywords and its sources."""

import math
from collections.abc import Sequence
from dataclasses import replace
from datetime import time

from ozet.corpus.duplicates import fingerprint
from ozet.errors import Notice
from ozet.focus.keywords import find_keywords
from ozet.languages.known import Language
from ozet.request import Request
from ozet.selection.candidates import Candidates
from ozet.selection.length import Budget, Length
from ozet.selection.policy import Policy
from ozet.selection.select import select
from ozet.storage.background import background
from ozet.storage.model import Model, choice_warnings
from ozet.stories.choosing import Offer, choose
from ozet.stories.clipping import Clipping
from ozet.stories.updates import Updates
from ozet.story import Pick, Source, Story
from ozet.text.document import Document, make_document
from ozet.text.words import folded_words

MOST_READ = 100
_SENTENCES_FOR_FIGURES = 40
_STEM_LETTERS = 5
_LEAST_SUPPORT = 0.3


def brief_story(
    clippings: Sequence[Clipping],
    mentioning: Sequence[Clipping],
    language: Language,
    model: Model,
    request: Request,
) -> Story:
    """`mentioning` are those of `clippings` that are to be read first."""
    distinct = _distinct([*_latest_first(mentioning), *_latest_first(clippings)])
    read, length, policy = distinct[:MOST_READ], request.length, model.policy
    documents = [make_document(one.article, language, one.title) for one in read]
    target, budget = _room(documents, length, policy)
    articles = [model.candidates(one, request, min(target, len(one.spans))) for one in documents]
    lines = [[*one.sentences[:_SENTENCES_FOR_FIGURES], one.title or ""] for one in documents]
    updates = Updates(read, lines, language)
    warnings = [
        _about(clipping, warning)
        for clipping, one in zip(read, articles, strict=True)
        for warning in (*clipping.warnings, *one.document.warnings, *one.scores.warnings)
    ]
    if len(distinct) > MOST_READ:
        line = "the brief is drawn from {most} of the story's {count} different articles"
        warnings.append(Notice("large_story", line, most=MOST_READ, count=len(distinct)))
    picks = []
    if len(articles) > 1:
        turned = [one.emphasised() for one in articles]
        picks = choose(turned, updates, policy, budget, target=target, trim=request.trim)
    if not picks:
        alone = select(articles[0], policy, length, trim=request.trim)
        warnings += [_about(read[0], one) for one in choice_warnings(articles[0], alone, request)]
        picks = [Offer(0, one) for one in alone]
    summary = "\n".join(pick.candidate.text for pick in picks)
    forecasts = [(one.document, one.scores.forecast) for one in articles]
    return Story(
        title=_headline(read, articles, updates, summary),
        language=language,
        articles=[one.id for one in clippings],
        summary=summary,
        picks=[_cited(pick, read[pick.article], trim=request.trim) for pick in picks],
        keywords=find_keywords(forecasts, background(language), request.keywords),
        sources=[_source(one) for one in clippings],
        warnings=warnings,
    )


def _about(clipping: Clipping, warning: str) -> str:
    """A notice keeps its code, and gains the value `article`."""
    if not isinstance(warning, Notice):
        return f"{clipping.id}: {warning}"
    named = Notice(warning.code, "{article}: {line}", article=clipping.id, line=warning)
    named.values = {"article": clipping.id, **warning.values}
    return named


def _latest_first(clippings: Sequence[Clipping]) -> list[Clipping]:
    return sorted(clippings, key=lambda one: math.inf if one.moment is None else -one.moment)


def _distinct(clippings: Sequence[Clipping]) -> list[Clipping]:
    """A copy is no second witness."""
    firsts: dict[bytes, Clipping] = {}
    for clipping in clippings:
        first = firsts.setdefault(key := fingerprint(clipping.text), clipping)
        firsts[key] = replace(first, title=first.title or clipping.title)
    return list(firsts.values())


def _room(documents: Sequence[Document], length: Length, policy: Policy) -> tuple[int, Budget]:
    """About how many sentences the brief will have, and its budget."""
    longest = max(documents, key=lambda one: len(one.spans))
    fewest, most = policy.usual(longest)
    if len(documents) == 1 or length.ratio is not None:
        return policy.target(longest, length), length.budget(longest, (fewest, most))
    # Only its size is read.
    spans = tuple(span for one in documents for span in one.spans)
    whole = replace(longest, text="\n".join(one.text for one in documents), spans=spans)
    return length.target(whole) or most, length.budget(whole, (min(fewest + 1, most), most + 1))


def _headline(
    read: Sequence[Clipping], articles: Sequence[Candidates], updates: Updates, summary: str
) -> str | None:
    """Of the titles that are up to date, the one that the brief bears out best."""
    said = {word[:_STEM_LETTERS] for word in folded_words(summary)}

    def support(title: str) -> float:
        stems = {word[:_STEM_LETTERS] for word in folded_words(title)}
        return len(stems & said) / (len(stems) + 2)

    current = [
        title
        for number, one in enumerate(articles)
        if (title := one.document.title) and not updates.is_outdated(number, title)
        # A text's first line may be a byline or a credit.
        if read[number].title or support(title) >= _LEAST_SUPPORT
    ]
    return max(current, key=support, default=None)


def _cited(pick: Offer, clipping: Clipping, *, trim: bool) -> Pick:
    document = pick.candidate.document
    start, end = document.spans[pick.candidate.sentence]
    kept = [list(span) for span in pick.candidate.spans] if trim else None
    return Pick(clipping.id, start, end, document.text[start:end], kept)


def _source(clipping: Clipping) -> Source:
    date = clipping.date
    written = (date.date() if date.time() == time.min else date).isoformat() if date else None
    return Source(clipping.id, clipping.title, clipping.source, written, clipping.url)
