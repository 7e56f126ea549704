"""What bids give away in real rounds: the bidders' cups, and the dudos that ignored them."""

from collections.abc import Sized
from math import inf
from statistics import fmean

from perudo_edu.played.sample import Held, Sample
from perudo_edu.text import Language
from perudo_edu.views import charts
from perudo_edu.views.charts import Figure, chart
from perudo_edu.views.forecasts import forecasts_figure
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import ask
from perudo_edu.widgets.from_rounds import FromRounds
from perudo_edu.widgets.quiz import Estimate


def held_figure(t: Language, held: Held) -> Figure:
    counts = range(len(held.found))
    bars = charts.chance_bars(t, counts, held.found, name=t("Bidders"))
    dots = charts.model_dots(t, counts, held.expected, t("Binomial model"))
    x = charts.count_axis(t("Hits in the bidder’s cup"), 0, counts[-1])
    return charts.figure(t, [bars, dots], x, charts.percent_axis(t), legend=True)


def _factor(t: Language, factor: float) -> str:
    return "∞" if factor == inf else t.number(factor, 1)


class BiddersCups(FromRounds, Estimate):
    def usable(self, sample: Sample) -> Sized:
        return sample.cups

    def question(self) -> Child:
        t, sample = self.t, self.sample()
        words = t(
            "Predict: what share of a bidder’s own dice are hits? By chance alone, {chance}.",
            chance=t.percent(sample.held.expected_share, 0),
        )
        caution = t("Each gives the cup behind its last bid. In brackets: a 95% interval.")
        return ask(words), self.small_print(sample, caution if self.locked else "")

    def truth(self) -> float:
        return 100 * self.sample().held.found_share

    def reveal(self) -> Child:
        t, sample = self.t, self.sample()
        held = sample.held
        estimate, low, high = (_factor(t, factor) for factor in held.factor)
        interval = t("{low} to {high}", low=low, high=high)
        whose = t("The bots’ factor") if sample.by_bots else t("Your class’s factor")
        caption = t("The model uses each cup’s own n and p")
        return h(
            "div.pe-stack",
            self.with_guess(
                (t("Hits"), t.percent(held.found_share, 0)),
                (whose, (estimate, " ", h("small", f"({interval})"))),
                (t("The advice’s factor"), _factor(t, held.advices_factor)),
            ),
            chart(t, held_figure(t, held), caption, height=240),
        )


class Dudos(FromRounds, Estimate):
    def usable(self, sample: Sample) -> Sized:
        return sample.dudos

    def question(self) -> Child:
        t, sample = self.t, self.sample()
        words = t(
            "The binomial model gave the dudos {chance} on average. Predict: how many were right?",
            chance=t.percent(sample.all_dudos.chance, 0),
        )
        caution = t("The bars and the brackets are 95% intervals.")
        return ask(words), self.small_print(sample, caution if self.locked else "")

    def truth(self) -> float:
        return 100 * self.sample().all_dudos.outcomes.share

    def reveal(self) -> Child:
        t, sample = self.t, self.sample()
        right = sample.all_dudos.outcomes
        low, high = (t.percent(end, 0) for end in right.interval)
        interval = t("{low} to {high}", low=low, high=high)
        read = fmean(dudo.read_chance for dudo in sample.dudos)
        series = {t("Dudos"): sample.dudos_by_band}
        drawing = forecasts_figure(t, series, t("Binomial chance"), t("Were right"))
        return h(
            "div.pe-stack",
            self.with_guess(
                (t("Were right"), (t.percent(right.share, 0), " ", h("small", f"({interval})"))),
                (t("With the bids read"), t.percent(read, 0)),
            ),
            chart(t, drawing, t("Dudos, by their chance from the doubter’s seat"), height=240),
        )
