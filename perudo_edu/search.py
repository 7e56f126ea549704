"""Finding where a statement about whole numbers turns from false to true."""

from collections.abc import Callable


def first_true(holds: Callable[[int], bool], low: int, high: int, guess: int) -> int:
    """The first number from ``low`` to ``high`` that ``holds`` for; ``high`` is taken on trust.

    Steps from the guess double until they pass it, so a right guess takes two trials.

    >>> first_true(lambda k: k * k >= 50, 0, 100, guess=20)
    8
    """
    step, trial = 1, min(max(guess, low), high - 1)
    while low <= trial < high:
        if holds(trial):
            high, trial = trial, trial - step
        else:
            low, trial = trial + 1, trial + step
        step *= 2
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle + 1, high)
    return low
