"""A game looked back on. A move is judged by what the player could see, never by its outcome."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import fmean
from typing import Literal

from perudo_edu.course.play import coach
from perudo_edu.fair_value import Option, worth
from perudo_edu.game import Obligar, Reroll, Reveal, View
from perudo_edu.odds import Odds
from perudo_edu.rules import Bid
from perudo_edu.strategy.beliefs import believed_chances
from perudo_edu.strategy.sitting import Turn

#: A move that costs at most this many dice more than the best one is as good as the model can tell.
CLOSE = 0.15
#: A raise less likely than this is taken for a mistake, unless the player says it was a bluff.
LONG_SHOT = 0.15
#: A bid that is at least this likely to be false should be doubted.
PLAINLY_FALSE = 0.9
#: For a second opinion: how much likelier each die that helps a bid makes its bidder to make it.
#: Both err on the side that speaks against the move. ``benchmarks/review.py`` tests them.
TRUST_FOR_A_RAISE, TRUST_FOR_A_DUDO = 1.5, 5.0
#: Estimates that miss by more than this on average are a weakness, given enough of them.
FAR_OFF, ENOUGH_ESTIMATES = 0.15, 3

#: ``read`` is a raise that is likely only if the other players hold what they bid, and
#: ``ignored-bids`` a dudo that is likely only if they do not.
Reason = Literal[
    "likely",
    "close",
    "read",
    "ignored-bids",
    "bluff",
    "long-shot",
    "missed-dudo",
    "hasty-dudo",
    "poor-calza",
]
GAMBLES = ("close", "read", "ignored-bids")
MISTAKES = ("long-shot", "missed-dudo", "hasty-dudo", "poor-calza")
Verdict = Literal[
    "sound", "bad-luck", "gamble", "gamble-lost", "bluff", "bluff-caught", "lucky", "mistake"
]


@dataclass(frozen=True, slots=True)
class Decision:
    number: int
    view: View
    move: coach.Weighable
    #: The odds of the bid that was made or called, as they were then.
    odds: Odds
    chosen: Option
    #: None for an opening bid, and out of turn, where the other choice is to keep quiet.
    best: Option | None
    reason: Reason
    #: Dice won or lost by this move. None for a bid that nobody doubted.
    change: int | None

    @property
    def round(self) -> int:
        """Counted from 0."""
        return len(self.view.reveals)

    @property
    def verdict(self) -> Verdict:
        lost = (self.change or 0) < 0
        if self.reason in MISTAKES:
            return "mistake" if lost else "lucky"
        if self.reason == "bluff":
            return "bluff-caught" if lost else "bluff"
        if self.reason in GAMBLES:
            return "gamble-lost" if lost else "gamble"
        return "bad-luck" if lost else "sound"


@dataclass(frozen=True, slots=True)
class Estimate:
    """The chance that the player gave a bid, beside its odds."""

    number: int
    said: float
    odds: Odds

    @property
    def error(self) -> float:
        return self.said - self.odds.at_least


def _reason(
    view: View, move: coach.Weighable, chosen: Option, best: Option | None, telling: bool
) -> Reason:
    close = (best.change if best else 0) - chosen.change <= CLOSE
    likely = round(chosen.success, 12) >= 0.5
    if chosen.move == "calza":
        return "poor-calza" if not close else "likely" if likely else "close"
    if not close and best and best.move == "dudo" and best.success >= PLAINLY_FALSE:
        return "missed-dudo"
    if likely and chosen.move == "dudo" and telling and _ignores_the_bids(view):
        return "ignored-bids"
    if likely or close:
        return "likely" if likely else "close"
    if chosen.bid is None:
        return "hasty-dudo"
    if chosen.success < LONG_SHOT:
        return "long-shot"
    is_read = telling and not isinstance(move, Reroll) and _follows(view, chosen.bid)
    return "read" if is_read else "bluff"


def _ignores_the_bids(view: View) -> bool:
    return believed_chances(view, TRUST_FOR_A_DUDO)(view.odds().bid) > 0.5


def _follows(view: View, bid: Bid) -> bool:
    """Whether others have bid this face, and make the bid likely if they hold it."""
    named = any(made.seat != view.seat and made.bid.face == bid.face for made in view.bids)
    return named and believed_chances(view, TRUST_FOR_A_RAISE)(bid) >= 0.5


def _weighed(view: View, option: Option) -> Option:
    """On the last die a miss ends the game, which a die won back does not make up for."""
    at_stake = option.move == "calza" and view.dice[view.seat] == 1
    return replace(option, change=option.success - 1) if at_stake else option


def judge(
    turn: Turn, reveal: Reveal, meant_as_bluff: bool = False, telling: bool = True
) -> Decision:
    """``reveal`` ended the round. It gives the outcome, and has no say in the reason."""
    number, view, move = turn
    assert not isinstance(move, Obligar)
    chosen = coach.option_of(view, move)
    best = max((_weighed(view, option) for option in coach.options(view)), key=worth, default=None)
    if best:
        chosen = _weighed(view, chosen)
    reason = _reason(view, move, chosen, best, telling)
    if meant_as_bluff and reason == "long-shot":
        reason = "bluff"
    doubted = reveal.call == "dudo" and len(reveal.bids) == len(view.bids) + 1
    change = reveal.changes[view.seat] if doubted or chosen.bid is None else None
    chances = coach.odds_at_stake(view, move)
    return Decision(number, view, move, chances, chosen, best, reason, change)


def decisions(
    turns: Iterable[Turn],
    reveals: Sequence[Reveal],
    bluffs: Collection[int] = (),
    telling: bool = True,
) -> list[Decision]:
    """The bids and calls of finished rounds. ``bluffs``: the numbers of moves meant as bluffs.

    ``telling``: the others' bids say something about their dice.
    """
    return [
        judge(turn, reveals[len(turn.view.reveals)], turn.number in bluffs, telling)
        for turn in turns
        if len(turn.view.reveals) < len(reveals) and not isinstance(turn.move, Obligar)
    ]


def estimates(turns: Iterable[Turn], percents: Mapping[int, int]) -> list[Estimate]:
    """``percents`` holds what the player said of the standing bid, by the number of their move."""
    return [
        Estimate(number, percents[number] / 100, view.odds())
        for number, view, _ in turns
        if number in percents and view.bid
    ]


def mean_miss(guesses: Sequence[Estimate]) -> float:
    return fmean(abs(guess.error) for guess in guesses)


def _estimating(guesses: Sequence[Estimate]) -> dict[str, int]:
    far = [guess for guess in guesses if abs(guess.error) > FAR_OFF]
    found = {}
    sixths = sum(guess.error > 0 and guess.odds.hidden.p == Fraction(1, 6) for guess in far)
    if sixths >= 2:
        found["one-sixth"] = sixths
    if len(guesses) >= ENOUGH_ESTIMATES and mean_miss(guesses) > FAR_OFF:
        lean = fmean(guess.error for guess in guesses)
        name = "too-high" if lean > FAR_OFF else "too-low" if lean < -FAR_OFF else "far-off"
        found[name] = sum(name == "far-off" or guess.error * lean > 0 for guess in far)
    return found


def weaknesses(made: Sequence[Decision], guesses: Sequence[Estimate]) -> list[tuple[str, int]]:
    """What to work on and how often it showed, the most frequent first."""
    found = Counter[str](decision.reason for decision in made if decision.reason in MISTAKES)
    habits = {
        "bluff-caught": sum(decision.verdict == "bluff-caught" for decision in made),
        "ignored-bids": sum((d.reason, d.verdict) == ("ignored-bids", "gamble-lost") for d in made),
    }
    found.update({name: times for name, times in habits.items() if times >= 2})
    found.update(_estimating(guesses))
    return found.most_common()
