"""Many throws at once, as numpy arrays of 64-bit integers, so that their sums do not overflow."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perudo_edu.errors import BadValue, check_size, finite, whole

#: The most numbers in one array, which then takes 400 MB.
MAX_VALUES = 50_000_000
#: The most that are read from an iterator, which may have no end.
MAX_ITERATED = 5_000_000
#: What was seen: a value for each throw, or how many throws had each value.
Observed = Iterable[float] | Mapping[float, int]
Seed = int | np.random.Generator | None


def generator(seed: Seed) -> np.random.Generator:
    if isinstance(seed, np.random.Generator):
        return seed
    return np.random.default_rng(None if seed is None else whole(seed, "seed", 0))


def roll(dice: int, times: int | None = None, seed: Seed = None) -> NDArray[np.int64]:
    """Roll fair dice.

    Args:
        dice: How many dice are in one throw.
        times: How many throws. With None there is one, and the result has no rows.
        seed: A whole number gives the same faces each time. A numpy ``Generator`` is drawn
            from, and goes on from there. With None, each call is new.

    Returns:
        A numpy array of faces from 1 to 6, with a row for each of ``times`` throws.

    Raises:
        ValueError: If a number is not whole, or there would be over 50,000,000 dice in all.

    Example:
        >>> import perudo_edu as pe
        >>> dice = pe.roll(5, times=1000, seed=1)
        >>> sixes = (dice == 6).sum(axis=1)  # in each throw
        >>> dice.shape, sixes.shape
        ((1000, 5), (1000,))
    """
    dice = whole(dice, "dice", 0, MAX_VALUES)
    throws = 1 if times is None else whole(times, "times", 0, MAX_VALUES)
    if throws * dice > MAX_VALUES:
        raise BadValue("value.too-many-dice", dice=dice, times=throws, limit=MAX_VALUES)
    return generator(seed).integers(1, 7, dice if times is None else (throws, dice), np.int64)


def check_unmasked(values: Any, name: str) -> None:
    """``numpy.asarray`` drops a mask, so that the values under it would count."""
    if hasattr(values, "compressed") and np.ma.is_masked(values):
        raise BadValue("value.masked", name=name)


def tally(observed: Observed) -> dict[Any, int]:
    """How many throws had each value, without the values that never came."""
    if isinstance(observed, Mapping):
        pairs = list(observed.items())
    else:
        values, times = np.unique(_flat(observed), return_counts=True)
        pairs = list(zip(values, times.tolist(), strict=True))
    checked = {value: whole(times, "observed", 0) for value, times in pairs}
    return {value: times for value, times in checked.items() if times}


def _flat(observed: Iterable[float]) -> NDArray[Any]:
    if not isinstance(observed, Iterable) or isinstance(observed, str | bytes):
        raise BadValue("value.not-counts", name="observed")
    if not isinstance(observed, list | tuple) and not hasattr(observed, "shape"):
        observed = list(islice(observed, MAX_ITERATED + 1))
        check_size(len(observed), "observed", MAX_ITERATED)
    check_unmasked(observed, "observed")
    try:
        values = np.asarray(observed)
    except ValueError:  # rows of different lengths
        raise BadValue("value.not-counts", name="observed") from None
    if values.ndim == 1 and values.dtype == object:  # such as fractions
        values = np.array([finite(value, "observed") for value in values])
    if values.ndim != 1 or values.dtype.kind not in "biuf":
        raise BadValue("value.not-counts", name="observed")
    return values.astype(np.int64) if values.dtype.kind == "b" else values
