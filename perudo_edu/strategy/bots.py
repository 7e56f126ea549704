"""Four computer players. A bot is a function of a player's view and a random generator."""

from collections.abc import Callable
from random import Random

from perudo_edu.fair_value import worth
from perudo_edu.game import Calza, Dudo, Move, Obligar, View
from perudo_edu.rules import Bid
from perudo_edu.strategy.beliefs import believed_chances
from perudo_edu.strategy.move_values import expected, weigh, with_reroll

Bot = Callable[[View, Random], Move]

#: To the reader bot, each die that helps a bid makes the bidder this much likelier to make it.
TRUST = 1.5
#: How often it looks for a bluff, and how likely to be true the bluff must be.
BLUFF_RATE = 0.25
BLUFF_SAFETY = 0.85


def cannot_be_true(view: View) -> bool:
    """Whether the standing bid fails even if every hidden die counts. Every bot doubts it then."""
    if view.bid is None:
        return False
    held = view.rules.count(view.visible, view.bid.face, view.palifico)
    return held + view.hidden < view.bid.quantity


def random_bot(view: View, rng: Random) -> Move:
    """Any legal move, each as likely as the next, unless the bid cannot be true."""
    return Dudo() if cannot_be_true(view) else rng.choice(view.legal_moves)


def thirds_bot(view: View, rng: Random) -> Move:
    """Doubts a bid above the expected count, rounded. Otherwise raises where there is most room."""
    if view.choosing:
        return Obligar("closed")

    def room(bid: Bid) -> float:
        return expected(view, bid.face) - bid.quantity

    best = max(view.lowest_raises, key=room, default=None)
    if best is None or (view.bid and room(view.bid) <= -0.5):
        return Dudo()
    return with_reroll(view, best)


def binomial_bot(view: View, rng: Random) -> Move:
    """Makes the move that costs the fewest dice on average, taking hidden dice as fair."""
    if view.choosing:
        return Obligar("closed")
    if cannot_be_true(view):
        return Dudo()
    options = [weigh(view, "raise", bid) for bid in view.lowest_raises]
    if view.bid:
        options.append(weigh(view, "dudo", view.bid))
    if view.bid and view.may_calza:
        options.append(weigh(view, "calza", view.bid))
    best = max(options, key=worth)
    if best.bid:
        return with_reroll(view, best.bid)
    return Dudo() if best.move == "dudo" else Calza(view.seat)


def reader_bot(view: View, rng: Random) -> Move:
    """Believes that players tend to hold what they bid, and bluffs while that is cheap."""
    if view.choosing:
        return Obligar("closed")
    if cannot_be_true(view):
        return Dudo()
    true = believed_chances(view, TRUST)
    raises = view.lowest_raises
    best = max(raises, key=true, default=None)
    if best is None or (view.bid and 1 - true(view.bid) > true(best)):
        return Dudo()
    if rng.random() < BLUFF_RATE:  # the face that it has least of, among those that are safe
        safe = (bid for bid in raises if true(bid) >= BLUFF_SAFETY)
        best = min(safe, key=lambda bid: expected(view, bid.face), default=best)
    return with_reroll(view, best)


BOTS: dict[str, Bot] = {
    "random": random_bot,
    "thirds": thirds_bot,
    "binomial": binomial_bot,
    "reader": reader_bot,
}


def calls_calza(bot: Bot, view: View) -> bool:
    """Whether ``bot`` calls calza out of turn. Those that know the odds do when it gains dice."""
    if bot not in (binomial_bot, reader_bot) or view.on_turn or not view.may_calza:
        return False
    return view.bid is not None and weigh(view, "calza", view.bid).change > 0
