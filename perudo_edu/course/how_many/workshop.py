"""The checks of lesson 2’s Python workshop."""

from random import Random
from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.how_many.activities import FACE
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.reader import readers_data
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.rules import FACES, PERUDO
from perudo_edu.text import Language
from perudo_edu.views.html import Html


def check_share(t: Language, answer: Any) -> Html:
    as_printed = Random(FACE).choices(FACES, k=6_000)
    rolls = readers_data("rolls", FACES, 1) or as_printed
    hits = PERUDO.count(rolls, FACE)
    mistakes = {
        rolls.count(FACE) / len(rolls): t("Ones are jokers, so add rolls.count(1)."),
        rolls.count(1) / len(rolls): t(
            "That is the ones alone. `count` takes one face at a time, so count twice and add."
        ),
        hits: t("That is the number of dice that count. Divide it by the number of rolls."),
        rolls.count(FACE) + rolls.count(1) / len(rolls): t(
            "Put the sum in brackets before you divide."
        ),
        rolls.count(1) + rolls.count(FACE) / len(rolls): t(
            "Put the sum in brackets before you divide."
        ),
    }
    hint = t("Add the fours and the ones, and divide by the number of rolls.")
    return mark_number(t, answer, hits / len(rolls), hint, mistakes)


def count_hits(throws: Any, face: int) -> list[int]:
    return [PERUDO.count(throw, face) for throw in throws.tolist()]


def check_count_hits(t: Language, answer: Any) -> Html:
    import numpy as np

    two = np.array([[4, 1, 3, 4], [2, 6, 5, 1]])
    three = np.array([[6, 6], [1, 2], [3, 5]])
    mistakes: WrongFunctions = {
        lambda throws, face: sum(count_hits(throws, face)): t(
            "That adds up all the throws together. Add up each row, with `axis=1`."
        ),
        lambda throws, face: count_hits(throws.T, face): t(
            "That adds up the columns. A throw is a row: `axis=1`."
        ),
        lambda throws, face: (throws == face).sum(axis=1): t(
            "Ones are jokers, so they are hits too."
        ),
        lambda throws, face: (throws == face).sum(axis=1) + (throws == 1).sum(axis=1): t(
            "In a bid on ones, each one counts only once."
        ),
    }
    hint = t("Mark the dice that show `face` or 1, then add up each row.")
    cases = [(two, 4), (two, 6), (three, 6), (two, 1), (three, 5)]
    return mark_function(t, answer, count_hits, cases, hint, mistakes)


def check_no_hit(t: Language, answer: Any) -> Html:
    model = Binomial(10, PERUDO.chance(FACE))
    mistakes = {
        Binomial(10, PERUDO.chance(1)).exactly(0): t("Ones are jokers, so they are hits too."),
        Binomial(20, model.p).exactly(0): t(
            "That fits 20 dice. Roll new throws with 10 dice each."
        ),
        model.at_least(1): t("That is the complement of what is asked."),
    }
    hint = t("Count the hits in each throw, compare with 0, and take the mean. Use 100,000 throws.")
    # Six standard errors of the simulation, so that bad luck is never marked wrong.
    return mark_number(t, answer, model.exactly(0), hint, mistakes, tolerance=0.0025)


TASKS = {"task": check_share, "count-hits": check_count_hits, "no-hit": check_no_hit}
