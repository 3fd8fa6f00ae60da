"""The models that a service offers. A request can name these and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass

from ozet.errors import OptionError
from ozet.languages.known import LANGUAGES, Language
from ozet.scoring.neural import NeuralScorer
from ozet.storage.loading import NAMES, load_scorer


@dataclass(frozen=True)
class Offer:
    model: str
    """As given on the command line. It is never shown to a client."""
    languages: list[Language]


def make_catalogue(models: Sequence[str]) -> dict[str, Offer]:
    """The built-in ones, and each of `models` under the name that it was trained with."""
    offers = {name: Offer(name, list(LANGUAGES)) for name in NAMES}
    for model in dict.fromkeys(models):
        if isinstance(scorer := load_scorer(model), NeuralScorer):
            if (name := scorer.config.name) in offers:
                raise OptionError(
                    f'{model}: another model is called {name!r}; change "name" in its config.json'
                )
            offers[name] = Offer(model, [scorer.config.language])
    return offers
