"""Lesson 5's worked examples, which the reader completes."""

from collections.abc import Sequence
from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.inference import normal
from perudo_edu.views import charts
from perudo_edu.views.html import Child, Html
from perudo_edu.views.parts import formula
from perudo_edu.views.traces import add_curve
from perudo_edu.widgets.blanks import Blanks, with_gaps
from perudo_edu.widgets.quiz import Question, Quiz

TABLE = Binomial(20, "1/3")
LARGE_TABLE, NEEDED = Binomial(60, "1/3"), 24
SEEDS, SPROUTED = Binomial(400, "0.9"), 338


class Spread(Blanks):
    def blanks(self) -> list[Question]:
        t, miss, variance = self.t, 1 - TABLE.p, TABLE.variance
        factors = [
            (t.fraction(TABLE.p), t("That is the chance of a hit. You need that of a miss.")),
            (t.fraction(miss), t("Yes: four of the six faces miss.")),
            (t.fraction(Fraction(5, 6)), t("Ones are jokers, so two of the six faces are hits.")),
        ]
        roots = [
            (t.number(TABLE.sd, 2), t("Yes: a typical round is about two hits from the mean.")),
            (t.number(variance, 2), t("That is the variance. Take its square root.")),
            (t.number(variance**2, 2), t("That is the square. Take the square root.")),
        ]
        asked = t("There are {n} hidden dice, with p = {p}. What is 1 − p?", n=TABLE.n, p=TABLE.p)
        return [Question(asked, factors, 1), Question(t("So what is σ?"), roots, 0)]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        variance = t(
            "Variance: {n} · {p} · [1] ≈ {variance}",
            n=TABLE.n,
            p=TABLE.p,
            variance=t.number(TABLE.variance, 2),
        )
        return formula(with_gaps(variance, gaps)), formula("σ ≈ ", gaps[1])


class Area(Quiz):
    """The continuity correction."""

    def questions(self) -> list[Question]:
        t, edge = self.t, normal.edge(NEEDED)
        whole = t(
            "Yes. The bar for {k} runs from {low} to {high}.", k=NEEDED, low=edge, high=edge + 1
        )
        options = [
            (t.number(edge), whole),
            (t.number(NEEDED), t("That cuts the bar for {k} in half.", k=NEEDED)),
            (t.number(edge + 1), t("That leaves out the bar for {k}.", k=NEEDED)),
        ]
        asked = t("Where must the area for “at least {k} hits” begin?", k=NEEDED)
        near, tail = range(NEEDED - 8, NEEDED + 7), (NEEDED, LARGE_TABLE.n)
        bars = charts.distribution(t, LARGE_TABLE, t("Hits"), tail, counts=near)
        bars["layout"]["bargap"] = 0.04
        drawing = add_curve(bars, LARGE_TABLE)
        picture = charts.chart(t, drawing, t("At least k hits, by bars and by curve"), height=220)
        return [Question(asked, options, 0, picture)]


class Seeds(Blanks):
    def blanks(self) -> list[Question]:
        t, band, narrow = self.t, normal.band(SEEDS, 2), normal.band(SEEDS, 1)
        means = [
            (t.number(SEEDS.n - SEEDS.mean), t("So many fail to sprout, on average.")),
            (t.number(SPROUTED), t("That is the gardener’s count. The mean is n · p.")),
            (t.number(SEEDS.mean), f"{SEEDS.n} · {t.fraction(SEEDS.p)} = {t.number(SEEDS.mean)}"),
        ]
        spreads = [
            (t.number(SEEDS.sd), t("Yes: the square root of {variance}.", variance=SEEDS.variance)),
            (t.number(SEEDS.mean**0.5, 0), t("You left out the factor 1 − p.")),
            (t.number(SEEDS.variance), t("That is the variance. Take its square root.")),
        ]
        ranges = [
            (
                t("{low} to {high}", low=narrow.low, high=narrow.high),
                t("That reaches only one σ each way."),
            ),
            (
                t("{low} to {high}", low=band.low, high=band.high),
                t("Yes, and {k} is far outside.", k=SPROUTED),
            ),
        ]
        return [
            Question(t("If the packet is right, what is the mean?"), means, 2),
            Question(t("So what is σ?"), spreads, 0),
            Question(t("Which counts are within 2σ of the mean?"), ranges, 1),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        return formula("μ = ", gaps[0]), formula("σ = ", gaps[1]), formula("μ ± 2σ: ", gaps[2])


class OneDie(Blanks):
    """The variance of a single trial, from its definition."""

    def blanks(self) -> list[Question]:
        t, p = self.t, TABLE.p
        miss = 1 - p
        hit_away = [
            (t.fraction(p), t("That is the mean itself. How far is it from there to 1?")),
            (t.fraction(miss), f"1 − {p} = {miss}"),
        ]
        miss_away = [
            (t.fraction(p), f"{p} − 0 = {p}"),
            (t.fraction(miss), t("That is the chance of a miss. How far is 0 from the mean?")),
        ]
        sums = [
            (t.fraction(p * miss), f"{p * miss**2} + {miss * p**2} = {p * miss}"),
            (t.fraction(2 * p * miss), t("Square each distance first.")),
        ]
        return [
            Question(t("How far is a hit’s score from the mean?"), hit_away, 1),
            Question(t("How far is a miss’s score from the mean?"), miss_away, 0),
            Question(t("What does that come to?"), sums, 0),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        p = TABLE.p
        return formula(with_gaps(f"{p} · ([1])² + {1 - p} · ([2])² = [3]", gaps))
