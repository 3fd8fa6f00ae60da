"""The one network: features and encoder, pooling, positions, inter-sentence layers, two heads."""

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from ozet.scoring.inputs import SECTION_SENTENCES, Named
from ozet.training.network.layers import (
    NeighbourLayer,
    SentenceLayer,
    SinusoidalPositions,
    span_means,
)
from ozet.training.network.pooling import pooled_width
from ozet.training.network.reader import Reader
from ozet.training.settings import Positions, Settings

_STEM_WIDTH = 16
_NEIGHBOUR_DISTANCES = (1, 2)


class Network(nn.Module):
    """Checkpoints depend on the parameters' names, and on the order in which they are made."""

    def __init__(self, settings: Settings, encoder: PreTrainedModel | None = None) -> None:
        super().__init__()
        word_width, width = settings.word_width, settings.sentence_width
        if encoder is not None and not width:
            width = pooled_width(settings.pooling, encoder.config.hidden_size)
        self.has_features, self.has_word_head = settings.features, settings.word_loss_weight > 0
        self.feature_set = columns = settings.feature_set
        if self.has_features:
            self.stems = _table(settings.stem_embeddings + 1, _STEM_WIDTH)
            self.word_input = _two_layers(
                columns.word_columns + columns.sentence_columns + _STEM_WIDTH + 1,
                word_width,
                word_width,
            )
            self.neighbours = nn.ModuleList(
                NeighbourLayer(word_width, distance) for distance in _NEIGHBOUR_DISTANCES
            )
            self.sentence_input = nn.Linear(columns.sentence_columns + 1 + 2 * word_width, width)
        self.positions = _positions(settings.positions, width)
        self.dropout = nn.Dropout(settings.dropout)
        self.layers = nn.ModuleList(
            SentenceLayer(
                width=width,
                heads=settings.sentence_heads,
                feed_forward=settings.feed_forward,
                dropout=settings.dropout,
            )
            for _ in range(settings.sentence_layers)
        )
        self.norm = nn.LayerNorm(width) if self.layers else nn.Identity()
        self.sentence_head = nn.Linear(width, 1)
        nn.init.constant_(self.sentence_head.bias, -2)
        if self.has_word_head:
            self.sentence_to_word = nn.Linear(width, word_width + 4)
            self.word_head = _two_layers(word_width, word_width, 4)
            nn.init.constant_(self.sentence_to_word.bias[-4:], -3)
        self.reader = None if encoder is None else Reader(encoder, settings)

    @property
    def device(self) -> torch.device:
        return self.sentence_head.weight.device

    def forward(self, inputs: Named[Tensor]) -> tuple[Tensor, ...]:
        """Sentence logits [sentences]; then, from a word head, word logits [words, word or pair,
        present or repeat]. `inputs` are those of `build_inputs`.
        """
        described = self._describe_words(inputs) if self.has_features else None
        words, sentences = (None, 0) if self.reader is None else self.reader(inputs, described)
        if self.positions is not None:
            sentences = sentences + self.positions(inputs["sentence_positions"])
        if described is not None:
            words = described if words is None else described + words
            sentences = sentences + self._describe_sentences(inputs, words)
        sentences = self.dropout(sentences)
        sections = inputs["sentence_sections"]
        for layer in self.layers:
            sentences = layer(sentences, sections[:, None] == sections[None, :])
        sentences = self.norm(sentences)

        sentence_logits = self.sentence_head(sentences)[:, 0]
        if not self.has_word_head:
            return (sentence_logits,)
        context = self.sentence_to_word(sentences).index_select(0, inputs["word_sentences"])
        word_logits = self.word_head(words + context[:, :-4]) + context[:, -4:]
        return sentence_logits, word_logits.unflatten(1, (2, 2))

    def _describe_words(self, inputs: Named[Tensor]) -> Tensor:
        word_sentences = inputs["word_sentences"]
        stems = self.stems(inputs["word_embeddings"])
        inherited = _sentence_features(inputs).index_select(0, word_sentences)
        words: Tensor = self.word_input(
            torch.cat([inputs["word_features"], inherited, stems], dim=1)
        )
        for layer in self.neighbours:
            words = layer(words, word_sentences)
        return words

    def _describe_sentences(self, inputs: Named[Tensor], words: Tensor) -> Tensor:
        spans = inputs["sentence_words"]
        means, firsts = span_means(words, spans), words.index_select(0, spans[:, 0])
        sentences: Tensor = self.sentence_input(
            torch.cat([_sentence_features(inputs), means, firsts], dim=1)
        )
        return sentences


def _sentence_features(inputs: Named[Tensor]) -> Tensor:
    target = 2 * inputs["sentence_targets"][:, None].float().log() - 2
    return torch.cat([inputs["sentence_features"], target], dim=1)


def _positions(kind: Positions, width: int) -> nn.Module | None:
    if kind == "sinusoidal":
        return SinusoidalPositions(SECTION_SENTENCES, width)
    return _table(SECTION_SENTENCES, width) if kind == "learned" else None


def _two_layers(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


def _table(rows: int, width: int) -> nn.Embedding:
    """Small at first, so that a row that training never reaches does no harm."""
    table = nn.Embedding(rows, width)
    nn.init.normal_(table.weight, std=0.02)
    return table
