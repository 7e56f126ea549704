"""The advice in words, with calculations that can be redone by hand."""

from fractions import Fraction

from perudo_edu.game import Calza, Dudo, Move, Obligar, Reroll, View
from perudo_edu.rules import Bid, Rules
from perudo_edu.strategy.advice import DOUBTS_BELOW, Choice, Judge, read_bids
from perudo_edu.strategy.beliefs import Count
from perudo_edu.text.catalogue import N_, Language
from perudo_edu.text.terms import Figure, about, total

_FORMS = {"open": N_("Open round"), "closed": N_("Closed round"), None: N_("Ordinary round")}


def move_name(t: Language, move: Move, rules: Rules, opening: bool = False) -> str:
    """With ``opening``, no bid stands yet."""
    match move:
        case Dudo():
            return t("Dudo (doubt)")
        case Calza():
            return t("Calza (exact)")
        case Obligar():
            return t(_FORMS[move.form])
        case Reroll():
            bid = move_name(t, move.bid, rules, opening)
            return t("{bid}, lay {n} open and reroll", bid=bid, n=len(move.show))
    words = N_("Bid {bid}") if opening else N_("Raise to {bid}")
    return t(words, bid=t.bid(move, rules))


def read_chance(view: View, history: bool = True) -> float:
    """The chance that the standing bid is true, with the bids read."""
    odds = view.odds()
    cups = read_bids(view, history).cups(odds.bid.face)
    return Count(odds.held, cups).true(odds.bid.quantity)


def assumptions(t: Language) -> str:
    return t(
        "The advice supposes that players tend to hold what they bid, and that the next player "
        "doubts a bid that looks less likely than {limit} from their seat. Real players differ.",
        limit=t.percent(DOUBTS_BELOW, 0),
    )


def rival_share(view: View) -> Fraction:
    """What a rival's lost die is worth to the player."""
    return Fraction(1, view.players - 1)


def scale(t: Language, view: View) -> str:
    return t(
        "The worth is in dice, on average: a die that you lose counts −1, and one that a rival "
        "loses counts 1 divided by the number of your rivals, here {share}. Between equal moves, "
        "the likelier comes first.",
        share=t.fraction(rival_share(view)),
    )


def _sum_of_outcomes(*outcomes: tuple[Fraction | int, float]) -> Figure:
    """Each result times its chance."""
    return total(result * about(chance, 3) for result, chance in outcomes).rounded(2, "signed")


def stakes_sum(right: float, if_right: Fraction | int, if_wrong: int) -> Figure:
    """The worth of a move on which the cups come up, where ``right`` is its chance."""
    return _sum_of_outcomes((if_right, right), (if_wrong, 1 - right))


def _when_doubted(judge: Judge, move: Bid | Reroll) -> tuple[float, float]:
    """The chances that a bid is doubted and true, and that it is doubted and false."""
    doubts = [answer for answer in judge.answers(move) if answer.doubts]
    true = sum(answer.chance * answer.true for answer in doubts)
    false = sum(answer.chance * (1 - answer.true) for answer in doubts)
    return true, false


def worth_sum(judge: Judge, choice: Choice) -> Figure:
    """The calculation of a move's worth, under rules where a dudo costs one die."""
    view = judge.view
    if isinstance(choice.move, Bid | Reroll):
        true, false = _when_doubted(judge, choice.move)
        return _sum_of_outcomes((rival_share(view), true), (-1, false))
    if isinstance(choice.move, Calza):
        won, lost = (view.rules.calza_change(hit, view.dice[view.seat]) for hit in (True, False))
        return stakes_sum(choice.chance, won, lost)
    return stakes_sum(choice.chance, rival_share(view), -1)


def what_a_move_brings(t: Language, judge: Judge, choice: Choice) -> str:
    """The chances that go into its worth."""
    if isinstance(choice.move, Calza):
        return t("The bid is exact with a chance of {chance}.", chance=t.percent(choice.chance))
    if choice.doubted is None or not isinstance(choice.move, Bid | Reroll):
        return t("The bid is false with a chance of {chance}.", chance=t.percent(choice.chance))
    doubt = t(
        "The next player doubts it with a chance of {doubted}.", doubted=t.percent(choice.doubted)
    )
    if judge.view.rules.lose_difference:
        return doubt
    true, false = _when_doubted(judge, choice.move)
    outcomes = t(
        "Doubted and true: {true}. Doubted and false: {false}. Otherwise it costs nothing.",
        true=t.percent(true),
        false=t.percent(false),
    )
    return f"{doubt} {outcomes}"
