"""The state of an activity. A visitor can send any value, so every field checks its own."""

import json
import re
from collections.abc import Callable, Iterable
from copy import deepcopy
from fractions import Fraction
from typing import Any, Generic, Self, TypeVar, overload

from perudo_edu.chances import probability
from perudo_edu.errors import BadValue, whole

T = TypeVar("T")


def typed_whole(value: Any, name: str, low: int, high: int) -> int:
    """A whole number from ``low`` to ``high``, also as a control or a link sends it."""
    if isinstance(value, str):
        written = value.strip().replace("−", "-")
        if re.fullmatch(r"[-+]?(\d{1,30}|[1-9]\d{0,2}([.,\s]\d{3}){1,9})", written):
            value = int(re.sub(r"[.,\s]", "", written))
    return whole(value, name, low, high)


class Field(Generic[T]):
    """A checked attribute that survives a reload, unless ``kept`` is False.

    ``url`` puts it in the page's address as well. ``label`` (marked with ``N_``) names it in
    messages and on its control.
    """

    #: Whether a control may set it. Otherwise only actions do.
    settable = True

    def __init__(self, default: T, label: str = "", url: bool = False, kept: bool = True) -> None:
        self.default, self.label, self.url, self.kept = default, label, url, kept

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, activity: None, owner: type) -> Self: ...
    @overload
    def __get__(self, activity: object, owner: type) -> T: ...
    def __get__(self, activity: object, owner: type) -> "T | Self":
        if activity is None:
            return self
        if self.name not in vars(activity):
            vars(activity)[self.name] = deepcopy(self.default)
        value: T = vars(activity)[self.name]
        return value

    def __set__(self, activity: Any, value: T) -> None:
        vars(activity)[self.name] = self.read(
            value, activity.t(self.label) if self.label else self.name
        )

    def read(self, value: Any, name: str) -> T:
        """``value``, which may be text from a control or a link, as the field's type."""
        raise NotImplementedError

    def write(self, value: T) -> Any:
        """``value`` as JSON that ``read`` takes back."""
        return value


class Whole(Field[int]):
    def __init__(self, default: int, low: int, high: int, label: str = "", **keep: bool) -> None:
        super().__init__(default, label, **keep)
        self.low, self.high = low, high

    def read(self, value: Any, name: str) -> int:
        return typed_whole(value, name, self.low, self.high)


class Chance(Field[Fraction]):
    """A probability, typed as 1/3, 0.25, 0,25 or 25%."""

    def read(self, value: Any, name: str) -> Fraction:
        return probability(value, name)

    def write(self, value: Fraction) -> str:
        return str(value)


class Choice(Field[T]):
    def __init__(self, default: T, options: Iterable[T], label: str = "", **keep: bool) -> None:
        super().__init__(default, label, **keep)
        self.options = tuple(options)

    def read(self, value: Any, name: str) -> T:
        for option in self.options:
            if str(option).lower() == str(value).strip().lower():
                return option
        raise BadValue("value.not-an-option", name=name, value=value, options=self.options)


class Flag(Field[bool]):
    def read(self, value: Any, name: str) -> bool:
        word = str(value).strip().lower()
        if word not in ("1", "true", "on", "yes", "0", "false", "off", "no"):
            raise BadValue("value.not-an-option", name=name, value=value, options=(0, 1))
        return word in ("1", "true", "on", "yes")


class Words(Field[str]):
    """Typed text, as it was typed."""

    def __init__(self, default: str = "", limit: int = 500, label: str = "", **keep: bool) -> None:
        super().__init__(default, label, **keep)
        self.limit = limit

    def read(self, value: Any, name: str) -> str:
        if len(str(value)) > self.limit:
            raise BadValue("value.too-long", name=name, limit=self.limit)
        return str(value)


class Data(Field[T]):
    """JSON that actions keep up, such as a tally. It comes back from the browser after a reload,
    so ``check`` must return it in good shape or raise ValueError, TypeError or LookupError.
    """

    settable = False

    def __init__(
        self, default: T, check: Callable[[Any], T], limit: int = 100_000, **keep: bool
    ) -> None:
        super().__init__(default, "", **keep)
        self.check, self.limit = check, limit

    def read(self, value: Any, name: str) -> T:
        if self.kept and len(json.dumps(value)) > self.limit:
            raise BadValue("value.too-long", name=name, limit=self.limit)
        return self.check(value)


def wholes(low: int, high: int, longest: int, shortest: int = 0) -> Callable[[Any], list[int]]:
    """A ``Data`` check for a list of whole numbers."""

    def check(values: Any) -> list[int]:
        whole(len(values), "length", shortest, longest)
        return [whole(value, "value", low, high) for value in values]

    return check


def count(high: int) -> Callable[[Any], int]:
    """A ``Data`` check for one whole number from 0 up, such as a step or a seed."""
    return lambda value: whole(value, "value", 0, high)
