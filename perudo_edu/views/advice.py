"""The advice as a table of choices, and the working behind it."""

from collections import Counter
from collections.abc import Sequence
from math import isclose

from perudo_edu.game import Obligar, Reroll, View
from perudo_edu.odds import Odds
from perudo_edu.rules import Bid
from perudo_edu.strategy.advice import EARLIER_FACTOR, Choice, Judge, read_bids
from perudo_edu.strategy.beliefs import Beliefs, Count, Cup
from perudo_edu.text import N_, Language, reading
from perudo_edu.text import advice as words
from perudo_edu.text.calculation import line, stated
from perudo_edu.views.html import Child, Html, h, join
from perudo_edu.views.parts import aside, formula, say, table

#: How many faces a short list has a bid on.
_FACES_LISTED = 2
_Y_OF_ONE = N_("Y is the number of dice that count in that cup: {model}.")
_Y_OF_SEVERAL = N_("Y is the number of dice that count in the first of these cups: {model}.")


def shortlist(view: View, choices: Sequence[Choice]) -> list[Choice]:
    """Of ``choices``, best first: the best bid on each of two faces and on the standing bid's
    face, and the best move of each other kind.
    """
    bids: dict[int, Choice] = {}
    others: dict[type, Choice] = {}
    for choice in choices:
        if isinstance(choice.move, Bid):
            bids.setdefault(choice.move.face, choice)
        else:
            others.setdefault(type(choice.move), choice)
    faces = {*list(bids)[:_FACES_LISTED], view.bid and view.bid.face}
    listed = [choice for face, choice in bids.items() if face in faces]
    return sorted([*listed, *others.values()], key=choices.index)


def _name(t: Language, view: View, choice: Choice) -> str:
    return words.move_name(t, choice.move, view.rules, opening=not view.bids)


def _weighed(view: View, choices: Sequence[Choice]) -> list[Choice]:
    """The choice of an obligar round is made before any die is seen, and has no chances."""
    return [choice for choice in shortlist(view, choices) if not isinstance(choice.move, Obligar)]


def choices_table(t: Language, view: View, choices: Sequence[Choice]) -> Html:
    """The short list of ``choices`` side by side, the best picked out."""
    rows = [
        (_name(t, view, c), t.percent(c.fair_chance), t.percent(c.chance), t.signed(c.worth))
        for c in _weighed(view, choices)
    ]
    if not rows:
        return join()
    head = t("Move"), t("Right, with fair dice"), t("Right, with the bids read"), t("Worth")
    return join(table(t("Your options"), head, rows, lit=[0]), aside(words.scale(t, view)))


def advice_working(
    t: Language, view: View, choices: Sequence[Choice], history: bool = True
) -> Html:
    """The standing bid's chance with the bids read, and the worth of each listed move."""
    weighed = _weighed(view, choices)
    return join(
        view.bid is not None and _reading(t, view, view.bid, history),
        bool(weighed) and _worths(t, Judge(view, history), weighed),
    )


def _worths(t: Language, judge: Judge, choices: Sequence[Choice]) -> Child:
    """The next player's answers are set out for the best bid only, since the others go alike."""
    several = t("A call can cost several dice, so the worth is the mean over every count.")
    best_bid = next((choice for choice in choices if choice.doubted is not None), None)
    return (
        h("p", h("b", t("The worth of a move (lesson 6)"))),
        say(words.assumptions(t)),
        judge.view.rules.lose_difference and say(several),
        [worth_working(t, judge, choice, answers=choice is best_bid) for choice in choices],
    )


def worth_working(t: Language, judge: Judge, choice: Choice, answers: bool) -> Child:
    """What a move leads to, and its worth. With ``answers``, a bid's table of answers too."""
    view, move = judge.view, choice.move
    if view.rules.lose_difference:
        worth = t.signed(choice.worth)
    else:
        worth = line(t, words.worth_sum(judge, choice))
    outcomes = words.what_a_move_brings(t, judge, choice)
    return (
        answers and isinstance(move, Bid | Reroll) and _answers_table(t, judge, move),
        h("p", h("b", _name(t, view, choice), ":"), " ", outcomes),
        formula(worth),
    )


def _answers_table(t: Language, judge: Judge, move: Bid | Reroll) -> Html:
    answers = judge.answers(move)
    rows = (
        (
            t.number(answer.held),
            t.percent(answer.chance),
            t.percent(answer.looks),
            t("Dudo") if answer.doubts else "–",
            t.percent(answer.true),
        )
        for answer in answers
    )
    bid = t.bid(move if isinstance(move, Bid) else move.bid, judge.view.rules)
    head = t("Their hits"), t("Chance"), t("Bid looks"), t("They say"), t("Bid is true")
    doubts = [row for row, answer in enumerate(answers) if answer.doubts]
    return table(t("The next player, facing {bid}", bid=bid), head, rows, lit=doubts)


def _reading(t: Language, view: View, bid: Bid, history: bool) -> Child:
    odds, beliefs = view.odds(), read_bids(view, history)
    title = h("p", h("b", t("With the bids read (lesson 8)")))
    if not 0 < odds.needed <= odds.hidden.n:
        return title, say(t("The dice in sight settle this bid, whatever the bids suggest."))
    cups = sorted(beliefs.cups(bid.face), key=lambda cup: cup.seat != view.bidder)
    read = [cup for cup in cups if not isclose(cup.p, odds.hidden.p)]
    if not read:
        return title, say(t("The bids say nothing of the hidden dice, so the chance is the same."))
    event = f"P({'Y + Z' if len(cups) > 1 else 'Y'} ≥ {odds.needed})"
    return (
        title,
        _weights(t, beliefs, read, bid.face),
        _counts(t, odds, cups, read),
        formula(stated(t, event, words.read_chance(view, history), 1, "percent")),
    )


def _weights(t: Language, beliefs: Beliefs, read: Sequence[Cup], face: int) -> Child:
    """From the bids to the p of each cup that is ``read``."""
    steps: list[Child] = [say(t("Players tend to hold what they bid."))]
    standing = [clue for clue in beliefs.clues if clue.made == beliefs.view.bids[-1]]
    for clue in standing:
        steps.append(say(reading.how_faces_are_weighed(t, beliefs.view, clue)))
        steps.append(formula(reading.helping_line(t, beliefs.view, clue)))
    if len(beliefs.clues) > len(standing):
        earlier = t(
            "An earlier bid has its own h, and its chosen face the factor {factor}.",
            factor=EARLIER_FACTOR,
        )
        steps.append(say(earlier))
    for cup in read:
        steps.append(say(reading.what_a_cup_weighs(t, beliefs, cup)))
        chance = reading.cup_chance(beliefs.view, beliefs.weights[cup.seat], face)
        steps.append(formula(line(t, chance.rounded(3), "p")))
    return steps


def _counts(t: Language, odds: Odds, cups: Sequence[Cup], read: Sequence[Cup]) -> Child:
    """Y counts in the first cup that is ``read``, and Z in all other ``cups``."""
    first, rest = read[0], [cup for cup in cups if cup != read[0]]
    model = reading.count_model(t, "Y", first.n, t.number(first.p, 3))
    what_y_is = say(t(_Y_OF_SEVERAL if len(read) > 1 else _Y_OF_ONE, model=model))
    if not rest:
        return what_y_is
    dice_by_p: Counter[str] = Counter()
    for cup in rest:
        dice_by_p[t.number(cup.p, 3) if cup in read else t.fraction(odds.hidden.p)] += cup.n
    groups = t.listing(t("{n} with p = {p}", n=n, p=p) for p, n in dice_by_p.items())
    what_z_is = say(t("Z is the number among the other hidden dice: {groups}.", groups=groups))
    return what_y_is, what_z_is, _sum_table(t, first, rest, odds.needed)


def _sum_table(t: Language, first: Cup, rest: Sequence[Cup], needed: int) -> Html:
    """For each count in one cup, the chance that the others make up what is missing."""
    others, rows = Count(0, rest), []
    for count, chance in enumerate(Count(0, [first]).chances):
        enough = others.true(needed - count)
        chances = (t.chance(value, 3) for value in (chance, enough, chance * enough))
        rows.append((t.number(count), *chances))
    head = "k", "P(Y = k)", f"P(Z ≥ {needed} − k)", t("Product")
    return table(t("Add up the products"), head, rows)
