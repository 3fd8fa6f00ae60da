"""From a pile of articles to its stories."""

import logging
from collections.abc import Iterable, Sequence
from os import PathLike

from ozet.corpus.reading import CorpusReader
from ozet.errors import InputError
from ozet.focus.mentions import Mentions
from ozet.focus.query import Query
from ozet.languages.detection import Detection, detect_language
from ozet.languages.known import Language
from ozet.plumbing.progress import Track, untracked
from ozet.request import Request
from ozet.stories.clipping import Clipping
from ozet.stories.grouping import group
from ozet.stories.pile import Item, Pile, make_pile
from ozet.stories.story_brief import brief_story
from ozet.story import Story
from ozet.summarizer import Summarizer

logger = logging.getLogger(__name__)

KEYWORDS = 5


def brief(
    articles: Iterable[Item] | str | PathLike[str],
    one_story: bool = False,
    *,
    sentences: int | None = None,
    ratio: float | None = None,
    words: int | None = None,
    characters: int | None = None,
    query: str | None = None,
    trim: bool = False,
    keywords: int = KEYWORDS,
    language: str = "auto",
    model: str | PathLike[str] | Summarizer = "default",
    text_column: str | None = None,
    sheet: str | None = None,
) -> list[Story]:
    """Group articles into stories, the largest first, and summarize each from all its articles.

    A bad article is logged as a warning, and left out.

    Args:
        articles: Texts, `Article`s or dicts with `text` and any of `id`, `title`, `date`, `url`
            and `source`; or the path of a corpus or a folder. Those with no id count from 1.
        one_story: Skip the grouping.
        query: Keep only the stories that mention it, and turn their briefs towards it.
    """
    request = Request.of(locals())
    summarizer = model if isinstance(model, Summarizer) else Summarizer.load(model)
    pile = make_pile(articles, CorpusReader(text_column=text_column, sheet=sheet))
    if pile.failures and not pile.clippings:
        raise InputError(str(pile.failures[0]))
    for failure in pile.failures:
        logger.warning("%s", failure)
    return brief_pile(pile, summarizer, request, one_story=one_story)


def brief_pile(
    pile: Pile,
    summarizer: Summarizer,
    request: Request,
    *,
    one_story: bool = False,
    track: Track = untracked,
) -> list[Story]:
    """The one path of a pile, for the front ends."""
    stories, query = [], request.parsed_query
    groups = find_stories(pile.clippings, request.language, one_story=one_story)
    for language, clippings in track(groups, "stories"):
        mentioning = [one for one in clippings if query and _mentions(one, query, language)]
        if mentioning or not query:
            model = summarizer.model_for(language)
            stories.append(brief_story(clippings, mentioning, language, model, request))
    return stories


def find_stories(
    clippings: Sequence[Clipping], language: Language | None = None, *, one_story: bool = False
) -> list[tuple[Language, list[Clipping]]]:
    """The largest first. Languages are not mixed, even in `one_story`."""
    by_language: dict[Detection, list[int]] = {}
    for index, clipping in enumerate(clippings):
        found = Detection(language, True) if language else detect_language(clipping.text)
        by_language.setdefault(found, []).append(index)
    stories = []
    for found, indexes in by_language.items():
        own = [clippings[index] for index in indexes]
        groups = [range(len(own))] if one_story else group(own, found.language)
        stories += [(found.language, [indexes[member] for member in one]) for one in groups]
    stories.sort(key=lambda story: (-len(story[1]), story[1][0]))
    return [(found, [clippings[index] for index in story]) for found, story in stories]


def _mentions(clipping: Clipping, query: Query, language: Language) -> bool:
    return any(Mentions(text, language).of(query) for text in (clipping.title or "", clipping.text))
