"""The worked examples of lesson 2, which the reader completes."""

from collections.abc import Sequence
from fractions import Fraction

from perudo_edu.rules import PERUDO
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import number
from perudo_edu.views.dice import dice_row
from perudo_edu.views.html import Child, Html, h
from perudo_edu.widgets.blanks import Blanks, with_gaps
from perudo_edu.widgets.quiz import Question


class Expected(Blanks):
    FACE, HIDDEN, HAND = 4, 20, (4, 1, 3, 6, 2)

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        lines = (
            t("Of {n} hidden dice, about [1] count.", n=self.HIDDEN),
            t("Of your own dice, [2] count."),
            t("So expect about [3] on the whole table."),
        )
        own = h("p", t("Your dice"), " ", dice_row(t, self.HAND))
        return own, (h("p", with_gaps(words, gaps)) for words in lines)

    def blanks(self) -> list[Question]:
        t, n, own, p = self.t, self.HIDDEN, len(self.HAND), PERUDO.chance(self.FACE)
        held = PERUDO.count(self.HAND, self.FACE)

        def about(value: Fraction) -> str:
            return t.number(float(value), 1)

        hidden = [
            (about(n * p / 2), t("That is a sixth of the dice. The jokers count too.")),
            (about(n * p), f"{t('Right.')} {line(t, (number(n) * p).rounded(1))}."),
            (str(n // 2), t("That is half of the dice. Only two faces of the six count.")),
        ]
        seen = [
            (str(held - 1), t("Your own ones are jokers too.")),
            (str(held), t("Right: a four and a joker.")),
            (str(own), t("Only fours and jokers count.")),
        ]
        table = [
            (
                about((n + own) * p),
                t("That is a third of all the dice. But you can see yours, so count them."),
            ),
            (about(own + n * p), t("That adds all your dice. Add only those that count.")),
            (about(held + n * p), t("Right: what you see, plus what you expect.")),
        ]
        return [
            Question(t("The bid is on fours. How many hidden dice count, on average?"), hidden, 1),
            Question(t("How many of your own dice count toward this bid?"), seen, 1),
            Question(t("How many do you expect in all?"), table, 2),
        ]


class Seeds(Blanks):
    SOWN, SPROUTED, NEXT = 200, 170, 60
    SHARE = Fraction(SPROUTED, SOWN)

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        lines = (
            t("The relative frequency is [1]."),
            t("That was many seeds, so we take it as the chance p."),
            t("Of the next {n} seeds, about [2] will sprout.", n=self.NEXT),
        )
        return (h("p", with_gaps(words, gaps)) for words in lines)

    def blanks(self) -> list[Question]:
        t, sown, sprouted, n = self.t, self.SOWN, self.SPROUTED, self.NEXT
        share = [
            (f"{sprouted}/{sown}", t("Right: the hits, divided by all tries.")),
            (f"{sown - sprouted}/{sown}", t("That is the share that did not sprout.")),
            (f"{sown}/{sprouted}", t("That is upside down. A share is never more than 1.")),
        ]
        expected = [
            (str(n * (1 - self.SHARE)), t("That many are expected not to sprout.")),
            (str(n // 2), t("That would be right if a hit and a miss were equally likely.")),
            (str(n * self.SHARE), f"{t('Right.')} {line(t, number(n) * self.SHARE)}."),
        ]
        asked = t("{k} of {n} seeds sprouted. What share is that?", k=sprouted, n=sown)
        return [Question(asked, share, 0), Question(t("What is the expected count?"), expected, 2)]
