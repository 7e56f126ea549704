"""The judgement of a move, for the dashboard, the coach and the review alike.

It rests on two ideas. Players tend to hold what they bid, which changes the chance of each hidden
die (see ``beliefs``). And a raise costs nothing unless the next player doubts it, which they do
when it looks unlikely from their seat.
"""

from dataclasses import dataclass

from perudo_edu.game import Calza, Dudo, Move, Obligar, Reroll, View
from perudo_edu.rules import Bid, expect
from perudo_edu.strategy.beliefs import Beliefs, count_chances

#: Each die that helps a bid makes it this many times as likely to be made.
STANDING_FACTOR = 2.5
EARLIER_FACTOR = 1.6
#: The next player is taken to doubt a bid that looks less likely than this from their seat.
DOUBTS_BELOW = 0.27


@dataclass(frozen=True, slots=True)
class Choice:
    """A move with its chances and its worth, as ``pe.advise`` gives them.

    Attributes:
        move: What to give to ``Game.play``.
        chance: The chance of being right if the cups come up, with the bids read.
        fair_chance: The same with hidden dice taken as fair: the binomial chance.
        worth: The dice that the move wins on average. One's own lost die counts −1, and a rival's
            1/(players − 1).
        doubted: For a bid, the chance that the next player doubts it. Otherwise None.

    Example:
        >>> import perudo_edu as pe
        >>> game = pe.Game.start(hands=[[3], [1, 5, 5]]).bid(pe.Bid(3, 2))
        >>> best = pe.advise(game.view())[0]
        >>> best.move, best.chance, best.worth
        (Dudo(), 1.0, 1.0)
    """

    move: Move
    chance: float
    fair_chance: float
    worth: float
    doubted: float | None = None


def read_bids(view: View, history: bool = True) -> Beliefs:
    """What the advice believes of the hidden dice."""
    return Beliefs(view, STANDING_FACTOR, EARLIER_FACTOR if history else 1)


def advise(view: View, history: bool = True) -> list[Choice]:
    """What the player on turn can do, best first.

    Args:
        view: The player's ``View``, from ``game.view()``.
        history: Whether to read all bids of the round. If False, only the standing bid is read,
            as on the dashboard.

    Returns:
        A ``Choice`` for each legal move, with its ``move``, ``chance`` and ``worth``. The list is
        empty if it is not this player's turn.

    Raises:
        ValueError: If ``view`` is no ``View``.

    Example:
        >>> import perudo_edu as pe
        >>> game = pe.Game.start(hands=[[2, 2, 5], [1, 6], [3, 4]], seed=1).bid(pe.Bid(2, 5))
        >>> choices = pe.advise(game.view())
        >>> game = game.play(choices[0].move)
    """
    expect(view, View, "view")
    if not view.on_turn:
        return []
    judge = Judge(view, history)
    choices = [judge.choice(move) for move in (*view.legal_moves, *_rerolls(view))]
    return sorted(choices, key=_rank, reverse=True)


def _rank(choice: Choice) -> tuple[bool, float, float]:
    """A sure dudo comes first. Rounding keeps exact ties, which go to the likelier move."""
    sure = isinstance(choice.move, Dudo) and choice.fair_chance == 1
    return sure, round(choice.worth, 9), round(choice.chance, 9)


def _rerolls(view: View) -> list[Reroll]:
    """In Bluff: each bid again, with the dice that help it laid open and the rest rerolled."""
    if not view.may_reroll:
        return []
    rerolls = []
    for bid in view.legal_bids:
        counting = view.rules.counting_faces(bid.face, view.palifico)
        helping = tuple(sorted(die for die in view.in_cup if die in counting))
        if 0 < len(helping) < len(view.in_cup):
            rerolls.append(Reroll(bid, helping))
    return rerolls


class Judge:
    def __init__(self, view: View, history: bool = True) -> None:
        self.view, self.beliefs = view, read_bids(view, history)

    def choice(self, move: Move) -> Choice:
        view = self.view
        if isinstance(move, Obligar):
            return Choice(move, 1.0, 1.0, 0.0)
        bid = move if isinstance(move, Bid) else move.bid if isinstance(move, Reroll) else view.bid
        assert bid
        odds = view.odds(bid)
        counts = list(enumerate(count_chances(self.beliefs.cups(bid.face)), start=odds.held))
        true = sum(c for k, c in counts if k >= bid.quantity)
        share = 1 / (view.players - 1)
        if isinstance(move, Dudo):
            return Choice(move, 1 - true, odds.false, (1 - true) * share - true)
        if isinstance(move, Calza):
            hit = sum(c for k, c in counts if k == bid.quantity)
            return Choice(move, hit, odds.exactly, 2 * hit - 1)
        doubted = float(odds.at_least < 0.5)
        return Choice(move, true, odds.at_least, doubted * (true * share - 1 + true), doubted)
