"""The models that a service offers. A request can name these and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ozet.errors import OptionError
from ozet.languages.known import LANGUAGES, Language
from ozet.storage.folder import read_config
from ozet.storage.loading import ENCODER, NAMES, find_model, load_folder


@dataclass(frozen=True)
class Offer:
    model: str
    """As given on the command line. It is never shown to a client."""
    languages: list[Language]


def make_catalogue(models: Sequence[str]) -> dict[str, Offer]:
    """The built-in ones, and each of `models` under the name that it was trained with.

    One of those may be called `encoder`, as it could before a model of that name was bundled.
    """
    offers = {name: Offer(name, list(LANGUAGES)) for name in NAMES if name != ENCODER}
    for model in dict.fromkeys(models):
        if isinstance(found := find_model(model), Path):
            load_folder(found)  # A damaged model is refused here, before a worker meets it.
            config = read_config(found)
            if (name := config.name) in offers:
                raise OptionError(
                    f'{model}: another model is called {name!r}; change "name" in its config.json'
                )
            offers[name] = Offer(model, [config.language])
    if find_model(ENCODER) == ENCODER:  # A folder of that name is not served unasked.
        offers.setdefault(ENCODER, Offer(ENCODER, list(LANGUAGES)))
    return offers
