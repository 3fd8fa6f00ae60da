import numpy as np
import pytest

from ozet.evaluation.faults import FAULTS, find_faults
from ozet.features.terms import read_terms
from ozet.scoring.forecast import make_forecast
from ozet.scoring.scores import Scores
from ozet.selection.candidates import Candidates
from ozet.selection.length import Length
from ozet.selection.policy import Policy
from ozet.selection.select import select
from ozet.text.document import make_document

STORY = [
    "Harbour officials opened a new ferry terminal on the north quay on Monday.",
    "Construction took three years and cost far more than planned.",
    "Tickets for the first month of crossings have already sold out.",
    "Fishermen plan to sue the council over their lost moorings.",
]
LONG_LEAD_IN = (
    "Speaking to a crowd of several hundred islanders who had queued since dawn in the rain "
    "outside the building, the mayor said:"
)


def faults(sentences, favourites, length, *, readable):
    """Of the summary from a model that expects the words of `favourites` in the reference."""
    document, terms = make_document(sentences, "en"), read_terms(sentences, "en")
    logits = np.where(np.isin(terms.sentence, favourites), 2.0, -4.0)[:, None, None]
    forecast = make_forecast(terms, np.broadcast_to(logits, (len(logits), 2, 2)), 1.2)
    candidates = Candidates(document, Scores(np.ones(len(sentences)), forecast))
    picks = select(candidates, Policy("expected-overlap", readable=readable), length)
    selected = [pick.sentence for pick in picks]
    found = find_faults(document, selected)
    return len(selected), [name for name, has in zip(FAULTS, found, strict=True) if has]


@pytest.mark.parametrize(
    ("fault", "sentence", "partner"),
    [
        ("leaning_opener", "But nobody from the ministry came to the ceremony.", 3),
        ("furniture", "The mayor (left) cut the ribbon at the ceremony.", 0),
        ("repeat", "A new ferry terminal was opened by harbour officials.", 0),
        ("lead_in", LONG_LEAD_IN, 0),
        ("filler", "Nobody came.", 0),
    ],
)
def test_each_fault_is_measured_and_avoided(fault, sentence, partner):
    case = [STORY[0], sentence, *STORY[1:]], [1, partner], Length(2)
    assert faults(*case, readable=False) == (2, [fault])
    assert faults(*case, readable=True) == (2, [])


def test_a_free_length_is_not_padded_but_a_set_one_is_met():
    sentences = [STORY[0], "The mayor (left) cut the ribbon.", "Click here for the timetable."]
    assert faults(sentences, [0], Length(), readable=True)[0] == 1
    assert faults(sentences, [0], Length(3), readable=True)[0] == 3


def test_pair_weight_shifts_worth_from_words_to_pairs():
    terms = read_terms(["Dam burst."], "en")
    forecast = make_forecast(terms, np.zeros((2, 2, 2)), 1).weighted(3)
    assert forecast.present.tolist() == [0.25, 0.25, 0.75]
    assert forecast.reference_words == 1
