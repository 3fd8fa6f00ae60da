"""A model: what scores an article, and how a summary is chosen from the scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten

from ozet.errors import Notice
from ozet.features.formats import FEATURE_SETS
from ozet.features.statistics import WordStatistics
from ozet.focus.emphasis import find_focus
from ozet.request import Request
from ozet.scoring.neural import NeuralScorer
from ozet.scoring.runtime import Runner
from ozet.scoring.scores import Scorer
from ozet.scoring.windows import Tokenisation
from ozet.selection.candidates import Candidate, Candidates
from ozet.selection.limits import limit_warnings
from ozet.selection.policy import Policy
from ozet.selection.select import select
from ozet.storage.folder import ModelConfig
from ozet.text.document import Document


@dataclass(frozen=True)
class Model:
    name: str
    scorer: Scorer
    policy: Policy

    def candidates(self, document: Document, request: Request, target: int) -> Candidates:
        """For a summary of about `target` sentences."""
        focus = find_focus(document, request.parsed_query) if request.parsed_query else None
        return Candidates(document, self.scorer.score(document, target), focus)

    def pick(self, document: Document, request: Request) -> tuple[Candidates, list[Candidate]]:
        found = self.candidates(document, request, self.policy.target(document, request.length))
        return found, select(found, self.policy, request.length, trim=request.trim)


def choice_warnings(
    candidates: Candidates, picks: Sequence[Candidate], request: Request
) -> list[str]:
    """Where the picks fall short of the request."""
    warnings = limit_warnings(candidates.emphasised(), picks, request.length, trim=request.trim)
    focus, query = candidates.focus, request.parsed_query
    if query is None or (focus and any(pick.sentence in focus.mentions for pick in picks)):
        return warnings
    if focus is None:
        code, line = "not_mentioned", '"{query}" is not mentioned, so this is the ordinary summary'
    elif candidates.anchors(list(focus.mentions)):
        code, line = "no_mention_fits", 'no sentence that mentions "{query}" fits in the length'
    else:
        code, line = "mentioned_in_title", '"{query}" is mentioned only in the title or dateline'
    return [*warnings, Notice(code, line, query=shorten(query.text, 80, placeholder="…"))]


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
        depth_cost=config.depth_cost,
        jump_cost=config.jump_cost,
        recall_weight=config.recall_weight,
        stand_alone=config.readable and not is_first,
        reads_title=scorer.feature_set.reads_title,
    )
    return Model(config.name, scorer, policy)
