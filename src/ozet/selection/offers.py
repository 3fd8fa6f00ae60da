"""The forms in which a sentence is offered to the search: whole, and trimmed if that is asked."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import accumulate

import numpy as np

from ozet.selection.candidates import Candidate, Candidates
from ozet.selection.length import Budget
from ozet.trimming.introductions import stems
from ozet.trimming.mending import mended
from ozet.trimming.versions import Version, count_terms, find_versions

# A cut pays if its words' expected matches are fewer than the summary's value, a word. That is not
# known before the search, so the best version is offered at each of these values.
_PRICES = (0.1, 0.2, 0.35)
_USUAL_PICKS = 3
_DETAILS_ONLY = 0.01
_DEEP_CUT = 0.0003


@dataclass(frozen=True)
class Offers:
    candidates: Candidates
    budget: Budget
    trim: bool = False
    _trimmed: dict[int, list[Candidate]] = field(default_factory=dict, init=False)

    def __getitem__(self, index: int) -> list[Candidate]:
        """The one to take without a search comes first. If none fits, only the shortest."""
        if not self.trim:
            return [self.candidates[index]]
        if index not in self._trimmed:
            self._trimmed[index] = self._find(index)
        return self._trimmed[index]

    def size(self, index: int) -> int:
        """Of the first."""
        if self.trim:
            return self.budget.size(self[index][0].text)
        return self.budget.size(self.candidates.document.sentences[index])

    @cached_property
    def _likely(self) -> list[int]:
        """A guess at the picks, since a word that they repeat is worth less."""
        scores, sentences = self.candidates.scores, self.candidates.document.sentences
        best = np.argsort(-scores.sentences)[: min(self.budget.most, _USUAL_PICKS)].tolist()
        sizes = accumulate(self.budget.size(sentences[index]) for index in best)
        return [index for index, size in zip(best, sizes, strict=True) if size <= self.budget.room]

    def _find(self, index: int) -> list[Candidate]:
        whole, budget = self.candidates[index], self.budget
        uncut, *versions = find_versions(whole.document, index)
        if self.candidates.focus:
            keeps = partial(self.candidates.keeps_mentions, index)
            versions = [one for one in versions if keeps(one.spans(whole.document, index))]
        versions.insert(0, uncut)
        if len(versions) == 1:
            return [self._shortened(whole, versions[0])]
        losses, prices = self._losses(whole, versions)
        saved = [sum(map(len, one.words)) for one in versions]
        places = range(len(versions))
        wanted = [min(places, key=lambda at: losses[at] - price * saved[at]) for price in prices]
        made = {at: self._shortened(whole, versions[at]) for at in dict.fromkeys([*wanted, 0])}
        if not budget.is_limited:
            return list(made.values())
        # The one that fits at the least loss, and the one that leaves most room.
        for at in sorted(places, key=losses.__getitem__):
            if at not in made:
                one = self._shortened(whole, versions[at])
                if budget.fits(one.text):
                    made[at] = one
            if at in made and budget.fits(made[at].text):
                break
        at = max(places, key=lambda at: sum(cut.end - cut.start for cut in versions[at].cuts))
        shortest = made[at] = made.get(at) or self._shortened(whole, versions[at])
        return [one for one in made.values() if budget.fits(one.text)] or [shortest]

    def _losses(
        self, whole: Candidate, versions: list[Version]
    ) -> tuple[list[float], tuple[float, ...]]:
        """The expected matches that each gives up, and what a word is worth.

        With no forecast, a detail is worth nothing and a word of a fact is worth one.
        """
        forecast = self.candidates.scores.forecast
        if forecast is None or not _is_forecast(whole):
            pairs = (zip(one.cuts, one.words, strict=True) for one in versions)
            deep = [float(sum(len(words) for cut, words in one if cut.is_deep)) for one in pairs]
            return deep, (_DETAILS_ONLY,)
        beside = [forecast.terms_of(index) for index in {*self._likely, whole.sentence}]
        others = np.bincount(np.concatenate(beside))[whole.terms] - 1
        present = (forecast.present[whole.terms] * forecast.repeat[whole.terms] ** others).tolist()
        words = [0.0, *accumulate(present[: whole.length])]
        pairs_to = [0.0, 0.0, *accumulate(present[whole.length :])]
        pairs_to.append(pairs_to[-1])
        losses = [
            sum(
                words[cut.stop] - words[cut.start] + pairs_to[cut.stop + 1] - pairs_to[cut.start]
                for cut in one.words
            )
            for one in versions
        ]
        return losses, _PRICES

    def _shortened(self, whole: Candidate, version: Version) -> Candidate:
        document, index = whole.document, whole.sentence
        spans = version.spans(document, index)
        if spans == whole.spans or not spans:
            return whole
        text, terms, length = mended(document, index, spans), whole.terms, whole.length
        if _is_forecast(whole):
            kept = np.ones(length, dtype=bool)
            kept[: count_terms(document.text[whole.spans[0][0] : spans[0][0]])] = False
            for words in version.words:
                kept[words.start : words.stop] = False
            terms, length = terms[np.concatenate([kept, kept[1:] & kept[:-1]])], int(kept.sum())
        taken = " ".join(document.text[cut.start : cut.end] for cut in version.cuts)
        return replace(
            whole,
            spans=spans,
            text=text,
            terms=terms,
            length=length,
            lost=stems(taken) - stems(text),
            cost=_DEEP_CUT * sum(cut.is_deep for cut in version.cuts),
        )


def _is_forecast(whole: Candidate) -> bool:
    """Whether it has a term for each word and then for each pair, as a clipped one has not."""
    return len(whole.terms) == 2 * whole.length - 1
