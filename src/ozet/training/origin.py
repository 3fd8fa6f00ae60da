"""A trained model as the starting point of another run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from transformers import PreTrainedModel

from ozet.errors import ModelError, OptionError, first_line
from ozet.features.statistics import WordStatistics
from ozet.languages.detection import Detection
from ozet.languages.known import LANGUAGES, Language
from ozet.scoring.windows import Tokenisation
from ozet.storage import folder as files
from ozet.storage.folder import ModelConfig
from ozet.storage.loading import (
    BASELINES,
    BUNDLED,
    ENCODER,
    bundled_folder,
    find_model,
    load_statistics,
    load_tokenisation,
)
from ozet.training.checkpoint import Weights, read_tensors
from ozet.training.export.onnx_file import read_weights
from ozet.training.network.encoder import blank_encoder
from ozet.training.network.model import Network
from ozet.training.settings import Settings

_NETWORK_SETTINGS = """positions sentence_width sentence_layers sentence_heads feed_forward features
    word_width model_format""".split()
_LANGUAGE_SETTINGS = ["stem_embeddings", "least_articles"]
_ENCODER_SETTINGS = """encoder encoder_layers encoder_vocabulary encoder_dropout segments pooling
    long_input window_tokens longest_sentence shortest_sentence most_sentences shortlist_tokens
    title_tokens lower_case encoder_reads_features""".split()
_LANGUAGE_TABLES = ("stems.weight", "word_embeddings.weight")
# A bundled model's own settings are for many publishers, from nothing. A length of 0 is learnt.
_ADAPTING: dict[str, Any] = {
    "feature_epochs": 5,
    "feature_batch_size": 8,
    "feature_learning_rate": 5e-4,
    "balance": 0.0,
    "summary_sentences": 0,
    "validation_articles": Settings.validation_articles,
}


def find_start(start: str | PathLike[str], language: Callable[[], Language]) -> Path:
    """`language` is asked only for a bundled model. A trained folder named `fast` comes first."""
    found = find_model(Path(start) if Path(start, files.WEIGHTS).is_file() else start)
    if isinstance(found, Path):
        return found
    if found in BASELINES:
        raise OptionError(f"{found} has no weights to adapt; `start=` takes fast or a folder")
    if found == ENCODER:
        raise OptionError(
            f"{found} is bundled in 8 bits, which cannot be trained; "
            "start from fast, and set `epochs=` to add an encoder"
        )
    return bundled_folder(found, language())


@dataclass(frozen=True)
class Origin:
    source: Path
    """The model, as `find_model` gives it."""
    weights: Path
    """Failing a safetensors file, a network without an encoder has its weights as they were."""
    config: ModelConfig
    trained_with: Settings
    statistics: WordStatistics | None
    tokenisation: Tokenisation | None
    digest: str

    @classmethod
    def open(cls, source: Path) -> "Origin":
        folder, is_fast = files.locate(source)
        config, weights = files.read_config(folder), folder / files.WEIGHTS
        if is_fast or not (config.windows or weights.is_file()):
            name = files.FAST_NETWORK if is_fast else files.NETWORK
            config, weights = (
                replace(config, windows=None),
                files.checked_file(folder, name, config),
            )
        elif not weights.is_file():
            raise ModelError(
                f"{folder}: has no {files.WEIGHTS}; with an encoder, `start=` needs the whole "
                "folder that `ozet train` wrote"
            )
        try:
            settings = Settings(**config.training["settings"])
        except (KeyError, TypeError, OptionError) as error:
            raise ModelError(f"{folder / files.CONFIG}: damaged ({first_line(error)})") from None
        if is_fast:
            settings = replace(settings, epochs=0, feature_epochs=max(1, settings.feature_epochs))
        statistics, tokenisation = (
            load_statistics(folder, config),
            load_tokenisation(folder, config),
        )
        digest = files.checksum(weights)
        return cls(source, weights, config, settings, statistics, tokenisation, digest)

    @property
    def folder(self) -> Path:
        return self.weights.parent

    @property
    def is_bundled(self) -> bool:
        return self.folder.parent == BUNDLED

    @property
    def name(self) -> str:
        """What a message calls it."""
        return self.config.name if self.is_bundled else str(self.source)

    def settings(self) -> Settings:
        """Its own, less those that belonged to its corpus or its machine."""
        own = replace(self.trained_with, **_ADAPTING) if self.is_bundled else self.trained_with
        return replace(
            own,
            name="",
            device="auto",
            precision="float32",
            epoch_articles=0,
            workers=0,
            feature_epochs=0 if own.epochs else own.feature_epochs,
        )

    def check(self, settings: Settings) -> None:
        """Refuse `settings` that its weights do not fit."""
        own = self.trained_with
        if Path(settings.encoder).name == own.encoder:  # A folder's path is not stored.
            own = replace(own, encoder=settings.encoder)
        fixed = _NETWORK_SETTINGS + (_ENCODER_SETTINGS if own.epochs else [])
        for key in fixed + ([] if self.is_foreign(settings) else _LANGUAGE_SETTINGS):
            if getattr(settings, key) != getattr(own, key):
                raise OptionError(
                    f"{self.name}: its weights fix {key} at {getattr(own, key)!r}; "
                    "leave that setting out, or train without `start=`"
                )
        if bool(settings.word_loss_weight) != bool(own.word_loss_weight):
            need = "above 0" if own.word_loss_weight else "0"
            raise OptionError(f"{self.name}: its weights need a word_loss_weight of {need}")
        has_fast = (self.folder / files.FAST_WEIGHTS).is_file()
        if own.epochs and (not settings.epochs or (settings.feature_epochs and not has_fast)):
            raise OptionError(
                f"{self.name}: has an encoder, so set feature_epochs=0 and epochs to at least 1"
            )
        if own.epochs and self.is_foreign(settings) and has_fast and not settings.feature_epochs:
            raise OptionError(f"{self.name}: another language needs feature_epochs of at least 1")

    def is_foreign(self, settings: Settings) -> bool:
        """If so, it gives its weights, but not its vocabulary, stems or word statistics."""
        return settings.language not in ("auto", self.config.language)

    def check_language(self, detections: Sequence[Detection], own: Language) -> None:
        others = [one.language for one in detections if one.supported and one.language != own]
        if 2 * len(others) > len(detections):
            raise OptionError(
                f"{self.name}: a model for {LANGUAGES[own].name}, "
                f"but the corpus is in {LANGUAGES[others[0]].name}; "
                f"to carry it over, set language={others[0]}"
            )

    def load(self, settings: Settings) -> tuple[PreTrainedModel | None, dict[str, Weights]]:
        """Its encoder, if it has one to give, and the weights that each stage starts from."""
        path, fast, starts = self.weights, self.folder / files.FAST_WEIGHTS, {}
        if path.name == files.WEIGHTS:
            weights, state = read_tensors(path, "weights")
            starts = {"features": read_tensors(fast, "weights")[0]} if fast.is_file() else {}
        else:
            weights, state = read_weights(path), {"encoder": None}
        fitting = replace(settings, stem_embeddings=self.trained_with.stem_embeddings)
        try:
            encoder = blank_encoder(state["encoder"], settings) if state["encoder"] else None
            starts["features" if encoder is None else "encoder"] = weights
            for stage, own in starts.items():
                Network(fitting, encoder if stage == "encoder" else None).load_state_dict(own)
        except (KeyError, TypeError, ValueError, RuntimeError):
            raise ModelError(f"{path}: damaged (it does not fit {files.CONFIG})") from None
        if not self.is_foreign(settings):
            return encoder, starts
        return None, {
            stage: {key: one for key, one in own.items() if not key.endswith(_LANGUAGE_TABLES)}
            for stage, own in starts.items()
        }
