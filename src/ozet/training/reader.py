"""The pretrained encoder as a part of the network."""

from collections.abc import Mapping

from torch import Tensor, nn
from transformers import PreTrainedModel

from ozet.training.pooling import pool, pooled_width
from ozet.training.settings import Settings


class Reader(nn.Module):
    """Gives a vector for each sentence and, if the network has them, for each word.

    Beside features, these are a correction that starts at zero, so adding a reader keeps what
    the features have taught.
    """

    def __init__(self, encoder: PreTrainedModel, settings: Settings) -> None:
        super().__init__()
        hidden = encoder.config.hidden_size
        pooled = pooled_width(settings.pooling, hidden)
        self.pooling = settings.pooling
        self.segments = settings.segments and getattr(encoder.config, "type_vocab_size", 1) > 1
        self.encoder = encoder
        self.dropout = nn.Dropout(settings.dropout if settings.features else 0)
        self.to_word = self.to_sentence = None
        if settings.features or settings.word_loss_weight:
            self.to_word = nn.Linear(hidden, settings.word_width, bias=False)
        if settings.sentence_width:
            self.to_sentence = nn.Linear(pooled, settings.sentence_width, bias=False)
        if settings.features and self.to_word and self.to_sentence:
            nn.init.zeros_(self.to_word.weight)
            nn.init.zeros_(self.to_sentence.weight)

    def forward(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor | None, Tensor]:
        """[words, word width] and [sentences, sentence width]."""
        segments = {"token_type_ids": inputs["token_segments"]} if self.segments else {}
        encoded = self.encoder(
            input_ids=inputs["token_ids"],
            attention_mask=inputs["token_mask"],
            output_hidden_states=self.pooling == "last-four",
            **segments,
        )
        tokens = self.dropout(encoded.last_hidden_state.flatten(0, 1))
        earlier = [layer.flatten(0, 1) for layer in (encoded.hidden_states or ())[:-1]]
        sentences = pool(self.pooling, [*earlier, tokens], inputs["sentence_tokens"])
        return (
            self.to_word(tokens.index_select(0, inputs["word_tokens"])) if self.to_word else None,
            self.to_sentence(sentences) if self.to_sentence else sentences,
        )
