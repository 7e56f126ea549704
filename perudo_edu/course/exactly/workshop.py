"""The checks of lesson 3’s Python workshop."""

from math import comb
from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.exactly.model import path_chance
from perudo_edu.course.exactly.questions import P
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.text import Language
from perudo_edu.views.html import Html


def check_chance(t: Language, answer: Any) -> Html:
    model, k = Binomial(10, P), 4
    mistakes = {
        float(path_chance(model.n, k, P)): t("That is one path. Multiply by the number of paths."),
        model.exactly(model.n - k): t("The powers are swapped: the hits have the chance 1/3."),
        float(comb(model.n, k) * P**k): t("The misses need their factor too."),
    }
    hint = t("Follow the example, with 10 dice, 4 hits and 6 misses.")
    return mark_number(t, answer, model.exactly(k), hint, mistakes, tolerance=1e-4)


def check_ways(t: Language, answer: Any) -> Html:
    n, k = 8, 3
    share = t("That is a chance or a share. The task asks for a number of paths.")
    mistakes = {
        2**n: t("Those are all the paths. Keep only those with 3 hits."),
        sum(comb(n, hits) for hits in range(k, n + 1)): t(
            "That counts the paths with 3 hits or more."
        ),
        comb(n, k) / 2**n: share,
        Binomial(n, P).exactly(k): share,
    }
    hint = t("Make the paths with `repeat=8`, add up each row, and count the rows that give 3.")
    return mark_number(t, answer, comb(n, k), hint, mistakes)


def exactly(n: int, k: int, p: float) -> float:
    return Binomial(n, p).exactly(k)


def check_exactly(t: Language, answer: Any) -> Html:
    cases = [(5, 2, 0.25), (9, 4, 1 / 3), (4, 0, 1 / 6), (3, 3, 0.9), (12, 2, 0.1)]
    misses = t("There are `n - k` misses, and that needs brackets in a power.")
    mistakes: WrongFunctions = {
        lambda n, k, p: exactly(n, k, p) / comb(n, k): t(
            "That is one path. Multiply by the number of paths."
        ),
        lambda n, k, p: comb(n, k) * p**k: t("The misses need their factor too."),
        lambda n, k, p: exactly(n, n - k, p): t("The powers are swapped: `k` belongs to `p`."),
        lambda n, k, p: comb(n, k) * p**k * (1 - p) ** n - k: misses,
        lambda n, k, p: comb(n, k) * p**k * (1 - p) ** n: misses,
        lambda n, k, p: comb(n, k) * p**k * 1 - p ** (n - k): t(
            "`1 - p` needs brackets before it is raised to a power."
        ),
        lambda n, k, p: exactly(n, k, 1 / 3): t(
            "That is right only for p = 1/3. Write `p` and `1 - p` in place of the numbers."
        ),
    }
    hint = t("Multiply three things: the paths, a power for the hits and a power for the misses.")
    return mark_function(t, answer, exactly, cases, hint, mistakes)


TASKS = {"task": check_chance, "ways": check_ways, "exactly": check_exactly}
