"""The library's plotly figures show the right heights and pick out the right bars."""

from collections import Counter

import numpy as np
import pytest
from scipy import stats

import perudo_edu as pe
from perudo_edu.views import theme

MODEL = pe.Binomial(20, 1 / 3)


def dark(figure):
    bars = figure.data[0]
    return [x for x, colour in zip(bars.x, bars.marker.color, strict=True) if colour == theme.FELT]


def dots(figure):
    return {x: y for x, y in zip(figure.data[1].x, figure.data[1].y, strict=True) if y}


def test_the_shaded_bars_are_the_event_in_the_title():
    figure = MODEL.figure("de", shade=np.array([8, 20]))
    assert figure.data[0].y == pytest.approx(100 * stats.binom.pmf(range(21), 20, 1 / 3), abs=1e-5)
    assert dark(figure) == list(range(8, 21))
    assert figure.layout.title.text.split() == ["P(X", "≥", "8)", "≈", "33,9", "%"]
    assert dark(MODEL.figure(shade=(25, 20))) == []


@pytest.mark.parametrize("form", [list, np.array, iter, Counter, lambda counts: np.float64(counts)])
def test_observed_counts_become_percentages(form):
    figure = MODEL.figure(observed=form([7, 7, 0, 7]))
    assert dots(figure) == {0: 25, 7: 75}
    assert figure.layout.yaxis.range[1] > 75


def test_a_list_is_never_taken_for_a_tally():
    counts = MODEL.sample(10_000, seed=1)
    tally = np.bincount(counts, minlength=21)
    assert MODEL.figure(observed=dict(enumerate(tally))) == MODEL.figure(observed=counts)
    assert dots(pe.Binomial(2, 0.5).figure(observed=[1, 2, 1])).keys() == {1, 2}
    with pytest.raises(ValueError, match=r"X cannot be 3.*dictionary"):
        pe.Binomial(2, 0.5).figure(observed=[1, 3, 1])
    assert MODEL.figure(observed=[]) == MODEL.figure()


@pytest.mark.parametrize("n", [200, 1_000_000])
def test_no_observed_count_is_left_out(n):
    figure = pe.Binomial(n, 0.5).figure(observed=[1, n // 2 + 1])
    assert dots(figure) == {1: 50, n // 2 + 1: 50} and figure.layout.xaxis.range[0] < 1


@pytest.mark.parametrize(
    "bad", [[21], [-1], [0.5], [np.nan], 7, "78", [[1, 2]], [[1], [2, 3]], [None], {3: -1}]
)
def test_bad_observations_are_refused(bad):
    with pytest.raises(ValueError, match="observed"):
        MODEL.figure(observed=bad)


@pytest.mark.parametrize("bad", [8, (8,), (1, 2, 3), (1.5, 3), "89", range(2)])
def test_a_bad_shade_is_refused(bad):
    with pytest.raises(ValueError, match="shade"):
        MODEL.figure(shade=bad)


@pytest.mark.parametrize(
    ("shade", "title"), [((25, 20), "P(X ≥ 25) = 0%"), ((0, -1), "P(X ≤ −1) = 0%")]
)
def test_a_tail_that_a_slider_pushes_past_the_end_is_still_a_tail(shade, title):
    assert MODEL.figure(shade=shade).layout.title.text.split() == title.split()


@pytest.mark.parametrize("unnamed", [(8, 20), np.array([6, 7, 7])])
def test_a_shade_or_a_sample_in_the_languages_place_is_explained(unnamed):
    with pytest.raises(ValueError, match="observed=… by name"):
        MODEL.figure(unnamed)


def test_odds_draw_the_count_on_the_whole_table():
    odds = pe.odds(pe.Bid(11, 4), hand=[4, 4, 1, 3, 6], total_dice=25)
    bars = odds.figure().data[0]
    heights = dict(zip(bars.x, bars.y, strict=True))
    true = sum(heights[count] for count in dark(odds.figure()))
    assert true == pytest.approx(100 * 393458651 / 1162261467, abs=1e-3)
    assert dark(odds.calza_figure()) == [9, 10]


def test_a_test_draws_its_critical_region():
    assert min(dark(pe.BinomialTest(pe.Binomial(60, 1 / 6), "more").figure())) == 16
    assert dark(pe.BinomialTest(pe.Binomial(10, 0.5), "either").figure()) == [0, 1, 9, 10]
    assert dark(pe.BinomialTest(pe.Binomial(3, 0.5), "fewer").figure()) == []
