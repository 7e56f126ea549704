"""Many runs of n trials, laid over the model's bars. A seed's runs are the same everywhere."""

from collections import Counter
from functools import lru_cache
from itertools import accumulate
from math import ceil, sqrt
from random import Random

from perudo_edu.binomial import Binomial
from perudo_edu.course.explorer.working import steps
from perudo_edu.events import Event
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import line, stated
from perudo_edu.text.terms import number
from perudo_edu.views import charts, theme
from perudo_edu.views.html import Child
from perudo_edu.views.parts import stats, status
from perudo_edu.views.spread import shown_counts

_LISTED = 12


def results(model: Binomial, runs: int, seed: int) -> list[int]:
    """The hits of each run. Counts too rare for any random number to reach are left out."""
    reach = 9 * model.sd + 30
    counts = range(max(int(model.mean - reach), 0), min(ceil(model.mean + reach), model.n) + 1)
    sums = list(accumulate(model.table()[counts.start : counts.stop]))
    return Random(seed).choices(counts, cum_weights=sums, k=runs)


@lru_cache(maxsize=64)
def _tallied(model: Binomial, runs: int, seed: int) -> tuple[list[int], Counter[int]]:
    """The first runs, and how many of them all had each count. Nobody may change either."""
    hits = results(model, runs, seed)
    return hits[:_LISTED], Counter(hits)


def _drawing(t: Language, model: Binomial, event: Event, tally: Counter[int]) -> charts.Figure:
    counts, runs = shown_counts(model, model.modes[0], *tally), tally.total()
    drawing = charts.distribution(
        t, model, t("Number of hits"), event.bounds(model.n), counts=counts
    )
    # Of a large n not every count has a bar: its dot is then the average of those it stands for.
    near = Counter[int]()
    for k, times in tally.items():
        near[counts.start + int((k - counts.start) / counts.step + 0.5) * counts.step] += times
    if near:
        shares = [near[k] / counts.step / runs for k in sorted(near)]
        dots = charts.model_dots(t, sorted(near), shares, t("Runs"))
        if len(counts) > 40:
            dots["marker"] |= {"size": 5, "line": {"color": theme.INK, "width": 0.5}}
        drawing["data"].append(dots)
        top = drawing["layout"]["yaxis"]["range"]
        top[1] = max(top[1], 105 * max(shares))
    return drawing


def shown(t: Language, model: Binomial, event: Event, runs: int, seed: int) -> tuple[Child, Child]:
    """The result, and the working."""
    (first, tally), (low, high) = _tallied(model, runs, seed), event.bounds(model.n)
    chance, symbol = event.chance(model), notation.symbol(event)
    fitting = sum(times for k, times in tally.items() if low <= k <= high)
    figures = stats(
        (t("Runs"), t.number(runs)),
        (t("Relative frequency"), t.number(fitting / runs, 4) if runs else "–"),
        (symbol, t.chance(chance)),
    )
    caption = t("Bars: the model. Dots: the share of runs.")
    drawing = _drawing(t, model, event, tally)
    chart = charts.chart(t, drawing, caption, sets="k", limits=(0, model.n), height=300)
    if not runs:
        return (status(figures), chart), None
    share = line(t, number(fitting) / runs)
    working = steps(
        t,
        t(
            "A run counts the hits, where {model}. The runs gave {hits}",
            model=notation.distribution(t, model),
            hits="; ".join(map(t.number, first)) + ("; …" if runs > _LISTED else "."),
        ),
        t("The share of runs with {event}: {share}.", event=symbol[2:-1], share=share),
        t(
            "The model gives {chance}. A share of this many runs has the standard deviation {sd};"
            " four times as many runs halve it.",
            chance=stated(t, symbol, chance),
            sd=t.number(sqrt(chance * (1 - chance) / runs), 4),
        ),
        t(
            "The runs’ average is {average}, and the model’s mean is {mean}.",
            average=t.number(sum(k * times for k, times in tally.items()) / runs, 2),
            mean=t.number(model.mean, 2),
        ),
    )
    return (status(figures), chart), working
