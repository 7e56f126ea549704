"""What one player knows. Bots and pages get a view, never the game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from perudo_edu.errors import IllegalMove
from perudo_edu.game.dice import Hands
from perudo_edu.game.moves import FORMS, Calza, Dudo, Form, Move, Obligar, Reveal, SeatBid
from perudo_edu.odds import Odds, odds
from perudo_edu.rules import Bid, Rules

# Matches ask for these very often.
_legal_bids = lru_cache(maxsize=4096)(Rules.legal_bids)
_lowest_raises = lru_cache(maxsize=4096)(Rules.lowest_raises)


@dataclass(frozen=True, slots=True)
class View:
    """The table as one player sees it, from ``Game.view``. It holds no hidden die and no seed.

    Attributes:
        seat: Whose view it is.
        seen: For each seat, the faces that this player can see.
        dice: For each seat, how many dice it has.
        shown: For each seat, the faces that lie open for everyone.
        rules: Those that hold in this round.
        bids, turn, palifico, obligar, choosing, winner, reveals: As in ``Game``.

    Example:
        >>> import perudo_edu as pe
        >>> game = pe.Game.start(hands=[[2, 2, 5], [1, 6], [3, 4]], seed=1)
        >>> view = game.bid(pe.Bid(2, 5)).view()
        >>> view.seat, view.seen, view.may_dudo
        (1, ((), (1, 6), ()), True)
    """

    seat: int
    #: For each seat, the faces that this player can see, laid-open dice first.
    seen: Hands
    #: For each seat, how many dice it has.
    dice: tuple[int, ...]
    #: For each seat, the dice that lie open for everyone.
    shown: Hands
    bids: tuple[SeatBid, ...]
    turn: int
    #: The rules that hold in this round.
    rules: Rules
    palifico: bool
    obligar: Form
    #: The player on turn may force an obligar round. Nobody looks at any dice until they choose.
    choosing: bool
    winner: int | None
    #: How each earlier round ended.
    reveals: tuple[Reveal, ...]

    @property
    def hand(self) -> tuple[int, ...]:
        """The player's own dice, as far as they may look at them."""
        return self.seen[self.seat]

    @property
    def visible(self) -> tuple[int, ...]:
        """Every die that the player can see, whoever holds it."""
        return sum(self.seen, ())

    @property
    def total_dice(self) -> int:
        """How many dice are in play, seen or not."""
        return sum(self.dice)

    @property
    def hidden(self) -> int:
        """How many dice the player cannot see."""
        return self.total_dice - len(self.visible)

    @property
    def players(self) -> int:
        """How many players still have dice."""
        return len(self.dice) - self.dice.count(0)

    @property
    def bid(self) -> Bid | None:
        """The standing bid, or None before the opening."""
        return self.bids[-1].bid if self.bids else None

    @property
    def bidder(self) -> int | None:
        """The seat that made the standing bid, or None before the opening."""
        return self.bids[-1].seat if self.bids else None

    @property
    def on_turn(self) -> bool:
        """Whether this player is to move. Nobody is once the game is over."""
        return self.seat == self.turn and self.winner is None

    @property
    def legal_bids(self) -> tuple[Bid, ...]:
        """The bids that the player may make now, lowest first."""
        return self._bids(_legal_bids)

    @property
    def lowest_raises(self) -> tuple[Bid, ...]:
        """The lowest legal bid on each face. A higher one on that face is never safer."""
        return self._bids(_lowest_raises)

    def _bids(self, find: Callable[..., list[Bid]]) -> tuple[Bid, ...]:
        if not self.on_turn:
            return ()
        last_die = self.dice[self.seat] == 1
        return tuple(find(self.rules, self.bid, self.total_dice, self.palifico, last_die))

    @property
    def may_dudo(self) -> bool:
        """Whether the player may doubt now: a bid stands, and it is their turn."""
        return self.on_turn and bool(self.bids)

    @property
    def calza_refusal(self) -> str | None:
        """The code of the rule that keeps this player from calling calza, or None."""
        if self.winner is not None:
            return "game.over"
        if not self.dice[self.seat]:
            return "game.out"
        if not self.bids:
            return "game.no-bid"
        return self.rules.calza_refusal(
            players=self.players,
            own_dice=self.dice[self.seat],
            total_dice=self.total_dice,
            starting_dice=len(self.dice) * self.rules.dice_per_player,
            palifico=self.palifico,
            on_turn=self.on_turn,
        ) or ("game.own-bid" if self.seat == self.bidder else None)

    @property
    def may_calza(self) -> bool:
        """Whether the player may claim now that the standing bid is exact."""
        return self.calza_refusal is None

    @property
    def in_cup(self) -> tuple[int, ...]:
        """The dice that the player sees in their own cup: those that are not laid open."""
        return self.hand[len(self.shown[self.seat]) :]

    @property
    def may_reroll(self) -> bool:
        """Whether a bid may come with a ``Reroll``: one die to lay open, and one to roll."""
        return self.rules.reroll and self.on_turn and len(self.in_cup) >= 2

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Everything that the player may do now, except the many ways to reroll."""
        if self.choosing:
            return tuple(Obligar(form) for form in FORMS) if self.on_turn else ()
        dudo = (Dudo(),) if self.may_dudo else ()
        calza = (Calza(self.seat),) if self.may_calza else ()
        return (*self.legal_bids, *dudo, *calza)

    def odds(self, bid: Bid | None = None) -> Odds:
        """The chances of a bid, from what the player can see.

        Args:
            bid: Any ``Bid``. By default, the standing one.

        Returns:
            ``Odds``, whose ``at_least`` is the chance that the bid is true.

        Raises:
            IllegalMove: If no bid is given and none stands.
            ValueError: If ``bid`` is no ``Bid``.

        Example:
            >>> import perudo_edu as pe
            >>> game = pe.Game.start(hands=[[2, 2, 5], [1, 6], [3, 4]], seed=1)
            >>> round(game.bid(pe.Bid(2, 5)).view().odds().at_least, 3)
            0.868
        """
        bid = self.bid if bid is None else bid
        if bid is None:
            raise IllegalMove("game.no-bid")
        return odds(bid, self.visible, self.total_dice, self.rules, self.palifico)
