"""Lesson 7's reasoning, which the reader completes."""

from collections.abc import Sequence

from perudo_edu.binomial import Binomial
from perudo_edu.course.loaded_die import model
from perudo_edu.inference.significance import BinomialTest
from perudo_edu.text.significance import SIGNS
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import formula
from perudo_edu.widgets.blanks import Blanks, with_gaps
from perudo_edu.widgets.quiz import Question, Quiz

FAIR = Binomial(60, model.FAIR)
#: The sixes that the suspect die showed.
SEEN = 14
LOADED = Binomial(FAIR.n, "1/3")
SEEDS, SPROUTED = BinomialTest(Binomial(40, "0.8"), "fewer"), 26


class Tail(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        options = [
            (
                f"P(X = {SEEN})",
                t("With enough rolls, every single count is rare. Would more be suspect too?"),
            ),
            (f"P(X ≤ {SEEN})", t("Few sixes would not make you suspicious.")),
            (f"P(X ≥ {SEEN})", t("Yes: any higher count would have made you suspicious too.")),
        ]
        asked = t("Which chance tells you how surprising {k} sixes are from a fair die?", k=SEEN)
        return [Question(asked, options, 2)]


class Power(Blanks):
    def blanks(self) -> list[Question]:
        t, test = self.t, BinomialTest(FAIR, "more")
        edge, missed, power = test.upper, test.missed(LOADED.p), test.power(LOADED.p)
        events = [
            (f"X ≤ {edge - 1}", t("Yes: these counts are outside the critical region.")),
            (f"X ≤ {edge}", t("With {k} sixes the die is caught.", k=edge)),
            (f"X ≥ {edge}", t("With these counts the die is caught.")),
        ]
        chances = [
            (t.fraction(FAIR.p), t("That is what H₀ claims. But this die is loaded.")),
            (t.fraction(LOADED.p), t("Yes: the die rolls with its own p.")),
        ]
        powers = [
            (t.percent(missed), t("That is how often it slips through.")),
            (t.percent(power), t("Yes: whenever it does not slip through, it is caught.")),
            (t.percent(1 - test.size), t("That is how often a fair die is let pass.")),
        ]
        return [
            Question(t("With which numbers of sixes does it slip through?"), events, 0),
            Question(t("Which p do you calculate with?"), chances, 1),
            Question(t("So what is the power?"), powers, 1),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t, missed = self.t, BinomialTest(FAIR, "more").missed(LOADED.p)
        return (
            h("p", with_gaps(t("**Type II error,** with n = {n} and p = [2]:", n=FAIR.n), gaps)),
            formula("P(", gaps[0], f") ≈ {t.percent(missed)}"),
            h("p", with_gaps(t("**Power:** [3]"), gaps)),
        )


class Seeds(Blanks):
    """A whole test, in the four steps of an exam answer."""

    def blanks(self) -> list[Question]:
        t, null = self.t, SEEDS.null
        claimed, share = t.fraction(null.p), t.number(SPROUTED / null.n)
        alternatives = [
            (f"p {SIGNS['fewer']} {claimed}", t("Yes: the gardener suspects that fewer sprout.")),
            (f"p = {share}", t("That is the result. A hypothesis is fixed before you sow.")),
            (f"p {SIGNS['more']} {claimed}", t("The gardener suspects fewer, not more.")),
        ]
        tails = [
            (f"P(X = {SPROUTED})", t("Take the whole tail, not one bar.")),
            (f"P(X ≥ {SPROUTED})", t("High counts do not support the suspicion.")),
            (f"P(X ≤ {SPROUTED})", t("Yes: low counts support the suspicion.")),
        ]
        decisions = [
            (
                t("Reject H₀"),
                t("There is evidence that fewer seeds sprout than the packet claims."),
            ),
            (t("Do not reject H₀"), t("Compare the p-value with the level. Which is smaller?")),
        ]
        return [
            Question(t("What is the alternative hypothesis?"), alternatives, 0),
            Question(t("Which chance is the p-value?"), tails, 2),
            Question(t("What do you decide?"), decisions, 0),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t, null = self.t, SEEDS.null
        lines = (
            t("**Hypotheses.** H₀: p = {p}; H₁: [1]", p=null.p),
            t(
                "**Model.** If H₀ is true, X is binomial with n = {n} and p = {p}.",
                n=null.n,
                p=null.p,
            ),
            t("**p-value.** [2] ≈ {chance}", chance=t.percent(SEEDS.p_value(SPROUTED))),
            t("**Conclusion.** [3]"),
        )
        return [h("p", with_gaps(line, gaps)) for line in lines]
