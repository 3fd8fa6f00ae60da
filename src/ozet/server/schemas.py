"""The bodies of requests and responses, for checking and for the OpenAPI description."""

from contextlib import suppress
from typing import Annotated, Literal

from fastapi import UploadFile
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue

from ozet.errors import OptionError
from ozet.languages.known import Language, LanguageChoice, parse_language
from ozet.stories.briefing import KEYWORDS
from ozet.story import ArticleId, Pick, Source
from ozet.summary import Sentence

MOST_TEXTS = 100

Title = Annotated[str | None, Field(description="The headline, which guides the choice.")]
Encoding = Annotated[str | None, Field(max_length=40, description="Detected by default.")]


def _language_code(name: object) -> object:
    with suppress(OptionError):
        return parse_language(str(name)) or "auto"
    return name


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sentences: int | None = Field(None, description="Exactly this many, or all if there are fewer.")
    ratio: float | None = Field(None, description="At most this share of the sentences.")
    words: int | None = Field(None, description="At most this many words.")
    characters: int | None = Field(None, description="At most this many code points.")
    trim: bool | None = Field(
        False, description="Let a pick lose parts; `kept` tells what is left."
    )
    query: str | None = Field(None, description="A name or a topic. Commas separate alternatives.")
    keywords: int | None = Field(0, description="At most this many key names and phrases.")
    language: Annotated[LanguageChoice | None, BeforeValidator(_language_code)] = Field(
        "auto", description="In any letter case, or by name."
    )
    model: str | None = Field("default", description="A name from /v1/models.")


class OneText(Options):
    """Give at most one length. With none, the model chooses."""

    model_config = ConfigDict(
        strict=True,
        json_schema_extra={"examples": [{"text": "The dam burst. It was old.", "sentences": 1}]},
    )

    text: str
    title: Title = None


class ManyTexts(Options):
    model_config = ConfigDict(strict=True)

    texts: list[str] = Field(min_length=1, max_length=MOST_TEXTS)
    titles: list[str | None] | None = Field(None, description="A headline or null for each text.")


class Upload(Options):
    file: UploadFile
    title: Title = None
    encoding: Encoding = None


class Pile(Options):
    """A length is that of each brief. With a query, only the stories that mention it are kept."""

    model_config = ConfigDict(
        strict=True,
        json_schema_extra={
            "examples": [
                {"articles": ["The dam burst.", {"id": "b", "text": "The old dam burst today."}]}
            ]
        },
    )

    articles: list[JsonValue] = Field(
        min_length=1,
        description="Texts, or objects with `text` and any of `id`, `title`, `date`, `url` and "
        "`source`. Those with no id count from 1.",
    )
    one_story: bool | None = Field(False, description="Skip the grouping.")
    keywords: int = Field(KEYWORDS, description="At most this many for each story.")
    format: Literal["json", "text", "markdown", "html"] | None = Field(
        "json", description="With any but `json`, the answer also has `bulletin`."
    )


class Files(BaseModel, extra="forbid"):
    file: list[UploadFile]
    encoding: Encoding = None
    text_column: str | None = Field(None, description="In a table, if its name is not a usual one.")
    sheet: str | None = Field(None, description="Of a workbook: its name or its number.")


class Link(BaseModel, extra="forbid"):
    url: str


class NoticeBody(BaseModel):
    code: str = Field(description="Stable, unlike the English line.")
    values: dict[str, str | float]


class Warned(BaseModel):
    warnings: list[str]
    notices: list[NoticeBody] = Field([], description="One for each warning, if there are any.")


class SummaryBody(Warned):
    title: str = Field("", description="If one was given, or an uploaded file marks one.")
    language: Language
    model: str
    summary: str = Field(description="The selected sentences in article order, one a line.")
    selected: list[int]
    kept: list[list[tuple[int, int]]] = Field([], description="With `trim`: each pick's spans.")
    mentioned: bool = Field(False, description="With a query: whether the article has it.")
    keywords: list[str] = Field([], description="If any were asked for; the best first.")
    text: str
    sentences: list[Sentence] = Field(description="Offsets count code points in `text`.")


class ErrorBody(NoticeBody):
    error: str


class Reading(Warned):
    id: str
    title: str | None
    text: str
    date: str = Field("", description="As a table's row has it; so are `url` and `source`.")
    url: str = ""
    source: str = ""


class Skipped(ErrorBody):
    id: ArticleId


class Readings(BaseModel):
    articles: list[Reading]
    skipped: list[Skipped]


class StoryBody(Warned):
    title: str = Field("", description="One of its articles' titles.")
    language: Language
    articles: list[ArticleId]
    summary: str = Field(description="A line for each pick.")
    picks: list[Pick] = Field(description="Offsets count code points in that article's text.")
    keywords: list[str]
    sources: list[Source]


class Stripped(BaseModel):
    id: ArticleId
    text: str


class Stories(BaseModel):
    stories: list[StoryBody] = Field(description="The largest first.")
    skipped: list[Skipped]
    stripped: list[Stripped] = Field(
        [], description="The text that offsets count in, for each article that came as HTML."
    )
    bulletin: str = Field("", description="In the `format` that was asked for.")


class Summaries(BaseModel):
    summaries: list[SummaryBody | ErrorBody]


class ModelBody(BaseModel):
    name: str
    languages: list[Language]


class Models(BaseModel):
    models: list[ModelBody]
