"""The records that a run trains and validates on."""

import hashlib
import logging
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ozet.corpus.duplicates import fingerprint, group_near_duplicates, shingles
from ozet.corpus.reading import CorpusReader, Source, source_name
from ozet.corpus.records import Record
from ozet.errors import InputError
from ozet.languages.detection import Detection, detect_language
from ozet.languages.known import LANGUAGES, Language

logger = logging.getLogger(__name__)

_LANGUAGE_SAMPLE = 500
_HELD_OUT_SHARE = 0.2
_MOST_HELD_OUT = 1000
_FEWEST_TO_SPLIT = 10

_Named = tuple[str, list[Record]]


@dataclass(frozen=True)
class Corpora:
    training: list[Record]
    validation: list[Record]
    sizes: dict[str, list[tuple[str, int]]]
    """For training and for validation, each file's name and its number of records."""

    @classmethod
    def read(
        cls, training: Sequence[Source], validation: Sequence[Source], reader: CorpusReader
    ) -> "Corpora":
        """With no `validation`, some of `training` is held out."""
        taught, held = (
            [(Path(source_name(one)).name, reader.summarized(one)) for one in sources]
            for sources in (training, validation)
        )
        if not held:
            taught, held = _hold_out(taught)
        sizes = {
            split: [(name, len(records)) for name, records in sets if records]
            for split, sets in (("training", taught), ("validation", held))
        }
        return cls(_joined(taught), _joined(held), sizes)

    def unseen(self, most: int) -> list[Record]:
        """An even sample of the validation records that are not also training records."""
        seen = {fingerprint(record.text) for record in self.training}
        records = [one for one in self.validation if fingerprint(one.text) not in seen]
        count = min(most, len(records))
        return [records[place * len(records) // count] for place in range(count)]

    def digest(self, *, with_context: bool) -> str:
        """`with_context` takes in the titles and sources too."""
        digest = hashlib.sha256()
        for record in (*self.training, *self.validation):
            labels = repr(record.labels) if record.labels else ""
            digest.update((repr((record.article, record.summary)) + labels).encode())
            if with_context:
                digest.update(repr((record.title, record.source)).encode())
        return digest.hexdigest()

    def sources(self) -> list[str]:
        """For each training record, its source, or else its file."""
        names = (name for name, size in self.sizes["training"] for _ in range(size))
        return [one.source or name for one, name in zip(self.training, names, strict=True)]

    def detections(self) -> list[Detection]:
        """Of a sample of the training articles."""
        sample = self.training[:: max(1, len(self.training) // _LANGUAGE_SAMPLE)]
        return [detect_language(record.text) for record in sample]

    def language(self) -> Language:
        """That of most training articles."""
        sample = self.detections()
        language, votes = Counter(found.language for found in sample).most_common()[0]
        if votes < 0.9 * len(sample):
            logger.warning(
                "a model has one language, here %s, but %.0f%% of the articles are in another",
                LANGUAGES[language].name,
                100 - 100 * votes / len(sample),
            )
        return language


def _joined(sets: Sequence[_Named]) -> list[Record]:
    return [record for _, records in sets for record in records]


def _hold_out(sets: Sequence[_Named]) -> tuple[list[_Named], list[_Named]]:
    """Near-duplicates stay together. A hash chooses, so most stay held out as a corpus grows."""
    records = _joined(sets)
    groups = group_near_duplicates([shingles(record.text) for record in records])
    if len(groups) < _FEWEST_TO_SPLIT:
        raise InputError(
            f"{', '.join(name for name, _ in sets)}: it takes {_FEWEST_TO_SPLIT} distinct articles "
            f"to hold some out, and this has {len(groups)}; add more, or give `validation=`"
        )
    groups.sort(key=lambda group: min(fingerprint(records[index].text) for index in group))
    count = min(math.ceil(_HELD_OUT_SHARE * len(groups)), _MOST_HELD_OUT)
    chosen = {index for group in groups[:count] for index in group}
    logger.info("holding out %d of %d articles for validation", len(chosen), len(records))
    taught, held, start = [], [], 0
    for name, own in sets:
        taught.append((name, [one for at, one in enumerate(own, start) if at not in chosen]))
        held.append((name, [one for at, one in enumerate(own, start) if at in chosen]))
        start += len(own)
    return taught, held
