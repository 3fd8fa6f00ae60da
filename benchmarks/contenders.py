"""The systems that peers.py compares. Each loads in a worker process, and gives a summarizer.

Other packages get ozet's sentences, inside the timed part, so that ROUGE compares their choices
and not their splitters.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace

from ozet.languages.known import Language
from ozet.request import Request
from ozet.selection.length import Length
from ozet.storage.loading import load_model
from ozet.summarizer import summarize_document
from ozet.text.document import Document

Summarize = Callable[[Document], str]

_BERT = {"en": "google-bert/bert-base-uncased", "tr": "google-bert/bert-base-multilingual-cased"}
_USUAL_SENTENCES = 3


@dataclass(frozen=True)
class Contender:
    load: Callable[[Language, int | None], Summarize]
    needs: tuple[str, ...] = ()
    """The modules without which it is left out."""
    is_slow: bool = False


def _ozet(model: str, language: Language, sentences: int | None) -> Summarize:
    loaded, request = load_model(model)(language), Request(Length(sentences))
    return lambda document: summarize_document(document, loaded, request).summary


def _sumy(language: Language, sentences: int | None) -> Summarize:
    """Its own word rule and settings. NLTK needs no data to split the words of one sentence."""
    from nltk import word_tokenize
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.summarizers.lex_rank import LexRankSummarizer

    def words(text: str) -> tuple[str, ...]:
        return tuple(filter(Tokenizer._is_word, word_tokenize(text, preserve_line=True)))

    summarizer, tokenizer = LexRankSummarizer(), SimpleNamespace(to_words=words)

    def summarize(document: Document) -> str:
        paragraph = Paragraph([Sentence(text, tokenizer) for text in document.sentences])
        picks = summarizer(ObjectDocumentModel([paragraph]), sentences or _USUAL_SENTENCES)
        return "\n".join(map(str, picks))

    return summarize


def _bert_extractive(language: Language, sentences: int | None) -> Summarize:
    """With BERT-base, a third of the size of its default."""
    from transformers import AutoModel, AutoTokenizer

    # It imports two classes that it does not need here, and that transformers 5 has dropped.
    transformers = sys.modules["transformers"]
    transformers.TransfoXLModel = transformers.TransfoXLTokenizer = None
    from summarizer import Summarizer

    summarizer = Summarizer(
        custom_model=AutoModel.from_pretrained(_BERT[language], output_hidden_states=True),
        custom_tokenizer=AutoTokenizer.from_pretrained(_BERT[language]),
    )

    def summarize(document: Document) -> str:
        usable = [text for text in document.sentences if 40 < len(text) < 600]  # Its own limits.
        count = sentences or _USUAL_SENTENCES
        picks = summarizer.cluster_runner(usable, num_sentences=count)[0] if usable else []
        return "\n".join(picks)

    return summarize


def _bert_pass(language: Language, sentences: int | None) -> Summarize:
    """BERTSUM's cost, and no summary. The weights' values do not change the time."""
    import torch
    from transformers import BertConfig, BertModel

    model, tokens = BertModel(BertConfig()).eval(), torch.randint(1000, (1, 512))

    @torch.inference_mode()
    def summarize(document: Document) -> str:
        model(tokens)
        return ""

    return summarize


BERT_PASS = "BERT-base, 512 tokens"
CONTENDERS = {
    "LEAD": Contender(partial(_ozet, "lead")),
    "ozet": Contender(partial(_ozet, "fast")),
    "ozet lexrank": Contender(partial(_ozet, "lexrank")),
    "sumy LexRank": Contender(_sumy, ("sumy",)),
    "bert-extractive-summarizer": Contender(_bert_extractive, ("summarizer",), is_slow=True),
    BERT_PASS: Contender(_bert_pass, ("torch", "transformers"), is_slow=True),
}
