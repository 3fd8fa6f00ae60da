"""The one network: features and encoder, pooling, positions, inter-sentence layers, two heads."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from ozet.scoring.features import SENTENCE_FEATURES, WORD_FEATURES
from ozet.scoring.inputs import SECTION_SENTENCES
from ozet.training.layers import NeighbourLayer, SentenceLayer, span_means
from ozet.training.settings import Settings

_STEM_WIDTH = 16
_NEIGHBOUR_DISTANCES = (1, 2)


class Reader(nn.Module):
    """A pretrained encoder, as a correction to the vectors of the words and the sentences.

    The correction starts at zero, so adding a reader keeps what the features have taught.
    """

    def __init__(self, encoder: PreTrainedModel, settings: Settings) -> None:
        super().__init__()
        width = encoder.config.hidden_size
        self.encoder = encoder
        self.dropout = nn.Dropout(settings.dropout)
        self.to_word = nn.Linear(width, settings.word_width, bias=False)
        self.to_sentence = nn.Linear(width, settings.sentence_width, bias=False)
        nn.init.zeros_(self.to_word.weight)
        nn.init.zeros_(self.to_sentence.weight)

    def forward(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        """[words, word_width] and [sentences, sentence_width]. Pooling is CLS + mean."""
        encoded = self.encoder(input_ids=inputs["token_ids"], attention_mask=inputs["token_mask"])
        tokens = self.dropout(encoded.last_hidden_state.flatten(0, 1))
        spans = inputs["sentence_tokens"]
        pooled = tokens.index_select(0, spans[:, 0]) + span_means(tokens, spans)
        return self.to_word(tokens.index_select(0, inputs["word_tokens"])), self.to_sentence(pooled)


class Network(nn.Module):
    def __init__(self, settings: Settings, encoder: PreTrainedModel | None = None) -> None:
        super().__init__()
        word_width, width = settings.word_width, settings.sentence_width
        self.stems = _table(settings.stem_embeddings + 1, _STEM_WIDTH)
        self.word_input = nn.Sequential(
            nn.Linear(WORD_FEATURES + SENTENCE_FEATURES + _STEM_WIDTH + 1, word_width),
            nn.ReLU(),
            nn.Linear(word_width, word_width),
        )
        self.neighbours = nn.ModuleList(NeighbourLayer(word_width, d) for d in _NEIGHBOUR_DISTANCES)
        self.sentence_input = nn.Linear(SENTENCE_FEATURES + 1 + 2 * word_width, width)
        self.positions = _table(SECTION_SENTENCES, width)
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
        self.norm = nn.LayerNorm(width)
        self.sentence_head = nn.Linear(width, 1)
        self.sentence_to_word = nn.Linear(width, word_width + 4)
        self.word_head = nn.Sequential(
            nn.Linear(word_width, word_width), nn.ReLU(), nn.Linear(word_width, 4)
        )
        nn.init.constant_(self.sentence_head.bias, -2)
        nn.init.constant_(self.sentence_to_word.bias[-4:], -3)
        self.reader = None if encoder is None else Reader(encoder, settings)

    @property
    def device(self) -> torch.device:
        return self.sentence_head.weight.device

    def forward(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        """Sentence logits [sentences], and word logits [words, word or pair, present or repeat].

        `inputs` are those of `build_inputs`.
        """
        word_sentences, spans = inputs["word_sentences"], inputs["sentence_words"]
        stems = self.stems(inputs["word_embeddings"])
        target = 2 * inputs["sentence_targets"][:, None].float().log() - 2
        sentence_features = torch.cat([inputs["sentence_features"], target], dim=1)
        inherited = sentence_features.index_select(0, word_sentences)
        words = self.word_input(torch.cat([inputs["word_features"], inherited, stems], dim=1))
        for layer in self.neighbours:
            words = layer(words, word_sentences)
        sentences = self.positions(inputs["sentence_positions"])
        if self.reader is not None:
            word_correction, sentence_correction = self.reader(inputs)
            words, sentences = words + word_correction, sentences + sentence_correction

        parts = [sentence_features, span_means(words, spans), words.index_select(0, spans[:, 0])]
        sentences = self.dropout(sentences + self.sentence_input(torch.cat(parts, dim=1)))
        sections = inputs["sentence_sections"]
        for layer in self.layers:
            sentences = layer(sentences, sections[:, None] == sections[None, :])
        sentences = self.norm(sentences)

        context = self.sentence_to_word(sentences).index_select(0, word_sentences)
        word_logits = self.word_head(words + context[:, :-4]) + context[:, -4:]
        return self.sentence_head(sentences)[:, 0], word_logits.unflatten(1, (2, 2))


def _table(rows: int, width: int) -> nn.Embedding:
    """Small at first, so that a row that training never reaches does no harm."""
    table = nn.Embedding(rows, width)
    nn.init.normal_(table.weight, std=0.02)
    return table
