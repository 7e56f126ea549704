"""A binomial question as schools write it, and as calculators and spreadsheets take it."""

from collections.abc import Callable
from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event, Relation
from perudo_edu.text.catalogue import N_, Language, Phrase, rounded

CALCULATORS = {"ti": "TI", "casio": "Casio", "geogebra": "GeoGebra"}
_SIGNS = {"exactly": "=", "at-least": "≥", "at-most": "≤", "more-than": ">", "fewer-than": "<"}
RELATION_NAMES: dict[Relation, str] = {
    "exactly": N_("exactly"),
    "at-least": N_("at least"),
    "at-most": N_("at most"),
    "more-than": N_("more than"),
    "fewer-than": N_("fewer than"),
    "between": N_("between"),
}


def in_words(t: Language, event: Event) -> Phrase:
    """``at least 8``."""
    if event.relation == "between":
        return Phrase(t("from {low} to {high}", low=event.k, high=event.upper))
    return Phrase(f"{t(RELATION_NAMES[event.relation])} {t.number(event.k)}")


def symbol(event: Event) -> str:
    """``P(X ≥ 8)``, kept on one line."""
    if event.relation == "between":
        inside = f"{event.k} ≤ X ≤ {event.upper}"
    else:
        inside = f"X {_SIGNS[event.relation]} {event.k}"
    return f"P({inside})".replace(" ", "\N{NO-BREAK SPACE}").replace("-", "−")


def distribution(t: Language, model: Binomial) -> str:
    """``X ~ B(20, 1/3)``."""
    return family(t, model.n, model.p)


def family(t: Language, n: int | str, p: Fraction | str) -> str:
    """``X ~ B(n, 1/3)``, with a letter for what is sought."""
    return t.context("X is binomial, in school notation", "X ~ B({n}, {p})", n=n, p=p)


def raised(exponent: int) -> str:
    return str(exponent).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def coefficient(t: Language, n: int, k: int) -> str:
    return t.context("binomial coefficient, on one line", "C({n}, {k})", n=n, k=k)


def linear(t: Language, a: int, b: int, x: str = "X") -> str:
    """``−4 + 3X``."""
    return f"{t.number(a)} {'−' if b < 0 else '+'} {t.number(abs(b))}{x}"


def as_sum(event: Event, n: int) -> str:
    """``P(X = 8) + P(X = 9) + … + P(X = 20)``."""
    low, high = event.bounds(n)
    counts = range(low, high + 1) if high - low < 4 else (low, low + 1, None, high)
    return " + ".join("…" if k is None else symbol(Event("exactly", k)) for k in counts) or "0"


def _from_tables(event: Event, n: int, call: Callable[[int, bool], str], minus: str) -> str:
    """The event by single or cumulative chances; ``call(k, cumulative)`` writes one of them."""
    low, high = event.bounds(n)
    if low > high:
        return "0"
    if event.relation == "exactly":
        return call(low, False)
    if low == 0:
        return call(high, True)
    return ("1" if high == n else call(high, True)) + minus + call(low - 1, True)


def as_cumulative(event: Event, n: int) -> str:
    """``1 − P(X ≤ 7)``."""
    return _from_tables(
        event, n, lambda k, summed: symbol(Event("at-most" if summed else "exactly", k)), " − "
    )


def cumulative_counts(event: Event, n: int) -> list[int]:
    """The k whose P(X ≤ k) give the event's chance: 11 and 18 for 12 ≤ X ≤ 18."""
    low, high = event.bounds(n)
    if low > high:
        return []
    return [low - 1] * (low > 0) + [high] * (high < n or low == 0 or event.relation == "exactly")


def calculator(t: Language, model: Binomial, event: Event, make: str = "ti") -> str:
    """``1 − binomcdf(20, 1/3, 7)``. Calculators take a decimal point in every language."""
    n, p = model.n, t.fraction(model.p).replace(t.decimal, ".")

    def call(k: int, summed: bool) -> str:
        if make == "casio":
            return f"{'BinomialCD' if summed else 'BinomialPD'}({k}, {n}, {p})"
        if make == "geogebra":
            return f"{command_names(t)[0]}({n}, {p}, {k}, {'true' if summed else 'false'})"
        return f"{'binomcdf' if summed else 'binompdf'}({n}, {p}, {k})"

    return _from_tables(event, n, call, " − ")


def command_names(t: Language) -> list[str]:
    return t.context(
        "names in GeoGebra (two) and in spreadsheets, in this order",
        "BinomialDist|BinomialCoefficient|BINOM.DIST|BINOMDIST|BINOM.DIST.RANGE|COMBIN|FACT|SQRT"
        "|POWER|TRUE|FALSE",
    ).split("|")


def spreadsheet(t: Language, model: Binomial, event: Event) -> str:
    """``=1-BINOM.DIST(7,20,1/3,TRUE)``, with the language's names and separators."""
    single = t.context("spreadsheet formula", "BINOM.DIST({k},{n},{p},FALSE)")
    cumulative = t.context("spreadsheet formula", "BINOM.DIST({k},{n},{p},TRUE)")
    values = {"n": model.n, "p": t.fraction(model.p)}
    return "=" + _from_tables(
        event,
        model.n,
        lambda k, summed: (cumulative if summed else single).format(k=k, **values),
        "-",
    )


def unrounded(t: Language, chance: float | Fraction, asked: int = 3) -> str:
    """A chance before it is rounded to ``asked`` decimals.

    It has one more, unless that would round the other way: 0.01549 for 1.5%, and not 0.0155.
    """
    for places in range(asked + 1, asked + 6):
        if rounded(float(rounded(chance, places)), asked) == rounded(chance, asked):
            break
    return t.chance(chance, places)
