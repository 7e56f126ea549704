"""The checks of lesson 10’s Python workshop."""

from itertools import product
from math import factorial
from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.history import poker_dice
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.reader import readers_data
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.text import Language
from perudo_edu.views.html import Html

_FACES = "9TJQKA"


def check_ace(t: Language, answer: Any) -> Html:
    reroll = Binomial(3, "1/6")
    mistakes = {
        reroll.exactly(0): t("That is the chance that every roll misses. Take it away from 1."),
        reroll.exactly(1): t("That is exactly one hit. More hits are fine too."),
        reroll.mean: t("Adding the chances counts a case with several hits more than once."),
        Binomial(2, reroll.p).at_least(1): t("That is for two dice. Now three are rerolled."),
    }
    hint = t("Start with the opposite: every roll misses.")
    return mark_number(t, answer, reroll.at_least(1), hint, mistakes)


def check_royal(t: Language, answer: Any) -> Html:
    listed = readers_data("rolls", _FACES, 2) or product(_FACES, repeat=poker_dice.DICE)
    rolls = [(roll.count("K"), roll.count("Q")) for roll in listed]
    right = rolls.count((2, 2))
    mistakes = {
        sum(2 in pair for pair in rolls): t("That is “or”. Both must hold, so use `&`."),
        sum(min(pair) >= 2 for pair in rolls): t("That lets in three kings or three queens too."),
        right / len(rolls): t("That is their share. `.sum()` gives the number of rolls."),
    }
    hint = t("Make `queens` as `kings` was made, compare both with 2, and add up.")
    return mark_number(t, answer, right, hint, mistakes)


def orders(roll: str) -> int:
    return poker_dice.orders(_FACES.index(face) + 1 for face in roll)


def check_orders(t: Language, answer: Any) -> Html:
    cases = [("KKK99",), ("9TJQK",), ("AAQQT",), ("JJJJJ",), ("K9KAK",)]
    mistakes: WrongFunctions = {
        lambda roll: factorial(len(roll)): t(
            "Swapping equal faces changes nothing. A `set` keeps each order only once."
        ),
        lambda roll: factorial(len(set(roll))): t(
            "That throws away equal dice. Make the set from the orders, not from the roll."
        ),
    }
    hint = t("Put `permutations(roll)` into a `set`, and return its `len`.")
    return mark_function(t, answer, orders, cases, hint, mistakes)


TASKS = {"task": check_ace, "royal": check_royal, "orders": check_orders}
