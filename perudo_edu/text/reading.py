"""How a bid changes the chances of the dice in the bidder's cup, in words and calculations."""

from collections import Counter
from collections.abc import Iterable, Mapping

from perudo_edu.binomial import Binomial
from perudo_edu.game import View
from perudo_edu.strategy.advice import most_help
from perudo_edu.strategy.beliefs import Beliefs, Clue, Cup
from perudo_edu.text import notation
from perudo_edu.text.calculation import line
from perudo_edu.text.catalogue import Language
from perudo_edu.text.terms import Term, Value, about, named, number, total


def count_model(t: Language, letter: str, n: int, p: str) -> str:
    """``Y ~ B(5, 0.644)``."""
    return notation.family(t, n, p).replace("X", letter, 1)


def how_faces_are_weighed(t: Language, view: View, clue: Clue) -> str:
    others = Binomial(view.total_dice - 1, view.rules.chance(clue.made.bid.face, view.palifico))
    helping = t(
        "In the bidder’s cup, each face starts with the weight 1. A face that counts is multiplied "
        "by h, at most {most}: one such die makes the bid h times as likely to be true. W counts "
        "the hits among all other dice: {model}.",
        most=most_help(view),
        model=count_model(t, "W", others.n, t.fraction(others.p)),
    )
    if clue.naming == 1:
        return helping
    naming = t("The face that the bidder chose is also multiplied by {factor}.", factor=clue.naming)
    return f"{helping} {naming}"


def helping_line(t: Language, view: View, clue: Clue) -> str:
    quantity, most = clue.made.bid.quantity, most_help(view)
    if quantity >= view.total_dice:  # the other dice are too few, so there is nothing to divide by
        return f"P(W ≥ {quantity}) = 0, h = {t.number(most)}"
    ratio = f"P(W ≥ {quantity - 1}) {t.divide} P(W ≥ {quantity})"
    if clue.helping == most:
        return f"{ratio} ≥ {t.number(most)}, h = {t.number(most)}"
    return f"h = {line(t, named(ratio, clue.helping).about(2))}"


def what_a_cup_weighs(t: Language, beliefs: Beliefs, cup: Cup) -> str:
    view = beliefs.view
    faces: dict[str, list[str]] = {}
    for face, weight in beliefs.weights[cup.seat].items():
        if weight != 1:
            faces.setdefault(t.number(round(weight, 2)), []).append(t.face(face, view.rules))
    heavy = (
        t("{faces} weigh {weight}", faces=t.listing(names), weight=weight)
        for weight, names in faces.items()
    )
    return t.plural(
        "{name} has one hidden die, for which {weights}:",
        "{name} has {n} hidden dice, for which {weights}:",
        cup.n,
        name=t("The bidder") if cup.seat == view.bidder else t("An earlier bidder"),
        weights=t.listing(heavy),
    )


def _sum_of(weights: Iterable[Value]) -> Term:
    """``2.5 · 2 + 4``: equal weights are gathered."""
    terms = []
    for weight, times in sorted(Counter(weights).items(), reverse=True):
        if weight == 1:
            terms.append(number(times))
        else:
            terms.append(about(weight, 2) * times if times > 1 else about(weight, 2))
    return total(terms)


def cup_chance(view: View, weights: Mapping[int, Value], face: int) -> Term:
    """The p of a cup: the weight of the faces that count, out of the weight of all six."""
    counting = (weights[counts] for counts in view.rules.counting_faces(face, view.palifico))
    return _sum_of(counting) / _sum_of(weights.values())
