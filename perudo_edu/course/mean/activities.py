"""Lesson 5: mean, mode and median, the standard deviation, and the normal curve."""

from fractions import Fraction
from functools import partial
from math import floor, log10
from random import Random

from perudo_edu.binomial import Binomial
from perudo_edu.course.mean import figures as spread
from perudo_edu.course.mean.worked import LARGE_TABLE, NEEDED, TABLE, Area, OneDie, Seeds, Spread
from perudo_edu.inference import normal, simulation
from perudo_edu.odds import highest_likely, odds
from perudo_edu.rules import PERUDO, Bid
from perudo_edu.text import N_
from perudo_edu.views.charts import chart
from perudo_edu.views.html import Child, Html
from perudo_edu.views.normal import curve_figure
from perudo_edu.views.odds import tail_figure
from perudo_edu.views.parts import ask, columns, note, row, say, stats, status
from perudo_edu.views.position import hidden_dice, situation
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, choices, roll_buttons, slider, switch
from perudo_edu.widgets.fields import Choice, Data, Flag, Whole, typed_whole, wholes
from perudo_edu.widgets.quiz import Estimate, Question, Quiz

FACE, HIDDEN, HAND = 4, TABLE.n, (4, 4, 1, 3, 6)
THIRD = PERUDO.chance(FACE)
#: Most are four times an earlier one, which doubles the standard deviation.
SIZES = (5, 10, 15, 20, 30, 40, 60, 80, 120, 160, 240, 320, 480, 640, 1000)
MAX_ROUNDS = 1_000_000
AT_THE_MEAN = odds(Bid(8, FACE), HAND, total_dice=20)
#: A table whose mean ends in a half.
HALFWAY = Binomial(15, "1/6")
#: The order in which a clicker tries tables for rounding.
_TABLES_AFTER = {HIDDEN: HIDDEN - 1, HIDDEN - 1: HIDDEN + 1}
#: Where the curve fails: bars that are lopsided, and a count far out in a tail.
LOPSIDED, FAR, FAR_OUT = Binomial(20, "1/36"), Binomial(120, "1/6"), 36


class AtTheMean(Estimate):
    def question(self) -> Child:
        t = self.t
        asked = t("Predict: how likely is it that {bid} is true?", bid=AT_THE_MEAN.bid)
        return situation(t, AT_THE_MEAN), ask(asked)

    def truth(self) -> float:
        return 100 * AT_THE_MEAN.at_least

    def reveal(self) -> Child:
        t, now = self.t, AT_THE_MEAN
        return (
            self.beside(t("The answer"), now.at_least),
            chart(t, tail_figure(t, now), t("Dark: the bid is true"), height=220),
            say(
                t(
                    "Better than a half! The bid says “at least”, so the tallest bar is wholly on"
                    " your side. The dashed line marks the shortcut’s answer, called the mean."
                )
            ),
        )


class Average(Activity):
    tally = Data([0] * (HIDDEN + 1), wholes(0, MAX_ROUNDS, HIDDEN + 1, HIDDEN + 1))
    last = Data[list[int]]([], wholes(1, 6, HIDDEN))

    @action
    def roll(self, times: str) -> None:
        rng, tally = Random(), list(self.tally)
        for _ in range(typed_whole(times, "", 1, 1_000)):
            dice = simulation.deal(HIDDEN, rng)
            tally[simulation.hits(dice, FACE)] += 1
        self.tally, self.last = tally, dice

    @action
    def reset(self) -> None:
        self.tally, self.last = [0] * (HIDDEN + 1), []

    def done(self) -> bool:
        return sum(self.tally) >= 1_000

    def on_next(self) -> Click:
        if self.done():
            return None
        return partial(self.roll, "1" if sum(self.tally) < 3 else "1000")

    def render(self) -> Child:
        t, played = self.t, sum(self.tally)
        last = simulation.hits(self.last, FACE) if self.last else None
        sizes = {n: t.plural("Roll {n} round", "Roll {n} rounds", n) for n in (1, 10, 1_000)}
        buttons = roll_buttons("roll", sizes, MAX_ROUNDS - played)
        figures = stats(
            (t("This round"), "–" if last is None else t.number(last)),
            (t("All hits"), t.number(simulation.total(self.tally))),
            (t("Rounds"), t.number(played)),
            (t("Average"), t.number(simulation.average(self.tally), 2) if played else "–"),
        )
        return (
            row(buttons, button(t("Start again"), "reset", disabled=not played)),
            hidden_dice(t, self.last, HIDDEN, FACE),
            status(figures),
            chart(t, spread.tally_figure(t, self.tally, last), t("Hits in each round"), height=240),
        )


class Rounding(Activity):
    hidden = Whole(HIDDEN, 1, 30, N_("Hidden dice"))
    jokers = Flag(True, N_("Jokers"))

    def model(self) -> Binomial:
        return Binomial(self.hidden, PERUDO.chance(FACE, palifico=not self.jokers))

    def done(self) -> bool:
        """The mean ends in a half."""
        return (self.hidden * self.model().p).denominator == 2

    def on_next(self) -> Click:
        if self.done():
            return None
        if self.jokers and self.hidden in _TABLES_AFTER:
            return partial(setattr, self, "hidden", _TABLES_AFTER[self.hidden])
        return self._go_halfway

    def _go_halfway(self) -> None:
        self.hidden, self.jokers = HALFWAY.n, False

    def render(self) -> Child:
        t, model = self.t, self.model()
        likely = highest_likely(model)
        figures = stats(
            (t("Last dark bar"), t.number(likely)),
            (t("Its chance"), t.percent(model.at_least(likely))),
            (t("Next bar"), t.percent(model.at_least(likely + 1))),
        )
        return (
            columns(slider(self, "hidden"), switch(self, "jokers")),
            chart(t, spread.likely_figure(t, model, 12), t("The chance of at least k hits")),
            status(figures),
        )


class FourTimes(Quiz):
    def questions(self) -> list[Question]:
        t, small, large = self.t, Binomial(HIDDEN, THIRD), Binomial(4 * HIDDEN, THIRD)
        asked = t(
            "Predict: with {small} hidden dice, σ is about {sd}. What is it with {large}?",
            small=small.n,
            sd=t.number(small.sd, 0),
            large=large.n,
        )
        said = {
            0.5: t("The share of hits does get steadier. But σ is counted in hits."),
            1: t("Each extra die adds some luck of its own, so σ cannot stay the same."),
            2: t("Four times the dice, but only twice the spread."),
            4: t("The mean does grow fourfold. But good and bad luck partly cancel out."),
        }
        options = [
            (t("about {value}", value=t.number(factor * small.sd, 0)), feedback)
            for factor, feedback in said.items()
        ]
        return [Question(asked, options, list(said).index(2))]


class Sized(Activity):
    """An activity whose table grows in steps, so that one slider serves both 5 and 1,000 dice."""

    size = Whole(0, 0, len(SIZES) - 1, N_("Hidden dice"))

    def model(self) -> Binomial:
        return Binomial(SIZES[self.size], THIRD)

    def size_slider(self) -> Html:
        return slider(self, "size", shown=self.t.number(SIZES[self.size]))

    def growing_to(self, *stops: int) -> Click:
        """What moves the slider to the first of ``stops`` that lies ahead."""
        ahead = [SIZES.index(dice) for dice in stops if dice > SIZES[self.size]]
        return partial(setattr, self, "size", ahead[0]) if ahead else None


class Grow(Sized):
    def done(self) -> bool:
        return SIZES[self.size] >= 320

    def on_next(self) -> Click:
        return self.growing_to(20, 80, 320, 1000)

    def render(self) -> Child:
        t, model = self.t, self.model()
        drawing = spread.band_figure(t, model, 1, whole_table=True)
        figures = stats(
            (t("Mean, μ"), t.number(model.mean, 2)),
            (t("Standard deviation, σ"), t.number(model.sd, 2)),
            (t("σ as a share of the dice"), t.percent(model.sd / model.n)),
        )
        return (
            self.size_slider(),
            chart(t, drawing, t("Every count, from no hits to all hits")),
            status(figures),
        )


class Sigma(Sized):
    size = Whole(SIZES.index(HIDDEN), 0, len(SIZES) - 1, N_("Hidden dice"))
    sigmas = Choice(1, spread.SIGMAS, N_("Distance from the mean"))

    def done(self) -> bool:
        return self.sigmas > 1 and SIZES[self.size] > HIDDEN

    def on_next(self) -> Click:
        if self.sigmas == 1:
            return partial(setattr, self, "sigmas", 2)
        return self.growing_to(120, 1000)

    def render(self) -> Child:
        t, model = self.t, self.model()
        widths = {sigmas: f"{sigmas}σ" for sigmas in spread.SIGMAS}
        drawing = spread.band_figure(t, model, self.sigmas)
        return (
            columns(self.size_slider(), choices(self, "sigmas", widths)),
            chart(t, drawing, t("A close-up of the counts near the mean"), height=260),
            status(spread.sigma_table(t, model, self.sigmas)),
        )


class Curve(Sized):
    size = Whole(SIZES.index(LARGE_TABLE.n), 0, len(SIZES) - 1, N_("Trials, n"))
    p = Choice("1/3", ("1/2", "1/3", "1/6", "1/36"), N_("Chance of a hit, p"))
    needed = Whole(NEEDED, 1, SIZES[-1], N_("Hits needed, k"))

    def model(self) -> Binomial:
        return Binomial(SIZES[self.size], Fraction(self.p))

    def changed(self, name: str) -> None:
        if name in ("size", "p"):
            self.needed = normal.band(self.model(), 1).high + 1

    def _chances(self) -> tuple[float, float]:
        """At least k hits, by the bars and by the curve."""
        model, k = self.model(), self.needed
        return model.at_least(k), normal.Tail(model, k, upward=True, corrected=True).area

    def done(self) -> bool:
        """The curve looks fine, and is still far too low."""
        exact, rough = self._chances()
        return self.model().sd > normal.TRUSTED_SD and rough < exact / 2

    def on_next(self) -> Click:
        if self.done():
            return None
        case = (FAR, FAR_OUT) if self.model() == LOPSIDED else (LOPSIDED, 2)
        return partial(self._show, *case)

    def _show(self, model: Binomial, k: int) -> None:
        self.size, self.p, self.needed = SIZES.index(model.n), str(model.p), k

    def render(self) -> Child:
        t, model = self.t, self.model()
        counts = spread.curve_counts(model)
        limits = counts[0], counts[-1]
        k = self.needed = min(max(self.needed, counts[0]), counts[-1])
        exact, rough = self._chances()
        places = min(max(-floor(log10(exact)) - 1, 1), 6)  # two digits of a small chance
        figures = stats(
            (t("Dark bars (exact)"), t.percent(exact, places)),
            (t("Hatched area (curve)"), t.percent(rough, places)),
            (t("Standard deviation, σ"), t.number(model.sd, 2)),
        )
        spilled = normal.below_zero(model)
        drawing = curve_figure(t, model, k)
        return (
            columns(self.size_slider(), choices(self, "p", {p: p for p in type(self).p.options})),
            slider(self, "needed", low=limits[0], high=limits[1]),
            chart(t, drawing, t("At least k hits, by bars and by curve"), "needed", limits),
            status(
                figures,
                spilled >= 0.005
                and note(
                    t(
                        "The curve gives a chance of {chance} to a negative number of hits.",
                        chance=t.percent(spilled),
                    ),
                    tone="warn",
                ),
            ),
        )


ACTIVITIES = {
    "predict": AtTheMean,
    "average": Average,
    "rounding": Rounding,
    "four-times": FourTimes,
    "grow": Grow,
    "spread": Spread,
    "sigma": Sigma,
    "area": Area,
    "curve": Curve,
    "seeds": Seeds,
    "one-die": OneDie,
}
