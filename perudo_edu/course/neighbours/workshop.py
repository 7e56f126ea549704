"""The checks of lesson 11’s Python workshop."""

from math import comb
from typing import Any

from perudo_edu.course.neighbours.examples import BAG, BET, CUP, RED
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.neighbours import Geometric
from perudo_edu.text import Language
from perudo_edu.views.html import Html


def first_hit(k: int, p: float) -> float:
    return Geometric(p).exactly(k)


def check_first_hit(t: Language, answer: Any) -> Html:
    cases = [(3, 1 / 6), (2, 1 / 3), (1, 0.25), (5, 0.1)]
    mistakes: WrongFunctions = {
        lambda k, p: first_hit(k + 1, p): t(
            "That has one miss too many. The last trial is the hit."
        ),
        lambda k, p: first_hit(k, p) / p: t(
            "That is the misses alone. Multiply by the chance of the hit."
        ),
        lambda k, p: k * first_hit(k, p): t(
            "That is one hit anywhere. Here it must come last, so there is no coefficient."
        ),
    }
    hint = t("What must happen in all the trials before?")
    return mark_function(t, answer, first_hit, cases, hint, mistakes)


def check_bag(t: Language, answer: Any) -> Html:
    others = f"`comb({BAG.misses}, {BAG.n - RED})`"
    mistakes = {
        BAG.replaced.exactly(RED): t(
            "That is the binomial chance, with replacement. Here p changes with every draw."
        ),
        comb(BAG.hits, RED) / BAG.handfuls: t(
            "The others must be chosen too. Multiply by {ways}.", ways=others
        ),
    }
    hint = t("Nothing is put back, so count the selections.")
    return mark_number(t, answer, BAG.exactly(RED), hint, mistakes)


def check_spread(t: Language, answer: Any) -> Html:
    mistakes = {
        BET.of(CUP.sd): t(
            "The fixed amount moves every result alike, so it is no part of the spread."
        ),
        BET.b**2 * CUP.sd: t("b² belongs to the variance. The standard deviation takes |b|."),
        CUP.sd: t("That is the standard deviation of X. Multiply it by |b|."),
    }
    hint = t("Find the standard deviation of X first.")
    return mark_number(t, answer, BET.sd(CUP.sd), hint, mistakes, tolerance=0.005)


TASKS = {"task": check_spread, "first-hit": check_first_hit, "bag": check_bag}
