"""A model that can be pickled, and so sent to another process or machine."""

import hashlib
import os
import threading
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ozet.errors import ModelError, first_line
from ozet.languages.known import FALLBACK, LANGUAGES
from ozet.storage import folder as files
from ozet.storage.loading import NAMES, ByLanguage, bundled_folder, find_model, load_found

_KEPT_LOADED = 4
# Baselines read no bundled file, so they keep the fingerprints that stored batches hold.
_BASELINE_FINGERPRINTS = {
    "lead": "517a56be942757df0a365a756cc090f72af5cb0fbd96f6be77fb8f6130283a17",
    "lexrank": "dbac800f86dbbba393c8c3b0bb1254329e5dfeba77d725e81a240a58edec11f2",
}

_received: dict[tuple[str, str], ByLanguage] = {}
_loading = threading.Lock()


class Portable:
    """Every ozet has the named models, so they travel as names. A folder travels as its files.

    A process loads what it receives when first needed, and once, however many copies come.
    """

    def __init__(self, model: str | os.PathLike[str], device: str = "cpu") -> None:
        found = find_model(model)
        self._loaded: ByLanguage | None = load_found(found, device)
        self._source: str | Path | Mapping[str, bytes] = (
            _resolved(found) if isinstance(found, Path) else found
        )
        self.device = device
        self.fingerprint = fingerprint(found)
        """Equal for equal models, wherever they are."""

    @property
    def by_language(self) -> ByLanguage:
        if self._loaded is None:
            with _loading:
                key = (self.fingerprint, self.device)
                self._loaded = _received.pop(key) if key in _received else self._load()
                _received[key] = self._loaded
                if len(_received) > _KEPT_LOADED:
                    del _received[next(iter(_received))]
        return self._loaded

    @property
    def name(self) -> str:
        """As it was asked for, or else as its configuration has it."""
        if isinstance(self._source, Mapping):
            return self.by_language(FALLBACK).name
        return str(self._source)

    def __getstate__(self) -> dict[str, Any]:
        source = self._pack(self._source) if isinstance(self._source, Path) else self._source
        return vars(self) | {"_source": source, "_loaded": None}

    def _pack(self, model: Path) -> dict[str, bytes]:
        folder, is_fast = files.locate(model)
        wanted = (files.FAST_NETWORK, files.STATISTICS) if is_fast else files.INFERENCE_PATTERNS
        try:
            if fingerprint(model) != self.fingerprint:
                raise ModelError(f"{folder}: has changed since it was loaded; load it again")
            patterns = (files.CONFIG, *wanted)
            paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
            return {path.name: path.read_bytes() for path in paths}
        except OSError as error:
            raise ModelError(f"{folder}: cannot be sent ({first_line(error)})") from None

    def _load(self) -> ByLanguage:
        if not isinstance(self._source, Mapping):
            if fingerprint(self._source) != self.fingerprint:
                raise ModelError(
                    f"a worker has another `{self._source}` model; install the same ozet on all"
                )
            return load_found(self._source, self.device)
        with TemporaryDirectory(prefix="ozet-") as folder:
            for name, data in self._source.items():
                Path(folder, name).write_bytes(data)
            is_whole = files.NETWORK in self._source
            return load_found(Path(folder, "" if is_whole else files.FAST_NETWORK), self.device)


def _resolved(model: Path) -> Path:
    """Only the folder: in the Hugging Face cache, each file is a link that leads out of it."""
    folder, is_fast = files.locate(model)
    return folder.resolve() / model.name if is_fast else folder.resolve()


def fingerprint(model: str | Path) -> str:
    """A configuration has the checksums of its model's other files."""
    if model in _BASELINE_FINGERPRINTS:
        return _BASELINE_FINGERPRINTS[str(model)]
    if model in NAMES:
        name = str(model)
        folders = [bundled_folder(name, language) for language in sorted(LANGUAGES)]
    else:
        folder, is_fast = files.locate(Path(model))
        name, folders = "fast" * is_fast, [folder]
    configs = [folder / files.CONFIG for folder in folders if folder.is_dir()]
    return hashlib.sha256(b"".join([name.encode(), *map(Path.read_bytes, configs)])).hexdigest()
