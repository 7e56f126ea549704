"""Lesson 11's charts."""

from collections.abc import Sequence

from perudo_edu.binomial import Binomial
from perudo_edu.inference.scaling import Scale
from perudo_edu.neighbours import Geometric, Hypergeometric
from perudo_edu.text import Language
from perudo_edu.views import charts
from perudo_edu.views.charts import Figure

#: The longest wait that has a bar.
WAITS = 20


def waits(t: Language, wait: Geometric, tally: Sequence[int]) -> Figure:
    """The share of each wait in ``tally``, which starts at 1, under its exact chance.

    Before the first roll the chances are left out, since they answer the prediction.
    """
    rolls = range(1, WAITS + 1)
    shares = [times / (sum(tally) or 1) for times in tally[:WAITS]]
    dots = charts.model_dots(t, rolls, [wait.exactly(k) for k in rolls], "")
    x = charts.count_axis(t("Roll of the first joker"), 1, WAITS)
    y = charts.percent_axis(t, max(0.22, 1.05 * max(shares)))
    bars = charts.chance_bars(t, rolls, shares)
    return charts.figure(t, [bars, dots] if any(tally) else [bars], x, y)


def handfuls(t: Language, urn: Hypergeometric) -> Figure:
    counts = range(urn.n + 1)
    bars = charts.chance_bars(t, counts, [urn.exactly(k) for k in counts])
    dots = charts.model_dots(t, counts, urn.replaced.table(), "")
    x = charts.count_axis(t("Red dice among the five"), 0, urn.n)
    return charts.figure(t, [bars, dots], x, charts.percent_axis(t, 0.7))


def gains(t: Language, hits: Binomial, scale: Scale) -> Figure:
    """On an axis that stands still, so that the bars are seen to move and spread."""
    amounts = [round(scale.of(k)) for k in range(hits.n + 1)]
    bars = charts.chance_bars(t, amounts, hits.table()) | {"width": 0.85}
    x = charts.count_axis(t("Gain in tokens, Y"), -12, 26)
    chart, mean = charts.figure(t, [bars], x, charts.percent_axis(t, 0.36)), scale.of(hits.mean)
    return charts.mark_line(chart, mean, t("mean {mean}", mean=t.number(mean, 2)))
