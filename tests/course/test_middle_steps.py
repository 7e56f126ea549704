"""The steps of lessons 5 to 7: their worked examples, when a task is done, and the clicker."""

from itertools import count

import pytest
from scipy.stats import binom

from tests.screen import Screen

MEAN, DECIDE, LOADED = "05-mean", "06-decide", "07-loaded-die"
TABLE, SEEDS, SIXES = binom(20, 1 / 3), binom(400, 0.9), binom(60, 1 / 6)
TRUE, EXACT = TABLE.sf(6), TABLE.pmf(7)
EDGE = next(k for k in count() if SIXES.sf(k - 1) <= 0.05)
SURE_SIX = next(n for n in count(1) if binom.sf(0, n, 1 / 6) >= 0.95)
LOW, HIGH = SEEDS.mean() - 2 * SEEDS.std(), SEEDS.mean() + 2 * SEEDS.std()


def signed(value):
    return f"{value:+.2f}".replace("-", "−")


@pytest.mark.parametrize(
    ("slug", "name", "answers", "shown"),
    [
        (MEAN, "spread", ["2/3", f"{TABLE.std():.2f}"], f"≈ {TABLE.var():.2f}"),
        (MEAN, "area", ["23.5"], "23.5 to 24.5"),
        (MEAN, "seeds", ["360", f"{SEEDS.std():.0f}", f"{LOW:.0f} to {HIGH:.0f}"], "338"),
        (MEAN, "one-die", ["2/3", "1/3", "2/9"], "4/27 + 2/27"),
        (DECIDE, "costs", [f"{TRUE:.3f}", signed(-TRUE)], "★ Dudo"),
        (DECIDE, "calza", ["1", signed(EXACT - (1 - EXACT))], f"· {EXACT:.3f}"),
        (DECIDE, "rivals", ["1/4", signed(0.6 / 4 - 0.4)], signed(0.6 - 0.4)),
        (DECIDE, "insurance", ["−200", "−20"], "−30"),
        (DECIDE, "logarithms", ["≥", str(SURE_SIX)], "16.43"),
        (LOADED, "tail", ["P(X ≥ 14)"], "any higher count"),
        (
            LOADED,
            "power",
            [f"X ≤ {EDGE - 1}", "1/3", f"{binom.sf(EDGE - 1, 60, 1 / 3):.1%}"],
            f"≈ {binom.cdf(EDGE - 1, 60, 1 / 3):.1%}",
        ),
        (LOADED, "seeds", ["p < 0.8", "P(X ≤ 26)", "Reject H₀"], f"{binom.cdf(26, 40, 0.8):.1%}"),
    ],
)
def test_a_worked_example_takes_the_right_answers_only(slug, name, answers, shown):
    screen = Screen.of(slug, name)
    for place, answer in enumerate(answers):
        if place:
            screen.click("Next")
        options = {option.text: option for option in screen.soup.select(".pe-options button")}
        right = options.pop(answer)
        for wrong in options.values():
            assert screen.press(wrong).soup.select(".pe-bad")
        assert not screen.activity.done()
        assert screen.press(right).soup.select(".pe-good")
    assert screen.activity.done() and shown in screen.text


@pytest.mark.parametrize(
    ("slug", "name", "too_little", "enough"),
    [
        (MEAN, "rounding", {"hidden": 15}, {"jokers": False}),
        (MEAN, "grow", {"size": 7}, {"size": 11}),
        (MEAN, "sigma", {"sigmas": 2}, {"size": 8}),
        (MEAN, "curve", {"p": "1/6", "size": 8}, {"needed": 36}),
        (DECIDE, "ladder", {"short": True}, {"hidden": 4}),
        (DECIDE, "corrections", {"model": "read"}, {"model": "next"}),
        (DECIDE, "smallest-n", {"value": SURE_SIX + 1}, {"value": SURE_SIX}),
        (LOADED, "region", {"edge": EDGE + 1}, {"edge": EDGE}),
        (LOADED, "errors", {"sixtieths": 15, "level": 1}, {"rolls": 240}),
        (LOADED, "sides", {"side": "fewer"}, {"side": "either"}),
    ],
)
def test_a_task_is_done_when_its_goal_is_reached(slug, name, too_little, enough):
    screen = Screen.of(slug, name)
    for settings, done in ((too_little, False), (enough, True)):
        for field, value in settings.items():
            screen.set(field, value)
        assert screen.activity.done() is done


def clicked_through(screen):
    """All that is shown on the way."""
    seen = [screen.text]
    while onward := screen.activity.on_next():
        onward()
        seen.append(screen.text)
        assert len(seen) < 10
    return " ".join(seen)


@pytest.mark.parametrize(
    ("slug", "name", "sights"),
    [
        (MEAN, "average", ["Rounds 1 ", "Rounds 1,003"]),
        (MEAN, "rounding", ["Last dark bar 6", f"Next bar {binom.sf(2, 15, 1 / 6):.1%}"]),
        (MEAN, "grow", [f"σ {binom.std(n, 1 / 3):.2f}" for n in (20, 80, 320)]),
        (MEAN, "sigma", [f"σ = {binom.std(1000, 1 / 3):.2f}"]),
        (MEAN, "curve", ["negative number", f"{binom.sf(35, 120, 1 / 6):.3%}"]),
        (DECIDE, "predict", ["3,001 rounds"]),
        (DECIDE, "ladder", ["Calza is best"]),
        (DECIDE, "corrections", ["from a rival", "probably holds", "dashboard’s figures"]),
        (DECIDE, "next-player", ["twelve fours"]),
        (DECIDE, "largest-k", [f"{TABLE.sf(5):.1%}", f"{TABLE.sf(4):.1%}", "Found it"]),
        (DECIDE, "smallest-p", ["Found it"]),
        (LOADED, "fair-dice", ["of 1,003"]),
        (LOADED, "region", [f"{SIXES.sf(EDGE - 2):.1%}", "lowest edge"]),
        (LOADED, "errors", [f"caught {binom.sf(EDGE - 1, 60, 1 / 4):.1%}"]),
        (LOADED, "sides", ["p < 1/6", "p ≠ 1/6"]),
        (LOADED, "weldon", ["H₀ is rejected"]),
    ],
)
def test_a_clicker_shows_what_the_words_ask_for_and_comes_to_an_end(slug, name, sights):
    screen = Screen.of(slug, name)
    assert screen.activity.done() is False
    seen = clicked_through(screen)
    assert [sight for sight in sights if sight not in seen] == []
    assert screen.activity.done()


def test_a_clicker_tests_one_mystery_die_and_a_reader_six():
    screen = Screen.of(LOADED, "mystery")
    for _ in range(6):
        assert not screen.activity.done()
        assert "The die was" in clicked_through(screen)
        screen.click("Test another die")
    assert screen.activity.done()


def test_the_first_guess_about_the_lucky_die_gets_its_answer():
    screen, answer = Screen.of(LOADED, "predict"), f"{SIXES.sf(13):.1%}"
    assert answer not in screen.text
    assert answer in screen.click("Lock in my guess").text
    assert screen.activity.truth() == pytest.approx(100 * SIXES.sf(13))
