"""The judgement of a move, for the dashboard, the coach and the review alike.

It rests on two ideas. Players tend to hold what they bid, which changes the chance of each hidden
die (see ``beliefs``). And a raise costs nothing unless the next player doubts it, which they do
when it looks unlikely from their seat.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from perudo_edu.game import Calza, Dudo, Move, Obligar, Reroll, View
from perudo_edu.game.rounds import dudo_changes, first_with_dice
from perudo_edu.rules import MAX_DICE_PER_PLAYER, Bid, expect
from perudo_edu.strategy.beliefs import Beliefs, Clue, Count, Cup, sees

#: Each die of a face makes its holder this many times as likely to name that face.
STANDING_FACTOR = 3
EARLIER_FACTOR = 2
#: The largest factor for a die that helps a bid, however bold the bid.
MOST_HELP = 3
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


class Answer(NamedTuple):
    """What comes of a bid if ``held`` dice count in the next player's cup."""

    held: int
    #: The chance that so many do.
    chance: float
    #: How likely the bid then looks from their seat, with the dice hidden from them taken as fair.
    looks: float
    doubts: bool
    #: The chance that the bid is then true, with the bids read.
    true: float
    worth: float


def helping_factor(view: View, bid: Bid) -> float:
    """How many times as likely one die makes ``bid`` to be true, if it counts, before any other
    die is seen. So a safe bid says little about the bidder's dice, and a bold one much.
    """
    p = float(view.rules.chance(bid.face, view.palifico))
    others = Count(0, [Cup(view.seat, view.total_dice - 1, p)])
    helped, unhelped = others.at_least(bid.quantity - 1), others.at_least(bid.quantity)
    return min(helped / unhelped, MOST_HELP) if unhelped else MOST_HELP


def read_bids(view: View, history: bool = True) -> Beliefs:
    """What the advice believes of the hidden dice."""
    bids = view.bids if history else view.bids[-1:]
    clues = []
    for number, made in enumerate(bids, start=1):
        # Jokers are a way out that anyone takes. In palifico only the opener chooses the face.
        if view.palifico:
            chose_face = number == 1 and view.dice[made.seat] == 1
        else:
            chose_face = made.bid.face != view.rules.joker
        factor = STANDING_FACTOR if number == len(bids) else EARLIER_FACTOR
        clues.append(Clue(made, factor if chose_face else 1, helping_factor(view, made.bid)))
    return Beliefs(view, clues)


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
        >>> choices[0].move, round(choices[0].chance, 2)
        (Bid(quantity=2, face=6), 1.0)
        >>> game = game.play(choices[0].move)
    """
    expect(view, View, "view")
    if not view.on_turn:
        return []
    judge = Judge(view, history)
    choices = [judge.choice(move) for move in (*view.legal_moves, *_rerolls(view))]
    return sorted(choices, key=_rank, reverse=True)


def _rank(choice: Choice) -> tuple[bool, float, float]:
    """Rounding keeps exact ties, which go to the likelier move and then to the lower bid.

    Two moves come first whatever they are worth: a dudo on a bid that cannot be true, and a closed
    obligar round, in which the chooser sees their die and players with more dice see none.
    """
    sure_dudo = isinstance(choice.move, Dudo) and choice.fair_chance == 1
    closed = isinstance(choice.move, Obligar) and choice.move.form == "closed"
    return sure_dudo or closed, round(choice.worth, 9), round(choice.chance, 9)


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
    """Judges any legal move of the player who sees ``view``, also a calza out of turn."""

    def __init__(self, view: View, history: bool = True) -> None:
        self.view = view
        self._beliefs = read_bids(view, history)
        self._next = first_with_dice(view.dice, view.seat + 1)
        self._faces: dict[tuple[int, tuple[int, ...]], _Face] = {}

    def choice(self, move: Move) -> Choice:
        """The chances and the worth of ``move``."""
        match move:
            case Bid() | Reroll():
                return self._raise(move)
            case Dudo():
                return self._dudo(move)
            case Calza():
                return self._calza(move)
            case Obligar():  # no cup comes up, so it cannot be wrong
                return Choice(move, 1.0, 1.0, 0.0)

    @cached_property
    def _if_doubted(self) -> "_Stakes":
        return _Stakes(self.view, bidder=self.view.seat, doubter=self._next)

    def answers(self, move: Bid | Reroll) -> list[Answer]:
        """How the next player takes a bid, for each number of dice that may count in their cup."""
        bid, face = self._bid_and_face(move)
        answers = []
        for held, chance in enumerate(face.next_player.chances):
            needed = bid.quantity - held
            looks, true = face.to_next_player.at_least(needed), face.others.at_least(needed)
            doubts = looks < DOUBTS_BELOW
            worth = self._if_doubted.mean(face.others, needed) if doubts else 0.0
            answers.append(Answer(held, chance, looks, doubts, true, worth))
        return answers

    def _raise(self, move: Bid | Reroll) -> Choice:
        (bid, face), answers = self._bid_and_face(move), self.answers(move)
        worth = sum(answer.chance * answer.worth for answer in answers)
        passed = sum(answer.chance for answer in answers if not answer.doubts)
        doubted = 1 - passed if answers[0].doubts else 0.0
        true, fair = face.read.at_least(bid.quantity), face.fair.at_least(bid.quantity)
        return Choice(move, true, fair, worth, doubted)

    def _dudo(self, move: Dudo) -> Choice:
        bidder, bid, _ = self.view.bids[-1]
        face = self._face(bid.face)
        worth = _Stakes(self.view, bidder, doubter=self.view.seat).mean(face.read, bid.quantity)
        true, fair = face.read.at_least(bid.quantity), face.fair.at_least(bid.quantity)
        return Choice(move, 1 - true, 1 - fair, worth)

    def _calza(self, move: Calza) -> Choice:
        rules, own, bid = self.view.rules, self.view.dice[self.view.seat], self.view.bids[-1].bid
        face = self._face(bid.face)
        exact = face.read.exactly(bid.quantity)
        worth = exact * rules.calza_change(True, own) + (1 - exact) * rules.calza_change(False, own)
        return Choice(move, exact, face.fair.exactly(bid.quantity), worth)

    def _bid_and_face(self, move: Bid | Reroll) -> tuple[Bid, "_Face"]:
        if isinstance(move, Reroll):
            return move.bid, self._face(move.bid.face, move.show)
        return move, self._face(move.face)

    def _face(self, face: int, show: tuple[int, ...] = ()) -> "_Face":
        if (face, show) not in self._faces:
            self._faces[face, show] = _Face(self._beliefs, self._next, face, show)
        return self._faces[face, show]


class _Stakes:
    """What a dudo between two seats is worth to the player, by how far the count is off the bid."""

    def __init__(self, view: View, bidder: int, doubter: int) -> None:
        def worth(surplus: int) -> float:
            changes = dudo_changes(view.rules, view.dice, bidder, doubter, 0, surplus)
            own = changes.pop(view.seat)
            return own - sum(changes) / (view.players - 1)

        reach = MAX_DICE_PER_PLAYER if view.rules.lose_difference else 1
        self._least = worth(-reach)
        steps = {
            surplus: worth(surplus) - worth(surplus - 1) for surplus in range(1 - reach, reach + 1)
        }
        self._steps = {surplus: step for surplus, step in steps.items() if step}

    def mean(self, count: Count, quantity: int) -> float:
        """The worth on average: the least, and each step up with the chance of reaching it."""
        steps = self._steps.items()
        return self._least + sum(step * count.at_least(quantity + over) for over, step in steps)


class _Face:
    """The count of one face, after the player has laid ``show`` open and rolled the rest again."""

    def __init__(self, beliefs: Beliefs, next_seat: int, face: int, show: tuple[int, ...]) -> None:
        view, cups = beliefs.view, beliefs.cups(face)
        p = float(view.rules.chance(face, view.palifico))
        seen, shown = list(view.seen), list(view.shown)
        if show:
            seen[view.seat] = shown[view.seat] = shown[view.seat] + show
            cups.append(Cup(view.seat, len(view.in_cup) - len(show), p))
        held = view.rules.count(sum(seen, ()), face, view.palifico)
        self.read = Count(held, cups)
        self.fair = Count(held, [cup._replace(p=p) for cup in cups])

        seats = range(len(view.dice))
        open_to_them = {seat for seat in seats if sees(view, next_seat, seat)}
        #: Among the dice that only the next player sees, and among all the other dice.
        self.next_player = Count(0, [cup for cup in cups if cup.seat in open_to_them])
        self.others = Count(held, [cup for cup in cups if cup.seat not in open_to_them])
        # To the next player, those other dice are fair unless both of us see them.
        both_see = [
            die for seat in seats for die in (seen if seat in open_to_them else shown)[seat]
        ]
        unseen = [Cup(s, view.dice[s] - len(shown[s]), p) for s in seats if s not in open_to_them]
        self.to_next_player = Count(view.rules.count(both_see, face, view.palifico), unseen)
