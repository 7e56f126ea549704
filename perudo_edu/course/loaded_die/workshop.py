"""The checks of lesson 7’s Python workshop."""

from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.inference.significance import BinomialTest
from perudo_edu.text import Language
from perudo_edu.views.html import Html


def check_coin(t: Language, answer: Any) -> Html:
    coin, heads = Binomial(100, "1/2"), 61
    right = BinomialTest(coin, "either").p_value(heads)
    mistakes = {
        coin.at_least(heads): t("That is one tail. A two-sided test doubles it."),
        2 * coin.at_least(heads + 1): t("The tail includes the count that was seen."),
        coin.at_least(heads + 1): t("The tail includes the count that was seen."),
        coin.exactly(heads): t("That is a single bar. Add up the whole tail."),
        2 * coin.exactly(heads): t("That is a single bar. Add up the whole tail."),
    }
    hint = t("Make a pe.Binomial for a fair coin, ask it for at_least(…), and multiply by 2.")
    return mark_number(t, answer, right, hint, mistakes)


def too_few(counts: Any, seen: int) -> float:
    return float((counts <= seen).mean())


def check_too_few(t: Language, answer: Any) -> Html:
    import numpy as np

    ten, four = np.array([9, 12, 7, 10, 6, 11, 7, 14, 10, 8]), np.array([3, 5, 4, 3])
    cases = [(ten, 7), (ten, 10), (ten, 5), (four, 3), (four, 5)]
    other_tail = t("That is the wrong tail. Low counts support this suspicion.")
    mistakes: WrongFunctions = {
        lambda counts, seen: (counts < seen).mean(): t(
            "The tail includes the count that was seen."
        ),
        lambda counts, seen: (counts >= seen).mean(): other_tail,
        lambda counts, seen: (counts > seen).mean(): other_tail,
        lambda counts, seen: (counts == seen).mean(): t(
            "That is a single bar. Add up the whole tail."
        ),
        lambda counts, seen: (counts <= seen).sum(): t(
            "That is a number of dice. `.mean()` gives their share."
        ),
    }
    hint = t("Find the share of `counts` that are as low as `seen`, or lower.")
    return mark_function(t, answer, too_few, cases, hint, mistakes)


def check_slips(t: Language, answer: Any) -> Html:
    loaded, edge = Binomial(60, "0.3"), 16
    mistakes = {
        loaded.at_least(edge): t("That is the power: how often the die is caught."),
        loaded.at_most(edge): t("A die with 16 sixes is caught, so leave out 16 itself."),
        Binomial(60, "1/6").at_most(edge - 1): t("Roll with the loaded die’s own chance, 0.3."),
        Binomial(60, "1/3").at_most(edge - 1): t("Roll with the loaded die’s own chance, 0.3."),
    }
    hint = t("Roll the dice with `sixes`, and find the share with fewer than 16 sixes.")
    # Six standard errors of the simulation, so that bad luck is never marked wrong.
    return mark_number(t, answer, loaded.at_most(edge - 1), hint, mistakes, tolerance=0.019)


TASKS = {"task": check_coin, "too-few": check_too_few, "slips": check_slips}
