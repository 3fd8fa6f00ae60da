"""The bodies of requests and responses, for checking and for the OpenAPI description."""

from typing import Annotated

from fastapi import UploadFile
from pydantic import BaseModel, ConfigDict, Field

from ozet.languages.known import Language, LanguageChoice
from ozet.summary import Sentence

MOST_TEXTS = 100

Title = Annotated[str | None, Field(description="The headline, which guides the choice.")]


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sentences: int | None = Field(None, description="Exactly this many, or all if there are fewer.")
    ratio: float | None = Field(None, description="At most this share of the sentences.")
    words: int | None = Field(None, description="At most this many words.")
    language: LanguageChoice | None = "auto"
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


class Upload(Options):
    file: UploadFile
    title: Title = None
    encoding: str | None = Field(None, description="Detected by default.")


class SummaryBody(BaseModel):
    title: str = Field("", description="If one was given, or an uploaded file marks one.")
    language: Language
    model: str
    summary: str = Field(description="The selected sentences in article order, one a line.")
    selected: list[int]
    warnings: list[str]
    text: str
    sentences: list[Sentence] = Field(description="Offsets count code points in `text`.")


class ErrorBody(BaseModel):
    error: str


class Summaries(BaseModel):
    summaries: list[SummaryBody | ErrorBody]


class ModelBody(BaseModel):
    name: str
    languages: list[Language]


class Models(BaseModel):
    models: list[ModelBody]
