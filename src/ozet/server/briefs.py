"""A client's pile of articles as its stories. It runs in a worker."""

from collections.abc import Sequence
from typing import Any

from ozet.corpus.reading import CorpusReader
from ozet.errors import InputError, Notice
from ozet.rendering.bulletin import as_html, as_markdown, as_text
from ozet.request import Request
from ozet.server.notices import error_fields, warning_fields
from ozet.stories.briefing import brief_pile
from ozet.stories.pile import Pile, make_pile
from ozet.summarizer import Summarizer


def brief_fields(
    articles: Sequence[Any],
    summarizer: Summarizer,
    request: Request,
    one_story: bool,
    form: str | None,
) -> dict[str, Any]:
    """`articles` is a list from JSON, so nothing in it is taken for a path or a URL."""
    pile = make_pile(articles, CorpusReader())
    if not pile.clippings:
        line = "no article could be read ({cause})"
        raise InputError(Notice("nothing_read", line, cause=str(pile.failures[0])))
    stories = brief_pile(pile, summarizer, request, one_story=one_story)
    fields: dict[str, Any] = {
        "stories": [story.to_dict() | warning_fields(story.warnings) for story in stories],
        "skipped": [{"id": one.id, **error_fields(one.problem)} for one in pile.failures],
    }
    if stripped := _stripped(pile, articles):
        fields["stripped"] = stripped
    if form == "text":
        fields["bulletin"] = as_text(stories)
    elif form in ("markdown", "html"):
        fields["bulletin"] = (as_html if form == "html" else as_markdown)(stories, request.query)
    return fields


def _stripped(pile: Pile, articles: Sequence[Any]) -> list[dict[str, Any]]:
    """A text in HTML loses its tags, and the client could not tell what the offsets count."""
    cells = (c for one in articles for c in (one.values() if isinstance(one, dict) else [one]))
    sent = {cell for cell in cells if isinstance(cell, str)}
    texts = (one for one in pile.clippings if isinstance(one.article, str))
    return [{"id": one.id, "text": one.text} for one in texts if one.text not in sent]
