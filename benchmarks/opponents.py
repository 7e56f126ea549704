"""Kinds of player to measure the advice against. None of them is part of the product."""

from collections.abc import Callable
from functools import cache
from random import Random

from perudo_edu import Bid, Binomial
from perudo_edu.game import Dudo, Move, Obligar, View
from perudo_edu.strategy.bots import BOTS, Bot

Raising = Callable[[View, Random], Bid]


@cache
def _at_least(hidden: int, sixths: int, needed: int) -> float:
    return Binomial(hidden, f"{sixths}/6").at_least(needed)


def held(view: View, bid: Bid) -> int:
    return view.rules.count(view.visible, bid.face, view.palifico)


def chance(view: View, bid: Bid) -> float:
    sixths = len(view.rules.counting_faces(bid.face, view.palifico))
    return _at_least(view.hidden, sixths, bid.quantity - held(view, bid))


def strongest_face(view: View, rng: Random) -> Bid:
    return max(view.lowest_raises, key=lambda bid: (held(view, bid), chance(view, bid)))


def safest(view: View, rng: Random) -> Bid:
    return max(view.lowest_raises, key=lambda bid: chance(view, bid))


def jump(view: View, rng: Random) -> Bid:
    """The most of the safest face that is at least even."""
    least = safest(view, rng)
    even = (b for b in view.legal_bids if b.face == least.face and chance(view, b) >= 0.5)
    return max(even, key=lambda bid: bid.quantity, default=least)


def same_face(view: View, rng: Random) -> Bid:
    """One more of the standing face, unless that is a long shot."""
    same = (bid for bid in view.lowest_raises if view.bid and bid.face == view.bid.face)
    return next((bid for bid in same if chance(view, bid) >= 0.3), safest(view, rng))


def by_feel(view: View, rng: Random) -> Bid:
    """The safest raise, by chances that are misjudged by some 15 points."""
    return max(view.lowest_raises, key=lambda bid: chance(view, bid) + rng.gauss(0, 0.15))


def bluffing(share: float, honest: Raising) -> Raising:
    def raising(view: View, rng: Random) -> Bid:
        return rng.choice(view.lowest_raises) if rng.random() < share else honest(view, rng)

    return raising


def player(raising: Raising, below: float, unless: float = 1, wavering: float = 0) -> Bot:
    """Doubts a bid whose chance is ``below``, ``unless`` some raise is likelier than that."""

    def bot(view: View, rng: Random) -> Move:
        if view.choosing:
            return Obligar(None)
        raises = view.lowest_raises
        unlikely = view.bid and chance(view, view.bid) < rng.gauss(below, wavering)
        if not raises or (unlikely and all(chance(view, bid) <= unless for bid in raises)):
            return Dudo()
        return raising(view, rng)

    return bot


#: The advice's constants were chosen in games against these.
TUNED_ON: dict[str, Bot] = {
    "plain": player(strongest_face, below=0.25, unless=0.5),
    "bluffing": player(bluffing(0.25, strongest_face), below=0.25, unless=0.5),
    "reader": BOTS["reader"],
}
UNSEEN: dict[str, Bot] = {
    "thirds": BOTS["thirds"],
    "binomial": BOTS["binomial"],
    "patient": player(safest, below=0.12),
    "bold": player(jump, below=0.35),
    "follower": player(same_face, below=0.3),
    "by-feel": player(by_feel, below=0.3, wavering=0.12),
    "liar": player(bluffing(0.5, safest), below=0.3),
}
OPPONENTS = UNSEEN | TUNED_ON
