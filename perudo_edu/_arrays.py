"""Chances and quantiles for a whole array at once. Only these need numpy."""

from collections.abc import Callable
from itertools import accumulate
from math import ceil, exp
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perudo_edu.chances import NEARLY_ONE
from perudo_edu.discrete import NO_END
from perudo_edu.errors import BadValue, is_many, whole
from perudo_edu.peaked import Peaked
from perudo_edu.sampling import MAX_VALUES

Array = NDArray[Any]

#: Larger counts are cut to this, so that no sum of two overflows.
FAR = 2**61
#: What is worked out in Python, one value after another, has a lower limit.
MAX_ONE_BY_ONE = 2_000_000
#: A table of up to so many counts is always worked out whole, so that a count's float is the
#: same in every array.
_WHOLE_TABLE = 1_001
#: One chance from scratch takes as long as so many from their neighbours.
_COST_OF_ONE = 300


def read(values: Any, name: str) -> Array:
    if isinstance(values, range):
        _check_size(len(values[: MAX_VALUES + 1]), name, MAX_VALUES)
        if max(abs(values.start), abs(values.stop)) < FAR:
            return np.arange(values.start, values.stop, values.step, dtype=np.int64)
    try:
        array = np.asarray(values)
    except ValueError:  # rows of different lengths
        raise BadValue("value.ragged", name=name) from None
    _check_size(array.size, name, MAX_VALUES)
    return array


def _check_size(size: int, name: str, limit: int) -> None:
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
    _check_size(size, "low, high", MAX_VALUES)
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
    _check_size(lows.size, "k", MAX_ONE_BY_ONE)
    found = map(chance, lows.ravel().tolist(), highs.ravel().tolist())
    return np.array(list(found), kind).reshape(lows.shape)


def _terms(model: Peaked, start: int, stop: int) -> Array:
    """P(X = k) from ``start`` to ``stop``, each from its neighbour nearer to the peak."""
    top = min(max(model._peak, start), stop)
    terms, middle = np.empty(stop - start + 1), top - start
    rises = model._rise(np.arange(start, stop, dtype=float))
    np.divide(1, rises[:middle], terms[:middle])
    terms[middle], terms[middle + 1 :] = min(exp(model._log_term(top)), NEARLY_ONE), rises[middle:]
    for side in terms[middle:], terms[middle::-1]:
        np.multiply.accumulate(side, out=side)
    return terms


def _span(model: Peaked, lowest: int, highest: int, for_sums: bool) -> tuple[int, int]:
    """The counts whose chances are needed. A sum needs a tail beyond its own count."""
    if model._last - model._first < _WHOLE_TABLE:
        return model._first, model._last
    start, stop = model._reach()
    if for_sums:
        margin = ceil(9 * model.sd + 40)
        lowest -= margin if lowest <= model._peak else 1
        highest += margin if highest >= model._peak else 1
    return min(max(lowest, start), stop), min(max(highest, start), stop)


def _looked_up(column: Array | list[float], start: int, k: Array) -> Array:
    """From a column that starts at the count ``start``. Its ends stand for all beyond them."""
    found: Array = np.asarray(column).take(np.maximum(k, start) - start, mode="clip")
    return found


def _exactly(model: Peaked, k: Array) -> Array:
    if model._total:
        total = model._total
        column = [0.0, *(ways / total for ways in model._ways()), 0.0]
        column[model._peak - model._first + 1] = model.exactly(model._peak)
        return _looked_up(column, model._first - 1, k)
    start, stop = _span(model, int(k.min()), int(k.max()), for_sums=False)
    if k.size * _COST_OF_ONE < stop - start:
        return np.array([model.exactly(count) for count in k.ravel().tolist()]).reshape(k.shape)
    return _looked_up(np.concatenate(([0], _terms(model, start, stop), [0])), start - 1, k)


def _below_and_above(model: Peaked, lowest: int, highest: int) -> tuple[int, Array, Array]:
    """A first count, and for each from it on: P(X < k) up to the peak, and P(X ≥ k) past it."""
    start, stop = _span(model, lowest, highest, for_sums=True)
    terms = _terms(model, start, stop)
    middle = min(max(model._peak - start, 0), len(terms) - 1)
    below, above = np.zeros(middle + 1), np.zeros(len(terms) - middle)
    np.add.accumulate(terms[:middle], out=below[1:])
    np.add.accumulate(terms[:middle:-1], out=above[-2::-1][: len(above) - 1])
    return start, below, above


def _tail(model: Peaked, k: Array, upward: bool) -> Array:
    """P(X ≥ k) if ``upward``, and otherwise P(X ≤ k)."""
    lowest, highest = int(k.min()), int(k.max())
    if model._total:
        total, start = model._total, model._first
        sums = accumulate(model._ways(), initial=0)
        column = np.array([(total - ways if upward else ways) / total for ways in sums])
    else:
        start, below, above = _below_and_above(model, lowest, highest)
        column = np.concatenate((1 - below, above) if upward else (below, 1 - above))
    chances = _looked_up(np.minimum(column, NEARLY_ONE), start if upward else start - 1, k)
    if upward and lowest <= model._first:
        chances[k <= model._first] = 1
    if not upward and highest >= model._last:
        chances[k >= model._last] = 1
    return chances


def _between(model: Peaked, low: Array, high: Array) -> Array:
    """As a difference of the two smaller tails, which keeps its digits."""
    if model._total:
        sums = np.array(list(accumulate(model._ways(), initial=0)), object)
        size, first = len(sums), model._first
        pairs, where = np.unique((low - first) * size + high + 1 - first, return_inverse=True)
        shares = (sums[pairs % size] - sums[pairs // size]) / model._total
        chances = shares.astype(float)[where].reshape(low.shape)
    else:
        before, up_to = _tail(model, np.stack((low - 1, high)), upward=False)
        onward, past = _tail(model, np.stack((low, high + 1)), upward=True)
        chances = np.where(low > model._peak, onward - past, up_to - before)
    is_certain = (low == model._first) & (high == model._last)
    return np.where(is_certain, 1.0, np.where(low > high, 0.0, chances.clip(0, NEARLY_ONE)))


def peaked_chances(model: Peaked, low: Any, high: Any) -> Array:
    if low is not high and low is not NO_END and high is not NO_END:
        lows, highs = ends(low, high, model._first, model._last)
        return _between(model, lows, highs) if lows.size else np.zeros(lows.shape)
    k = counts(high if low is NO_END else low)
    if not k.size:
        return np.zeros(k.shape)
    return _exactly(model, k) if low is high else _tail(model, k, upward=high is NO_END)


def quantiles(
    model: Peaked, levels: Any, one: Callable[[Any], int], near: float, tie: float
) -> Array:
    """Looked up in the table of sums.

    A level within a relative ``tie`` of a sum is that sum. ``one`` settles any other ``near`` one.
    """
    q = read(levels, "q")
    if q.dtype != float or not ((q >= 0) & (q <= 1)).all():  # text, fractions, or a bad value
        _check_size(q.size, "q", MAX_ONE_BY_ONE)
        given = q.flat if q.dtype.kind == "f" else np.asarray(levels, object).flat
        return np.array([one(level) for level in given], np.int64).reshape(q.shape)
    start, stop = model._reach()
    k = np.arange(start - 1, stop + 1)
    sums = _tail(model, k, upward=False)
    smaller, step = np.minimum(q, 1 - q), np.spacing(q)
    rounding, slack = tie and tie * smaller + step, near * smaller + 4 * step
    place = sums.searchsorted(q - rounding).clip(1, len(sums) - 1)
    found, above, below = k[place], sums[place] - q, q - sums[place - 1]
    is_near = (np.minimum(above, below) <= slack) & (abs(above) > rounding) | (smaller == 0)
    unsure, where = np.unique(q[is_near], return_inverse=True)
    found[is_near] = np.array([one(level) for level in unsure.tolist()], np.int64)[where]
    return np.asarray(found)
