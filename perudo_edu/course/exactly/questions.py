"""The questions that lesson 3 asks along the way."""

from math import comb

from perudo_edu.course.exactly.figures import path_row
from perudo_edu.course.exactly.model import path_chance, path_product
from perudo_edu.rules import PERUDO
from perudo_edu.views.html import h
from perudo_edu.widgets.quiz import Question, Quiz

P = PERUDO.chance(4)


class OnePath(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        two, early, late = (True, True), (True, True, False), (False, True, True)
        both, chance = path_chance(2, 2, P), path_chance(3, 2, P)
        text = t("What is the chance of this path?")
        added = t("That adds the chances. But a second hit makes the path rarer, not likelier.")
        halves = t("That would be right if a hit and a miss were equally likely.")
        first = [
            (str(2 * P), added),
            ("1/4", halves),
            (
                str(both),
                t(
                    "Right. The first die hits a third of the time, and the second in a third of "
                    "those cases. A third of a third is {product}.",
                    product=path_product(t, two, P),
                ),
            ),
        ]
        second = [
            (str(both), t("That covers the two hits. The third die must also miss.")),
            (
                str(chance),
                t("Right: multiply along the path. {product}.", product=path_product(t, early, P)),
            ),
            (str(P**3), t("That is three hits. A miss has the chance {q}.", q=1 - P)),
            ("1/8", halves),
        ]
        order = t("Write out the product. Does the order of the factors matter?")
        third = [
            (t("Less than {p}", p=chance), order),
            (
                str(chance),
                t(
                    "Right: {product}. The factors are the same, in another order.",
                    product=path_product(t, late, P),
                ),
            ),
            (t("More than {p}", p=chance), order),
        ]
        return [
            Question(text, first, 2, path_row(t, two)),
            Question(text, second, 1, path_row(t, early)),
            Question(t("And if the miss comes first?"), third, 1, path_row(t, late)),
        ]


class NextRow(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        left, right = comb(4, 1), comb(4, 2)
        above = h("div", (h("b", str(comb(4, k))) for k in range(5)))
        below = h(
            "div",
            (h("b", str(comb(5, k)) if k != 2 else "?") for k in (0, 1, 2)),
            [h("b", "…")] * 3,
        )
        look = t("Look at the folded tree: which two points lead to this one?")
        options = [
            (str(right), t("Those are the paths that end in a miss. Others end in a hit.")),
            (
                str(left + right),
                t(
                    "Right. {left} paths had one hit and now get another. {right} paths had two "
                    "hits and now miss. Together that is {total}.",
                    left=left,
                    right=right,
                    total=left + right,
                ),
            ),
            (str(2 * right), look),
            (
                str(left * right),
                t("A path comes through one point or the other, so do not multiply."),
            ),
        ]
        text = t("Add a fifth die. How many paths have exactly two hits?")
        return [Question(text, options, 1, h("div.pe-pascal", above, below))]


class IsItBinomial(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        situations = (
            (
                t("You toss a coin 12 times and count the heads."),
                True,
                t("There are 12 independent trials, each with the chance 1/2."),
            ),
            (
                t("You roll a die until you get a six, and count the rolls."),
                False,
                t("The number of trials is not fixed in advance."),
            ),
            (
                t("You are dealt five cards from one pack, and count the hearts."),
                False,
                t("The cards are not put back, so each one changes the chance for the next."),
            ),
            (
                t("You guess on 10 questions with four options each, and count the right ones."),
                True,
                t("Each guess is right or wrong, with the chance 1/4, whatever the others were."),
            ),
            (
                t("You roll five dice and add up the pips."),
                False,
                t("A sum is not a count of hits: each die gives one of six values, not two."),
            ),
            (
                t("You count the rainy days in the coming week."),
                False,
                t("Weather comes in spells, so the days are not independent."),
            ),
        )

        def options(binomial: bool, why: str) -> list[tuple[str, str]]:
            right, wrong = f"{t('Right.')} {why}", f"{t('Think again.')} {why}"
            return [
                (t("Binomial"), right if binomial else wrong),
                (t("Not binomial"), wrong if binomial else right),
            ]

        return [Question(text, options(yes, why), int(not yes)) for text, yes, why in situations]
