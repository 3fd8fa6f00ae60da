import numpy as np
import pytest

from ozet.evaluation.bootstrap import intervals, paired_p_values

NOISE = np.random.default_rng(0).normal(size=(400, 200))


def test_intervals_match_the_normal_approximation():
    low, high = intervals(NOISE, seed=0).T
    assert np.mean(high - low) == pytest.approx(2 * 1.96 / 20, rel=0.03)
    assert 0.9 <= np.mean((low < 0) & (high > 0)) <= 0.99


def test_the_seed_decides_the_interval():
    assert (intervals(NOISE, seed=1) == intervals(NOISE, seed=1)).all()
    assert (intervals(NOISE, seed=1) != intervals(NOISE, seed=2)).any()


def test_the_paired_test_finds_a_gain_and_seldom_invents_one():
    assert (paired_p_values(NOISE + 0.4, seed=0) < 0.01).all()
    assert 0.01 <= np.mean(paired_p_values(NOISE, seed=0) < 0.05) <= 0.1
    assert paired_p_values(np.zeros((9, 1)), seed=0) == 1
