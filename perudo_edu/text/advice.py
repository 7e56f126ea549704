"""The advice in words, with calculations that can be redone by hand."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from perudo_edu.game import Calza, Dudo, Move, Obligar, Reroll, View
from perudo_edu.rules import FACES, Rules
from perudo_edu.strategy.advice import DOUBTS_BELOW, Choice, Judge, read_bids
from perudo_edu.strategy.beliefs import Cup
from perudo_edu.text import notation
from perudo_edu.text.calculation import line
from perudo_edu.text.catalogue import N_, Language
from perudo_edu.text.terms import Term, about, number, total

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
    return 1 - Judge(view, history).choice(Dudo()).chance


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
        "loses counts 1/(players − 1) = {share}.",
        share=rival_share(view),
    )


def face_weights(view: View, seat: int, history: bool) -> dict[int, Fraction]:
    """How much each face of a hidden die weighs in the cup of ``seat``."""
    beliefs = read_bids(view, history)
    counts = {face: cup.p for face in FACES for cup in beliefs.cups(face) if cup.seat == seat}
    shows = {}
    for face in FACES:
        _, *jokers = view.rules.counting_faces(face, view.palifico)
        shows[face] = counts[face] - sum(counts[joker] for joker in jokers)
    least = min(shows.values())
    return {face: Fraction(shows[face] / least).limit_denominator(10**6) for face in FACES}


def _sum_of(weights: Sequence[Fraction]) -> Term:
    """``2.5 · 2 + 4``: equal weights are gathered."""
    counted = sorted(Counter(weights).items(), reverse=True)
    return total(
        number(weight) * times if weight != 1 and times > 1 else weight * times
        for weight, times in counted
    )


def cup_chance(view: View, weights: dict[int, Fraction], face: int) -> Term:
    """The p of a cup: the weight of the faces that count, out of the weight of all six."""
    counting = view.rules.counting_faces(face, view.palifico)
    return _sum_of([weights[counts] for counts in counting]) / _sum_of(list(weights.values()))


def what_a_cup_weighs(
    t: Language, view: View, cup: Cup, weights: dict[int, Fraction], name: str
) -> str:
    faces: dict[Fraction, list[str]] = {}
    for face, weight in weights.items():
        if weight != 1:
            faces.setdefault(weight, []).append(t.face(face, view.rules))
    heavy = (
        t("{faces} weigh {weight}", faces=t.listing(names), weight=weight)
        for weight, names in faces.items()
    )
    return t.plural(
        "{name} has one hidden die, for which {weights}:",
        "{name} has {n} hidden dice, for which {weights}:",
        cup.n,
        name=name,
        weights=", ".join(heavy),
    )


def count_model(t: Language, letter: str, n: int, p: str) -> str:
    """``Y ~ B(5, 5/9)``."""
    return notation.family(t, n, p).replace("X", letter, 1)


def _times(chance: float, dice: Fraction | int) -> Term:
    return about(chance, 3, "chance") * dice


def worth_working(t: Language, view: View, choice: Choice) -> tuple[str, str]:
    """What a move leads to, and the calculation of its worth."""
    rules, share, right = view.rules, rival_share(view), choice.chance
    if choice.doubted is not None:
        doubt = t(
            "The next player doubts it with a chance of {doubted}.",
            doubted=t.percent(choice.doubted),
        )
    else:
        doubt = ""
    if rules.lose_difference:
        several = t("A call can cost several dice, so the worth is the mean over every count.")
        return f"{doubt} {several}".strip(), t.signed(choice.worth)
    if choice.doubted is not None:
        caught = min(max((choice.doubted * share - choice.worth) / (1 + share), 0), choice.doubted)
        held = choice.doubted - caught
        outcomes = t(
            "Doubted and true: {true}. Doubted and false: {false}. Otherwise it costs nothing.",
            true=t.percent(held),
            false=t.percent(caught),
        )
        words, worth = f"{doubt} {outcomes}", _times(held, share) + _times(caught, -1)
    elif isinstance(choice.move, Calza):
        won, lost = (rules.calza_change(hit, view.dice[view.seat]) for hit in (True, False))
        words = t("The bid is exact with a chance of {chance}.", chance=t.percent(right))
        worth = _times(right, won) + _times(1 - right, lost)
    else:
        words = t("The bid is false with a chance of {chance}.", chance=t.percent(right))
        worth = _times(right, share) + _times(1 - right, -1)
    return words, line(t, worth.rounded(2, "signed"))
