"""The checks of lesson 8’s Python workshop."""

from fractions import Fraction
from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.bayes.model import Bidder, Clue
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.reader import readers_data
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.text import Language
from perudo_edu.views.html import Html

#: A club's bluff rates, with the share of its players who have each. The last are the bold ones.
SHARE_BY_RATE = {0.1: 0.5, 0.3: 0.3, 0.6: 0.2}
BLUFFS, ROUNDS = 5, 9


def check_five_dice(t: Language, answer: Any) -> Html:
    bidder = Bidder(5, 2, Fraction(3, 10))
    clue, cup = bidder.clue, bidder.cup

    def after(strong: float) -> float:
        return bayes(strong, 1, float(bidder.bluff))

    one_bar = t("That counts exactly two hits. “At least two” includes three, four and five.")
    mistakes = {
        float(clue.before): t("That is the chance of a strong cup before you know of the raise."),
        float(clue.seen): t("That is the chance of a raise."),
        float(1 - clue.after): t("That is the chance that the raise is a bluff."),
        after(cup.at_least(1)): t("This B needs two hits, not one."),
        after(cup.exactly(2)): one_bar,
        cup.exactly(2) / clue.seen: one_bar,
        cup.exactly(2) / (cup.exactly(2) + clue.wrongly): one_bar,
        cup.exactly(2): one_bar,
        after(cup.at_least(3)): t("“At least two” includes two itself."),
        after(cup.at_most(2)): t("That counts at most two hits. The task asks for at least two."),
        after(Binomial(5, "1/6").at_least(2)): t("Ones are jokers: add them too."),
    }
    hint = t(
        "Divide the chance of the path you want by the total for all paths that fit what you saw."
    )
    return mark_number(t, answer, float(clue.after), hint, mistakes)


def check_two_hits(t: Language, answer: Any) -> Html:
    """Every cup with a hit raises, so only the share of raises depends on the reader's bluffs."""
    cup, raises = Binomial(2, "1/3"), float(Bidder(2, 1, Fraction(1, 2)).clue.seen)
    both, good = cup.exactly(2), cup.at_least(1)
    hits, raised = readers_data("hits", range(3), 1), readers_data("raised", (False, True), 1)
    if hits and raised and len(hits) == len(raised) and any(hits) and any(raised):
        both, good = hits.count(2) / len(hits), 1 - hits.count(0) / len(hits)
        raises = raised.count(True) / len(raised)
    mistakes = {
        both: t("That is the share of all the deals. Count among those with a raise."),
        both / good: t("That keeps the good cups. Keep the raises, bluffs included."),
        1: t("That is the other way round: the chance of a raise, given two hits."),
        good / raises: t("That is for at least one hit. The task asks for two."),
    }
    hint = t("Keep `hits[raised]`, compare it with 2, and take the mean.")
    return mark_number(t, answer, both / raises, hint, mistakes, tolerance=0.003)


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


def check_bold(t: Language, answer: Any) -> Html:
    rates, prior = list(SHARE_BY_RATE), list(SHARE_BY_RATE.values())

    def likelihood(bluffs: int, rounds: int) -> list[float]:
        return [Binomial(rounds, rate).exactly(bluffs) for rate in rates]

    def posterior(fits: list[float]) -> list[float]:
        paths = [share * fit for share, fit in zip(prior, fits, strict=True)]
        return [path / sum(paths) for path in paths]

    fits = likelihood(BLUFFS, ROUNDS)
    _, middle, bold = posterior(fits)
    mistakes = {
        prior[-1]: t("That is the prior: the chance before you saw the rounds."),
        fits[-1]: t("That is the likelihood: the chance of these rounds, given a bold player."),
        prior[-1] * fits[-1]: t(
            "That is one path. Divide it by all the paths that end in the clue."
        ),
        fits[-1] / sum(fits): t("That leaves out the prior: few of the players are bold."),
        middle: t("That is for the middle rate. Places are counted from 0."),
        BLUFFS / ROUNDS: t("That is the share of bluffs that you saw, not the chance of a rate."),
        posterior(likelihood(BLUFFS, BLUFFS))[-1]: t("The rounds without a bluff are data too."),
        posterior(likelihood(ROUNDS - BLUFFS, ROUNDS))[-1]: t(
            "Bluffs and honest bids are swapped."
        ),
    }
    hint = t("Multiply each rate’s prior by its likelihood. Divide the bold path by all three.")
    return mark_number(t, answer, bold, hint, mistakes)


TASKS = {
    "task": check_five_dice,
    "two-hits": check_two_hits,
    "bayes": check_bayes,
    "bold": check_bold,
}
