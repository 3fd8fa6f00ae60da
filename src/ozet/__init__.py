"""Extractive summaries of Turkish and English news."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from ozet.errors import InputError, ModelError, OptionError, OzetError

if TYPE_CHECKING:
    from ozet.evaluation.report import Report
    from ozet.evaluation.run import evaluate
    from ozet.evaluation.scores import Score, rouge
    from ozet.readers.article import Article
    from ozet.readers.sources import read
    from ozet.stories.briefing import brief
    from ozet.story import Story
    from ozet.summarizer import Summarizer, summarize
    from ozet.summary import Sentence, Summary
    from ozet.training.comparison import Training
    from ozet.training.launch import train

# ONNX Runtime reports usage to Microsoft unless this is set before it is first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

__version__ = "0.1.0"
__all__ = [
    "Article",
    "InputError",
    "ModelError",
    "OptionError",
    "OzetError",
    "Report",
    "Score",
    "Sentence",
    "Story",
    "Summarizer",
    "Summary",
    "Training",
    "brief",
    "evaluate",
    "read",
    "rouge",
    "summarize",
    "train",
]

# Imported on first use, since they bring NumPy and more.
_HOMES = {
    "Summarizer": "summarizer",
    "summarize": "summarizer",
    "Sentence": "summary",
    "Summary": "summary",
    "brief": "stories.briefing",
    "Story": "story",
    "Article": "readers.article",
    "read": "readers.sources",
    "Score": "evaluation.scores",
    "rouge": "evaluation.scores",
    "Report": "evaluation.report",
    "evaluate": "evaluation.run",
    "Training": "training.comparison",
    "train": "training.launch",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'ozet' has no attribute {name!r}")
        return getattr(import_module(f"ozet.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
