"""What any Python task says to the slips that have nothing to do with its mathematics."""

import time
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from perudo_edu.exercises.tasks import time_limit
from perudo_edu.exercises.tasks.functions import mark_function
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.text import language

t = language()


def share(hits, dice):
    return hits / dice


def marked(answer):
    return mark_function(t, answer, share, [(1, 4), (0, 3), (2, 3)], "The hint.", {})


@pytest.mark.parametrize("answer", [0.25, np.float32(0.25), np.array(0.25), Fraction(1, 4), 0.2504])
def test_a_number_may_be_of_any_type(answer):
    assert "pe-good" in mark_number(t, answer, 0.25, "")


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (..., "three dots"),
        (None, "does not hand it on"),
        ((0, 25), "with a point"),
        (np.array([0.25, 0.25]), "row of values"),
        ("0.25", "Quotation marks"),
        (np.array([1]).sum, "brackets after"),
        (np.True_, "one number"),
        (np.nan, "one number"),
        (10**400, "one number"),
        (np.int64(25), "per cent"),
        (0.26, "The hint."),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_wrong_kind_of_answer_is_named(answer, words):
    assert words in mark_number(t, answer, 0.25, "The hint.")


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda a, b: np.float64(a) / b, "Right, in all 3"),
        (lambda a, b: round(a / b, 3), "Right"),
        (lambda a, b: print(a) or a / b, "Right"),
        (lambda a, b: a / ..., "three dots"),
        (0.25, "without brackets"),
        (lambda a: a, "def share(hits, dice):"),
        (lambda a, b: print(a / b), "in place of"),
        (lambda a, b: None, "must end in"),
        (lambda a, b: b / a, "share(0, 3)</code>. It stopped in line"),
        (lambda a, b: a / 4, "never uses <code>b"),
        (lambda a, b: a ^ b, "power as"),
        (lambda a, b: np.array([a, b]), "row of values"),
        (
            lambda a, b: a * b,
            "It gave <code>4</code>, and should give <code>0.25</code>. The hint.",
        ),
        (lambda a, b: np.nan * a * b, "nan"),
        (lambda a, b: "<script>", "&lt;script&gt;"),
        (lambda a, b: int("<b>"), "&lt;b&gt;"),
    ],
)
def test_a_function_is_tried_and_its_slip_is_named(answer, words):
    assert words in marked(answer)


def written(*cells):
    """The function ``share`` of a notebook with these cells."""
    names = {"__name__": "__main__", "np": np, "time": time, "cache": cache}
    for number, cell in enumerate(cells):
        exec(compile(cell, f"<cell {number}>", "exec"), names)
    return names["share"]


@pytest.mark.parametrize(
    "cells",
    [
        ["def share(a, b):\n  while True:\n    a += b"],
        ["def share(a, b):\n  while True: pass"],
        ["def share(a, b):\n  while b: continue"],
        ["@cache\ndef share(a, b):\n  while True: pass"],
        ["def helper():\n  while True: pass", "def share(a, b):\n  return helper()"],
    ],
)
def test_a_loop_that_never_ends_is_stopped(monkeypatch, cells):
    monkeypatch.setattr(time_limit, "MAX_STEPS", 1000)
    assert "never end" in marked(written(*cells))


@pytest.mark.parametrize(
    ("limit", "step"),
    [("MAX_WORKING_SECONDS", "np.ones(10**6)"), ("MAX_SECONDS", "time.sleep(1e-3)")],
)
def test_a_loop_of_slow_steps_is_stopped(monkeypatch, limit, step):
    monkeypatch.setattr(time_limit, limit, 0.02)
    assert "never end" in marked(written(f"def share(a, b):\n  while True: {step}"))


def test_waiting_for_the_processor_is_not_held_against_a_function(monkeypatch):
    seconds = iter(range(1000))  # other programs take a second between any two steps
    monkeypatch.setattr(time_limit, "monotonic", lambda: next(seconds))
    counting = "def share(a, b):\n  for _ in range(5):\n    result = a / b\n  return result"
    assert "Right" in marked(written(counting))
