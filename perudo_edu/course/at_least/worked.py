"""The worked examples of lesson 4, which the reader completes."""

from collections.abc import Sequence

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event
from perudo_edu.text import notation
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import about, number
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import formula
from perudo_edu.widgets.blanks import Blanks, with_gaps
from perudo_edu.widgets.quiz import Question


class OneSix(Blanks):
    MODEL = Binomial(4, "1/6")

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        lines = (
            t("The opposite of “at least one six” is [1]."),
            t("That has the chance [2]."),
            t("So at least one six has the chance [3]."),
        )
        return (h("p", with_gaps(words, gaps)) for words in lines)

    def blanks(self) -> list[Question]:
        t, n, p = self.t, self.MODEL.n, self.MODEL.p
        all_miss, all_hit = (f"({chance}){notation.raised(n)}" for chance in (1 - p, p))
        opposite = [
            (t("at most one six"), t("Exactly one six would belong to both.")),
            (t("no six"), t("Right. Either there is a six, or there is none.")),
            (t("only sixes"), t("Then there is at least one six too.")),
        ]
        none = [
            (all_miss, t("Right: every roll misses, so multiply along that path.")),
            (str(1 - p), t("That is one miss. Every roll must miss.")),
            (all_hit, t("That is the chance of only sixes.")),
        ]
        some = [
            (f"{n} · {p}", t("Adding counts the throws with several sixes more than once.")),
            (f"1 − {all_hit}", t("That takes away “only sixes”. Take away “no six”.")),
            (f"1 − {all_miss}", t("Right: all that is left of 1.")),
        ]
        result = formula(line(t, (1 - number(1 - p) ** n).rounded(1, "percent")))
        return [
            Question(t("What is the opposite?"), opposite, 1),
            Question(t("What is its chance in {n} rolls?", n=n), none, 0),
            Question(t("And the chance of at least one six?"), some, 2, reveal=result),
        ]


class GuessedTest(Blanks):
    """An answer set out as in an exam."""

    MODEL, PASS = Binomial(12, "1/4"), Event("at-least", 6)

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        in_short = f" {notation.distribution(t, self.MODEL)}." if self.asking() > 1 else ""
        lines = (
            t("X counts the [1]."),
            t("X is binomial with n = {n} and p = [2].", n=self.MODEL.n) + in_short,
            f"{notation.symbol(self.PASS)} = [3] ≈ [4]",
        )
        return (h("p", with_gaps(words, gaps)) for words in lines)

    def blanks(self) -> list[Question]:
        t, model, k = self.t, self.MODEL, self.PASS.k
        counted = [
            (t("questions"), t("Their number is fixed: it is n. X is what chance decides.")),
            (t("right answers"), t("Right. A hit is whatever the question counts.")),
        ]
        chance = [
            (str(model.p), t("Right. Each guess has this chance, whatever the others were.")),
            ("1/2", t("That would be right if a hit and a miss were equally likely.")),
            (str(1 - model.p), t("That is the chance of a miss.")),
        ]
        sums = [
            (Event("exactly", k), t("More right answers than that pass too.")),
            (Event("more-than", k), t("That takes away {k} as well, but {k} is a pass.", k=k)),
            (self.PASS, t("Right. That leaves just the counts that are wanted.")),
        ]
        signs = [
            (
                notation.symbol(event)
                if event.relation == "exactly"
                else notation.as_cumulative(event, model.n),
                feedback,
            )
            for event, feedback in sums
        ]
        fails = about(model.at_most(k - 1))
        results = [
            (t.percent(model.at_least(k)), f"{t('Right.')} {line(t, (1 - fails).about())}."),
            (t.percent(model.at_most(k - 1)), t("That is the chance to fail. Take it from 1.")),
        ]
        looked_up = t(
            "A table gives {symbol} ≈ {chance}. What is the chance to pass?",
            symbol=notation.symbol(Event("at-most", k - 1)),
            chance=t.number(model.at_most(k - 1), 4),
        )
        return [
            Question(t("What does X count?"), counted, 1),
            Question(t("What is the chance of a hit?"), chance, 0),
            Question(t("Turn the words into signs."), signs, 2),
            Question(looked_up, results, 0),
        ]
