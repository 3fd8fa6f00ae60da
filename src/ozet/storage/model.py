"""A model: what scores an article, and how a summary is chosen from the scores."""

from dataclasses import dataclass

from ozet.features.formats import FEATURE_SETS
from ozet.features.statistics import WordStatistics
from ozet.request import Request
from ozet.scoring.neural import NeuralScorer
from ozet.scoring.runtime import Runner
from ozet.scoring.scores import Scorer, Scores
from ozet.scoring.windows import Tokenisation
from ozet.selection.candidates import Candidate, Candidates
from ozet.selection.policy import Policy
from ozet.selection.select import select
from ozet.storage.folder import ModelConfig
from ozet.text.document import Document


@dataclass(frozen=True)
class Model:
    name: str
    scorer: Scorer
    policy: Policy

    def pick(self, document: Document, request: Request) -> tuple[Scores, list[Candidate]]:
        scores = self.scorer.score(document, self.policy.target(document, request.length))
        candidates = Candidates(document, scores)
        return scores, select(candidates, self.policy, request.length, trim=request.trim)


def trained_model(
    config: ModelConfig,
    statistics: WordStatistics | None,
    tokenisation: Tokenisation | None,
    runners: tuple[Runner, ...],
    shortlister: Runner | None,
) -> Model:
    scorer = NeuralScorer(
        language=config.language,
        skip_headings=config.skip_headings,
        longest_target=config.longest_target,
        words_per_match=config.words_per_match,
        feature_set=FEATURE_SETS[config.format_version],
        statistics=statistics,
        tokenisation=tokenisation,
        runners=runners,
        shortlister=shortlister,
    )
    is_first = config.format_version == 1  # Its models keep the rules that they were released with.
    policy = Policy(
        config.selection,
        config.summary_sentences,
        at_most_half=True,
        skip_headings=config.skip_headings,
        lead_bonus=config.lead_bonus,
        lead_bonus_from=config.lead_bonus_from,
        pair_weight=config.pair_weight,
        readable=config.readable and (not is_first or config.selection == "expected-overlap"),
        first_bonus=config.first_bonus,
        stand_alone=config.readable and not is_first,
        reads_title=scorer.feature_set.reads_title,
    )
    return Model(config.name, scorer, policy)
