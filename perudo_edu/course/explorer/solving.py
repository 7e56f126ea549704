"""P(X ≥ k) ≥ target or P(X ≤ k) ≥ target, solved for n, k or p."""

from bisect import bisect_left
from fractions import Fraction
from math import ceil, floor, log10
from typing import Literal, NamedTuple, get_args

from perudo_edu.binomial import MAX_N, Binomial, compare
from perudo_edu.chances import probability
from perudo_edu.course.explorer.working import beside, steps
from perudo_edu.errors import BadValue
from perudo_edu.events import Event
from perudo_edu.inference.inverse import fewest_trials, largest_k, smallest_p
from perudo_edu.text import Language, notation
from perudo_edu.text.catalogue import N_
from perudo_edu.text.errors import Refusal
from perudo_edu.text.working import by_logarithms
from perudo_edu.views import charts
from perudo_edu.views.html import Child
from perudo_edu.views.parts import note, stats, status, table

Tail = Literal["at-least", "at-most"]
TAILS: tuple[Tail, ...] = get_args(Tail)


class Case(NamedTuple):
    n: int
    k: int
    p: Fraction

    def meets(self, tail: Tail, target: Fraction) -> bool:
        bounds = Event(tail, self.k).bounds(self.n)
        return compare(Binomial(self.n, self.p), *bounds, target) >= 0

    def chance(self, tail: Tail) -> float:
        return Event(tail, self.k).chance(Binomial(self.n, self.p))


def _most_trials(given: Case, target: Fraction) -> int:
    def fails(n: int) -> bool:
        return not given._replace(n=n).meets("at-most", target)

    if not fails(MAX_N):
        raise Refusal(N_("That holds for every n up to {limit}."), limit=MAX_N)
    return bisect_left(range(MAX_N), True, key=fails) - 1


def _least_p(n: int, k: int, target: Fraction) -> tuple[Fraction, Fraction]:
    """Rounded up, so that it does reach the target, with the unit of its last decimal."""
    p = probability(smallest_p(n, k, target))
    nearest_end = min(p, 1 - p) or 1
    unit = Fraction(1, 10 ** min(max(4, 2 - floor(log10(nearest_end))), 12))
    return ceil(p / unit) * unit, unit


def solve(unknown: str, given: Case, tail: Tail, target: Fraction) -> tuple[Case, int | Fraction]:
    """The last case that meets the target, and the step from it to the first that does not."""
    (n, k, p), up = given, tail == "at-least"
    if unknown == "n":
        if up:
            return given._replace(n=fewest_trials(p, k, target)), -1
        return given._replace(n=_most_trials(given, target)), 1
    if unknown == "k":
        if up:
            return given._replace(k=largest_k(Binomial(n, p), target)), 1
        return given._replace(k=Binomial(n, p).quantile(target)), -1
    if up and k > n:
        raise Refusal(N_("There cannot be more hits than trials."))
    least, unit = _least_p(n, k if up else max(n - k, 0), target)  # at most k hits: n − k misses
    return (given._replace(p=least), -unit) if up else (given._replace(p=1 - least), unit)


def _by_algebra(t: Language, unknown: str, found: Case, target: Fraction) -> str:
    """At least one hit needs no search."""
    (n, _, p), rest = found, t.fraction(1 - target)
    if unknown == "n" and p < 1:
        chain = f"({t.fraction(1 - p)})ⁿ ≤ {rest} ⇔ {by_logarithms(t, p, target, n)}"
    elif unknown == "p":
        chain = f"(1 − p){notation.raised(n)} ≤ {rest} ⇔ p ≥ 1 − {notation.raised(n)}√({rest})"
    else:
        return ""
    return t("The complement is no hit at all: {chain}.", chain=chain)


def _tried(
    t: Language, unknown: str, found: Case, step: int | Fraction, tail: Tail, target: Fraction
) -> Child:
    edge, highest = getattr(found, unknown), {"n": MAX_N, "k": found.n, "p": 1}[unknown]
    values = sorted(v for far in (-1, 0, 1, 2) if 0 <= (v := edge + far * step) <= highest)
    cases = [found._replace(**{unknown: value}) for value in values]
    rows = (
        [
            t.value(value),
            beside(t, case.chance(tail), float(target)),
            t("Yes") if case.meets(tail, target) else t("No"),
        ]
        for value, case in zip(values, cases, strict=True)
    )
    head = [unknown, _symbol(unknown, tail, found.k), f"≥ {t.fraction(target)}"]
    return table(t("On both sides of the answer"), head, rows, lit=[values.index(edge)])


def _symbol(unknown: str, tail: Tail, k: int) -> str:
    symbol = notation.symbol(Event(tail, k))
    return symbol.replace(str(k), "k") if unknown == "k" else symbol


def shown(
    t: Language, unknown: str, model: Binomial, tail: Tail, k: int, target: Fraction
) -> tuple[Child, Child]:
    """The result, and the working."""
    try:
        found, step = solve(unknown, Case(model.n, k, model.p), tail, target)
    except BadValue as error:
        return status(note(t.explain(error), tone="warn")), None
    solved, event = Binomial(found.n, found.p), Event(tail, found.k)
    value, least = t.value(getattr(found, unknown)), step < 0
    name = t("Smallest {name}", name=unknown) if least else t("Largest {name}", name=unknown)
    figures = stats(
        (name, value), (notation.symbol(event), beside(t, found.chance(tail), float(target)))
    )
    bars = charts.distribution(t, solved, t("Number of hits"), event.bounds(found.n))
    letters = {"n": t.number(found.n), "p": t.fraction(found.p), unknown: unknown}
    condition = f"{_symbol(unknown, tail, found.k)} ≥ {t.fraction(target)}"
    family = notation.family(t, letters["n"], letters["p"])
    if least:
        search = t("The chance rises with {name}. Find the first that is enough.", name=unknown)
    else:
        search = t("The chance falls as {name} rises. Find the last that is enough.", name=unknown)
    working = steps(
        t,
        t("Wanted: {condition}, where {model}.", condition=condition, model=family),
        tail == "at-least" and found.k == 1 and _by_algebra(t, unknown, found, target),
        search,
        unknown == "p" and t("p is rounded toward the side on which the condition holds."),
        t("Answer: {answer}", answer=f"{unknown} {'≥' if least else '≤'} {value}"),
    )
    chart = charts.chart(t, bars, notation.distribution(t, solved), height=300)
    return (status(figures), chart), (working, _tried(t, unknown, found, step, tail, target))
