"""The advice as a table of choices, and the working behind it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import isclose

from perudo_edu.game import Obligar, View
from perudo_edu.rules import Bid
from perudo_edu.strategy.advice import STANDING_FACTOR, Choice, read_bids
from perudo_edu.strategy.beliefs import Count, Cup
from perudo_edu.text import N_, Language
from perudo_edu.text import advice as words
from perudo_edu.text.calculation import in_fractions, stated
from perudo_edu.views.html import Child, Html, h, join
from perudo_edu.views.parts import aside, formula, say, table

#: How many faces a short list has a bid on.
_FACES_LISTED = 2
_Y_OF_ONE = N_("Y is the number of dice that count in that cup: {model}.")
_Y_OF_SEVERAL = N_("Y is the number of dice that count in the first of these cups: {model}.")


def shortlist(choices: Sequence[Choice]) -> list[Choice]:
    """Of ``choices``, best first: the best bid on each of two faces, and of each other kind."""
    bids: dict[int, Choice] = {}
    others: dict[type, Choice] = {}
    for choice in choices:
        if isinstance(choice.move, Bid):
            bids.setdefault(choice.move.face, choice)
        else:
            others.setdefault(type(choice.move), choice)
    return sorted([*list(bids.values())[:_FACES_LISTED], *others.values()], key=choices.index)


def _name(t: Language, view: View, choice: Choice) -> str:
    return words.move_name(t, choice.move, view.rules, opening=not view.bids)


def _weighed(choices: Sequence[Choice]) -> list[Choice]:
    """The choice of an obligar round is made before any die is seen, and has no chances."""
    return [choice for choice in shortlist(choices) if not isinstance(choice.move, Obligar)]


def choices_table(t: Language, view: View, choices: Sequence[Choice]) -> Html:
    """The short list of ``choices`` side by side, the best picked out."""
    rows = [
        (_name(t, view, c), t.percent(c.fair_chance), t.percent(c.chance), t.signed(c.worth))
        for c in _weighed(choices)
    ]
    if not rows:
        return join()
    head = t("Move"), t("Right, with fair dice"), t("Right, with the bids read"), t("Worth")
    return join(table(t("Your options"), head, rows, lit=[0]), aside(words.scale(t, view)))


def advice_working(
    t: Language, view: View, choices: Sequence[Choice], history: bool = True
) -> Html:
    """The standing bid's chance with the bids read, and the worth of each listed move."""
    return join(
        view.bid is not None and _reading(t, view, view.bid, history),
        bool(_weighed(choices)) and _worths(t, view, choices),
    )


def _worths(t: Language, view: View, choices: Sequence[Choice]) -> Child:
    def worked(choice: Choice) -> Child:
        outcomes, calculation = words.worth_working(t, view, choice)
        return h("p", h("b", _name(t, view, choice), ":"), " ", outcomes), formula(calculation)

    return (
        h("p", h("b", t("The worth of a move (lesson 6)"))),
        say(words.assumptions(t)),
        [worked(choice) for choice in _weighed(choices)],
    )


def _reading(t: Language, view: View, bid: Bid, history: bool) -> Child:
    odds, cups = view.odds(), read_bids(view, history).cups(bid.face)
    title = h("p", h("b", t("With the bids read (lesson 8)")))
    if not 0 < odds.needed <= odds.hidden.n:
        return title, say(t("The dice in sight settle this bid, whatever the bids suggest."))
    read = [cup for cup in cups if not isclose(cup.p, odds.hidden.p)]
    if not read:
        return title, say(t("The bids say nothing of the hidden dice, so the chance is the same."))
    read.sort(key=lambda cup: cup.seat != view.bidder)
    rule = t(
        "Each die that helps a bid makes it {factor} times as likely to be made. By Bayes’ rule, "
        "such a face then weighs more in the bidder’s cup. Any other face weighs 1.",
        factor=STANDING_FACTOR,
    )
    earlier = history and len(view.bids) > 1 and t("An earlier bid has a smaller factor.")
    steps: list[Child] = [title, h("p", rule, " ", earlier)]
    chances: dict[int, str] = {}
    for cup in read:
        weights = words.face_weights(view, cup.seat, history)
        chance = words.cup_chance(view, weights, bid.face)
        name = t("The bidder") if cup.seat == view.bidder else t("An earlier bidder")
        steps.append(say(words.what_a_cup_weighs(t, view, cup, weights, name)))
        steps.append(formula("p = ", in_fractions(t, chance)))
        chances[cup.seat] = t.fraction(Fraction(chance.value()))
    first, rest = read[0], [cup for cup in cups if cup != read[0]]
    model = words.count_model(t, "Y", first.n, chances[first.seat])
    steps.append(say(t(_Y_OF_SEVERAL if len(read) > 1 else _Y_OF_ONE, model=model)))
    if rest:
        dice_by_p: Counter[str] = Counter()
        for cup in rest:
            dice_by_p[chances.get(cup.seat, t.fraction(odds.hidden.p))] += cup.n
        groups = t.listing(t("{n} with p = {p}", n=n, p=p) for p, n in dice_by_p.items())
        steps.append(
            say(t("Z is the number among the other hidden dice: {groups}.", groups=groups))
        )
        steps.append(_sum_table(t, first, rest, odds.needed))
    event = f"P({'Y + Z' if rest else 'Y'} ≥ {odds.needed})"
    return steps, formula(stated(t, event, words.read_chance(view, history), 1, "percent"))


def _sum_table(t: Language, first: Cup, rest: Sequence[Cup], needed: int) -> Html:
    """For each count in one cup, the chance that the others make up what is missing."""
    others = Count(0, rest).chances
    rows = []
    for count, chance in enumerate(Count(0, [first]).chances):
        enough = sum(others[needed - count :]) if count < needed else 1
        rows.append((t.number(count), *map(t.chance, (chance, enough, chance * enough))))
    head = "k", "P(Y = k)", f"P(Z ≥ {needed} − k)", t("Product")
    return table(t("Add up the products"), head, rows)
