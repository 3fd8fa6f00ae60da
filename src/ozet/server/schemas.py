"""The bodies of requests and responses, for checking and for the OpenAPI description."""

from contextlib import suppress
from typing import Annotated

from fastapi import UploadFile
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from ozet.errors import OptionError
from ozet.languages.known import Language, LanguageChoice, parse_language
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


class Files(BaseModel, extra="forbid"):
    file: list[UploadFile]
    encoding: Encoding = None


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
    text: str
    sentences: list[Sentence] = Field(description="Offsets count code points in `text`.")


class ErrorBody(NoticeBody):
    error: str


class Reading(Warned):
    id: str
    title: str | None
    text: str


class Skipped(ErrorBody):
    id: str


class Readings(BaseModel):
    articles: list[Reading]
    skipped: list[Skipped]


class Summaries(BaseModel):
    summaries: list[SummaryBody | ErrorBody]


class ModelBody(BaseModel):
    name: str
    languages: list[Language]


class Models(BaseModel):
    models: list[ModelBody]
