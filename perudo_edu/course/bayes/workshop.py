"""The checks of lesson 8’s Python workshop."""

from collections import Counter
from collections.abc import Mapping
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


def _deals() -> Mapping[tuple[int, bool], float]:
    """How often B has so many hits and raises or not: in the reader's deals, or else exactly."""
    hits, raised = readers_data("hits", range(3), 1), readers_data("raised", (False, True), 1)
    if hits and raised and len(hits) == len(raised) and any(hits) and any(raised):
        return Counter(zip(hits, raised, strict=True))
    none, one, two = Binomial(2, "1/3").table()
    return {(0, False): none / 2, (0, True): none / 2, (1, True): one, (2, True): two}


def check_two_hits(t: Language, answer: Any) -> Html:
    deals = _deals()

    def weight(least_hits: int, only_raises: bool) -> float:
        return sum(
            often
            for (hits, raised), often in deals.items()
            if hits >= least_hits and (raised or not only_raises)
        )

    both, raises = weight(2, only_raises=False), weight(0, only_raises=True)
    mistakes = {
        both / weight(0, only_raises=False): t(
            "That is the share of all the deals. Count among those with a raise."
        ),
        both / weight(1, only_raises=False): t(
            "That keeps the good cups. Keep the raises, bluffs included."
        ),
        1: t("That is the other way round: the chance of a raise, given two hits."),
        weight(1, only_raises=True) / raises: t(
            "That is for at least one hit. The task asks for two."
        ),
    }
    hint = t("Keep `hits[raised]`, compare it with 2, and take the mean.")
    right = weight(2, only_raises=True) / raises
    return mark_number(t, answer, right, hint, mistakes, tolerance=0.003)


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
