"""Lesson 8's workshop learns a bot's bluff rate from rounds."""

from math import perm

import numpy as np
import pytest
from scipy.stats import beta

from perudo_edu.strategy.bots import BLUFF_RATE
from tests.notebooks.reader import variables


@pytest.fixture(scope="module")
def workshop():
    return variables("08-bayes")


def test_the_posterior_is_the_beta_distribution_after_any_number_of_rounds(workshop):
    bluffed, rates = workshop["bluffed"], workshop["rates"]
    assert 0 < bluffed.sum() < len(bluffed)
    for rounds in range(len(bluffed) + 1):
        bluffs = bluffed[:rounds].sum()
        density = beta.pdf(rates, 1 + bluffs, 1 + rounds - bluffs)
        assert workshop["posterior"](bluffed[:rounds]) == pytest.approx(density / density.sum())


def test_many_rounds_find_the_rate_that_the_bot_really_has(workshop):
    """It looks for a bluff at its rate, and finds one unless its five dice are all different."""
    true_rate = BLUFF_RATE * (1 - perm(5) / 5**5)
    rounds = map(workshop["play_round"], range(1000))
    seen = np.array([face not in cup for cup, face in rounds if 1 not in cup])
    near = abs(workshop["rates"] - true_rate) < 0.08
    assert workshop["posterior"](seen)[near].sum() > 0.95
