"""The checks of lesson 12’s Python workshop."""

from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.exam.two_tails import size_between
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.inference.inverse import fewest_trials
from perudo_edu.text import Language
from perudo_edu.views.html import Html

BOX, BOXES = Binomial(6, "0.1"), 10


def check_two_stages(t: Language, answer: Any) -> Html:
    p = BOX.at_least(1)
    order = Binomial(BOXES, p)
    mistakes = {
        p: t("That is the chance for one group. Use it as p in a second binomial."),
        Binomial(BOXES, BOX.p).at_most(3): t(
            "That uses the chance for a single item. A trial is now a whole group."
        ),
        order.exactly(3): t("That is a single bar. Add up the whole tail."),
    }
    hint = t("There are two stages. The chance for one group is the p of the second.")
    return mark_number(t, answer, order.at_most(3), hint, mistakes)


def check_search(t: Language, answer: Any) -> Html:
    n = fewest_trials("1/6", 3, 0.95)
    mistakes: dict[float, str] = {
        n - 1: t("Not enough yet."),
        fewest_trials("1/6", 2, 0.95): t("That is for two sixes. The task asks for three."),
        fewest_trials("1/6", 3, 0.9): t("Check the target: it is 0.95 here."),
    }
    hint = t("Copy the loop above, and change the number of hits and the target.")
    return mark_number(t, answer, n, hint, mistakes)


def size(n: int, p: float, lower: int, upper: int) -> float:
    return size_between(Binomial(n, p), lower, upper)


def check_size(t: Language, answer: Any) -> Html:
    cases = [(10, 0.5, 1, 9), (12, 1 / 3, 1, 8), (9, 0.4, 0, 7)]
    mistakes: WrongFunctions = {
        lambda n, p, lower, upper: size(n, p, lower, n + 1): t(
            "That is the lower tail alone. Add the upper one."
        ),
        lambda n, p, lower, upper: size(n, p, -1, upper): t(
            "That is the upper tail alone. Add the lower one."
        ),
        lambda n, p, lower, upper: size(n, p, lower, upper + 1): t(
            "The count `upper` belongs to the upper tail."
        ),
    }
    hint = t("Add the chances of the two tails, as they are if H₀ is true.")
    return mark_function(t, answer, size, cases, hint, mistakes)


TASKS = {"task": check_two_stages, "search": check_search, "size": check_size}
