"""What is accepted, what is diagnosed, and what is not held against the pupil."""

import subprocess
import sys

import pytest

import perudo_edu as pe
from perudo_edu.course.at_least.exercises import at_least, bid_is_true
from perudo_edu.exercises import chance, count, kinds, real
from perudo_edu.exercises.answers import read
from perudo_edu.exercises.marking import mark
from perudo_edu.text import language, languages

TWELVE_FOURS = bid_is_true(pe.odds(pe.Bid(12, 4), [4, 4, 1, 1, 6], total_dice=25))


@pytest.fixture
def task():
    return pe.Exercise(language("en"), at_least, TWELVE_FOURS)


@pytest.mark.parametrize(
    ("entry", "feedback"),
    [
        ("14.8%", "exactly 8, not of at least 8"),
        ("19.1%", "more than 8"),
        ("80.9%", "at most 8"),
        ("66.1%", "the bid is false"),
        ("1.1%", "Ones are jokers, so two faces count: p is 1/3"),
        ("9.2%", "Your own ones count too"),
        ("1.3%", "You already hold 4"),
        ("63.0%", "Only 20 dice are hidden, not 25"),
        ("32.7%", "The method is right, but p was rounded to 0.33"),
        (".33", "p was rounded"),
        ("1.3", "taken as a percentage, 1.3%. You already hold 4"),
        ("50%", "Not yet"),
        ("1", "Not yet"),
        ("150%", "between 0 and 1"),
        ("-0.339", "between 0 and 1"),
        ("7/6", "between 0 and 1"),
    ],
)
def test_feedback_names_the_mistake(task, entry, feedback):
    assert TWELVE_FOURS.clear
    result = task.check(entry)
    assert (result.correct, result.counted, bool(result)) == (False, True, False)
    assert feedback in result.feedback


@pytest.mark.parametrize("lang", languages())
def test_right_answers_in_every_language(lang):
    task = pe.Exercise(language(lang), at_least, TWELVE_FOURS)
    entries = "0.339|0,339|33.9%|33,9 %|.34|34%|34|33.85%|33,853|33.9|393458651/1162261467|100-66.1"
    for entry in (*entries.split("|"), "1 − binomcdf(20, 1/3, 7)", 0.3385, 0.34):
        assert task.check(entry).correct, entry


def test_a_bare_percentage_is_said_to_be_one(task):
    assert task.check("33.9").feedback.startswith("Your number was taken as a percentage, 33.9%.")
    assert "taken" not in task.check("33.9%").feedback


@pytest.mark.parametrize("entry", ["", "a third?", "9^9^9^9", None, "0.3", "34.0%", "33.7%"])
def test_not_counted(task, entry):
    result = task.check(entry)
    assert (result.correct, result.counted) == (False, False)
    assert result.feedback


@pytest.mark.parametrize(
    ("problem", "entry", "verdict"),
    [
        (chance(0.005, {}), "0.5", "percent-sign"),
        (chance(0.005, {}), "0.5%", "right"),
        (chance(0.005, {}), "0", "wrong"),
        (chance(0.028, {}), "0.03", "too-coarse"),
        (chance(0.5, {}), "0.5", "right"),
        (chance(0.296, {}), "0.3", "right"),
        (chance(0.997, {}), "100%", "too-coarse"),
        (chance(0.5, {}), "50", "right"),
        (chance(0.72, {"added": 7 / 6}), "7/6", "mistake"),
        (chance(0.72, {"added": 7 / 6}), "1.167", "mistake"),
        (count(1000, {}), "1,000", "right"),
        (count(1000, {}), "1.000", "right"),
        (count(1000, {}), "999", "wrong"),
        (count(3, {}), "0.1*30", "right"),
        (count(17, {}), "16.9", "not-whole"),
        (count(17, {"unrounded": 16.431}), "16,4", "mistake"),
        (real(-1 / 3, {"sign": 1 / 3}), "−0,33", "right"),
        (real(-1 / 3, {"sign": 1 / 3}), "0.33", "mistake"),
        (real(-1 / 3, {}), "-0.3", "too-coarse"),
        (real(2.108, {}), "2,108", "right"),
        (real(5, {}), "5", "right"),
    ],
)
def test_verdicts(problem, entry, verdict):
    assert mark(problem, read(entry)).verdict == verdict


@pytest.mark.parametrize(
    ("answer", "wrong", "clear"),
    [(0.3385, 0.3395, False), (0.336, 0.344, False), (0.3385, 0.327, True), (0.011, 0.013, True)],
)
def test_confusable_draws(answer, wrong, clear):
    assert chance(answer, {"slip": wrong}).clear == clear
    assert chance(0.9, {"one": answer, "other": wrong}).clear == clear
    assert bool(chance(answer, {}).also({"slip": wrong}).mistakes) == clear


def test_the_working_is_shown(task):
    assert task.solution == [
        "Dice of yours that count: 4. Still needed: 12 − 4 = 8.",
        "Hidden dice: n = 25 − 5 = 20. Each counts with chance p = 1/3.",
        *task.solution[2:4],
        "P(X\u00a0≥\u00a08) = 1 − P(X\u00a0≤\u00a07) ≈ 1 − 0.6615 = 0.3385",
        "Answer: 33.9%",
    ]
    assert task.calculator == "1 − binomcdf(20, 1/3, 7)"
    assert task.spreadsheet == "=1-BINOM.DIST(7,20,1/3,TRUE)"
    assert task.question.endswith("Give a percentage to 1 decimal place, or a fraction.")


def test_a_choice_takes_its_number_or_its_label():
    task = pe.Exercise.draw("is-it-binomial", seed=1)
    assert task.check(task.options[task.answer - 1].upper()).correct
    assert not task.check(9).counted
    assert not task.check("perhaps").counted


def test_a_seed_gives_the_same_numbers_for_good():
    """Teachers reprint keys from a seed, so a change here is a breaking change."""
    found = at_least.draw(7).facts["found"]
    assert (found.bid, found.hand, found.total_dice) == (pe.Bid(5, 5), (4, 3, 5, 2, 5), 16)
    assert len({pe.Exercise.draw("at-least", 7, lang).answer for lang in languages()}) == 1


@pytest.mark.parametrize(
    "arguments", [("nothing",), (None,), ("exactly", 1.5), ("exactly", "7"), ("exactly", 1, "xx")]
)
def test_bad_arguments(arguments):
    with pytest.raises(ValueError, match=str(arguments[-1])):
        pe.Exercise.draw(*arguments)


def test_a_generator_that_is_never_clear_is_reported():
    with pytest.raises(RuntimeError, match="no clear draw"):
        kinds.kind(lambda draws: count(1, {"same": 1})).draw(0)


def test_drawing_loads_no_later_lesson_and_nothing_heavy():
    script = "import sys, perudo_edu as pe; pe.Exercise.draw('exactly'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "perudo_edu.course.exactly.exercises" in loaded
    assert not {"perudo_edu.course.at_least.exercises", "numpy", "ipywidgets"} & set(loaded)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("0,1", "fewer digits"),
        ("0,2", "fewer digits"),
        ("0,3", "fewer digits"),
        ("3%", "fewer digits"),
        ("150%", "between 0 and 1"),
        ("17%", None),
        ("16.6", None),
        ("90.0%", None),
        ("1/5", None),
    ],
)
def test_the_form_of_an_entry_is_judged_alike_for_every_answer(entry, said):
    for seed in range(20):
        flaw = pe.Exercise.draw("at-least", seed).check_form(entry)
        assert said in flaw if said else flaw is None


def test_the_form_tells_neither_how_near_nor_which_side():
    tries, edge = pe.Exercise.draw("fewest-tries", 1), pe.Exercise.draw("critical-value", 1)
    assert tries.check_form("26.5") == tries.check_form("3.5") == "The answer is a whole number."
    assert edge.check_form("X ≤ 32") is edge.check_form("X ≥ 32") is None
    assert edge.check_form("9^9^9^9") == edge.check("9^9^9^9").feedback


def test_the_form_of_a_calculation_does_not_tell_whether_it_is_right():
    task = pe.Exercise.draw("at-least", 7)
    assert task.check("76 + 0.6").correct
    assert task.check_form("76 + 0.6") == task.check_form("75 + 0.6")


def test_an_entry_that_may_have_been_misread_is_not_counted_wrong():
    task = pe.Exercise.draw("exactly", 1)
    assert task.check_form("9.11x10-1") == task.check("9.11x10-1").feedback
    assert not task.check("9.11x10-1").counted
