"""An article cut into sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ozet.errors import InputError, Notice
from ozet.languages.detection import detect_language
from ozet.languages.known import LANGUAGES, Language
from ozet.languages.profile import WORD
from ozet.limits import check_text_size, text_size
from ozet.text.datelines import without_dateline
from ozet.text.garbling import garbling_warnings
from ozet.text.genres import genre_warnings
from ozet.text.lines import LINE_BREAK, Span, is_terminated
from ozet.text.roles import Roles
from ozet.text.sentences import split_sentences
from ozet.text.words import count_words, wording

_LONGEST_HEADING_WORDS = 20
_SHORTEST_TITLE_WORDS = 3
_TITLE_LINES = 4


@dataclass(frozen=True)
class Document:
    text: str
    spans: tuple[Span, ...]
    language: Language
    warnings: tuple[str, ...] = ()
    is_presplit: bool = False
    given_title: str | None = None

    @cached_property
    def sentences(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    def extract(self, selected: Sequence[int]) -> str:
        """The sentences at `selected`, one a line, with inner white space folded."""
        return "\n".join(" ".join(self.text[slice(*self.spans[i])].split()) for i in selected)

    @cached_property
    def headings(self) -> frozenset[int]:
        """Titles, dates, bylines and subheadings: what one copy of an article has and one lacks."""
        if self.is_presplit:
            return frozenset()
        found = {
            index
            for index, sentence in enumerate(self.sentences)
            if (self.fragments[index] or (index == 0 and _is_punctuated_title(sentence)))
            and not sentence.endswith(":")
            and self._is_line(index)
        }
        return frozenset(found if len(found) < len(self.spans) else ())

    @cached_property
    def title(self) -> str | None:
        """The one given, or else a heading above the text."""
        return self.given_title or (
            None if self.title_line is None else self.sentences[self.title_line]
        )

    @cached_property
    def title_line(self) -> int | None:
        """The sentence that is the title, if the text has it."""
        given = wording(self.given_title or "")
        for index, sentence in enumerate(self.sentences[:-1][:_TITLE_LINES]):
            if given and wording(sentence) == given:
                return index
            if index not in self.headings:
                break
            # A section's name or a date may stand above it.
            if not given and sum(map(str.isalpha, WORD.findall(sentence))) >= _SHORTEST_TITLE_WORDS:
                return index
        return None

    @cached_property
    def fragments(self) -> list[bool]:
        """Which sentences are headings, bylines and the like, or have no word at all."""
        sentences = self.sentences
        unfinished = [not is_terminated(sentence) for sentence in sentences]
        punctuated = not all(unfinished)
        return [
            not WORD.search(sentence)
            or (punctuated and is_unfinished and count_words(sentence) <= _LONGEST_HEADING_WORDS)
            for sentence, is_unfinished in zip(sentences, unfinished, strict=True)
        ]

    @cached_property
    def roles(self) -> Roles:
        bare = [one or index in self.headings for index, one in enumerate(self.fragments)]
        return Roles(self.sentences, bare, self.language)

    def _is_line(self, index: int) -> bool:
        spans, last = self.spans, len(self.spans) - 1
        gaps = [(spans[i][1], spans[i + 1][0]) for i in (index - 1, index) if 0 <= i < last]
        return all(LINE_BREAK.search(self.text, start, end) for start, end in gaps)


def _is_punctuated_title(sentence: str) -> bool:
    return sentence.endswith(("?", "!")) and count_words(sentence) <= _LONGEST_HEADING_WORDS


def make_document(
    article: str | Sequence[str], language: Language | None = None, title: str | None = None
) -> Document:
    """Split a text, or take given sentences as they are. No `language` means detect it."""
    is_split = isinstance(article, list | tuple) and all(isinstance(one, str) for one in article)
    if not (is_split or isinstance(article, str)):
        raise InputError(
            f"an article must be a string or a list of them, not {type(article).__name__}"
        )
    text = article if isinstance(article, str) else "\n".join(article)
    if not text.strip():
        raise InputError(Notice("empty", "the article is empty"))
    check_text_size(text_size(text))
    detection = detect_language(text)
    language = language or detection.language
    if is_split:
        spans = _joined_spans(article)
    else:
        spans = without_dateline(text, split_sentences(text, language), LANGUAGES[language])
    warnings = garbling_warnings(text, language) + genre_warnings(text)
    if not detection.supported:
        warnings.append(
            Notice(
                "other_language",
                "the text does not look like Turkish or English, the only languages that ozet "
                "supports; the summary may be poor",
            )
        )
    return Document(text, tuple(spans), language, tuple(warnings), is_split, title)


def split_summary(summary: str, language: Language) -> list[str]:
    """A summary on several lines has a sentence on each."""
    lines = [line for line in summary.split("\n") if line.strip()]
    return make_document(lines if lines[1:] else summary, language).sentences


def _joined_spans(sentences: Sequence[str]) -> list[Span]:
    spans, start = [], 0
    for sentence in sentences:
        spans.append((start, start + len(sentence)))
        start += len(sentence) + 1
    return spans
