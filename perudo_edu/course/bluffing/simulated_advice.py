"""Table advice that only play can test. Each test is a bot that follows it and a twin that does
not. Both are the odds bot in everything else, and both meet the same opponent.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from perudo_edu.fair_value import worth
from perudo_edu.game import Calza, Dudo, Game, Move, View
from perudo_edu.rules import FACES, PERUDO, Bid, Rules
from perudo_edu.strategy.arena import MAX_GAMES, play_out
from perudo_edu.strategy.bots import Bot, binomial_bot
from perudo_edu.strategy.move_values import expected, weigh
from perudo_edu.text import N_

ORDINARY = FACES[1:]
#: How often the twin in the test with few dice bluffs when it could.
TWIN_BLUFFS = 1 / 3
FEW_DICE = 2
#: A hand is strong in a face with at least this many dice that count.
STRONG = 2


def _chance(view: View, bid: Bid) -> float:
    return weigh(view, "raise", bid).success


def _safest(view: View, bids: Iterable[Bid]) -> Bid | None:
    return max(bids, key=lambda bid: worth(weigh(view, "raise", bid)), default=None)


def doubts_late(view: View, rng: Random) -> Move:
    move = binomial_bot(view, rng)
    if move == Dudo() and view.bid and view.bid.quantity < expected(view, view.bid.face) + 2:
        return _safest(view, view.lowest_raises) or move
    return move


def _opening(view: View, face: int) -> Bid:
    return Bid(max(int(expected(view, face)), 1), face)


def opens_strongest(view: View, rng: Random) -> Move:
    if view.bid:
        return binomial_bot(view, rng)
    return _opening(view, max(ORDINARY, key=lambda face: (expected(view, face), rng.random())))


def opens_anywhere(view: View, rng: Random) -> Move:
    return binomial_bot(view, rng) if view.bid else _opening(view, rng.choice(ORDINARY))


def squeezes(view: View, rng: Random) -> Move:
    move = binomial_bot(view, rng)
    ones = (bid for bid in view.lowest_raises if bid.face == 1 and _chance(view, bid) >= 0.5)
    return next(ones, move) if isinstance(move, Bid) else move


def jumps(view: View, rng: Random) -> Move:
    move = binomial_bot(view, rng)
    if not view.bid or not isinstance(move, Bid):
        return move
    higher = (bid for bid in reversed(view.legal_bids) if bid.face == move.face)
    return next((bid for bid in higher if _chance(view, bid) >= 0.5), move)


def _bids_on(view: View, rng: Random, held: bool) -> Move:
    move = binomial_bot(view, rng)
    if not isinstance(move, Bid):
        return move
    bids = [b for b in view.lowest_raises if bool(view.rules.count(view.hand, b.face)) == held]
    return _safest(view, bids) or move


def bids_own(view: View, rng: Random) -> Move:
    return _bids_on(view, rng, held=True)


def bluffs_sometimes(view: View, rng: Random) -> Move:
    return _bids_on(view, rng, held=rng.random() >= TWIN_BLUFFS)


def never_calza(view: View, rng: Random) -> Move:
    move = binomial_bot(view, rng)
    if not (isinstance(move, Calza) and view.bid):
        return move
    options = [weigh(view, "raise", bid) for bid in view.lowest_raises]
    return max([*options, weigh(view, "dudo", view.bid)], key=worth).bid or Dudo()


def calza_when_behind(view: View, rng: Random) -> Move:
    if view.bid and view.may_calza and view.dice[view.seat] < view.rules.dice_per_player:
        odds = view.odds()
        if view.bid.quantity - odds.held in odds.hidden.modes:
            return Calza(view.seat)
    return never_calza(view, rng)


@dataclass(frozen=True, slots=True)
class Twins:
    """Success is winning a game. Seats take turns to open."""

    follower: Bot
    twin: Bot
    players: int = 2
    rules: Rules = PERUDO

    def __call__(self, follows: bool, opponent: Bot, seed: int) -> bool:
        seat, bots = seed % self.players, [opponent] * self.players
        bots[seat] = self.follower if follows else self.twin
        game = Game.start(players=self.players, rules=self.rules, seed=seed)
        return play_out(game, bots, Random(seed)).winner == seat


def raiser_is_strong(raised_face: bool, opponent: Bot, seed: int) -> bool:
    """Whether ``opponent``, raising an opening with full cups, is strong in the face that it raises
    on; or else in a face picked at random. Deals in which it doubts or bids ones are passed over.
    """
    rng = Random(seed)
    while True:
        game = Game.start(players=2, seed=rng.getrandbits(64))
        view = game.bid(Bid(2, rng.choice(ORDINARY))).view()
        if isinstance(move := opponent(view, rng), Bid) and move.face in ORDINARY:
            face = move.face if raised_face else rng.choice(ORDINARY)
            return view.rules.count(view.hand, face) >= STRONG


@dataclass(frozen=True, slots=True)
class Experiment:
    succeeds: Callable[[bool, Bot, int], bool]
    advice: str
    method: str
    first_label: str = N_("With the advice")
    second_label: str = N_("Without it")
    measure: str = N_("Games won")


TESTS = {
    "strongest": Experiment(
        Twins(opens_strongest, opens_anywhere),
        N_("Open on your strongest face."),
        N_(
            "One twin opens on the face that it has most of, the other on a random face. "
            "Both bid the count that they expect, rounded down."
        ),
    ),
    "small-raise": Experiment(
        Twins(binomial_bot, jumps),
        N_("A small safe raise passes the problem on."),
        N_(
            "One twin makes the safest raise. The other jumps to the highest bid on that face "
            "that is at least 50% true."
        ),
    ),
    "squeeze": Experiment(
        Twins(squeezes, binomial_bot),
        N_("Switch to ones to squeeze the next player."),
        N_(
            "One twin raises on ones whenever that bid is at least 50% true. "
            "The other does so only when it is the safest raise."
        ),
    ),
    "own-dice": Experiment(
        Twins(bids_own, bluffs_sometimes, rules=Rules(dice_per_player=FEW_DICE)),
        N_("With few dice left, bid on your own."),
        N_(
            "Games start with two dice each. One twin bids faces that it holds. "
            "The other picks a face that it does not hold, one time in three."
        ),
    ),
    "doubt-late": Experiment(
        Twins(doubts_late, binomial_bot),
        N_("Doubt only at two or more above the mean."),
        N_(
            "One twin raises unless the bid is two or more above the mean. "
            "The other doubts whenever that is safer than raising."
        ),
    ),
    "calza": Experiment(
        Twins(calza_when_behind, never_calza, players=3),
        N_("Calza pays once you have lost dice."),
        N_(
            "Games have three players. Once it has lost a die, one twin calls calza on its turn "
            "if the bid is the likeliest count. The other never calls calza."
        ),
    ),
    "raiser-holds": Experiment(
        raiser_is_strong,
        N_("Whoever raises on a face tends to hold it."),
        N_(
            "The opponent raises an opening bid, and we lift its cup. Do at least two of its five "
            "dice count as the face that it named? We compare with a random face."
        ),
        N_("The face that it named"),
        N_("A random face"),
        N_("Cups with two or more"),
    ),
}
OPPONENTS = ("thirds", "binomial", "reader")


def trial(test: str, opponent: Bot, number: int, seed: int = 0) -> tuple[bool, bool]:
    """Try ``number`` with the advice and without it, on separate dice."""
    first, succeeds = 2 * seed * MAX_GAMES + number, TESTS[test].succeeds
    return succeeds(True, opponent, first), succeeds(False, opponent, first + MAX_GAMES)
