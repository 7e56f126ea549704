"""Errors carry a reason code and the values at fault; ``text.errors`` puts them into words."""

from collections.abc import Sequence
from math import inf
from numbers import Number, Real
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from perudo_edu.text import Language

#: The square of a number below this is still a float.
MAX_MAGNITUDE = 1e150


class BadValue(ValueError):
    """A value that makes no sense. ``code`` is ``"area.reason"``; ``str()`` is in English."""

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def explain(self, t: "Language") -> str:
        """The reason in another language than the English of ``str(error)``.

        Args:
            t: A language, from ``perudo_edu.text.language``.

        Returns:
            The message, as plain text.

        Example:
            >>> import perudo_edu as pe
            >>> from perudo_edu.text import language
            >>> try:
            ...     pe.Game.start(players=3).dudo()
            ... except pe.IllegalMove as error:
            ...     print(error.explain(language("de")))
            Es gibt noch kein Gebot. Die Runde muss mit einem beginnen.
        """
        from perudo_edu.text.errors import explain

        return explain(t, self)

    def __str__(self) -> str:
        from perudo_edu.text import language

        return self.explain(language())


class IllegalMove(BadValue):
    """A well-formed move that the rules forbid. It is a kind of ``ValueError``.

    ``str(error)`` names the rule in English.

    Attributes:
        code: The rule that was broken, such as ``"bid.not-higher"``.
        details: The values at fault. For a bid, ``details["nearest"]`` is the nearest legal
            one, or None if there is none.

    Example:
        >>> import perudo_edu as pe
        >>> game = pe.Game.start(players=3).bid(pe.Bid(4, 5))
        >>> try:
        ...     game.bid(pe.Bid(4, 3))
        ... except pe.IllegalMove as error:
        ...     print(error.code, error.details["nearest"])
        bid.not-higher Bid(quantity=5, face=3)
    """


def check_size(size: int, name: str, limit: int) -> None:
    """Refuse a list of more than ``limit`` values."""
    if size > limit:
        raise BadValue("value.too-many", name=name, limit=limit)


def is_many(value: Any) -> bool:
    """Whether ``value`` is a list or an array, and not one number or text."""
    if type(value) is int or isinstance(value, (float, str, bytes)):
        return False
    return getattr(value, "ndim", 0) > 0 or isinstance(value, Sequence)


def single(value: Any) -> Any:
    """The number in ``numpy.array(3)``. Anything else stays as it is."""
    return value[()] if getattr(value, "shape", None) == () else value


def _of_numpy(value: Any) -> Any:
    """As Python's own number, which does not overflow. The float32 0.7 stands for 0.7."""
    is_short = value.dtype.kind == "f" and value.nbytes < 8
    return float(str(value)) if is_short and not value.is_integer() else value.item()


def finite(value: Any, name: str) -> float:
    """``value`` as a float, or as an int if it is whole, or an error that names it."""
    value = single(value)
    if isinstance(value, Real) and hasattr(value, "dtype"):
        value = _of_numpy(value)
    is_number = isinstance(value, Number) and not isinstance(value, bool | complex)
    if not (is_number and value == value and abs(value) < MAX_MAGNITUDE):
        raise BadValue("value.not-a-number", name=name, value=value)
    return int(value) if value == int(value) and abs(value) < 2**53 else float(value)


def whole(value: Any, name: str, low: int | None = None, high: int | None = None) -> int:
    """``value`` as an int from ``low`` to ``high``, or an error that names it."""
    if type(value) is not int:
        value = single(value)
        numeric = isinstance(value, Real) and not isinstance(value, bool)
        if isinstance(value, str) and value.isdecimal() and len(value) < 20:
            raise BadValue("value.text", name=name, value=value)
        if not numeric or value in (inf, -inf) or value % 1 != 0:
            raise BadValue("value.not-whole", name=name, value=value)
        return whole(int(value), name, low, high)
    if (low is not None and value < low) or (high is not None and value > high):
        code = "too-small" if high is None else "too-large" if low is None else "out-of-range"
        raise BadValue(f"value.{code}", name=name, value=value, low=low, high=high)
    return value
