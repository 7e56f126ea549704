"""Which values of a distribution get a bar."""

from collections.abc import Sequence
from math import ceil, inf

from perudo_edu.binomial import Binomial
from perudo_edu.discrete import Discrete
from perudo_edu.neighbours import Distribution, Geometric, Hypergeometric

MAX_BARS = 400


def possible_ends(model: Discrete) -> tuple[float, float]:
    """The lowest and the highest value that its kind of distribution has room for."""
    if isinstance(model, Binomial | Hypergeometric):
        return 0, model.n
    if isinstance(model, Distribution):
        return min(model.chances), max(model.chances)
    return 1, inf


def shown_counts(model: Binomial | Hypergeometric | Geometric, *also: int) -> range:
    """All counts of a small n. Of a large one: those near the mean, stretched to reach ``also``."""
    lowest, highest = possible_ends(model)
    if highest <= 30:
        return range(int(highest) + 1)
    reach = max(4.5 * model.sd, 8)
    low = int(max(min(int(model.mean - reach), *also, highest), lowest))
    high = int(min(max(ceil(model.mean + reach), *also, 0), highest))
    return range(low, high + 1, ceil((high - low + 1) / MAX_BARS))


def shown_values(model: Discrete, *also: float) -> Sequence[float]:
    if isinstance(model, Binomial | Hypergeometric | Geometric):
        return shown_counts(model, *map(int, also))
    assert isinstance(model, Distribution)
    return list(model.chances)
