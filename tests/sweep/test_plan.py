from dataclasses import replace
from pathlib import Path

import pytest

from ozet import InputError
from ozet.sweep.plan import read_plan
from ozet.sweep.stages import dry_run, stage_runs
from ozet.training.presets import PRESETS

RECIPES = Path(__file__).parents[2] / "recipes"
SEARCH = RECIPES / "gundes-search.toml"


def test_the_thesis_s_search_counts_241(cli):
    assert cli("sweep", SEARCH, "--dry-run").out.endswith("\n156 + 60 + 25 = 241 runs\n")


def test_the_search_leads_to_the_thesis_s_best_run_and_widens_heads():
    plan, best = read_plan(SEARCH, {}, {}), PRESETS["gundes"]
    first = dry_run(plan)[0]
    twins = [replace(best, pooling="cls"), replace(best, pooling="mean")]
    assert all(twin in first for twin in twins)
    second = stage_runs(plan, plan.stages[1], first, [first[0], *twins, *first])
    assert (len(second), second[0]) == (60, best)
    assert [(one.pooling, one.feed_forward, one.sentence_heads) for one in second[3:6]] == [
        ("concat-difference", 2048, 8),
        ("concat", 4096, 16),
        ("concat-difference", 6144, 24),
    ]


GRID = "[[stage]]\n[[stage.grid]]\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", r"needs a \[\[stage\]\]"),
        ("stages = 1", "unknown key 'stages'; a plan has"),
        ("format_version = 2", "upgrade ozet"),
        ("rank_by = 'bleu'", "rouge1, rouge2"),
        (GRID + "poolng = ['cls']", "did you mean pooling"),
        (GRID + "pooling = ['cls', 'max']", "one of cls, mean"),
        (GRID + "pooling = []", "no empty list"),
        (GRID + "pooling = { times = 2 }", "for a number"),
        (GRID + "sentence_heads = [4, 5]", "stage 1: .*multiple"),
        ("[[stage]]\nbest = 2", "no earlier runs"),
        (
            f"{GRID}sentence_width = [128, 12]\n[[stage]]\nbest = 1\ngrid.sentence_heads = 8",
            "stage 2: .*multiple",
        ),
    ],
)
def test_a_wrong_plan_names_its_file_and_what_is_valid(tmp_path, content, message):
    (tmp_path / "plan.toml").write_text(content)
    with pytest.raises(InputError, match=f"plan.toml: .*{message}"):
        dry_run(read_plan(tmp_path / "plan.toml", {}, {}))


def test_an_override_that_a_grid_would_undo_is_refused(refusal):
    assert "its grids set epochs" in refusal("sweep", SEARCH, "--dry-run", "--set", "epochs=1")
