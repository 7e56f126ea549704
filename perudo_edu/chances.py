"""A probability as people write it, and as a float that keeps never and always for what is sure."""

import re
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import erfc, nextafter, sqrt, ulp
from numbers import Number, Rational
from typing import Any

from perudo_edu.errors import BadValue, single

Chance = float | Fraction | str
NEARLY_ONE = nextafter(1.0, 0.0)
MAX_FRACTION_DIGITS = 50_000
_BITS_PER_DIGIT = 3.3219
#: Python prints no whole number of more than 4,300 digits.
_PRINTABLE_BITS = 14_000
_SIMPLE_DENOMINATOR = 1_000_000

_COMMON = {top / parts: Fraction(top, parts) for parts in (6, 100) for top in range(parts + 1)}
_WRITTEN = re.compile(r"\d{1,40}\s*/\s*\d{1,40}|(\d{1,40}\.?\d{0,40}|\.\d{1,40})(e[-+]?\d{1,3})?")


class Tiny(float):
    """A chance too small for a float. It equals 0.0, yet is never shown as impossible."""


class LongFraction(Fraction):
    """A fraction that prints although it has more digits than Python would print."""

    def __str__(self) -> str:
        return f"{Decimal(self.numerator)}/{Decimal(self.denominator)}"

    def __repr__(self) -> str:
        return f"Fraction({Decimal(self.numerator)}, {Decimal(self.denominator)})"

    def __format__(self, spec: str) -> str:
        return super().__format__(spec) if spec else str(self)


def share(ways: int, total: int) -> Fraction:
    """``ways`` out of ``total``, as a fraction that can be printed."""
    fraction = Fraction(ways, total)
    is_long = fraction.denominator.bit_length() > _PRINTABLE_BITS
    return LongFraction(fraction) if is_long else fraction


def check_fraction_size(bits: float) -> None:
    """Refuse to work out a fraction whose denominator would have so many bits."""
    if bits > MAX_FRACTION_DIGITS * _BITS_PER_DIGIT:
        raise BadValue("value.fraction-digits", limit=MAX_FRACTION_DIGITS)


def uncertain(chance: float) -> float:
    """Keep an event that may or may not happen from being rounded to never or always."""
    return NEARLY_ONE if chance >= 1 else chance or Tiny()


def phi(z: float) -> float:
    """The area under the standard normal curve to the left of ``z``, with its digits far out."""
    return erfc(-z / sqrt(2)) / 2


def probability(value: Any, name: str = "p") -> Fraction:
    """The fraction that ``value`` stands for: the float 1/3 is a third, and 0.123 is 123/1000.

    Text may be written as 1/3, 0.25, 0,25 or 25%.
    """
    if type(value) is float and 0 <= value <= 1:
        return _COMMON[value] if value in _COMMON else _simplest(value)
    p = _fraction(single(value))
    if p is None or not 0 <= p.numerator <= p.denominator:
        raise BadValue("value.not-a-chance", name=name, value=value)
    return p


def _fraction(value: Any) -> Fraction | None:
    if isinstance(value, str):
        written, percent, rest = value.lower().replace(",", ".").partition("%")
        if _WRITTEN.fullmatch(written.strip()) and not rest.strip():
            with suppress(ZeroDivisionError):
                fraction = Fraction("".join(written.split()))
                return fraction / 100 if percent else fraction
    elif isinstance(value, Rational):
        if not isinstance(value, bool):  # a Fraction may hold numpy's integers, which overflow
            return Fraction(int(value.numerator), int(value.denominator))
    elif isinstance(value, Number) and not isinstance(value, complex):
        number = float(value)  # type: ignore[arg-type]
        if 0 <= number <= 1:
            return _of_short_float(value) if getattr(value, "nbytes", 8) < 8 else _simplest(number)
    return None


def _of_short_float(value: Any) -> Fraction:
    """numpy's float32 has seven digits, so fewer fractions can be told apart."""
    simple = Fraction(float(value)).limit_denominator(100)
    return simple if type(value)(float(simple)) == value else Fraction(str(value))


def _simplest(number: float) -> Fraction:
    """A simple fraction that is ``number`` but for rounding, or else the decimal as it prints."""
    thousandths = round(number * 1000)
    if thousandths / 1000 == number:
        return Fraction(thousandths, 1000)
    top, bottom = _nearest_simple(number)
    # 1 - 1/3 is one step off the float 2/3. Near 0 and 1 such a step would matter.
    slack = 2 * ulp(number) if 0.001 < number < 0.999 else 0
    if abs(top / bottom - number) > slack:
        top, bottom = Decimal(repr(number)).as_integer_ratio()
    return Fraction(top, bottom)


def _nearest_simple(number: float) -> tuple[int, int]:
    """By continued fractions. ``Fraction.limit_denominator`` takes longer than a whole chance."""
    rest, divisor = number.as_integer_ratio()
    last_top, last_bottom, top, bottom = 0, 1, 1, 0
    while divisor:
        times = rest // divisor
        next_bottom = last_bottom + times * bottom
        if next_bottom > _SIMPLE_DENOMINATOR:
            break
        last_top, top = top, last_top + times * top
        last_bottom, bottom = bottom, next_bottom
        rest, divisor = divisor, rest - times * divisor
    return top, bottom
