"""The checks of lesson 8’s Python workshop."""

from fractions import Fraction
from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.bayes.model import Bidder, Clue
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.text import Language
from perudo_edu.views.html import Html


def check_five_dice(t: Language, answer: Any) -> Html:
    clue = Bidder(5, 2, Fraction(3, 10)).clue
    mistakes = {
        float(clue.before): t("That is the chance of a strong cup before you know of the raise."),
        float(clue.seen): t("That is the chance of a raise."),
        float(1 - clue.after): t("That is the chance that the raise is a bluff."),
        float(Bidder(5, 1, clue.if_false).clue.after): t("This B needs two hits, not one."),
    }
    hint = t(
        "Divide the chance of the path you want by the total for all paths that fit what you saw."
    )
    return mark_number(t, answer, float(clue.after), hint, mistakes)


def check_two_hits(t: Language, answer: Any) -> Html:
    cup, clue = Binomial(2, "1/3"), Bidder(2, 1, Fraction(1, 2)).clue
    both = cup.exactly(2)
    mistakes = {
        both: t("That is the share of all the deals. Count among those with a raise."),
        both / clue.before: t("That keeps the good cups. Keep the raises, bluffs included."),
        1: t("That is the other way round: the chance of a raise, given two hits."),
        float(clue.after): t("That is for at least one hit. The task asks for two."),
    }
    hint = t("Keep `hits[raised]`, compare it with 2, and take the mean.")
    return mark_number(t, answer, both / clue.seen, hint, mistakes, tolerance=0.003)


def bayes(before: float, if_true: float, if_false: float) -> float:
    return float(Clue(Fraction(before), Fraction(if_true), Fraction(if_false)).after)


def check_bayes(t: Language, answer: Any) -> Html:
    cases = [(0.2, 0.8, 0.4), (5 / 9, 1, 0.5), (0.01, 0.9, 0.05), (0.3, 0.6, 0.6), (0.5, 0.7, 0)]
    mistakes: WrongFunctions = {
        lambda before, if_true, _: before * if_true: t(
            "That is one path. Divide it by all the paths that end in the clue."
        ),
        lambda before, if_true, if_false: before * if_true / (before * if_true + if_false): t(
            "The other path starts with the chance `1 - before`."
        ),
        lambda _, if_true, if_false: if_true / (if_true + if_false): t(
            "That leaves out how likely the fact was before the clue."
        ),
        lambda before, if_true, if_false: 1 + (1 - before) * if_false: t(
            "Put the sum in brackets before you divide."
        ),
        lambda before, if_true, if_false: 1 - bayes(before, if_true, if_false): t(
            "That is the complement of what is asked."
        ),
    }
    hint = t(
        "Divide the chance of the path you want by the total for all paths that fit what you saw."
    )
    return mark_function(t, answer, bayes, cases, hint, mistakes)


TASKS = {"task": check_five_dice, "two-hits": check_two_hits, "bayes": check_bayes}
