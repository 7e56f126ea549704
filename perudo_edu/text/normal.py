"""The working of a normal approximation, a step a line."""

from perudo_edu.events import Event
from perudo_edu.inference.normal import Tail
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import Printer
from perudo_edu.text.terms import binomial_mean, binomial_variance, normal_area, number, root

#: A table of Φ takes z to this many decimals.
Z_PLACES = 2


def event_of(tail: Tail) -> Event:
    return Event("at-least" if tail.upward else "at-most", tail.k)


class NormalWorking:
    """From μ and σ to z, and on to the area as a table of Φ gives it for that z."""

    def __init__(self, t: Language, tail: Tail) -> None:
        self._symbol, self._upward = notation.symbol(event_of(tail)), tail.upward
        self._mean = binomial_mean(tail.model).about()
        self._sd = root(binomial_variance(tail.model)).about(3)
        self._z = ((number(tail.edge) - self._mean) / self._sd).rounded(Z_PLACES)
        left = normal_area(self._z)
        self._area = (1 - left.about(4) if tail.upward else left).about(4, "chance")
        self._percent = self._area.rounded(1, "percent")
        self._show = Printer(t, self._percent)

    @property
    def centre_and_spread(self) -> list[str]:
        return [self._show.line(self._mean, "μ"), self._show.line(self._sd, "σ")]

    @property
    def z_step(self) -> str:
        return self._show.line(self._z, "z")

    @property
    def area_step(self) -> str:
        return f"{self._symbol} ≈ {self._show.line(self._area, unfold=self._upward)}"

    @property
    def percent(self) -> str:
        return self._show.text(self._percent)
