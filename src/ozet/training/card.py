"""The README.md that goes into a model folder."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from ozet.markup import markdown_text
from ozet.training.settings import DEFAULT_ENCODERS, Settings
from ozet.training.validation import Validation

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

The training articles belong to their publishers. This folder holds none of their text, only
weights and counts of hashed words and word pairs.

## Encoder

{encoder}

## Validation

On up to {validation_articles} validation articles, before 8-bit export. The model and LEAD each
take as many sentences as the reference has. Each stage keeps its epoch of lowest loss.

| stage | epoch | loss | ROUGE-1 | ROUGE-2 | LEAD's ROUGE-1 | LEAD's ROUGE-2 |
|---|--:|--:|--:|--:|--:|--:|
{history}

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
    history: Mapping[str, Sequence[Validation]],
) -> str:
    known = settings.encoder in DEFAULT_ENCODERS.values()
    licence = "Its licence is Apache-2.0." if known else "Its licence applies to this model too."
    encoder = f"Fine-tuned from {markdown_text(settings.encoder)}. {licence}"
    return _CARD.format(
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
        recipe="\n".join(
            f"{key} = {json.dumps(value, ensure_ascii=False)}"
            for key, value in asdict(settings).items()
        ),
    )
