"""The expressions of a calculation. Each knows both how it is written and what it comes to.

Start from ``number`` and use ``+ - * / **``. ``calculation.Printer`` sets them out as lines.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction
from functools import reduce
from math import comb, copysign, isclose, isqrt, log, log1p, sqrt
from operator import add, mul, sub, truediv
from typing import Literal, TypeAlias

from perudo_edu.binomial import Binomial
from perudo_edu.chances import Tiny, phi
from perudo_edu.text import notation
from perudo_edu.text.catalogue import Language, rounded

Value: TypeAlias = Fraction | float
Operand: TypeAlias = "Term | int | Fraction | float"
#: A chance is never written as 0 or 1 unless it is so. A percentage is a chance too.
Style = Literal["plain", "signed", "chance", "percent"]
CHANCES = ("chance", "percent")


class Binding(IntEnum):
    """How tightly a term holds together, which decides where brackets go."""

    SUM = 1
    NEGATIVE = 2
    PRODUCT = 3
    POWER = 4
    SINGLE = 5


@dataclass(frozen=True, slots=True)
class Written:
    text: str
    binding: Binding = Binding.SINGLE

    def at_least(self, binding: Binding) -> str:
        """In brackets, unless it holds together that tightly."""
        return self.text if self.binding >= binding else f"({self.text})"


class Term:
    def value(self, extra: int | None = None) -> Value:
        """From the figures as shown with ``extra`` more decimals. With None, the true value."""
        raise NotImplementedError

    def written(self, t: Language, extra: int) -> Written:
        raise NotImplementedError

    def unrounded(self) -> Value:
        """The value with no rounding at all, not even that of a table."""
        return self.value()

    def unfolded(self) -> "Term":
        """The same a step earlier: each figure is replaced by the term that it comes from."""
        return self

    def figures(self) -> Iterator["Figure"]:
        """Every rounded value that the term rests on."""
        return iter(())

    def about(self, places: int = 4, style: Style = "plain") -> "Figure":
        """The result to ``places`` decimals, or to more if a later line needs them."""
        return Figure(self, places, style, fixed=False)

    def rounded(self, places: int, style: Style = "plain") -> "Figure":
        """The result to just ``places`` decimals, all of them true: an answer, a table's value."""
        return Figure(self, places, style, fixed=True)

    def __add__(self, other: Operand) -> "Term":
        return _operation(add, self, "+", other)

    def __radd__(self, other: Operand) -> "Term":
        return _operation(add, other, "+", self)

    def __sub__(self, other: Operand) -> "Term":
        return _operation(sub, self, "−", other)

    def __rsub__(self, other: Operand) -> "Term":
        return _operation(sub, other, "−", self)

    def __mul__(self, other: Operand) -> "Term":
        return _operation(mul, self, "·", other)

    def __rmul__(self, other: Operand) -> "Term":
        return _operation(mul, other, "·", self)

    def __truediv__(self, other: Operand) -> "Term":
        return _operation(truediv, self, "÷", other)

    def __rtruediv__(self, other: Operand) -> "Term":
        return _operation(truediv, other, "÷", self)

    def __pow__(self, exponent: int | Fraction) -> "Term":
        raised = notation.raised(exponent) if isinstance(exponent, int) else f"^({exponent})"
        return Applied(
            lambda base: base**exponent,
            lambda t, base: Written(base.at_least(Binding.SINGLE) + raised, Binding.POWER),
            (self,),
        )


def _numeral(text: str) -> Written:
    if text.startswith(("−", "+")):
        return Written(text, Binding.NEGATIVE)
    return Written(text, Binding.PRODUCT if "/" in text else Binding.SINGLE)


@dataclass(frozen=True)
class Known(Term):
    """A value that is not worked out here. It is written by its name, or else in full."""

    known: Value
    name: str | None = None

    def value(self, extra: int | None = None) -> Value:
        return self.known

    def written(self, t: Language, extra: int) -> Written:
        return Written(self.name) if self.name else _numeral(t.value(self.known))


@dataclass(frozen=True)
class Applied(Term):
    """An operation or a function, with the terms that it works on."""

    compute: Callable[..., Value]
    #: Takes the language and the written operands.
    write: Callable[..., Written]
    operands: tuple[Term, ...]

    def value(self, extra: int | None = None) -> Value:
        return self.compute(*(operand.value(extra) for operand in self.operands))

    def written(self, t: Language, extra: int) -> Written:
        return self.write(t, *(operand.written(t, extra) for operand in self.operands))

    def unrounded(self) -> Value:
        return self.compute(*(operand.unrounded() for operand in self.operands))

    def unfolded(self) -> Term:
        return replace(self, operands=tuple(operand.unfolded() for operand in self.operands))

    def figures(self) -> Iterator["Figure"]:
        for operand in self.operands:
            yield from operand.figures()


@dataclass(frozen=True)
class Figure(Term):
    """A term's rounded result. Whatever is worked out from it uses the digits that are shown."""

    term: Term
    #: Of the percentage, if it is written as one.
    places: int
    style: Style
    fixed: bool

    def decimals(self, extra: int) -> int:
        return self.places if self.fixed else self.places + extra

    def value(self, extra: int | None = None) -> Value:
        if extra is None and not self.fixed:
            return self.term.value()
        shift = 2 if self.style == "percent" else 0
        return Fraction(rounded(self.term.value(extra), self.decimals(extra or 0) + shift))

    def unrounded(self) -> Value:
        return self.term.unrounded()

    def unfolded(self) -> Term:
        return self.term if self.has_working else self

    @property
    def has_working(self) -> bool:
        """False for a bare number that is rounded."""
        return not isinstance(self.term, Known) or self.term.name is not None

    def written(self, t: Language, extra: int) -> Written:
        shown = self.value(extra)
        scaled = 100 * shown if self.style == "percent" else shown
        zero_or_one = self.style in CHANCES and shown in (0, 1)
        if (zero_or_one or not self.fixed) and same(shown, self.unrounded()):
            digits = t.fraction(Fraction(scaled))  # nothing was rounded off, so no trailing zeros
        else:
            digits = t.number(scaled, self.decimals(extra))
        if self.style == "signed" and shown > 0:
            digits = f"+{digits}"
        return _numeral(t.with_percent_sign(digits) if self.style == "percent" else digits)

    def figures(self) -> Iterator["Figure"]:
        yield from self.term.figures()
        yield self


def same(one: Value, other: Value) -> bool:
    """Equal, but for the last digits of a float. A chance just short of 0 or 1 is not that."""
    if isinstance(one, Tiny) != isinstance(other, Tiny):
        return False
    if one in (0, 1) or other in (0, 1):
        return one == other
    if isinstance(one, float) or isinstance(other, float):
        return isclose(one, other, rel_tol=1e-14)
    return one == other


def number(value: Operand) -> Term:
    """A whole number or a fraction is written in full, and a float as ``about(value)``."""
    if isinstance(value, Term):
        return value
    return about(value) if isinstance(value, float) else Known(Fraction(value))


def about(value: Value, places: int = 4, style: Style = "plain") -> Figure:
    """A value to ``places`` decimals, or to more if a later line needs them."""
    return Known(value).about(places, style)


def named(name: str, value: Value) -> Term:
    """A value that is written by its name, such as ``P(X ≤ 7)``."""
    return Known(value, name)


def _operation(
    compute: Callable[[Value, Value], Value], left: Operand, sign: str, right: Operand
) -> Term:
    binding = Binding.SUM if sign in "+−" else Binding.PRODUCT
    on_the_right = Binding.POWER if sign in "÷/" else Binding.PRODUCT
    on_the_left = Binding.POWER if sign == "/" else binding

    def write(t: Language, first: Written, second: Written) -> Written:
        between = {"÷": f" {t.divide} ", "/": "/"}.get(sign, f" {sign} ")
        return Written(
            first.at_least(on_the_left) + between + second.at_least(on_the_right), binding
        )

    return Applied(compute, write, (number(left), number(right)))


def over(top: Operand, bottom: Operand) -> Term:
    """``20/243``: a fraction as it stands, not cancelled."""
    return _operation(truediv, top, "/", bottom)


def total(terms: Iterable[Operand]) -> Term:
    """The sum of one term or more."""
    return reduce(add, map(number, terms))


def product(factors: Iterable[Operand]) -> Term:
    return reduce(mul, map(number, factors))


def _square_root(value: Value) -> Value:
    if isinstance(value, Fraction):
        exact = Fraction(isqrt(value.numerator), isqrt(value.denominator))
        if exact**2 == value:
            return exact
    return sqrt(value)


def root(term: Operand) -> Term:
    return Applied(
        _square_root,
        lambda t, inner: Written("√" + inner.at_least(Binding.SINGLE), Binding.POWER),
        (number(term),),
    )


def _function(name: str, compute: Callable[[Value], Value], term: Operand) -> Term:
    return Applied(compute, lambda t, inner: Written(f"{name}({inner.text})"), (number(term),))


def ln(term: Operand) -> Term:
    return _function("ln", lambda value: log1p(value - 1) if value > 0.5 else log(value), term)


def normal_area(z: Operand) -> Term:
    """``Φ(z)``."""
    return _function("Φ", lambda value: phi(float(value)), z)


def choose(n: int, k: int) -> Term:
    """``C(n, k)``."""
    return Applied(
        lambda: Fraction(comb(n, k)), lambda t: Written(notation.coefficient(t, n, k)), ()
    )


def side_of(term: Term, limit: Value) -> Figure:
    """As a result for ``Printer``: shows ``term`` with the decimals that tell it from ``limit``."""

    def side(value: Value) -> Value:
        return 0 if same(value, limit) else copysign(1, value - limit)

    return _function("sgn", side, term).rounded(0)


def binomial_formula(model: Binomial, k: int) -> Term:
    """P(X = k), with the numbers put in."""
    return choose(model.n, k) * number(model.p) ** k * number(1 - model.p) ** (model.n - k)


def binomial_mean(model: Binomial) -> Term:
    return number(model.n) * model.p


def binomial_variance(model: Binomial) -> Term:
    return number(model.n) * model.p * (1 - model.p)
