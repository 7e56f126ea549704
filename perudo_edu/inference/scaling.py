"""Turning one random number into another, and measuring its spread about any centre."""

from dataclasses import dataclass

from perudo_edu.neighbours import Distribution


def squares_about(table: Distribution, centre: float) -> float:
    """The mean squared distance from ``centre``. About the mean, it is the variance."""
    return sum((value - centre) ** 2 * float(chance) for value, chance in table.chances.items())


@dataclass(frozen=True, slots=True)
class Scale:
    """Y = a + bX."""

    a: int
    b: int

    def of(self, x: float) -> float:
        """Y for this X. For the mean of X, it is the mean of Y."""
        return self.a + self.b * x

    def sd(self, sd_of_x: float) -> float:
        return abs(self.b) * sd_of_x
