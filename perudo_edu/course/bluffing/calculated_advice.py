"""Table advice that an exact calculation can test. Each function returns its evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import floor, isclose

from perudo_edu.binomial import Binomial
from perudo_edu.fair_value import calza_option
from perudo_edu.odds import odds
from perudo_edu.rules import PERUDO, Bid
from perudo_edu.text import N_, Language

VERDICTS = {"holds": N_("It holds"), "partly": N_("Only partly"), "fails": N_("It fails")}
THIRD, SIXTH = PERUDO.chance(4), PERUDO.chance(1)
#: More hidden dice than ten full cups hold.
MOST_HIDDEN = 50
HIDDEN = 20
#: Six full cups, and quantities well under and well over a third of them.
FULL_TABLE, WELL_OFF = 30, (7, 13)


@dataclass(frozen=True, slots=True)
class Evidence:
    advice: str
    #: Whether the advice is right, for each case that was checked.
    cases: Sequence[bool]
    #: A table of some of the cases, and what to see in it.
    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    comment: str

    @property
    def verdict(self) -> str:
        return "holds" if all(self.cases) else "partly" if any(self.cases) else "fails"


def _tables() -> list[Binomial]:
    return [Binomial(n, p) for p in (THIRD, SIXTH) for n in range(1, MOST_HIDDEN + 1)]


def a_third(t: Language) -> Evidence:
    def average(model: Binomial) -> float:
        return sum(count * chance for count, chance in enumerate(model.table()))

    rows = [(n, n / 3, average(Binomial(n, THIRD))) for n in (5, 10, HIDDEN)]
    return Evidence(
        t("Expect a third of the hidden dice (a sixth without jokers), plus your own."),
        [isclose(average(model), model.n * model.p) for model in _tables()],
        t("The estimate beside the exact average"),
        [t("Hidden dice"), t("A third"), t("Exact average")],
        [[t.number(n), t.number(third, 2), t.number(mean, 2)] for n, third, mean in rows],
        t(
            "The estimate is exactly the mean, for every number of hidden dice up to {most}. "
            "A single roll can still be far from it.",
            most=MOST_HIDDEN,
        ),
    )


def round_down(t: Language) -> Evidence:
    rows = [(m.n, floor(m.n * m.p), m.at_least(floor(m.n * m.p))) for m in _tables()]
    jokers = rows[:MOST_HIDDEN]
    shown = (*(jokers[n - 1] for n in (5, 10, HIDDEN)), min(jokers, key=lambda row: row[2]))
    return Evidence(
        t("A bid at the mean, rounded down, is more likely true than not."),
        [chance > 0.5 for *_, chance in rows],
        t("With jokers; the last row is the worst case"),
        [t("Hidden dice"), t("Mean, rounded down"), t("Chance of at least that")],
        [[t.number(n), t.number(k), t.percent(chance)] for n, k, chance in shown],
        t(
            "Checked for up to {most} hidden dice, with jokers and without. "
            "But “more likely than not” is far from safe.",
            most=MOST_HIDDEN,
        ),
    )


def under_a_third(t: Language) -> Evidence:
    bids = (t("A bid on fours"), 4, False), (t("A bid on ones"), 1, False), (t("Palifico"), 4, True)
    rows = {
        name: [odds(Bid(q, face), (), FULL_TABLE, palifico=palifico).at_least for q in WELL_OFF]
        for name, face, palifico in bids
    }
    return Evidence(
        t("A bid well under a third of the dice is safe. One well over is worth doubting."),
        [under > 0.5 > over for under, over in rows.values()],
        t("The chance that a bid is true, with {n} dice unseen", n=FULL_TABLE),
        ["", *(t("Quantity {quantity}", quantity=quantity) for quantity in WELL_OFF)],
        [[name, *map(t.percent, chances)] for name, chances in rows.items()],
        t(
            "The third comes from the jokers. In a bid on ones, and in a palifico round, which "
            "has no jokers, only a sixth of the dice count. The “safe” bid is then usually false."
        ),
    )


def ones_are_rarer(t: Language) -> Evidence:
    shows, counts = PERUDO.without_jokers().chance, PERUDO.chance
    return Evidence(
        t("Ones are rarer, so a bid on ones is harder to meet."),
        [shows(1) < shows(4), counts(1) < counts(4)],
        t("The chances for one hidden die"),
        [t("Face"), t("It shows that face"), t("It counts in a bid on that face")],
        [[t.number(face), t.fraction(shows(face)), t.fraction(counts(face))] for face in (1, 4)],
        t(
            "As a claim about dice it is wrong: a one is as likely as any face. "
            "But a bid on ones gets no help from jokers, so it is harder to meet."
        ),
    )


def doubt_late(t: Language) -> Evidence:
    """The advice is right if no bid less than two above the mean is probably false."""
    model = Binomial(HIDDEN, THIRD)
    rows = [(k, k - model.mean, model.at_most(k - 1)) for k in range(6, 10)]
    return Evidence(
        t("Doubt only at two or more above the mean."),
        [all(false <= 0.5 for _, above, false in rows if above < 2)],
        t("{n} hidden dice, with jokers", n=HIDDEN),
        [t("Dice needed"), t("Above the mean"), t("The bid is false")],
        [[t.number(k), t.signed(above), t.percent(false)] for k, above, false in rows],
        t("On the odds alone this is too timid. It lets bids pass that are probably false."),
    )


def calza_pays(t: Language) -> Evidence:
    def likeliest(hidden: int, face: int) -> tuple[float, float]:
        bid = Bid(1 + Binomial(hidden, PERUDO.chance(face)).modes[0], face)
        option = calza_option(odds(bid, [face], 1 + hidden), own_dice=1)
        return option.change, option.success

    # Three players are needed, so at least two dice are hidden.
    best = {n: max(likeliest(n, 1), likeliest(n, 4)) for n in range(2, MOST_HIDDEN + 1)}
    shown = {n: best[n] for n in (2, 3, 4, 10, HIDDEN)}
    return Evidence(
        t("Calza pays once you have lost dice."),
        [gain > 0 for gain, _ in best.values()],
        t("Calza on the bid that is likeliest to be exact"),
        [t("Hidden dice"), t("You are right"), t("Dice won on average")],
        [[t.number(n), t.percent(hit), t.signed(gain)] for n, (gain, hit) in shown.items()],
        t(
            "Calza wins a die if the bid is exact, and costs one if not. From {n} hidden dice "
            "up it loses on average, so it is right only when raising and doubting lose more.",
            n=next(n for n, (gain, _) in best.items() if gain < 0),
        ),
    )


@cache
def all_evidence(t: Language) -> list[Evidence]:
    tests = a_third, round_down, under_a_third, ones_are_rarer, doubt_late, calza_pays
    return [test(t) for test in tests]
