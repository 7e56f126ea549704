"""A test of any n and p: its region, size and power, and the verdict on a count."""

from collections.abc import Iterator
from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.course.explorer.working import steps
from perudo_edu.events import Event
from perudo_edu.inference.significance import BinomialTest, Side
from perudo_edu.text import Language, notation, significance
from perudo_edu.text.calculation import line, stated, stated_beside
from perudo_edu.text.terms import about, named, total
from perudo_edu.views import charts
from perudo_edu.views.html import Child
from perudo_edu.views.parts import note, stats, status
from perudo_edu.views.traces import critical_bars, critical_caption


def suggested_truth(null: Binomial, side: Side) -> Fraction:
    """A round p on the suspected side: about 2.5 σ out, or halfway to 0 or 1 if that is nearer."""
    upward = null.p <= Fraction(1, 2) if side == "either" else side == "more"
    room = 1 - null.p if upward else null.p
    if not room:
        return null.p
    gap = min(Fraction(2.5 * max(null.sd, 1)) / max(null.n, 1), room / 2)
    unit = Fraction(1, 10)
    while unit > gap:
        unit /= 10
    return round((null.p + gap if upward else null.p - gap) / unit) * unit


def _edges(test: BinomialTest) -> Iterator[tuple[Event, Event]]:
    """For each tail: the widest that keeps to the level, and the next wider one."""
    if test.side != "more":
        yield Event("at-most", test.lower), Event("at-most", test.lower + 1)
    if test.side != "fewer":
        yield Event("at-least", test.upper), Event("at-least", test.upper - 1)


def _is_shown_in_digits(chance: float) -> bool:
    """False if four decimals give only a bound, which no sum can use."""
    return 0.0001 <= chance <= 0.9999


def _region_chance(t: Language, model: Binomial, tails: list[Event], chance: float) -> str:
    """``P(X ≤ 3) + P(X ≥ 15) ≈ 0.02384 + 0.01382 ≈ 0.0377``."""
    if len(tails) < 2 or not _is_shown_in_digits(chance):
        return stated(t, " + ".join(map(notation.symbol, tails)) or "P(∅)", chance)
    added = total(named(notation.symbol(tail), tail.chance(model)).about() for tail in tails)
    return line(t, added.rounded(4), unfold=True)


def _working(t: Language, test: BinomialTest, seen: int, truth: Fraction) -> Iterator[str]:
    null, both = test.null, test.side == "either"
    share = Fraction(test.level) / (2 if both else 1)
    model = notation.distribution(t, null)
    yield significance.hypotheses(t, test) + ". " + t("If H₀ is true, {model}.", model=model)
    if both:
        yield t("Each tail gets half of the level: {share}.", share=share)
    tails = []
    for inside, wider in _edges(test):
        within, beyond = (
            stated_beside(t, notation.symbol(tail), tail.chance(null), share)
            for tail in (inside, wider)
        )
        if 0 <= inside.k <= null.n:
            tails.append(inside)
            yield t(
                "{within} keeps to {share}, and {beyond} does not.",
                within=within,
                beyond=beyond,
                share=share,
            )
        else:
            yield t(
                "Even {beyond} is more than {share}, so this tail rejects nothing.",
                beyond=beyond,
                share=share,
            )
    yield f"{t('Critical region')}: {significance.region(t, test)}."
    real, power = Binomial(null.n, truth), test.power(truth)
    yield t(
        "The size is the chance of that region if H₀ is true, a type I error: {sum}.",
        sum=_region_chance(t, null, tails, test.size),
    )
    yield t(
        "The power is its chance if {model}: {sum}.",
        model=notation.distribution(t, real),
        sum=_region_chance(t, real, tails, power),
    )
    if {"more": truth > null.p, "fewer": truth < null.p, "either": truth != null.p}[test.side]:
        if _is_shown_in_digits(power):
            missed = line(t, 1 - about(power), "β")
        else:
            missed = stated(t, "β", test.missed(truth))
        yield t("The rest is the chance of a type II error: {rest}.", rest=missed)
    if seen <= null.n:
        yield f"{t('p-value')}: {significance.p_value(t, test, seen, places=2)}."


def _verdict(t: Language, test: BinomialTest, seen: int) -> Child:
    if seen > test.null.n:
        return note(t("There cannot be more hits than trials."), tone="warn")
    if test.rejects(seen):
        return note(t("{k} lies in the critical region: **reject H₀**.", k=seen))
    return note(t("{k} lies outside the critical region: **do not reject H₀**.", k=seen))


def shown(t: Language, test: BinomialTest, seen: int, truth: Fraction) -> tuple[Child, Child]:
    """The result, and the working."""
    n = test.null.n
    drawing = critical_bars(t, test, min(seen, n))
    figures = [
        (t("Critical region"), significance.region(t, test)),
        (t.context("of a test", "Size"), t.percent(test.size, 2)),
        (t("Power at p = {p}", p=truth), t.percent(test.power(truth), 2)),
    ]
    if seen <= n:
        figures.append((t("p-value"), t.percent(test.p_value(seen), 2)))
        dot = charts.model_dots(t, [seen], [test.null.exactly(seen)], t("Hits seen"))
        drawing["data"].append(dot)
    if len(labels := drawing["layout"].get("annotations", ())) == 2:  # or they may overlap
        labels[0]["xanchor"], labels[1]["xanchor"] = "right", "left"
    chart = charts.chart(t, drawing, critical_caption(t, test), sets="k", limits=(0, n), height=300)
    result = status(stats(*figures), _verdict(t, test, seen)), chart
    return result, steps(t, *_working(t, test, seen, truth))
