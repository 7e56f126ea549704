"""The tasks in the steps of lessons 11 and 12. Each option is worked out from its label."""

from itertools import product
from math import comb

import pytest
from scipy import optimize, stats

from perudo_edu.exercises.answers import read
from tests.screen import Screen

BAG, BATCH = stats.hypergeom(30, 10, 5), stats.hypergeom(12, 3, 4)
PRIZES = stats.rv_discrete(values=([0, 2, 8], [1 / 2, 1 / 3, 1 / 6]))
SMOKERS = stats.norm(stats.binom.mean(400, 0.2), stats.binom.std(400, 0.2))
ROWS = [path for path in map("".join, product("Hm", repeat=5)) if path.count("H") == 2]
#: The value of each question's right option, or None where the options are words.
RIGHT = {
    "11-neighbours": {
        "wait-path": [stats.geom.pmf(3, 1 / 6), stats.geom.sf(3, 1 / 6)],
        "handfuls": [comb(30, 5), BAG.pmf(2) * comb(30, 5)],
        "some-red": [None, BAG.pmf(0), BAG.pmf(1)],
        "prizes": [PRIZES.mean(), PRIZES.var(), PRIZES.std()],
        "z": [(28 - 24) / 4, stats.norm.sf(28, 24, 4)],
        "far-tail": [stats.norm.ppf(SMOKERS.cdf(60)), SMOKERS.cdf(60), round(SMOKERS.cdf(60), 4)],
        "away": [stats.geom.pmf(4, 0.2), BATCH.pmf(1), 52.5],
    },
    "12-exam": {
        "stages": [8, round(stats.binom.sf(2, 5, 1 / 3), 4)],
        "from-spread": [0.2, stats.bernoulli.var(0.2), None],
        "score": [None, min(k for k in range(11) if 4 * k - (10 - k) >= 22)],
        "places": [stats.binom.pmf(2, 5, 1 / 3) / len(ROWS), sum("HH" in path for path in ROWS)],
    },
}


@pytest.mark.parametrize(("slug", "name"), [(slug, name) for slug in RIGHT for name in RIGHT[slug]])
def test_just_the_right_option_has_the_right_value(slug, name):
    questions = Screen.of(slug, name).activity.questions()
    for question, value in zip(questions, RIGHT[slug][name], strict=True):
        if value is not None:
            fits = [read(label)[0].value == pytest.approx(value) for label, _ in question.options]
            assert [place for place, fit in enumerate(fits) if fit] == [question.right]


def test_the_half_that_is_kept_holds_the_solution():
    solution = optimize.brentq(lambda p: stats.binom.sf(1, 10, p) - 0.9, 0, 1)
    for question in Screen.of("12-exam", "halving").activity.questions():
        low, high = map(float, question.options[question.right][0].split(" to "))
        assert low < solution < high


def test_the_search_is_done_when_both_solutions_are_found():
    def gap(p):
        return stats.binom.pmf(3, 10, p) - 0.15

    smaller, larger = (round(100 * optimize.brentq(gap, *ends)) for ends in ((0, 0.3), (0.3, 1)))
    screen = Screen.of("12-exam", "two-solutions").set("hundredths", larger - 1)
    assert "Found" not in screen.text
    assert not screen.set("hundredths", larger).activity.done()
    screen = screen.set("hundredths", 90).reloaded(Screen.of("12-exam", "two-solutions"))
    assert screen.set("hundredths", smaller).activity.done()


def test_a_conclusion_waits_for_the_whole_task():
    waits = Screen.of("11-neighbours", "wait").click("10 times")
    assert not waits.activity.done() and waits.click("1,000 times").activity.done()
    bet = Screen.of("11-neighbours", "bet").set("stake", 5).set("stake", 6)
    assert not bet.activity.done() and bet.set("prize", 2).activity.done()
