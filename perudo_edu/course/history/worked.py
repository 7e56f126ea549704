"""Lesson 10's worked examples, which the reader completes blank by blank."""

from collections.abc import Sequence
from math import factorial

from perudo_edu.binomial import Binomial
from perudo_edu.course.history.figures import poker_row
from perudo_edu.course.history.poker_dice import DICE
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import number
from perudo_edu.views.html import Child, Html, h
from perudo_edu.widgets.blanks import Blanks
from perudo_edu.widgets.quiz import Question

FULL_HOUSE = (5, 5, 5, 1, 1)
KINGS = Binomial(2, "1/6")


class Shortcut(Blanks):
    """Orders of things that are partly alike."""

    def _word(self) -> str:
        return self.t.context("a word of two pairs of letters and a single", "LEVEL")

    def blanks(self) -> list[Question]:
        t, every = self.t, number(factorial(DICE))
        pair, three = factorial(2), factorial(3)
        return [
            Question(
                t("In how many ways can the equal faces be swapped?"),
                [
                    ("3 · 2", t("Three kings can be swapped in 3 · 2 · 1 ways.")),
                    (
                        f"{three} + {pair}",
                        t("Each swap of the kings goes with each swap of the nines: multiply."),
                    ),
                    (
                        f"{three} · {pair}",
                        t("Right: {sum}.", sum=line(t, every / (number(three) * pair))),
                    ),
                ],
                2,
            ),
            Question(
                t("And the equal letters of {word}?", word=self._word()),
                [
                    (f"{pair}", t("There are two pairs of letters.")),
                    (
                        f"{pair} · {pair}",
                        t("Right: {sum}.", sum=line(t, every / (number(pair) * pair))),
                    ),
                    ("4 · 3 · 2 · 1", t("Only letters that are alike can be swapped unseen.")),
                ],
                1,
            ),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        examples = (poker_row(t, FULL_HOUSE), h("b", self._word()))
        return [
            (h("div", example), h("p", t("Orders:"), f" {factorial(DICE)} {t.divide} (", gap, ")"))
            for example, gap in zip(examples, gaps, strict=True)
        ]


class Opposite(Blanks):
    """At least one king from two dice."""

    def blanks(self) -> list[Question]:
        t, hit, miss = self.t, KINGS.p, 1 - KINGS.p
        result = (1 - number(miss) ** KINGS.n).rounded(1, "percent")
        return [
            Question(
                t("What is the chance that both dice miss the king?"),
                [
                    (f"{miss} + {miss}", t("That is more than 1. Both must miss, so multiply.")),
                    (
                        f"{miss} · {miss}",
                        t("Right. That is {power} for short.", power=f"({miss})²"),
                    ),
                    (f"{hit} · {hit}", t("That is the chance of two kings.")),
                ],
                1,
            ),
            Question(
                t("In every other case you get a king. What chance is that?"),
                [
                    (f"1 − ({miss})²", t("Right: {sum}.", sum=line(t, result))),
                    (f"{hit} + {hit}", t("That counts the roll with two kings twice.")),
                    (f"1 − ({hit})²", t("That is the opposite of two kings, not of none.")),
                ],
                0,
            ),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        return (
            h("p", t("One die misses:"), f" {1 - KINGS.p}"),
            h("p", t("No king:"), " ", gaps[0]),
            h("p", t("At least one king:"), " ", gaps[1]),
        )
