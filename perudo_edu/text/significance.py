"""A binomial test as schools write it."""

from perudo_edu.events import Event
from perudo_edu.inference.significance import BinomialTest, Side
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import line, stated
from perudo_edu.text.catalogue import rounded
from perudo_edu.text.terms import named

SIGNS: dict[Side, str] = {"more": ">", "fewer": "<", "either": "≠"}


def hypotheses(t: Language, test: BinomialTest) -> str:
    """``H₀: p = 1/6, H₁: p > 1/6``."""
    p = t.fraction(test.null.p)
    both = f"H₀: p = {p};", f"H₁: p {SIGNS[test.side]} {p}"
    return " ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in both)


def region(t: Language, test: BinomialTest) -> str:
    """``X ≤ 4 or X ≥ 17``."""
    low, high = (
        f"X {end}".replace(" ", "\N{NO-BREAK SPACE}")
        for end in (f"≤ {test.lower}", f"≥ {test.upper}")
    )
    if test.lower < 0:
        return high if test.upper <= test.null.n else t.context("critical region", "empty")
    return t("{one} or {other}", one=low, other=high) if test.upper <= test.null.n else low


def tail(test: BinomialTest, hits: int) -> Event:
    """The tail that the p-value of ``hits`` is made from."""
    smaller_above = test.null.at_least(hits) <= test.null.at_most(hits)
    above = smaller_above if test.side == "either" else test.side == "more"
    return Event("at-least" if above else "at-most", hits)


def p_value(t: Language, test: BinomialTest, hits: int, places: int = 1) -> str:
    """``2 · P(X ≥ 51) ≈ 2 · 2.65% = 5.3%``, with ``places`` decimals of the percentage."""
    event, value = tail(test, hits), test.p_value(hits)
    symbol = notation.symbol(event)
    if test.side != "either":
        return stated(t, symbol, value, places, "percent")
    if value == 1:
        return stated(t, f"min(2 · {symbol}; 1)", value, places, "percent")
    if not rounded(100 * value, places):  # only a bound can be given
        return stated(t, f"2 · {symbol}", value, places, "percent")
    doubled = 2 * named(symbol, event.chance(test.null)).about(places, "percent")
    return line(t, doubled.rounded(places, "percent"), unfold=True)
