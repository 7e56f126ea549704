"""Reading the lists and arrays that callers give in place of one number."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perudo_edu.discrete import NO_END
from perudo_edu.errors import BadValue, is_many, whole
from perudo_edu.sampling import MAX_VALUES

Array = NDArray[Any]

#: Larger counts are cut to this, so that no sum of two overflows.
FAR = 2**61
#: What is worked out in Python, one value after another, has a lower limit.
MAX_ONE_BY_ONE = 2_000_000


def read(values: Any, name: str) -> Array:
    if isinstance(values, range):
        check_size(len(values[: MAX_VALUES + 1]), name, MAX_VALUES)
        if max(abs(values.start), abs(values.stop)) < FAR:
            return np.arange(values.start, values.stop, values.step, dtype=np.int64)
    try:
        array = np.asarray(values)
    except ValueError:  # rows of different lengths
        raise BadValue("value.ragged", name=name) from None
    check_size(array.size, name, MAX_VALUES)
    return array


def check_size(size: int, name: str, limit: int) -> None:
    if size > limit:
        raise BadValue("value.too-many", name=name, limit=limit)


def counts(values: Any, name: str = "k") -> Array:
    """``values`` as 64-bit integers, or an error that names one which is no whole number."""
    array = read(values, name)
    if array.dtype.kind == "i":
        return array.astype(np.int64, copy=False)
    if array.dtype.kind in "uf":
        array = array.astype(float, copy=False)
        is_bad = ~np.isfinite(array) | (array != np.floor(array))
        if is_bad.any():
            raise BadValue("value.not-whole", name=name, value=array[is_bad][0])
        return np.asarray(array.clip(-FAR, FAR), np.int64)
    given = np.asarray(values, object).flat  # numpy would turn numbers beside text into text
    checked = [min(max(whole(value, name), -FAR), FAR) for value in given]
    return np.array(checked, np.int64).reshape(array.shape)


def paired(low: Array, high: Array) -> tuple[Array, Array]:
    try:
        size = np.broadcast(low, high).size
    except ValueError:
        raise BadValue("value.unpaired", low=str(low.shape), high=str(high.shape)) from None
    check_size(size, "low, high", MAX_VALUES)
    lows, highs = np.broadcast_arrays(low, high)
    return lows, highs


def ends(low: Any, high: Any, first: int, last: int) -> tuple[Array, Array]:
    """The first and the last possible count of each stretch. An empty one has them crossed."""
    lows = np.array(first) if low is NO_END else counts(low).clip(first, last + 1)
    highs = np.array(last) if high is NO_END else counts(high).clip(first - 1, last)
    return paired(lows, highs)


def one_by_one(chance: Callable[[Any, Any], Any], low: Any, high: Any, kind: type = float) -> Array:
    """``chance(low, high)`` for each pair."""
    lows, highs = paired(
        *(read(end, "k") if is_many(end) else np.array(end) for end in (low, high))
    )
    check_size(lows.size, "k", MAX_ONE_BY_ONE)
    found = map(chance, lows.ravel().tolist(), highs.ravel().tolist())
    return np.array(list(found), kind).reshape(lows.shape)
