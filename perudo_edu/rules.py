"""Bids, the settings that make up a variant, and the ladder that orders the bids."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any, Literal

from perudo_edu.binomial import MAX_N
from perudo_edu.errors import BadValue, IllegalMove, check_size, whole

FACES = (1, 2, 3, 4, 5, 6)
MAX_PLAYERS = 10
MAX_DICE_PER_PLAYER = 10
MAX_LADDER_DICE = 1_000


def read_dice(dice: Iterable[int]) -> tuple[int, ...]:
    """The faces of ``dice``, each checked."""
    if isinstance(dice, str | bytes) or not isinstance(dice, Iterable):
        raise BadValue("value.not-dice", value=dice)
    faces = tuple(whole(die, "face", 1, 6) for die in islice(dice, MAX_N + 1))
    check_size(len(faces), "hand", MAX_N)
    return faces


@dataclass(frozen=True, slots=True)
class Bid:
    """The claim that at least ``quantity`` dice on the whole table count as ``face``.

    Args:
        quantity: From 1 to 1,000,000.
        face: From 1 to 6. Bluff's star is 6.

    Raises:
        ValueError: If either is no whole number in its range.

    Example:
        >>> import perudo_edu as pe
        >>> bid = pe.Bid(11, 4)  # eleven fours
        >>> bid.quantity, bid.face
        (11, 4)
    """

    quantity: int
    face: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "quantity", whole(self.quantity, "quantity", 1, MAX_N))
        object.__setattr__(self, "face", whole(self.face, "face", 1, 6))

    @classmethod
    def read(cls, written: str) -> "Bid":
        """A bid from text.

        Args:
            written: Quantity and face, as in ``"11x4"``. Bluff's star may be 6 or ``*``.

        Returns:
            The ``Bid``.

        Raises:
            ValueError: If the text is no bid.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Bid.read("11x4")
            Bid(quantity=11, face=4)
        """
        found = re.fullmatch(r"([0-9]{1,12})\s*[x×*]\s*([0-9]{1,12}|\*)", written.strip().lower())
        if not found:
            raise BadValue("usage.bad-bid", value=written[:40])
        return cls(int(found[1]), int(found[2].replace("*", "6")))

    def _repr_html_(self, lang: str = "en") -> str:
        from perudo_edu.views.display import bid_html

        return bid_html(self, lang)


_bid = cache(Bid)  # lists of legal bids share their items, or remembering them fills the memory


def expect(value: object, kind: type, name: str) -> None:
    """Refuse a ``value`` that is not of the library's class ``kind``."""
    if not isinstance(value, kind):
        raise BadValue("value.wrong-type", name=name, value=value, kind=kind.__name__)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A variant of the game, as settings that cannot be changed afterwards.

    The defaults are Perudo's. ``Rules.preset`` starts from another variant.

    Args:
        dice_per_player: A full cup, from 1 to 10.
        joker: The face that counts as any other: 1, Bluff's star (6), or None.
        joker_rung: Whether k jokers stands just ``"above"`` or ``"below"`` the bids of 2k.
        open_on_joker: Whether a round may open with a bid on jokers.
        jokers_with_two_players: If False, the last two players have no jokers.
        may_lower_face: Whether a larger quantity may name a lower face.
        track_length: The end of Bluff's track, on which k jokers take the place of 2k, or None.
        calza: Whether a player may claim that the standing bid is exact.
        calza_by: ``"anyone"`` but the bidder, or only the player on ``"turn"``.
        calza_cost: The dice that a wrong calza loses, from 1 to 10.
        calza_needs_half: Calza needs half of the starting dice in play, or a last die.
        calza_with_two_players: Whether the last two players may call it.
        palifico: A player's first drop to one die brings a round with no jokers and one face.
        obligar: That round is optional, and is played open or closed.
        last_die_changes_face: In that round, a player with one die may change the face.
        lose_difference: The loser gives up as many dice as the bid was off by.
        exact_costs: With that, who loses a die for an exact bid: ``"others"`` or ``"doubter"``.
        reroll: Whether a bidder may lay dice open and roll the rest again.
        winner_opens: Whoever was right opens the next round, and not the loser.

    Raises:
        ValueError: If a setting has none of its values.

    Example:
        >>> import perudo_edu as pe
        >>> pe.Rules().chance(4), pe.Rules(joker=None).chance(4)
        (Fraction(1, 3), Fraction(1, 6))
    """

    dice_per_player: int = 5
    #: The face that counts as any other: ones, Bluff's star (6), or none.
    joker: Literal[1, 6, None] = 1
    #: Whether k jokers stands just above or just below the other bids of quantity 2k.
    joker_rung: Literal["above", "below"] = "above"
    open_on_joker: bool = False
    jokers_with_two_players: bool = True
    may_lower_face: bool = True
    #: The end of Bluff's track, on which a bid of k jokers takes the place of 2k.
    track_length: int | None = None
    calza: bool = True
    calza_by: Literal["anyone", "turn"] = "anyone"
    calza_cost: int = 1
    calza_needs_half: bool = False
    calza_with_two_players: bool = False
    palifico: bool = True
    #: The palifico round is optional, and is played open or closed.
    obligar: bool = False
    last_die_changes_face: bool = False
    lose_difference: bool = False
    #: With ``lose_difference``: who loses a die when the doubted bid is exact.
    exact_costs: Literal["others", "doubter"] = "others"
    reroll: bool = False
    winner_opens: bool = False

    def __post_init__(self) -> None:
        limits = {"dice_per_player": MAX_DICE_PER_PLAYER, "calza_cost": MAX_DICE_PER_PLAYER}
        if self.track_length is not None:
            limits["track_length"] = MAX_LADDER_DICE
        for field in fields(self):
            name, value = field.name, getattr(self, field.name)
            if name in limits:
                object.__setattr__(self, name, whole(value, name, 1, limits[name]))
            elif value not in (options := _OPTIONS.get(name, (True, False))):
                raise BadValue("value.not-an-option", name=name, value=value, options=options)

    @classmethod
    def preset(cls, name: str = "perudo", **house_rules: Any) -> "Rules":
        """A named variant, with any of its settings changed.

        Args:
            name: ``"perudo"``, ``"norwegian"``, ``"dudo"``, ``"bluff"`` or ``"plain"``.
            **house_rules: Any of the arguments of ``Rules``.

        Returns:
            The ``Rules``.

        Raises:
            ValueError: If the name, a setting or its value is not known.

        Example:
            >>> import perudo_edu as pe
            >>> rules = pe.Rules.preset("bluff", dice_per_player=3)
            >>> rules.joker, rules.dice_per_player
            (6, 3)
        """
        key = name.strip().lower() if isinstance(name, str) else None
        if key not in PRESETS:
            raise BadValue("value.not-an-option", name="rules", value=name, options=tuple(PRESETS))
        known = tuple(field.name for field in fields(cls))
        for setting in house_rules.keys() - known:
            raise BadValue("value.not-an-option", name="setting", value=setting, options=known)
        return replace(PRESETS[key], **house_rules)

    def without_jokers(self) -> "Rules":
        """The same variant with six ordinary faces, bid as in ``plain``.

        Returns:
            New ``Rules``.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Rules().without_jokers().chance(4)
            Fraction(1, 6)
        """
        return replace(self, joker=None, may_lower_face=True, track_length=None)

    def counting_faces(self, face: int, palifico: bool = False) -> tuple[int, ...]:
        """The faces that count toward a bid.

        Args:
            face: The bid's face.
            palifico: Whether it is a palifico round, which has no jokers.

        Returns:
            The face itself, and then the joker if that counts too.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Rules().counting_faces(4), pe.Rules().counting_faces(1)
            ((4, 1), (1,))
        """
        return (face,) if palifico or self.joker in (None, face) else (face, self.joker or face)

    def count(self, dice: Iterable[int], face: int, palifico: bool = False) -> int:
        """How many of some dice count toward a bid.

        Args:
            dice: Their faces.
            face: The bid's face.
            palifico: Whether it is a palifico round, which has no jokers.

        Returns:
            The number of dice that show the face or a joker.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Rules().count([4, 4, 1, 3, 6], face=4)
            3
        """
        counting = self.counting_faces(face, palifico)
        return sum(die in counting for die in dice)

    def chance(self, face: int, palifico: bool = False) -> Fraction:
        """The chance that one hidden die counts toward a bid: the p of its binomial model.

        Args:
            face: The bid's face.
            palifico: Whether it is a palifico round, which has no jokers.

        Returns:
            1/3 if a joker counts too, or else 1/6, as a ``Fraction``.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Rules().chance(4), pe.Rules().chance(4, palifico=True)
            (Fraction(1, 3), Fraction(1, 6))
        """
        return Fraction(len(self.counting_faces(face, palifico)), len(FACES))

    def rung(self, bid: Bid, palifico: bool = False) -> tuple[int, int]:
        """Where a bid stands on the ladder of all bids.

        Args:
            bid: A ``Bid``.
            palifico: Whether it is a palifico round, which has no jokers.

        Returns:
            A pair to compare or sort by. A raise has a larger one.

        Example:
            >>> import perudo_edu as pe
            >>> rules = pe.Rules()
            >>> rules.rung(pe.Bid(3, 1)) > rules.rung(pe.Bid(6, 6))  # three jokers beat six sixes
            True
        """
        if palifico or bid.face != self.joker:
            return bid.quantity, bid.face
        return 2 * bid.quantity, 7 if self.joker_rung == "above" else 0

    def refusal(
        self,
        bid: Bid,
        after: Bid | None,
        total_dice: int,
        palifico: bool = False,
        last_die: bool = False,
    ) -> str | None:
        """The rule that a bid would break. ``check_bid`` raises it as an error.

        Args:
            bid: The ``Bid`` to be made.
            after: The standing bid, or None before the opening.
            total_dice: How many dice are in play.
            palifico: Whether it is a palifico round: no jokers, and the face is fixed.
            last_die: Whether the bidder has one die, which a house rule for palifico asks.

        Returns:
            The rule's code, or None if the bid is legal.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Rules().refusal(pe.Bid(2, 1), after=None, total_dice=10)
            'bid.opens-on-joker'
        """
        joker = None if palifico else self.joker
        if bid.quantity > total_dice:
            return "bid.more-than-dice"
        if self.track_length and self.rung(bid, palifico)[0] > self.track_length:
            return "bid.off-track"
        if after is None:
            return "bid.opens-on-joker" if bid.face == joker and not self.open_on_joker else None
        if palifico and bid.face != after.face and not (last_die and self.last_die_changes_face):
            return "bid.face-fixed"
        ordinary = joker not in (bid.face, after.face)
        if ordinary and bid.face < after.face and not self.may_lower_face:
            return "bid.lower-face"
        if self.rung(bid, palifico) > self.rung(after, palifico):
            return None
        if ordinary or bid.face == after.face:
            return "bid.not-higher"
        return f"bid.{'to' if bid.face == joker else 'from'}-joker-{self.joker_rung}"

    def legal_bids(
        self, after: Bid | None, total_dice: int, palifico: bool = False, last_die: bool = False
    ) -> list[Bid]:
        """Every bid that may be made next.

        Args:
            after: The standing bid, or None before the opening.
            total_dice: How many dice are in play.
            palifico: Whether it is a palifico round: no jokers, and the face is fixed.
            last_die: Whether the bidder has one die, which a house rule for palifico asks.

        Returns:
            A list of bids, lowest first. It is empty at the top of the ladder.

        Raises:
            ValueError: If ``after`` is no ``Bid``, or ``total_dice`` is not from 0 to 1,000.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Rules().legal_bids(pe.Bid(2, 6), total_dice=2)
            [Bid(quantity=1, face=1), Bid(quantity=2, face=1)]
        """
        total_dice = whole(total_dice, "total_dice", 0, MAX_LADDER_DICE)
        if after is not None:
            expect(after, Bid, "bid")
        bids = (_bid(quantity, face) for quantity in range(1, total_dice + 1) for face in FACES)
        legal = (b for b in bids if not self.refusal(b, after, total_dice, palifico, last_die))
        return sorted(legal, key=lambda bid: self.rung(bid, palifico))

    def lowest_raises(
        self, after: Bid | None, total_dice: int, palifico: bool = False, last_die: bool = False
    ) -> list[Bid]:
        """The lowest legal bid on each face. A higher one on that face is never safer.

        Args:
            after: The standing bid, or None before the opening.
            total_dice: How many dice are in play.
            palifico: Whether it is a palifico round: no jokers, and the face is fixed.
            last_die: Whether the bidder has one die, which a house rule for palifico asks.

        Returns:
            A list of up to six bids, lowest first.

        Example:
            >>> import perudo_edu as pe
            >>> raises = pe.Rules().lowest_raises(pe.Bid(4, 5), total_dice=15)
            >>> [(bid.quantity, bid.face) for bid in raises]
            [(4, 6), (2, 1), (5, 2), (5, 3), (5, 4), (5, 5)]
        """
        quantities = range(max(after.quantity // 2, 1) if after else 1, total_dice + 1)

        def lowest(face: int) -> Bid | None:
            bids = (Bid(quantity, face) for quantity in quantities)
            legal = (b for b in bids if not self.refusal(b, after, total_dice, palifico, last_die))
            return next(legal, None)

        return sorted(filter(None, map(lowest, FACES)), key=lambda bid: self.rung(bid, palifico))

    def check_bid(
        self,
        bid: Bid,
        after: Bid | None,
        total_dice: int,
        palifico: bool = False,
        last_die: bool = False,
    ) -> None:
        """Do nothing if a bid is legal, and raise if it is not.

        Args:
            bid: The ``Bid`` to be made.
            after: The standing bid, or None before the opening.
            total_dice: How many dice are in play.
            palifico: Whether it is a palifico round: no jokers, and the face is fixed.
            last_die: Whether the bidder has one die, which a house rule for palifico asks.

        Raises:
            IllegalMove: With the rule that is broken, and the nearest legal bid.
            ValueError: If ``bid`` is no ``Bid``.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Rules().check_bid(pe.Bid(5, 2), after=pe.Bid(4, 5), total_dice=15)
        """
        expect(bid, Bid, "bid")
        code = self.refusal(bid, after, total_dice, palifico, last_die)
        if code:
            nearest = min(
                self.legal_bids(after, total_dice, palifico, last_die),
                key=lambda b: (b.face != bid.face, abs(b.quantity - bid.quantity)),
                default=None,
            )
            raise IllegalMove(code, bid=bid, after=after, rules=self, nearest=nearest)

    def calza_refusal(
        self,
        *,
        players: int,
        own_dice: int,
        total_dice: int,
        starting_dice: int,
        palifico: bool = False,
        on_turn: bool = True,
    ) -> str | None:
        """The rule against a calza by someone other than the bidder.

        Args:
            players: How many players still have dice.
            own_dice: How many dice the caller has.
            total_dice: How many are in play.
            starting_dice: How many there are with a full cup for every seat.
            palifico: Whether it is a palifico round.
            on_turn: Whether it is the caller's turn.

        Returns:
            The rule's code, or None if calza is allowed.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Rules().calza_refusal(players=2, own_dice=3, total_dice=7, starting_dice=15)
            'calza.two-players'
        """
        if not self.calza:
            return "calza.off"
        if palifico:
            return "calza.palifico"
        if players <= 2 and not self.calza_with_two_players:
            return "calza.two-players"
        if self.calza_by == "turn" and not on_turn:
            return "calza.not-on-turn"
        if self.calza_needs_half and own_dice != 1 and 2 * total_dice < starting_dice:
            return "calza.too-few-dice"
        return None

    def dudo_losses(self, quantity: int, count: int) -> tuple[int, int, int]:
        """What a doubted bid costs.

        Args:
            quantity: How many dice were bid.
            count: How many count, once the cups are up.

        Returns:
            The dice owed by the bidder, by the doubter, and by each other player.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Rules().dudo_losses(7, count=4), pe.Rules.preset("bluff").dudo_losses(7, count=4)
            ((1, 0, 0), (3, 0, 0))
        """
        lost = max(abs(count - quantity), 1) if self.lose_difference else 1
        if count < quantity:
            return lost, 0, 0
        everyone = self.lose_difference and count == quantity and self.exact_costs == "others"
        return 0, lost, int(everyone)

    def calza_change(self, hit: bool, own_dice: int) -> int:
        """What a calza brings its caller.

        Args:
            hit: Whether the bid was exact.
            own_dice: How many dice the caller has. A full cup wins no more.

        Returns:
            The dice won or, if negative, lost.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Rules().calza_change(True, own_dice=3), pe.Rules().calza_change(False, 3)
            (1, -1)
        """
        return int(own_dice < self.dice_per_player) if hit else -min(self.calza_cost, own_dice)


_OPTIONS: dict[str, tuple[object, ...]] = {
    "joker": (1, 6, None),
    "joker_rung": ("above", "below"),
    "track_length": (None,),
    "calza_by": ("anyone", "turn"),
    "exact_costs": ("others", "doubter"),
}

PRESETS = {
    "perudo": Rules(),
    "norwegian": Rules(may_lower_face=False, calza_by="turn"),
    "dudo": Rules(obligar=True, calza_needs_half=True),
    "bluff": Rules(
        joker=6,
        joker_rung="below",
        open_on_joker=True,
        track_length=20,
        calza=False,
        palifico=False,
        lose_difference=True,
        reroll=True,
        winner_opens=True,
    ),
    "plain": Rules(joker=None, calza=False, palifico=False),
}
PERUDO = PRESETS["perudo"]


def read_rules(rules: "Rules | str | None") -> Rules:
    """Rules as given, by the name of a preset, or the default."""
    return rules if isinstance(rules, Rules) else PERUDO if rules is None else Rules.preset(rules)
