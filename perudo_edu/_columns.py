"""A peaked distribution's chances for a whole array: a column is worked out, and looked up."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate, repeat
from math import ceil, exp
from operator import truediv
from typing import Any

import numpy as np

from perudo_edu._arrays import FAR, MAX_ONE_BY_ONE, Array, counts, ends, in_pieces, read
from perudo_edu.chances import NEARLY_ONE
from perudo_edu.discrete import NO_END
from perudo_edu.errors import BadValue, check_size
from perudo_edu.peaked import Peaked

#: A table of up to so many counts is always worked out whole, so that a count's float is the
#: same in every array.
_WHOLE_TABLE = 1_001
#: One chance from scratch takes as long as so many from their neighbours.
_COST_OF_ONE = 500
#: Sums below this have lost digits, as floats end soon after.
_FAINT = 1e-300
#: In a browser an index has 32 bits, and numpy would wrap a larger one round.
_HAS_SHORT_INDICES = np.dtype(np.intp).itemsize < 8


def _looked_up(column: Array, start: int, k: Array) -> Array:
    """From a column that starts at the count ``start``. Its ends stand for all beyond them."""
    places = np.maximum(k, start) if start > 0 else np.minimum(k, FAR)  # so that none overflows
    places -= start
    if _HAS_SHORT_INDICES:
        places = places.clip(0, len(column)).astype(np.intp)
    found: Array = column.take(places, mode="clip")
    return found


def _shares(model: Peaked, ways: Iterable[int]) -> Array:
    return np.fromiter(map(truediv, ways, repeat(model._total)), float)


def _span(model: Peaked, k: Array, for_sums: bool) -> tuple[int, int]:
    """The counts whose chances are needed. A sum needs a tail beyond its own count."""
    if model._last - model._first < _WHOLE_TABLE:
        return model._first, model._last
    lowest, highest = int(k.min()), int(k.max())
    if for_sums:
        margin = ceil(9 * model.sd + 40)
        lowest -= margin if lowest <= model._peak else 1
        highest += margin if highest >= model._peak else 1
    start, stop = model._reach()
    return min(max(lowest, start), stop), min(max(highest, start), stop)


def _terms(model: Peaked, start: int, stop: int) -> tuple[Array, int]:
    """P(X = k) from ``start`` to ``stop`` between two zeros, and the place of the largest."""
    top = min(max(model._peak, start), stop)
    terms, before = np.zeros(stop - start + 3), top - start
    rises = model._rise(np.arange(start, stop, dtype=float))
    terms[before + 1] = min(exp(model._log_term(top)), NEARLY_ONE)
    np.reciprocal(rises[:before], terms[1 : before + 1])
    terms[before + 2 : -1] = rises[before:]
    for outward in terms[before + 1 : -1], terms[before + 1 : 0 : -1]:
        np.multiply.accumulate(outward, out=outward)
    return terms, before + 1


def _exactly(model: Peaked, k: Array) -> Array:
    if model._total:
        column = _shares(model, [0, *model._ways(), 0])
        if model._first < model._last:
            np.minimum(column, NEARLY_ONE, out=column)
        return _looked_up(column, model._first - 1, k)
    start, stop = _span(model, k, for_sums=False)
    if k.size * _COST_OF_ONE < stop - start:
        return np.array([model.exactly(count) for count in k.ravel().tolist()]).reshape(k.shape)
    return _looked_up(_terms(model, start, stop)[0], start - 1, k)


def _counted_sums(model: Peaked, upward: bool) -> Array:
    if upward:
        return _shares(model, accumulate(reversed(model._ways()), initial=0))[::-1]
    return _shares(model, accumulate(model._ways(), initial=0))


def _float_sums(model: Peaked, start: int, stop: int, upward: bool) -> Array:
    """Each tail is summed from its far end, and the rest is 1 less that."""
    terms, top = _terms(model, start, stop)
    below, above = np.add.accumulate(terms[:top]), np.add.accumulate(terms[:top:-1])[::-1]
    return np.concatenate((1 - below, above) if upward else (below, 1 - above))


def _tail(model: Peaked, k: Array, upward: bool) -> Array:
    """P(X ≥ k) if ``upward``, and otherwise P(X ≤ k)."""
    start, stop = _span(model, k, for_sums=True)
    sums = _counted_sums(model, upward) if model._total else _float_sums(model, start, stop, upward)
    np.minimum(sums, NEARLY_ONE, out=sums)
    if (start, stop) == (model._first, model._last):
        sums[0 if upward else -1] = 1
        return _looked_up(sums, start if upward else start - 1, k)
    chances = _looked_up(sums, start if upward else start - 1, k)
    chances[k <= model._first if upward else k >= model._last] = 1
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
        return in_pieces(partial(_between, model), *ends(low, high, model._first, model._last))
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
    if q.dtype != float:  # text, fractions or short floats
        check_size(q.size, "q", MAX_ONE_BY_ONE)
        return np.array([one(level) for level in q.flat], np.int64).reshape(q.shape)
    is_chance = (q >= 0) & (q <= 1)
    if not is_chance.all():
        raise BadValue("value.not-a-chance", name="q", value=q[~is_chance][0])
    start, stop = model._reach()
    k = np.arange(start - 1, stop + 1, dtype=np.int64)
    sums = _tail(model, k, upward=False)

    def look_up(q: Array) -> Array:
        smaller, step = np.minimum(q, 1 - q), np.spacing(q)
        tied = tie * smaller
        place = sums.searchsorted(q - tied).clip(1, len(sums) - 1)
        found, above, below = k[place], sums[place] - q, q - sums[place - 1]
        is_near = np.minimum(above, below) <= near * smaller + 4 * step
        is_clear_tie = (abs(above) <= tied) & (below > 4 * step)
        is_unsure = (is_near & ~is_clear_tie) | (smaller < _FAINT)
        unsure, where = np.unique(q[is_unsure], return_inverse=True)
        found[is_unsure] = np.array([one(level) for level in unsure.tolist()], np.int64)[where]
        return np.asarray(found)

    return in_pieces(look_up, q, kind=np.int64)
