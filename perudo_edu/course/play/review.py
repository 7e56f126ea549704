"""A game looked back on. A move is judged by what the player could see, never by its outcome."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from statistics import fmean
from typing import Literal, NamedTuple

from perudo_edu.course.play import coach
from perudo_edu.game import Calza, Dudo, Move, Obligar, Reveal, View
from perudo_edu.odds import Odds
from perudo_edu.strategy.advice import Choice
from perudo_edu.strategy.sitting import Turn
from perudo_edu.text.advice import read_chance

#: A move that gives up at most this many dice against the best one is as good as we can tell.
CLOSE = 0.15
#: A game has up to so many key moments. Good moves make up the smaller number.
FEWEST_MOMENTS, MOST_MOMENTS = 2, 3
#: Estimates that miss by more than this on average are a weakness, given enough of them.
FAR_OFF, ENOUGH_ESTIMATES = 0.15, 3

Verdict = Literal["sound", "bad-luck", "missed", "lucky", "mistake"]


def cost(best: Choice | None, worth: float) -> float:
    """The dice that a move of this ``worth`` gives up. To keep quiet, or None, is worth 0."""
    return max((best.worth if best else 0) - worth, 0)


@dataclass(frozen=True, slots=True)
class Weighed:
    """A move beside the coach's."""

    view: View
    chosen: Choice
    #: None where the coach would keep quiet.
    best: Choice | None
    #: What the coach's move is worth above the best of another kind. None if no other is legal.
    lead: float | None

    @property
    def cost(self) -> float:
        return cost(self.best, self.chosen.worth)

    @property
    def good(self) -> bool:
        return self.cost <= CLOSE


@lru_cache(maxsize=8192)  # a whole game is judged at each redraw of its review
def weigh(view: View, move: Move) -> Weighed:
    # The kinds are to bid (with or without a reroll), to doubt, to call calza and to keep quiet.
    worths: dict[object, float] = {} if view.on_turn else {"quiet": 0}
    for choice in coach.choices(view):
        kind = choice.move if isinstance(choice.move, Dudo | Calza) else "bid"
        worths.setdefault(kind, choice.worth)
    first, *others = sorted(worths.values(), reverse=True)
    lead = first - others[0] if others else None
    return Weighed(view, coach.choice_of(view, move), coach.advised(view), lead)


class Decision(NamedTuple):
    number: int
    weighed: Weighed
    #: Dice won or lost by this move. None for a bid that nobody doubted.
    change: int | None

    @property
    def round(self) -> int:
        """Counted from 0."""
        return len(self.weighed.view.reveals)

    @property
    def verdict(self) -> Verdict:
        lost = (self.change or 0) < 0
        if self.weighed.good:
            return "bad-luck" if lost else "sound"
        if lost:
            return "mistake"
        # Who risked next to nothing has had no escape.
        return "lucky" if self.weighed.chosen.worth < -CLOSE else "missed"


def _decision(turn: Turn, reveal: Reveal) -> Decision:
    number, view, move = turn
    doubted = reveal.call == "dudo" and len(reveal.bids) == len(view.bids) + 1
    settled = doubted or isinstance(move, Dudo | Calza)
    return Decision(number, weigh(view, move), reveal.changes[view.seat] if settled else None)


def decisions(turns: Iterable[Turn], reveals: Sequence[Reveal]) -> list[Decision]:
    """The bids and calls of finished rounds."""
    return [
        _decision(turn, reveals[len(turn.view.reveals)])
        for turn in turns
        if len(turn.view.reveals) < len(reveals) and not isinstance(turn.move, Obligar)
    ]


def key_moments(made: Sequence[Decision]) -> list[Decision]:
    """The moves that gave up most, in the order of the game.

    Where too few were poor, good ones follow: first those that lost dice all the same, then those
    with the closest choice between bidding and calling.
    """
    poor = [decision for decision in made if not decision.weighed.good]
    poor.sort(key=lambda decision: -decision.weighed.cost)
    good = [decision for decision in made if decision.weighed.good]
    good.sort(key=_most_telling_first)
    found = poor[:MOST_MOMENTS] + good[: max(FEWEST_MOMENTS - len(poor), 0)]
    return sorted(found, key=lambda decision: decision.number)


def _most_telling_first(decision: Decision) -> tuple[bool, bool, float]:
    lead = decision.weighed.lead
    return decision.verdict != "bad-luck", lead is None, lead or 0


class Estimate(NamedTuple):
    """The chance that the player gave a bid, beside its odds and its chance with the bids read."""

    number: int
    said: float
    odds: Odds
    read: float

    @property
    def error(self) -> float:
        """How far it lies outside the two chances: to read the bids is no error."""
        low, high = sorted((self.odds.at_least, self.read))
        return self.said - min(max(self.said, low), high)


def estimates(turns: Iterable[Turn], percents: Mapping[int, int]) -> list[Estimate]:
    """``percents`` holds what the player said of the standing bid, by the number of their move."""
    return [
        Estimate(number, percents[number] / 100, view.odds(), read_chance(view))
        for number, view, _ in turns
        if number in percents and view.bid
    ]


def _estimating(guesses: Sequence[Estimate]) -> dict[str, int]:
    far = [guess for guess in guesses if abs(guess.error) > FAR_OFF]
    found = {}
    sixths = sum(guess.error > 0 and guess.odds.hidden.p == Fraction(1, 6) for guess in far)
    if sixths >= 2:
        found["one-sixth"] = sixths
    if len(guesses) >= ENOUGH_ESTIMATES and fmean(abs(guess.error) for guess in guesses) > FAR_OFF:
        lean = fmean(guess.error for guess in guesses)
        name = "too-high" if lean > FAR_OFF else "too-low" if lean < -FAR_OFF else "far-off"
        found[name] = sum(name == "far-off" or guess.error * lean > 0 for guess in far)
    return found


def may_be_a_bluff(weighed: Weighed) -> bool:
    """A poor bid that was probably false."""
    is_bid = not isinstance(weighed.chosen.move, Dudo | Calza)
    return is_bid and not weighed.good and weighed.chosen.chance < 0.5


def fault(weighed: Weighed) -> str:
    """What kind of poor move it is. That picks its words and its lesson, and not its verdict."""
    chosen, best = weighed.chosen, weighed.best
    if isinstance(chosen.move, Calza):
        return "poor-calza"
    if isinstance(chosen.move, Dudo):
        if chosen.chance >= 0.5:
            return "better-move"
        return "hasty-dudo" if chosen.fair_chance < 0.5 else "ignored-bids"
    if best and isinstance(best.move, Dudo):
        return "missed-dudo"
    return "long-shot" if chosen.chance < 0.5 else "better-move"


def weaknesses(
    made: Sequence[Decision], guesses: Sequence[Estimate], bluffs: Collection[int] = ()
) -> list[tuple[str, int]]:
    """What to work on and how often it showed, the most frequent first.

    ``bluffs``: the numbers of the moves that the player meant as bluffs.
    """
    found = Counter(
        "bluff" if number in bluffs else fault(weighed)
        for number, weighed, _ in made
        if not weighed.good
    )
    found.update(_estimating(guesses))
    return found.most_common()
