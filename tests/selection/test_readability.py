import numpy as np
import pytest

from ozet.evaluation.faults import FAULTS, find_faults
from ozet.features.terms import read_terms
from ozet.scoring.forecast import make_forecast
from ozet.scoring.scores import Scores
from ozet.selection.candidates import Candidates
from ozet.selection.length import Length
from ozet.selection.policy import Policy
from ozet.selection.readability import Costs, policy_costs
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


def picks(sentences, favourites, length, **policy):
    """Of the summary from a model that expects the words of `favourites` in the reference."""
    document, terms = make_document(sentences, "en"), read_terms(sentences, "en")
    logits = np.where(np.isin(terms.sentence, favourites), 2.0, -4.0)[:, None, None]
    forecast = make_forecast(terms, np.broadcast_to(logits, (len(logits), 2, 2)), 1.2)
    candidates = Candidates(document, Scores(np.ones(len(sentences)), forecast))
    chosen = select(candidates, Policy("expected-overlap", **policy), length)
    return [pick.sentence for pick in chosen]


def faults(sentences, *case, **policy):
    selected = picks(sentences, *case, **policy)
    found = find_faults(make_document(sentences, "en"), selected)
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


def test_a_surname_gives_way_to_the_sentence_that_has_the_full_name():
    full = "Ada Rowe promised that fares will stay low until next summer too."
    case = [STORY[0], full, "Rowe hopes for a million passengers a year."], [0, 1, 2], Length(2)
    assert faults(case[0], [0, 2], Length(2), readable=True) == (2, ["bare_surname"])
    document = make_document(case[0], "en")
    policy = Policy("expected-overlap", readable=True, stand_alone=True)
    costs = policy_costs(Candidates(document, Scores(np.ones(3))), [0, 1, 2], policy, 2)
    assert costs.unmet(np.eye(3, dtype=bool)[:2])[:, 2].tolist() == [0.04, 0]


def test_a_piece_of_a_quotation_is_a_last_resort():
    piece = 'The mayor said, "Islanders have waited twenty years for a ferry.'
    case = [STORY[0], piece, *STORY[1:]], [0, 1], Length(2)
    assert faults(*case, readable=True) == (2, ["unclosed_quotation"])
    assert faults(*case, readable=True, stand_alone=True) == (2, [])


def test_a_need_is_paid_once_and_only_while_nothing_meets_it():
    needs, meets = np.array([[0, 0, 3.0]]), np.array([[1.0, 1, 0]])
    costs = Costs(*[None] * 3, needs, meets)
    sets = np.array([[0, 0, 0], [1, 0, 0], [0, 0, 1]], bool)
    assert costs.unmet(sets)[~sets].tolist() == [0, 0, 3, 0, 0, 0, 0]


@pytest.mark.parametrize(("cost", "expected"), [(0, [2, 3]), (1, [2, 3]), (90, [0, 1])])
def test_a_later_sentence_must_be_worth_its_depth(cost, expected):
    assert picks(STORY, [2, 3], Length(2), depth_cost=cost) == expected


@pytest.mark.parametrize(("cost", "expected"), [(1, [0, 3]), (90, [0, 1])])
def test_a_jump_must_be_worth_its_cost(cost, expected):
    assert picks(STORY, [0, 3], Length(2), jump_cost=cost) == expected


def test_no_jump_is_charged_when_the_first_sentence_does_not_fit():
    later = "It is the first of two that the port has said it will have built by June."
    story = [f"{STORY[0][:-1]}, after a wait of twenty years.", STORY[1], later]
    assert picks(story, [1], Length(characters=80), jump_cost=90) == [1]


def test_passing_over_a_quotation_is_no_jump():
    story = [STORY[0], '"We have waited twenty years for this," the mayor said.', *STORY[1:]]
    assert picks(story, [0, 2], Length(2), readable=True, jump_cost=90) == [0, 2]


def test_an_opening_question_stays_with_its_answer():
    story = ["Will the islanders ever get the ferry that they were promised?", *STORY]
    rules = {"readable": True, "stand_alone": True}
    assert 0 not in picks(story, [0, 1], Length(2), **rules)
    assert picks(story, [0, 1], Length(2), jump_cost=3, **rules) == [0, 1]
    assert picks(story, [0, 1], Length(1), jump_cost=3, **rules) == [1]


def test_less_weight_on_recall_gives_a_shorter_summary():
    counts = [len(picks(STORY, [0, 1, 2], Length(), recall_weight=one)) for one in (0, 1)]
    assert counts == [2, 3]


def test_a_dateline_is_counted():
    document = make_document(["OSLO (Reuters) - The dam burst on Monday.", *STORY])
    assert [find_faults(document, [i])[FAULTS.index("dateline")] for i in (0, 1)] == [True, False]


def test_a_free_length_is_not_padded_but_a_set_one_is_met():
    sentences = [STORY[0], "The mayor (left) cut the ribbon.", "Click here for the timetable."]
    assert faults(sentences, [0], Length(), readable=True)[0] == 1
    assert faults(sentences, [0], Length(3), readable=True)[0] == 3


def test_pair_weight_shifts_worth_from_words_to_pairs():
    terms = read_terms(["Dam burst."], "en")
    forecast = make_forecast(terms, np.zeros((2, 2, 2)), 1).weighted(3)
    assert forecast.present.tolist() == [0.25, 0.25, 0.75]
    assert forecast.reference_words == 1
