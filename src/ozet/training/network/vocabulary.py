"""Fit a pretrained tokenizer to Turkish and English: its casing, and the tokens that it keeps."""

import json
import string
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from tokenizers import Tokenizer

from ozet.text.typography import normalise
from ozet.training.data.workers import Mapped

CUTTABLE = ("Unigram", "WordPiece")

_ALPHABET = frozenset(string.printable + "çğıöşüâîûÇĞİÖŞÜÂÎÛ€£₺°")
_END_OF_LATIN = "\u0250"


def lower_case(description: dict[str, Any], capitals: Mapping[str, str]) -> None:
    """Make a tokenizer's JSON `description` blind to case, and to a space before punctuation."""
    changes = {r" (?=[,.:;!?)%]|'s\b)": "", "İ": "i", **capitals}
    steps = [
        *({"type": "Replace", "pattern": {"Regex": a}, "content": b} for a, b in changes.items()),
        {"type": "Lowercase"},
        description["normalizer"],
    ]
    description["normalizer"] = {"type": "Sequence", "normalizers": list(filter(None, steps))}


def count_tokens(description: dict[str, Any], texts: Sequence[str], workers: int) -> Counter[int]:
    encode = partial(_token_ids, Tokenizer.from_str(json.dumps(description)))
    used: Counter[int] = Counter()
    for ids in Mapped(encode, texts, workers):
        used.update(ids)
    return used


def _token_ids(tokenizer: Tokenizer, text: str) -> list[int]:
    ids: list[int] = tokenizer.encode(normalise(text)).ids
    return ids


def cut_vocabulary(
    description: dict[str, Any], used: Counter[int], special: Sequence[int], size: int
) -> list[int]:
    """Cut a tokenizer's JSON `description` in place, and return the ids kept, ascending.

    It keeps the special tokens and every single Latin letter, so that no Turkish or English word
    is unknown; then the tokens most `used`; then the commonest others in the two alphabets.
    """
    model = description["model"]
    if model["type"] == "Unigram":
        pieces = {index: piece.lstrip("▁") for index, (piece, _) in enumerate(model["vocab"])}
        commonest = sorted(pieces, key=lambda index: -model["vocab"][index][1])
    else:
        pieces = {index: piece.removeprefix("##") for piece, index in model["vocab"].items()}
        commonest = sorted(pieces)

    letters = [
        index
        for index, piece in pieces.items()
        if len(piece) <= 1 and (piece < _END_OF_LATIN or piece in _ALPHABET)
    ]
    required = [index for index in special if index in pieces] + letters
    spellable = [index for index in commonest if _ALPHABET.issuperset(pieces[index])]
    by_need = list(
        dict.fromkeys([*required, *(index for index, _ in used.most_common()), *spellable])
    )
    kept = sorted(by_need[: max(size, len(required))])

    if model["type"] == "Unigram":
        model["vocab"] = [model["vocab"][index] for index in kept]
        model["unk_id"] = kept.index(model["unk_id"])
    else:
        new_ids = {old: new for new, old in enumerate(kept)}
        model["vocab"] = {piece: new_ids[i] for piece, i in model["vocab"].items() if i in new_ids}
    return kept
