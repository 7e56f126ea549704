"""The steps of lessons 8 to 10: their worked examples, when a task is done, and the clicker."""

from itertools import permutations, product

import pytest

from perudo_edu.course.bayes.reading import VIEW
from perudo_edu.course.history.timeline import TIMELINE
from perudo_edu.strategy.advice import read_bids
from tests.screen import Screen

BAYES, BLUFFING, HISTORY = "08-bayes", "09-bluffing", "10-history"
TWO_DICE = list(product(range(1, 7), repeat=2))
GOOD = sum(1 in cup or 4 in cup for cup in TWO_DICE)
BLUFFS = (36 - GOOD) // 2
RAISES = GOOD + BLUFFS
KING = sum(5 in roll for roll in TWO_DICE) / 36


def orders(letters):
    return len(set(permutations(letters)))


def clicks(screen):
    """The screen after each press of the forward key."""
    for _ in range(20):
        if not screen.activity.on_next():
            return
        screen.activity.handle({"do": "clicker", "value": "next"})
        yield screen.settle()
    pytest.fail("The clicker comes to no end")


@pytest.mark.parametrize(
    ("slug", "name", "answers", "shown"),
    [
        (BAYES, "paths", [f"{n}/36" for n in (BLUFFS, RAISES, GOOD)], f"{GOOD / RAISES:.1%}"),
        (
            BAYES,
            "three-names",
            [f"P(hit) = {GOOD}/36", "P(raise | hit) = 1", f"P(hit | raise) = {GOOD}/{RAISES}"],
            "Likelihood: P(raise | hit)",
        ),
        (BLUFFING, "points", ["6 + 4 − 8 = 2", "2 · 6 − 2 · 4 − 8 = −4"], "better to doubt"),
        (BLUFFING, "crossing", ["12 − 2x", "2", "2/12"], "x = 2"),
        (BLUFFING, "margin", ["0.10", "46% to 66%"], "56/100 = 0.56"),
        (BLUFFING, "bridge", ["0.05", "48% to 58%", "It is too close to call"], "= 0.53"),
        (HISTORY, "shortcut", ["6 · 2", "2 · 2"], f"= {orders('LEVEL')}"),
        (HISTORY, "opposite", ["5/6 · 5/6", "1 − (5/6)²"], f"{KING:.1%}"),
        (HISTORY, "counts", ["Nothing"], f"only {4 * orders('9TJKA')} rolls"),
        (HISTORY, "family", ["Bluffing"], "Farkle"),
    ],
)
def test_the_right_answers_finish_a_step(slug, name, answers, shown):
    screen = Screen.of(slug, name)
    for answer in answers[:-1]:
        assert not screen.click(answer).activity.done()
        screen.click("Next")
    assert screen.click(answers[-1]).activity.done() and shown in screen.text


def test_the_weights_give_the_p_that_the_advice_uses():
    (p,) = (cup.p for cup in read_bids(VIEW).cups(4) if cup.seat == VIEW.bidder)
    *_, screen = clicks(Screen.of(BAYES, "weights"))
    assert screen.at(".pe-formula").endswith(f"≈ {p:.2f}")


def test_three_of_a_kind_beats_a_high_two_pair():
    screen = Screen.of(HISTORY, "hands")
    two_pair, three = screen.soup.select(".pe-options button")
    assert (two_pair.text.count("A"), three.text.count("9")) == (2, 3)
    assert not screen.press(two_pair).activity.done()
    assert screen.press(three).activity.done()


@pytest.mark.parametrize(
    ("slug", "name", "too_little", "enough"),
    [
        (BAYES, "cups", {"raised": True}, {"raised": True, "quarters": 2}),
        (BAYES, "shift", {"bluff": 15}, {"bluff": 20}),
        (BAYES, "factor", {"tenths": 20}, {"tenths": 21}),
        (BAYES, "screening", {"locked": True}, {"locked": True, "ill": 30}),
        (BLUFFING, "claims", {"bluffs": 3}, {"bluffs": 2}),
        (BLUFFING, "duel", {"score": [2, 2]}, {"score": [2, 3]}),
        (BLUFFING, "intervals", {"seed": 1}, {"seed": 1, "rounds": 25}),
        (
            BLUFFING,
            "experiment",
            {"counts": {"calza reader": [999, 1, 1]}},
            {"counts": {"calza reader": [1_000, 1, 1]}},
        ),
        (HISTORY, "timeline", {"told": 7}, {"records_only": True}),
        (HISTORY, "rarer", {"guess": "same", "found": [100] * 8}, {"found": [1_250] * 8}),
        (HISTORY, "round", {"seed": 1}, {"seed": 1, "moves": [101]}),
        (HISTORY, "keep", {"picked": [3]}, {"picked": [3, 4]}),
    ],
)
def test_a_conclusion_waits_for_what_the_words_ask(slug, name, too_little, enough):
    assert not Screen.of(slug, name, **too_little).activity.done()
    assert Screen.of(slug, name, **enough).activity.done()


@pytest.mark.parametrize(
    ("slug", "name"),
    [
        *((BAYES, name) for name in ("cups", "shift", "watch", "factor", "screening")),
        *((BLUFFING, name) for name in ("claims", "mixture", "intervals")),
        *((HISTORY, name) for name in ("timeline", "round", "rarer", "keep")),
    ],
)
def test_the_clicker_alone_does_the_task(slug, name):
    *_, screen = clicks(Screen.of(slug, name))
    assert screen.activity.done()


def test_the_clicker_tells_every_story_of_the_timeline():
    screen = Screen.of(HISTORY, "timeline")
    told = [screen.at(".pe-with-story h3")]
    told += [screen.at(".pe-with-story h3") for _ in clicks(screen)]
    assert told[:-1] == [entry.title for entry in TIMELINE]


def test_the_clicker_makes_up_no_guess_at_the_rarer_hand():
    *_, screen = clicks(Screen.of(HISTORY, "rarer"))
    assert "Your guess" not in screen.text and not screen.activity.votes()


def test_doubting_late_turns_out_as_its_conclusion_says():
    screen = Screen.of(BLUFFING, "doubt-late")
    verdicts = [(screen.at(".pe-status .pe-note"), screen.activity.done()) for _ in clicks(screen)]
    (first, done_early), (second, done) = verdicts
    assert first.startswith("Odds bot as the opponent: the advice holds") and not done_early
    assert second.startswith("Reader bot as the opponent: not shown") and done
