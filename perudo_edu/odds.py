"""How likely a bid is, from the dice that one player can see."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from perudo_edu.binomial import MAX_N, Binomial
from perudo_edu.errors import BadValue, whole
from perudo_edu.rules import Bid, Rules, expect, read_dice, read_rules

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


def highest_likely(hidden: Binomial) -> int:
    """The largest k with P(X ≥ k) ≥ 1/2."""
    return hidden.n - Binomial(hidden.n, 1 - hidden.p).median


@dataclass(frozen=True, slots=True)
class Odds:
    """A bid's chances, as ``pe.odds`` gives them.

    Hidden dice are taken as fair, whatever the bids so far suggest.

    Attributes:
        bid, hand, rules, palifico: What was asked.
        held: How many of the visible dice count toward the bid.
        hidden: The ``Binomial`` distribution of how many hidden dice count.
        at_least, false, exactly: The chances that the bid is true, false, and exact.

    Example:
        >>> import perudo_edu as pe
        >>> o = pe.odds(pe.Bid(11, 4), hand=[4, 4, 1, 3, 6], total_dice=25)
        >>> o.held, o.needed, o.hidden
        (3, 8, Binomial(20, '1/3'))
    """

    bid: Bid
    hand: tuple[int, ...]
    rules: Rules
    palifico: bool
    #: Visible dice that count toward the bid.
    held: int
    #: How many of the hidden dice count.
    hidden: Binomial

    @property
    def total_dice(self) -> int:
        """How many dice are in play: the visible and the hidden ones."""
        return len(self.hand) + self.hidden.n

    @property
    def needed(self) -> int:
        """Hidden dice that must count for the bid to be true; 0 if the hand is enough."""
        return max(self.bid.quantity - self.held, 0)

    @property
    def at_least(self) -> float:
        """The chance that the bid is true."""
        return self.hidden.at_least(self.needed)

    @property
    def false(self) -> float:
        """The chance that the bid is false."""
        return self.hidden.at_most(self.needed - 1)

    @property
    def exactly(self) -> float:
        """The chance that the count is just what was bid, as calza claims."""
        return self.hidden.exactly(self.bid.quantity - self.held)

    @property
    def mean(self) -> float:
        """The expected count on the whole table."""
        return self.held + self.hidden.mean

    @property
    def highest_likely(self) -> int:
        """The largest quantity of this face that is at least 50% true; it may be 0."""
        return self.held + highest_likely(self.hidden)

    def of(self, bid: Bid) -> "Odds":
        """The odds of another bid, for the same player at the same table.

        Args:
            bid: The other ``Bid``. It need not be a legal raise.

        Returns:
            New ``Odds``.

        Raises:
            ValueError: If ``bid`` is no ``Bid``.

        Example:
            >>> import perudo_edu as pe
            >>> o = pe.odds(pe.Bid(11, 4), hand=[4, 4, 1, 3, 6], total_dice=25)
            >>> round(o.of(pe.Bid(12, 4)).at_least, 3)
            0.191
        """
        return odds(bid, self.hand, self.total_dice, self.rules, self.palifico)

    def lowest_raises(self, last_die: bool = False) -> list[Bid]:
        """The lowest legal raise of this bid on each face.

        Args:
            last_die: Whether the player has one die, which a house rule for palifico asks.

        Returns:
            A list of up to six bids, lowest first.

        Example:
            >>> import perudo_edu as pe
            >>> o = pe.odds(pe.Bid(11, 4), hand=[4, 4, 1, 3, 6], total_dice=25)
            >>> max(o.lowest_raises(), key=lambda bid: o.of(bid).at_least)  # the safest
            Bid(quantity=6, face=1)
        """
        return self.rules.lowest_raises(self.bid, self.total_dice, self.palifico, last_die)

    def figure(self, lang: str | None = None) -> "Figure":
        """The count on the whole table as bars, dark where the bid is true.

        Args:
            lang: ``"en"``, ``"de"`` or ``"nb"``, for the labels.

        Returns:
            A plotly ``Figure``, with heights in per cent. ``pe.Chart`` makes a widget of it.

        Raises:
            ValueError: If the language is not known.

        Example:
            >>> import perudo_edu as pe
            >>> o = pe.odds(pe.Bid(11, 4), hand=[4, 4, 1, 3, 6], total_dice=25)
            >>> o.figure().layout.xaxis.title.text
            'Fours on the table, jokers included'
        """
        from perudo_edu.views.figures import odds_figure

        return odds_figure(self, lang)

    def calza_figure(self, lang: str | None = None) -> "Figure":
        """The chance of each exact count as bars, with the bid and the likeliest count marked.

        Args:
            lang: ``"en"``, ``"de"`` or ``"nb"``, for the labels.

        Returns:
            A plotly ``Figure``, with heights in per cent. ``pe.Chart`` makes a widget of it.

        Raises:
            ValueError: If the language is not known.

        Example:
            >>> import perudo_edu as pe
            >>> o = pe.odds(pe.Bid(11, 4), hand=[4, 4, 1, 3, 6], total_dice=25)
            >>> o.calza_figure().layout.annotations[0].text
            '▼ likeliest: 9 and 10, at 18.2%'
        """
        from perudo_edu.views.figures import exact_figure

        return exact_figure(self, lang)

    def _repr_html_(self, lang: str = "en") -> str:
        from perudo_edu.views.display import odds_html

        return odds_html(self, lang)


def odds(
    bid: Bid,
    hand: Iterable[int] = (),
    total_dice: int | None = None,
    rules: Rules | str | None = None,
    palifico: bool = False,
) -> Odds:
    """How likely a bid is, for a player who sees some of the dice.

    Args:
        bid: A ``Bid``. One of more dice than there are is impossible, and no error.
        hand: The faces of every die that the player can see.
        total_dice: All dice in play, with the hand, up to 1,000,000. It must be given.
        rules: ``Rules``, or the name of a preset. By default Perudo's, with ones as jokers.
        palifico: Whether it is a palifico round, which has no jokers.

    Returns:
        ``Odds``. Its ``at_least`` is the chance that the bid is true, ``exactly`` that it is
        exact, and ``hidden`` is the ``Binomial`` behind both.

    Raises:
        ValueError: If an argument is not as described, or the hand has more dice than the table.

    Example:
        >>> import perudo_edu as pe
        >>> o = pe.odds(pe.Bid(11, 4), hand=[4, 4, 1, 3, 6], total_dice=25)
        >>> round(o.at_least, 3), round(o.exactly, 3)
        (0.339, 0.148)
    """
    expect(bid, Bid, "bid")
    dice, rules = read_dice(hand), read_rules(rules)
    if total_dice is None:
        raise BadValue("usage.missing", name="total_dice")
    if palifico not in (options := (True, False)):
        raise BadValue("value.not-an-option", name="palifico", value=palifico, options=options)
    total_dice = whole(total_dice, "total_dice", 0, MAX_N)
    if len(dice) > total_dice:
        raise BadValue("value.hand-too-large", hand=len(dice), total=total_dice)
    hidden = Binomial(total_dice - len(dice), rules.chance(bid.face, palifico))
    return Odds(bid, dice, rules, bool(palifico), rules.count(dice, bid.face, palifico), hidden)
