"""Single exercises, answered from the figures that their solutions print."""

import re
from math import sqrt

import pytest

import perudo_edu as pe
from perudo_edu.course.pages import question_named
from perudo_edu.exercises.posed_question import PosedQuestion
from perudo_edu.text import language
from tests.course.exam.test_following import to_figures, to_places

#: The kinds whose last step works with a rounded figure.
KINDS = """at-least at-most more-than between from-a-table standard-deviation calza-worth p-value
two-sided chance-of-a-raise read-the-bidder table-spread scaled-spread z-value normal-area
corrected-area actual-size"""
SIGNS = str.maketrans({"·": "*", "÷": "/", "−": "-", "\N{NO-BREAK SPACE}": " "})


def last_sum(task):
    """The last arithmetic in the solution, in Python, or None if it reads a value from a table."""
    steps = re.split("[=≈]", task.solution[-2].rpartition(": ")[2].translate(SIGNS))
    written = re.sub(r"√([\d.]+)", r"√(\1)", steps[-2])
    return written.replace("√", "sqrt") if re.fullmatch(r"[-+*/().√\d ]+", written) else None


@pytest.mark.parametrize("kind", KINDS.split())
def test_the_last_step_may_be_redone_with_three_significant_figures(kind):
    tasks = [pe.Exercise.draw(kind, seed) for seed in range(25)]
    sums = [(task, written) for task in tasks if (written := last_sum(task))]
    assert sums
    for task, written in sums:
        shorter = re.sub(r"\d+\.\d\d+", lambda found: str(to_figures(float(found[0]), 3)), written)
        result = eval(shorter, {"sqrt": sqrt})
        assert task.check(to_places(result, task.problem.places)).correct, (task, shorter)


def test_a_rounded_way_makes_nothing_between_it_and_the_answer_right():
    task = pe.Exercise.draw("scaled-spread", 6)  # 4 · 1.1547 is 4.62, and 4 · 1.16 is 4.64
    assert [task.check(entry).correct for entry in ("4.62", "4.63", "4.64")] == [True, False, True]
    assert "rounded value" in task.check("4.64").feedback


def test_the_table_of_phi_may_be_copied_with_all_its_digits():
    assert pe.Exercise.draw("normal-area", 1).check("0.3015").correct


def test_a_later_part_goes_on_from_the_value_that_the_part_before_ends_in():
    for seed in range(25):
        first, second, *_ = PosedQuestion(language(), question_named("cracked-tiles"), seed).parts
        result = float(first.task.solution[-2].split()[-1])
        used = re.search(r"p ≈ (0\.\d+)", second.task.solution[0])[1]
        assert to_places(result, 4) == to_places(float(used), 4), seed
