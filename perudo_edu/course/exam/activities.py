"""Lesson 12: two stages, reading charts, a search, two tails, the stories and revision."""

from functools import partial

from perudo_edu.binomial import Binomial
from perudo_edu.course.exam import two_tails, worked
from perudo_edu.course.exam.examples import CUP, EVENING, JOKERS, OFTEN, SIXES, TARGET
from perudo_edu.course.exam.revision import Revision
from perudo_edu.course.exam.story_practice import StoryPractice
from perudo_edu.course.exam.two_solutions import TwoSolutions
from perudo_edu.course.exam.two_tails import Region
from perudo_edu.events import Event
from perudo_edu.exercises.working import from_table
from perudo_edu.inference.inverse import fewest_trials
from perudo_edu.inference.significance import LEVEL
from perudo_edu.text import N_
from perudo_edu.text.calculation import Printer, line
from perudo_edu.text.terms import about
from perudo_edu.views import charts, theme
from perudo_edu.views.dice import counted_row
from perudo_edu.views.html import Child
from perudo_edu.views.parts import ask, columns, formula, note, stats, status
from perudo_edu.widgets.activity import Activity, Click
from perudo_edu.widgets.controls import choices, slider
from perudo_edu.widgets.fields import Choice, Whole
from perudo_edu.widgets.quiz import Estimate


class StrongCups(Estimate):
    def truth(self) -> float:
        return 100 * EVENING.at_least(OFTEN)

    def question(self) -> Child:
        t = self.t
        asked = t(
            "Predict: how likely is a strong cup in at least {k} of your {n} rounds?",
            k=OFTEN,
            n=EVENING.n,
        )
        return counted_row(t, (4, 4, 1, 3, 6), 4), ask(asked)

    def reveal(self) -> Child:
        t = self.t
        bars = charts.distribution(t, EVENING, t("Strong cups"), (OFTEN, EVENING.n))
        caption = f"P(Y ≥ {OFTEN})"
        return self.beside(t("The answer"), EVENING.at_least(OFTEN)), charts.chart(
            t, bars, caption, height=220
        )


class Steps(Activity):
    k = Whole(2, 1, CUP.n, N_("Hits, k"))

    def render(self) -> Child:
        t, k, hits = self.t, self.k, self.t("Hits")
        stairs = charts.cumulative(t, CUP, hits, picked=k)
        below = charts.chance_bars(t, [k], [CUP.at_most(k - 1)], theme.BLUE)
        stairs["data"].append(below | {"hoverinfo": "skip"})
        single = charts.distribution(t, CUP, hits, picked=k)
        single["layout"]["yaxis"] = stairs["layout"]["yaxis"]
        step = about(CUP.at_most(k)) - about(CUP.at_most(k - 1))
        return (
            slider(self, "k"),
            columns(
                charts.chart(t, stairs, "P(X ≤ k)", "k", (1, CUP.n), height=240),
                charts.chart(t, single, "P(X = k)", "k", (1, CUP.n), height=240),
            ),
            status(formula(line(t, step.rounded(4), f"P(X = {k})"))),
        )


class Search(Activity):
    dice = Whole(12, 2, 30, N_("Hidden dice"))

    def _fewest(self) -> int:
        return fewest_trials("1/6", JOKERS, TARGET)

    def done(self) -> bool:
        return self.dice == self._fewest()

    def on_next(self) -> Click:
        return None if self.done() else partial(setattr, self, "dice", self._fewest())

    def render(self) -> Child:
        t, event = self.t, Event("at-least", JOKERS)
        model, fewer = Binomial(self.dice, "1/6"), Binomial(self.dice - 1, "1/6")
        if event.chance(model) < TARGET:
            verdict = note(t("Not enough yet."))
        elif event.chance(fewer) >= TARGET:
            verdict = note(t("Enough, but fewer would do."))
        else:
            verdict = note(
                t(
                    "Found: this is enough, and one die fewer gives only {chance}.",
                    chance=t.percent(event.chance(fewer)),
                ),
                tone="good",
            )
        return slider(self, "dice"), status(formula(from_table(t, model, event, TARGET)), verdict)


class TwoTails(Activity):
    rolls = Whole(SIXES.n, 30, 120, N_("Rolls"))
    rule = Choice("at-most", ("at-most", "nearest"), N_("Each tail"))

    def done(self) -> bool:
        return self.rule == "nearest"

    def on_next(self) -> Click:
        return None if self.done() else partial(setattr, self, "rule", "nearest")

    def render(self) -> Child:
        t, half = self.t, self.t.percent(LEVEL / 2)
        region = Region(Binomial(self.rolls, SIXES.p), LEVEL, self.rule == "nearest")
        null, (lower, upper) = region.null, region.tails
        drawing = charts.distribution(t, null, t("Sixes"))
        bars = drawing["data"][0]
        bars["marker"]["color"] = [
            theme.SAND if lower.k < k < upper.k else theme.RUST for k in bars["x"]
        ]
        rules = {
            "at-most": t("at most {half}", half=half),
            "nearest": t("nearest to {half}", half=half),
        }
        below, above, size = two_tails.size_in_percent(region)
        show = Printer(t, size)
        numbers = stats(
            (f"P(X ≤ {lower.k})", show.text(below)),
            (f"P(X ≥ {upper.k})", show.text(above)),
            (t("Actual size"), show.text(size)),
        )
        caption = t("Dark: reject H₀, at {region}", region=two_tails.written(t, region))
        return (
            columns(slider(self, "rolls"), choices(self, "rule", rules)),
            charts.chart(t, drawing, caption, height=240),
            status(numbers, formula(show.line(size))),
        )


ACTIVITIES = {
    "predict": StrongCups,
    "stages": worked.Stages,
    "event": worked.NameTheEvent,
    "steps": Steps,
    "search": Search,
    "halving": worked.Halving,
    "from-spread": worked.FromSpread,
    "two-solutions": TwoSolutions,
    "score": worked.Score,
    "places": worked.Places,
    "two-tails": TwoTails,
    "in-words": worked.InWords,
    "stories": StoryPractice,
    "revision": Revision,
}
