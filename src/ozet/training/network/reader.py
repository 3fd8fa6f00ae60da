"""The pretrained encoder as a part of the network."""

from torch import Tensor, nn
from torch.nn.functional import embedding
from transformers import PreTrainedModel

from ozet.scoring.inputs import Named
from ozet.training.network.pooling import pool, pooled_width
from ozet.training.settings import Settings

# Token embeddings are small, and a step of the layers above would swamp them.
_HINT_SCALE = 0.1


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
        self.shortlists = settings.shortlist_tokens > 0
        self.from_word = None
        if settings.encoder_reads_features:
            width = encoder.get_input_embeddings().get_parameter("weight").shape[1]
            self.from_word = nn.Linear(settings.word_width, width, bias=False)
            nn.init.zeros_(self.from_word.weight)

    def forward(
        self, inputs: Named[Tensor], described: Tensor | None
    ) -> tuple[Tensor | None, Tensor]:
        """[words, word width] and [sentences, sentence width]; zeros where it did not read.

        `described` are the vectors that the features give the words.
        """
        given = {"input_ids": inputs["token_ids"]}
        if self.from_word is not None and described is not None:
            embedded = self.encoder.get_input_embeddings()(inputs["token_ids"])
            owners = inputs["token_words"]
            hints = self.from_word(embedding(owners.clamp(min=0), described))
            hints = hints * (owners >= 0)[..., None]
            given = {"inputs_embeds": embedded + _HINT_SCALE * hints}
        if self.segments:
            given["token_type_ids"] = inputs["token_segments"]
        encoded = self.encoder(
            attention_mask=inputs["token_mask"],
            output_hidden_states=self.pooling == "last-four",
            **given,
        )
        tokens = self.dropout(encoded.last_hidden_state.flatten(0, 1))
        earlier = [layer.flatten(0, 1) for layer in (encoded.hidden_states or ())[:-1]]
        spans = inputs["sentence_tokens"]
        sentences = pool(self.pooling, [*earlier, tokens], spans)
        firsts = inputs["word_tokens"]
        words = self.to_word(tokens.index_select(0, firsts)) if self.to_word else None
        sentences = self.to_sentence(sentences) if self.to_sentence else sentences
        if self.shortlists and words is not None:
            was_read = spans[:, 1:] > spans[:, :1]
            return words * was_read.index_select(0, inputs["word_sentences"]), sentences * was_read
        return words, sentences
