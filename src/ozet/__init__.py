"""Extractive summaries of Turkish and English news."""

from ozet.errors import InputError, ModelError, OptionError, OzetError
from ozet.summarizer import Summarizer, summarize
from ozet.summary import Sentence, Summary

__version__ = "0.1.0"
__all__ = [
    "InputError",
    "ModelError",
    "OptionError",
    "OzetError",
    "Sentence",
    "Summarizer",
    "Summary",
    "summarize",
]
