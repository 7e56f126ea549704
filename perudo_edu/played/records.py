"""What is kept of a finished round. It names no seat, so no picture can show who bid badly."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from perudo_edu.binomial import Binomial
from perudo_edu.game import Dudo, Game, Reroll, Reveal
from perudo_edu.rules import Bid
from perudo_edu.strategy.advice import Judge, read_bids


class MadeBid(NamedTuple):
    """A bid, on the dice as they lay when it was chosen: a reroll with it or after it is later."""

    quantity: int
    dice_in_play: int
    #: The chance that one hidden die counts for it.
    p: Fraction
    #: The binomial chance that it is true, from what the bidder could see.
    chance: float
    true: bool
    opening: bool


class BiddersCup(NamedTuple):
    """The dice that only the bidder saw: how many would count by chance, and how many did."""

    model: Binomial
    hits: int
    #: The chance for each die that the advice took from the bids.
    read_p: float


class CalledDudo(NamedTuple):
    """The doubter's chance of being right, binomial and with the bids read, and the outcome."""

    chance: float
    read_chance: float
    right: bool


class Round(NamedTuple):
    #: Shuffled, so that the first of any kind is a fair draw from that kind.
    bids: tuple[MadeBid, ...]
    #: The cup behind the last bid. The caller could not see it, so it had no say in which bid
    #: came last, and one such cup from each round makes a fair sample.
    cup: BiddersCup | None
    dudo: CalledDudo | None


def record(
    game: Game, reveal: Reveal, skipped_bids: Sequence[bool] = (), skip_call: bool = False
) -> Round:
    """The round that led from ``game``, before its first bid, to ``reveal``.

    The moves that are marked as skipped are left out.
    """
    bids = []
    skipped_bids = skipped_bids or [False] * len(reveal.bids)
    for (_, bid, shown), skipped in zip(reveal.bids, skipped_bids, strict=True):
        if not skipped:
            bids.append(_made_bid(game, bid))
        game = game.play(Reroll(bid, shown) if shown else bid)
    Random(f"{game.seed}/{len(game.reveals)}").shuffle(bids)
    dudo = None
    if reveal.call == "dudo" and not skip_call:
        choice = Judge(game.view()).choice(Dudo())
        dudo = CalledDudo(choice.fair_chance, choice.chance, reveal.caller_right)
    return Round(tuple(bids), None if skipped_bids[-1] else _last_bidders_cup(game), dudo)


def _made_bid(game: Game, bid: Bid) -> MadeBid:
    odds = game.view().odds(bid)
    count = odds.rules.count(sum(game.hands, ()), bid.face, game.palifico)
    true, opening = count >= bid.quantity, not game.bids
    return MadeBid(bid.quantity, odds.total_dice, odds.hidden.p, odds.at_least, true, opening)


def _last_bidders_cup(game: Game) -> BiddersCup | None:
    """None if the bid was made blind, or the cup was rolled again with it."""
    bidder, bid, shown = game.bids[-1]
    dice, rules = game.view(bidder).in_cup, game.round_rules
    if shown or not dice:
        return None
    (read_p,) = (cup.p for cup in read_bids(game.view()).cups(bid.face) if cup.seat == bidder)
    model = Binomial(len(dice), rules.chance(bid.face, game.palifico))
    return BiddersCup(model, rules.count(dice, bid.face, game.palifico), read_p)
