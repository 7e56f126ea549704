"""The checks of lesson 6’s Python workshop."""

from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.decide.tables import FACE
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.inference import inverse
from perudo_edu.inference.inverse import fewest_trials
from perudo_edu.rules import PERUDO
from perudo_edu.text import Language
from perudo_edu.views.html import Html


def check_smallest_n(t: Language, answer: Any) -> Html:
    p, needed = PERUDO.chance(FACE), 8
    fewest = fewest_trials(p, needed, "1/2")
    mistakes: dict[float, str] = {
        fewest - 1: t(
            "That gives a chance of only {chance}.",
            chance=t.percent(Binomial(fewest - 1, p).at_least(needed)),
        ),
        float(needed / p): t("That makes the mean eight, but fewer dice will do."),
        fewest_trials(p / 2, needed, "1/2"): t(
            "Ones are jokers, so two faces count: p is {p}.", p=p
        ),
    }
    hint = t("Copy the loop above, and change the chance, the hits and the target.")
    return mark_number(t, answer, fewest, hint, mistakes)


def check_gain(t: Language, answer: Any) -> Html:
    sixes = Binomial(3, "1/6")
    mean, loses = float(sixes.mean), sixes.exactly(0)
    mistakes = {
        mean: t("With no six you lose a coin, so that result is `-1`."),
        mean + loses: t("With no six you lose a coin, so that result is `-1`."),
        (-1 + 1 + 2 + 3) / 4: t(
            "The four results are not equally likely. Weigh each by its chance."
        ),
        1 - Binomial(3, "1/3").exactly(0): t("This game has no jokers: only a six is a hit."),
    }
    hint = t("Give `expected` two lists: the four results, and their four chances.")
    return mark_number(t, answer, mean - loses, hint, mistakes, tolerance=0.002)


def largest_k(n: int, p: float, target: float) -> int:
    return inverse.largest_k(Binomial(n, p), target)


def check_largest_k(t: Language, answer: Any) -> Html:
    cases = [(10, 1 / 3, 0.8), (10, 1 / 3, 0.5), (9, 0.75, 0.9), (3, 1 / 6, 0.6), (4, 0.9, 0.6)]
    mistakes: WrongFunctions = {
        lambda n, p, target: largest_k(n, p, target) + 1: t(
            "That is the first `k` that fails. You want the one before it."
        ),
        lambda n, p, target: largest_k(n, p, target) - 1: t("That stops one step too early."),
        lambda n, p, target: min(largest_k(n, p, target), 1): t(
            "The loop is left after one step. Indent `return` only as far as `while`."
        ),
    }
    hint = t("Add 1 to `k` for as long as `at_least(k + 1)` reaches the target.")
    return mark_function(t, answer, largest_k, cases, hint, mistakes)


TASKS = {"task": check_smallest_n, "gain": check_gain, "largest-k": check_largest_k}
