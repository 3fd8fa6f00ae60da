"""Training settings, and the checks on them."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Annotated, Any, Literal, get_type_hints

from msgspec import Meta

from ozet.corpus.oracles import Oracle
from ozet.errors import OptionError
from ozet.features.feature_set import FeatureSet
from ozet.features.formats import FEATURE_SETS
from ozet.languages.known import LanguageChoice
from ozet.plumbing.checks import Amount, Count, Positive, check_table, up_to
from ozet.plumbing.versions import NEWEST
from ozet.scoring.inputs import LONGEST_TARGET

Pooling = Literal["cls", "mean", "cls+mean", "last-four", "concat", "concat-difference"]
Positions = Literal["learned", "sinusoidal", "none"]

_FEWEST_TOKENS = 8


@dataclass(frozen=True, kw_only=True)
class RunSettings:
    name: str = ""
    language: LanguageChoice = "auto"
    seed: Annotated[int, up_to(2**32 - 1)] = 0
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    precision: Literal["float32", "bfloat16", "float16"] = "float32"
    workers: Count = 0


@dataclass(frozen=True, kw_only=True)
class EncoderSettings:
    encoder: str = ""
    encoder_layers: Count = 6
    fine_tune: Literal["layers", "all", "none"] = "layers"
    frozen_layers: Count = 2
    encoder_vocabulary: Count = 32_000
    encoder_dropout: bool = False
    segments: bool = False
    lower_case: bool = False
    encoder_reads_features: bool = False


@dataclass(frozen=True, kw_only=True)
class InputSettings:
    long_input: Literal["windows", "truncate", "extend"] = "windows"
    window_tokens: Count = 256
    shortlist_tokens: Count = 0
    title_tokens: Count = 0
    longest_sentence: Count = 0
    shortest_sentence: Count = 0
    most_sentences: Count = 0
    skip_headings: bool = False


@dataclass(frozen=True, kw_only=True)
class NetworkSettings:
    pooling: Pooling = "cls+mean"
    positions: Positions = "learned"
    sentence_width: Count = 128
    sentence_layers: Count = 2
    sentence_heads: Positive = 4
    feed_forward: Positive = 256
    dropout: Annotated[float, up_to(0.9)] = 0.1
    model_format: Annotated[int, Meta(ge=1, le=NEWEST["model"], description="1 or 2")] = 1
    features: bool = True
    word_width: Positive = 64
    stem_embeddings: Count = 0
    least_articles: Positive = 5


@dataclass(frozen=True, kw_only=True)
class LabelSettings:
    supplied_labels: bool = True
    oracle: Oracle = "greedy"
    oracle_sentences: Count = 0
    sentence_loss: Literal["sum", "mean"] = "sum"
    word_loss_weight: Amount = 4.0


@dataclass(frozen=True, kw_only=True)
class MixSettings:
    balance: Annotated[float, up_to(1.0)] = 0.0
    title_dropout: Annotated[float, up_to(1.0)] = 0.3
    wrong_titles: Annotated[float, up_to(1.0)] = 0.05


@dataclass(frozen=True, kw_only=True)
class OptimiserSettings:
    feature_epochs: Count = 6
    feature_batch_size: Positive = 8
    feature_learning_rate: Amount = 2e-3
    epochs: Count = 1
    epoch_articles: Count = 0
    batch_size: Positive = 1
    accumulation: Positive = 8
    learning_rate: Amount = 3e-4
    encoder_learning_rate: Amount = 1e-4
    schedule: Literal["linear", "inverse-square-root"] = "linear"
    warmup: Annotated[float, up_to(1.0)] = 0.05
    weight_decay: Amount = 0.05
    gradient_clip: Amount = 1.0
    validation_articles: Positive = 1000
    checkpoints: Positive = 1
    keep_last_epoch: bool = False
    checkpoint_seconds: Count = 120


@dataclass(frozen=True, kw_only=True)
class SelectionSettings:
    selection: Literal["expected-overlap", "top-k"] = "expected-overlap"
    summary_sentences: Annotated[int, up_to(LONGEST_TARGET)] = 0
    lead_bonus: Amount = 0.0
    lead_bonus_from: Count = 0
    pair_weight: Amount = 1.0
    readable: bool = False
    depth_cost: Amount = 0.0
    jump_cost: Amount = 0.0
    recall_weight: Amount = 1.0


@dataclass(frozen=True, kw_only=True)
class Settings(
    SelectionSettings,
    OptimiserSettings,
    MixSettings,
    LabelSettings,
    NetworkSettings,
    InputSettings,
    EncoderSettings,
    RunSettings,
):
    """The groups under one flat set of keys. docs/settings.md says what each one does.

    Stored runs lack the settings that came after them, so a default must never change.
    """

    def __post_init__(self) -> None:
        check_values(vars(self))
        for is_impossible, message in self._conflicts():
            if is_impossible:
                raise OptionError(message)
        if self.sentence_width:
            self.check_heads(self.sentence_width)

    @property
    def feature_set(self) -> FeatureSet:
        return FEATURE_SETS[self.model_format]

    def check_honoured(self) -> None:
        """For new runs only: a stored one may have such a setting, to no effect."""
        weights = ("pair_weight", "recall_weight")
        for key in ("lead_bonus", "lead_bonus_from", "depth_cost", "jump_cost", *weights):
            if self.selection == "top-k" and getattr(self, key) != getattr(Settings, key):
                raise OptionError(f"selection=top-k cannot honour {key}; leave one of them out")

    def check_heads(self, width: int) -> None:
        if self.sentence_layers and width % self.sentence_heads:
            valid = ", ".join(str(heads) for heads in range(1, 49) if width % heads == 0)
            raise OptionError(
                f"the sentence width, {width}, must be a multiple of sentence_heads, "
                f"which is {self.sentence_heads}; choose {valid}"
            )

    def to_toml(self) -> str:
        values = asdict(self).items()
        return "\n".join(f"{key} = {json.dumps(one, ensure_ascii=False)}" for key, one in values)

    def _conflicts(self) -> list[tuple[bool, str]]:
        return [
            (
                self.epochs == 0 and not self.features,
                "with features=false and epochs=0 there is nothing to train; "
                "set epochs to at least 1, or features=true",
            ),
            (
                self.epochs == self.feature_epochs == 0,
                "epochs and feature_epochs are both 0: there is nothing to train",
            ),
            (
                self.features and not self.sentence_width,
                "features=true needs a sentence_width, such as 128; set one, or features=false",
            ),
            (
                self.selection == "expected-overlap" and not self.word_loss_weight,
                "selection=expected-overlap needs the word head; "
                "set word_loss_weight above 0, or selection=top-k",
            ),
            *(
                (getattr(self, key) and not self.features, f"{key} needs features=true")
                for key in ("shortlist_tokens", "encoder_reads_features")
            ),
            *(
                (
                    getattr(self, key) and self.long_input != "windows",
                    f"{key} needs long_input=windows",
                )
                for key in ("shortlist_tokens", "title_tokens")
            ),
            (
                self.title_tokens > 0 and not self.feature_set.reads_title,
                "title_tokens needs model_format=2",
            ),
            (
                self.keep_last_epoch and (self.checkpoints > 1 or not self.epochs),
                "keep_last_epoch is for the encoder's stage; it needs epochs, and checkpoints=1",
            ),
            (
                self.fine_tune == "all" and self.frozen_layers > 0,
                "fine_tune=all freezes nothing; set frozen_layers=0, or fine_tune=layers or none",
            ),
            (
                self.long_input == "extend" and self.fine_tune == "none",
                "long_input=extend has new positions to learn, which fine_tune=none forbids; "
                "set fine_tune=layers or all, or long_input=truncate or windows",
            ),
            (
                0 < self.window_tokens < _FEWEST_TOKENS,
                f"window_tokens must be 0, for all that the encoder reads, or at least "
                f"{_FEWEST_TOKENS}",
            ),
        ]


KINDS: dict[str, Any] = get_type_hints(Settings)


def check_values(values: Mapping[str, Any]) -> None:
    """Check each of `values` on its own."""
    check_table(values, Settings, "setting", "the settings are")


def keys_of(*groups: type[Any]) -> list[str]:
    return [field.name for group in groups for field in fields(group)]
