"""The README.md that goes into a model folder."""

from collections.abc import Mapping, Sequence

from ozet.languages.known import LANGUAGES
from ozet.rendering.markup import markdown_text
from ozet.training.history import History, kept_epochs
from ozet.training.settings import Settings

_CARD = """\
---
language: {language}
library_name: ozet
pipeline_tag: summarization
---

# {name}

An extractive news summarizer for ozet: `ozet summarize --model FOLDER article.txt`.

## Data

| file | used for | articles |
|---|---|--:|
{corpora}

{origin}The training articles belong to their publishers. This folder holds none of their text,
only weights and any counts of hashed words and word pairs.

## Encoder

{encoder}

## Validation

On up to {validation_articles} validation articles, before 8-bit export. The model and LEAD each
take as many sentences as the reference has. {kept}

| stage | epoch | loss | ROUGE-1 | ROUGE-2 | LEAD's ROUGE-1 | LEAD's ROUGE-2 |
|---|--:|--:|--:|--:|--:|--:|
{history}

## Licence

The weights are their trainer's to license. Those of the models bundled with ozet are Apache-2.0.

## Limits

It knows one language, and the kind of article and summary that it was trained on. It copies
sentences and does not check them; one may refer to something that the summary leaves out.

## Recipe

For `ozet train --config FILE`:

```toml
{recipe}
```
"""


def model_card(
    settings: Settings,
    corpora: Mapping[str, Sequence[tuple[str, int]]],
    history: History,
    origin: str | None,
) -> str:
    known = any(settings.encoder == one.encoder for one in LANGUAGES.values())
    licence = "Its licence is Apache-2.0." if known else "Its licence applies to this model too."
    encoder = f"Fine-tuned from {markdown_text(settings.encoder)}. {licence}"
    epochs = [str(row.epoch) for row in kept_epochs(history, settings)]
    kept = "averages the outputs of epochs" if epochs[1:] else "is epoch"
    why = "Whatever its loss" if settings.keep_last_epoch else "By lowest loss"
    return _CARD.format(
        origin=f"It started from the ozet model {markdown_text(origin)}.\n\n" if origin else "",
        kept=f"{why}, the model {kept} {', '.join(epochs)} of the last stage.",
        language=settings.language,
        name=markdown_text(settings.name),
        corpora="\n".join(
            f"| {markdown_text(name)} | {split} | {size:,} |"
            for split, entries in corpora.items()
            for name, size in entries
        ),
        encoder=encoder if settings.epochs else "None: this model reads word features only.",
        validation_articles=settings.validation_articles,
        history="\n".join(
            f"| {stage} | {row.epoch} | {row.loss:.4f} | {row.rouge1:.2f} | {row.rouge2:.2f} "
            f"| {row.lead_rouge1:.2f} | {row.lead_rouge2:.2f} |"
            for stage, rows in history.items()
            for row in rows
        ),
        recipe=settings.to_toml(),
    )
