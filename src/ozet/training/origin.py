"""A trained model as the starting point of another run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from transformers import PreTrainedModel

from ozet.errors import ModelError, OptionError, first_line
from ozet.features.statistics import WordStatistics
from ozet.languages.detection import Detection
from ozet.languages.known import LANGUAGES, Language
from ozet.scoring.windows import Tokenisation
from ozet.storage import folder as files
from ozet.storage.folder import ModelConfig
from ozet.storage.loading import load_statistics, load_tokenisation
from ozet.training.checkpoint import Weights, read_tensors
from ozet.training.network.encoder import blank_encoder
from ozet.training.network.model import Network
from ozet.training.settings import Settings

_NETWORK_SETTINGS = """positions sentence_width sentence_layers sentence_heads feed_forward features
    word_width model_format""".split()
_LANGUAGE_SETTINGS = ["stem_embeddings", "least_articles"]
_ENCODER_SETTINGS = """encoder encoder_layers encoder_vocabulary encoder_dropout segments pooling
    long_input window_tokens longest_sentence shortest_sentence most_sentences shortlist_tokens
    lower_case encoder_reads_features""".split()
_LANGUAGE_TABLES = ("stems.weight", "word_embeddings.weight")


@dataclass(frozen=True)
class Origin:
    folder: Path
    config: ModelConfig
    trained_with: Settings
    statistics: WordStatistics | None
    tokenisation: Tokenisation | None
    digest: str

    @classmethod
    def open(cls, folder: Path) -> "Origin":
        if not folder.is_dir():
            raise ModelError(
                f"{folder}: no such folder; `start=` takes one that `ozet train` wrote"
            )
        config = files.read_config(folder)
        if not (folder / files.WEIGHTS).is_file():
            raise ModelError(
                f"{folder}: has no {files.WEIGHTS}; `start=` needs the whole folder that "
                "`ozet train` wrote"
            )
        try:
            settings = Settings(**config.training["settings"])
        except (KeyError, TypeError, OptionError) as error:
            raise ModelError(f"{folder / files.CONFIG}: damaged ({first_line(error)})") from None
        statistics, tokenisation = (
            load_statistics(folder, config),
            load_tokenisation(folder, config),
        )
        digest = files.checksum(folder / files.WEIGHTS)
        return cls(folder, config, settings, statistics, tokenisation, digest)

    def settings(self) -> Settings:
        """Its own, less those that belonged to its corpus or its machine."""
        own = self.trained_with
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
                    f"{self.folder}: its weights fix {key} at {getattr(own, key)!r}; "
                    "leave that setting out, or train without `start=`"
                )
        if bool(settings.word_loss_weight) != bool(own.word_loss_weight):
            need = "above 0" if own.word_loss_weight else "0"
            raise OptionError(f"{self.folder}: its weights need a word_loss_weight of {need}")
        has_fast = (self.folder / files.FAST_WEIGHTS).is_file()
        if own.epochs and (not settings.epochs or (settings.feature_epochs and not has_fast)):
            raise OptionError(
                f"{self.folder}: has an encoder, so set feature_epochs=0 and epochs to at least 1"
            )
        if own.epochs and self.is_foreign(settings) and has_fast and not settings.feature_epochs:
            raise OptionError(f"{self.folder}: another language needs feature_epochs of at least 1")

    def is_foreign(self, settings: Settings) -> bool:
        """If so, it gives its weights, but not its vocabulary, stems or word statistics."""
        return settings.language not in ("auto", self.config.language)

    def check_language(self, detections: Sequence[Detection], own: Language) -> None:
        others = [one.language for one in detections if one.supported and one.language != own]
        if 2 * len(others) > len(detections):
            raise OptionError(
                f"{self.folder}: a model for {LANGUAGES[own].name}, "
                f"but the corpus is in {LANGUAGES[others[0]].name}; "
                f"to carry it over, set language={others[0]}"
            )

    def load(self, settings: Settings) -> tuple[PreTrainedModel | None, dict[str, Weights]]:
        """Its encoder, if it has one to give, and the weights that each stage starts from."""
        path, fast = self.folder / files.WEIGHTS, self.folder / files.FAST_WEIGHTS
        weights, state = read_tensors(path, "weights")
        starts = {"features": read_tensors(fast, "weights")[0]} if fast.is_file() else {}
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
