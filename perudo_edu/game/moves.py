"""What a player can do, and the record of how a round ended. A plain ``Bid`` is a move too."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from perudo_edu.errors import BadValue, whole
from perudo_edu.game.dice import Hands
from perudo_edu.rules import MAX_PLAYERS, Bid, Rules, expect, read_dice

Form = Literal["open", "closed", None]
FORMS: tuple[Form, ...] = ("open", "closed", None)


@dataclass(frozen=True, slots=True)
class Dudo:
    """The move by which the player on turn doubts the standing bid, for ``Game.play``.

    Example:
        >>> import perudo_edu as pe
        >>> from perudo_edu.game import Dudo
        >>> pe.Game.start(players=3).bid(pe.Bid(4, 5)).play(Dudo()).reveal.caller
        1
    """


@dataclass(frozen=True, slots=True)
class Calza:
    """The move by which a player claims that the standing bid is exact, for ``Game.play``.

    Args:
        seat: Who calls, counted from 0.

    Raises:
        ValueError: If ``seat`` is no whole number from 0 to 9.

    Example:
        >>> import perudo_edu as pe
        >>> from perudo_edu.game import Calza
        >>> pe.Game.start(players=3).bid(pe.Bid(4, 5)).play(Calza(2)).reveal.caller
        2
    """

    seat: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "seat", whole(self.seat, "seat", 0, MAX_PLAYERS - 1))


@dataclass(frozen=True, slots=True)
class Reroll:
    """Bluff's move: bid, lay some dice open, and roll the rest again. It is for ``Game.play``.

    Args:
        bid: A ``Bid``.
        show: The faces to lay open: at least one die of the cup, and not all.

    Raises:
        ValueError: If ``bid`` is no ``Bid``, or ``show`` no list of faces.

    Example:
        >>> import perudo_edu as pe
        >>> from perudo_edu.game import Reroll
        >>> game = pe.Game.start(hands=[[2, 2, 5], [1, 6]], rules="bluff")
        >>> game.play(Reroll(pe.Bid(3, 2), show=(2, 2))).shown
        ((2, 2), ())
    """

    bid: Bid
    show: tuple[int, ...]

    def __post_init__(self) -> None:
        expect(self.bid, Bid, "bid")
        object.__setattr__(self, "show", read_dice(self.show))


@dataclass(frozen=True, slots=True)
class Obligar:
    """The move of a player who has dropped to one die, while a game is ``choosing``.

    Args:
        form: ``"open"``: players see all dice but their own. ``"closed"``: only those with one
            die see their own. None declines.

    Raises:
        ValueError: If ``form`` is none of these.

    Example:
        >>> import perudo_edu as pe
        >>> from perudo_edu.game import Obligar
        >>> game = pe.Game.start(hands=[[2, 2], [3, 6], [3, 4]], rules="dudo")
        >>> game.bid(pe.Bid(4, 5)).dudo().play(Obligar("open")).view().hidden
        1
    """

    form: Form

    def __post_init__(self) -> None:
        if self.form not in FORMS:
            raise BadValue("value.not-an-option", name="obligar", value=self.form, options=FORMS)


Move = Bid | Reroll | Dudo | Calza | Obligar


class SeatBid(NamedTuple):
    """A bid, who made it, and the faces that they laid open with it."""

    seat: int
    bid: Bid
    shown: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Reveal:
    """The end of a round, when the cups are up. Everyone may see all of it.

    Attributes:
        call, caller: ``"dudo"`` or ``"calza"``, and the seat that called it.
        bids: The round's bids, each with its ``seat`` and ``bid``.
        hands: Each seat's faces.
        rules, palifico: What held in this round.
        count: How many dice counted toward the last bid.
        changes: For each seat, the dice won (positive) or lost (negative).

    Example:
        >>> import perudo_edu as pe
        >>> game = pe.Game.start(hands=[[2, 2, 5], [1, 6], [3, 4]], seed=1)
        >>> reveal = game.bid(pe.Bid(4, 5)).dudo().reveal
        >>> reveal.count, reveal.caller_right, reveal.changes
        (2, True, (-1, 0, 0))
    """

    call: Literal["dudo", "calza"]
    caller: int
    bids: tuple[SeatBid, ...]
    hands: Hands
    #: The rules that held in this round.
    rules: Rules
    palifico: bool
    #: How many dice counted toward the bid.
    count: int
    #: For each seat, the dice won (positive) or lost (negative).
    changes: tuple[int, ...]

    @property
    def bid(self) -> Bid:
        """The last bid of the round, which the call was about."""
        return self.bids[-1].bid

    @property
    def bidder(self) -> int:
        """The seat that made that last bid."""
        return self.bids[-1].seat

    @property
    def caller_right(self) -> bool:
        """Whether the call was right: the bid was false for a dudo, or exact for a calza."""
        quantity = self.bid.quantity
        return self.count < quantity if self.call == "dudo" else self.count == quantity

    @property
    def dice_after(self) -> tuple[int, ...]:
        """How many dice each seat has for the next round."""
        return tuple(len(h) + change for h, change in zip(self.hands, self.changes, strict=True))

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that lost their last die in this round."""
        return tuple(s for s, left in enumerate(self.dice_after) if self.hands[s] and not left)
