"""The checks of lesson 5’s Python workshop."""

from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.mean.activities import THIRD
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.inference import normal
from perudo_edu.text import Language
from perudo_edu.views.html import Html


def check_band(t: Language, answer: Any) -> Html:
    model = Binomial(450, THIRD)
    band = normal.band(model, 2)
    mistakes = {
        normal.sigma_rule(2): t("That is the sigma rule. The task asks for the exact chance."),
        normal.band(model, 1).chance: t("That is one standard deviation each way, not two."),
        model.between(band.low + 1, band.high - 1): t(
            "That leaves out both ends, and they belong to the range."
        ),
    }
    hint = t("Work out the two ends from the mean and the standard deviation, then use between.")
    return mark_number(t, answer, band.chance, hint, mistakes, tolerance=5e-5)


def sigma(n: int, p: float) -> float:
    return Binomial(n, p).sd


def check_sigma(t: Language, answer: Any) -> Html:
    cases = [(100, 0.2), (20, 1 / 3), (400, 0.9), (180, 1 / 6), (1, 0.5)]
    under_the_root = t("The whole product belongs under the root. Check the brackets.")
    mistakes: WrongFunctions = {
        lambda n, p: sigma(n, p) ** 2: t("That is the variance. Take its square root."),
        lambda n, p: (n * p) ** 0.5: t("The factor `1 - p` is missing, or has no brackets."),
        lambda n, p: (n * p - p) ** 0.5: t("The factor `1 - p` is missing, or has no brackets."),
        lambda n, p: n**0.5 * p * (1 - p): under_the_root,
        lambda n, p: n * p * (1 - p) ** 0.5: under_the_root,
        lambda n, p: sigma(n, p) ** 2 / 2: t("`** 1 / 2` only halves. Use `np.sqrt`."),
    }
    hint = t("Multiply `n`, `p` and `(1 - p)`, and take the square root.")
    return mark_function(t, answer, sigma, cases, hint, mistakes)


def check_how_far(t: Language, answer: Any) -> Html:
    fair, seen = Binomial(600, "1/6"), 125
    distance = float(seen - fair.mean)
    mistakes = {
        distance: t("That is the distance in sixes. Divide it by the standard deviation."),
        distance / fair.sd**2: t("You divided by the variance. Take its square root first."),
        seen / fair.sd: t("Take the mean away first, in brackets, and then divide."),
        seen - fair.mean / fair.sd: t("Take the mean away first, in brackets, and then divide."),
        -distance / fair.sd: t("Take the mean from the count, not the count from the mean."),
    }
    hint = t("Find the mean and the standard deviation for n = 600 and p = 1/6 first.")
    return mark_number(t, answer, normal.sigmas_away(fair, seen), hint, mistakes, tolerance=0.04)


TASKS = {"task": check_band, "sigma": check_sigma, "how-far": check_how_far}
