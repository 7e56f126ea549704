"""Reference tables for a player: tails, means and the highest likely bid."""

from functools import cache
from itertools import takewhile

from perudo_edu.binomial import Binomial
from perudo_edu.odds import highest_likely
from perudo_edu.rules import PERUDO
from perudo_edu.text import Language
from perudo_edu.views.html import Html, h, join
from perudo_edu.views.parts import table

_CHANCES = PERUDO.chance(2, palifico=True), PERUDO.chance(2)
_NEGLIGIBLE = 0.001
_HIDDEN = (5, 10, 15, 20, 25, 30)


def _name(t: Language, model: Binomial) -> str:
    return f"p = {t.fraction(model.p)}"


def tails_table(t: Language, hidden: int, needed: int) -> Html:
    """P(X ≥ k) without and with jokers, as far as it matters; the row ``needed`` is picked out."""
    models = [Binomial(hidden, p) for p in _CHANCES]
    worth_a_row = takewhile(lambda k: models[-1].at_least(k) >= _NEGLIGIBLE, range(2, hidden + 1))
    counts = sorted({1, *worth_a_row, needed if 0 < needed <= hidden else 1})
    return table(
        t.plural("At least k of {n} hidden die", "At least k of {n} hidden dice", hidden),
        ["k", *(_name(t, model) for model in models)],
        ([t.number(k), *(t.percent(model.at_least(k)) for model in models)] for k in counts),
        lit=[counts.index(needed)] if needed in counts else [],
    )


@cache
def _means_row(t: Language, hidden: int) -> list[str]:
    cells = [t.number(hidden)]
    for model in (Binomial(hidden, p) for p in _CHANCES):
        bid = highest_likely(model)
        chance = h("small", f"({t.percent(model.at_least(bid))})")
        cells += t.number(model.mean, 2), join(str(bid), " ", chance)
    return cells


@cache
def means_table(t: Language, hidden: int) -> Html:
    """The mean and the highest bid that is at least 50% true, with a row for ``hidden`` dice."""
    sizes = sorted({*_HIDDEN, hidden})
    head = [
        words
        for p in _CHANCES
        for words in (
            join(t("Mean"), h("br"), h("small", f"p = {t.fraction(p)}")),
            t.context("noun", "Bid"),
        )
    ]
    return table(
        t("The mean, and the highest bid that is at least 50% true"),
        [t.context("dice", "Hidden"), *head],
        (_means_row(t, n) for n in sizes),
        lit=[sizes.index(hidden)],
    )


@cache
def players_table(t: Language, players: int) -> Html:
    """Expected counts at the start of a game, before looking at any dice."""
    seats = range(2, 7)
    totals = [count * PERUDO.dice_per_player for count in seats]
    return table(
        t("Expected count of one face, with full cups"),
        [t("Players"), t("Dice"), t("Without jokers"), t("With jokers")],
        (
            [t.number(count), t.number(n), *(t.number(Binomial(n, p).mean, 2) for p in _CHANCES)]
            for count, n in zip(seats, totals, strict=True)
        ),
        lit=[seats.index(players)] if players in seats else [],
    )
