"""Questions that are read, not worked out: an expression, a cumulative chart, four charts."""

from collections.abc import Callable, Sequence

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event
from perudo_edu.exercises import Draws, Question, Wording, choice, real
from perudo_edu.exercises.story import Said
from perudo_edu.exercises.wording import Chart
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import Printer, line
from perudo_edu.text.catalogue import rounded
from perudo_edu.text.terms import binomial_formula, named
from perudo_edu.views import charts, theme

_NAMES = "ABCD"


def event_for(draws: Draws, model: Binomial, ask: Callable[[Language, str], str]) -> Question:
    """``ask(t, expression)`` poses it. The options are counts of hits."""
    n, last, from_top = model.n, draws.between(1, 2), draws.pick((False, True))
    counts = range(n - last, n + 1) if from_top else range(last + 1)
    summed = Event("at-least", n - last) if from_top else Event("at-most", last)
    rest = Event("at-most", n - last - 1) if from_top else Event("at-least", last + 1)
    negated = draws.pick((False, True))
    right, opposite = (rest, summed) if negated else (summed, rest)
    mirrored = Event("at-most" if right.relation == "at-least" else "at-least", n - right.k)
    events = {
        "right": right,
        "complement": opposite,
        "swapped": mirrored,
        "edge": Event(right.relation, right.k + (1 if right.relation == "at-most" else -1)),
    }

    def words(t: Language, answer: float) -> Wording:
        terms = [Printer(t).text(binomial_formula(model, k)) for k in counts]
        expression = " − ".join(["1", *terms]) if negated else " + ".join(terms)
        symbols = [notation.symbol(Event("exactly", k)) for k in counts]
        meaning = " − ".join(["1", *symbols]) if negated else " + ".join(symbols)
        exponent = t("The exponent of {p} is the number of hits.", p=model.p)
        return Wording(
            question=ask(t, expression),
            options={code: notation.in_words(t, event) for code, event in events.items()},
            hints=[exponent, meaning],
            solution=[exponent, f"{meaning} = {notation.symbol(right)}"],
            mistakes={
                "complement": t("That is the complement. Does the expression begin with “1 −”?"),
                "swapped": t(
                    "Hits and misses are swapped: a hit has the chance p = {p}.", p=model.p
                ),
                "edge": t("That is one count too many. List the counts that the terms stand for."),
            },
            names={
                "complement": t("Read an expression as the complement of its event"),
                "swapped": t("Swapped hits and misses"),
                "edge": t("Read one count too many into an expression"),
            },
        )

    return choice("right", draws.shuffled(events)).worded(words)


def _chart(t: Language, caption: str, heights: Sequence[float], top: float, labels: bool) -> Chart:
    counts = range(len(heights))
    bars = {"type": "bar", "x": list(counts), "y": list(heights), "marker": {"color": theme.FELT}}
    y = charts.value_axis("", range=[0, top], dtick=0.2 if top > 0.6 else 0.1)
    figure = charts.figure(t, [bars], charts.count_axis("k", 0, counts[-1]), y)
    figure["layout"]["margin"]["t"] = 12
    shown = [t.number(height, 2) for height in heights]
    if labels:
        place = {"yanchor": "bottom", "showarrow": False}
        figure["layout"]["annotations"] = [
            {"text": shown[k], "x": k, "y": heights[k], **place} for k in counts
        ]
    return Chart(caption, figure, "; ".join(f"{k}: {shown[k]}" for k in counts))


def _read_off(model: Binomial, k: int) -> float:
    return float(rounded(model.at_most(k), 2))


def readable(model: Binomial, k: int) -> bool:
    """Whether the chart's two decimals give P(X = k) to two decimals."""
    step = _read_off(model, k) - _read_off(model, k - 1)
    return step > 0.1 and abs(step - model.exactly(k)) < 0.004


def step_of(model: Binomial, k: int, ask: Said) -> Question:
    below, here, above = (_read_off(model, k + step) for step in (-1, 0, 1))

    def words(t: Language, answer: float) -> Wording:
        heights = [model.at_most(count) for count in range(model.n + 1)]
        bars = [named(f"P(X ≤ {each})", heights[each]).rounded(2) for each in (k, k - 1)]
        step = f"P(X = {k}) = P(X ≤ {k}) − P(X ≤ {k - 1})"
        return Wording(
            question=ask(t),
            charts=[_chart(t, "P(X ≤ k)", heights, 1.1, labels=True)],
            hints=[t("Each bar is the one before it, plus the chance of one more count."), step],
            solution=[line(t, (bars[0] - bars[1]).rounded(2), f"P(X = {k})", unfold=True)],
            mistakes={
                "height": t(
                    "That is the whole bar, which includes all smaller counts. You need the step up"
                    " to it."
                ),
                "next-step": t(
                    "That is the step to the next bar. Compare with the bar on the left."
                ),
            },
            names={
                "height": t("Read a cumulative bar’s height in place of its step"),
                "next-step": t("Read the step to the next cumulative bar"),
            },
        )

    return real(round(here - below, 2), {"height": here, "next-step": above - here}).worded(words)


def chart_for(draws: Draws, model: Binomial, ask: Said) -> Question:
    """Which of four charts is the distribution? ``model.p`` must be well away from a half."""
    table = model.table()
    heights = {
        "right": table,
        "mirrored": table[::-1],
        "cumulative": [model.at_most(k) for k in range(model.n + 1)],
        "too-tall": [1.8 * chance for chance in table],
    }
    order = draws.shuffled(heights)

    def words(t: Language, answer: float) -> Wording:
        names = {
            code: t("Chart {name}", name=name) for code, name in zip(order, _NAMES, strict=True)
        }
        tests = t(
            "The bars must add up to 1, and the tallest stands near the mean, {mean}.",
            mean=model.mean,
        )
        return Wording(
            question=ask(t),
            charts=[_chart(t, names[code], heights[code], 1.02, labels=False) for code in order],
            options=names,
            hints=[
                t("Rule charts out. Where must the peak be, and what must the bars add up to?"),
                tests,
            ],
            solution=[tests],
            mistakes={
                "mirrored": t(
                    "Its peak is far from the mean, {mean}. It counts the misses.", mean=model.mean
                ),
                "cumulative": t("Its bars climb to 1, so it shows P(X ≤ k)."),
                "too-tall": t("The shape fits, but its bars add up to more than 1."),
            },
            names={
                "mirrored": t("Chose the chart of the misses in place of the hits"),
                "cumulative": t("Chose the cumulative chart for P(X = k)"),
                "too-tall": t("Chose a chart whose bars add up to more than one"),
            },
        )

    return choice("right", order).worded(words)
