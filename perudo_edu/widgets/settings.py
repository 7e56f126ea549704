"""Set an activity's state from Python: all of it or none, and with what depends on it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy, deepcopy
from numbers import Real
from typing import Any

from perudo_edu.widgets.activity import Activity
from perudo_edu.widgets.fields import Choice, Field

#: One setting may undo another, as the rules do the jokers. That one is then set again.
_PASSES = 3


def checked(field: Field[Any], value: Any) -> Any:
    """``value`` as the field holds it. An error has the setting's name, not its control's label."""
    if hasattr(value, "tolist"):  # numpy's arrays and numbers
        value = value.tolist()
    if isinstance(field, Choice) and isinstance(value, Real):  # a slider of floats gives 3.0
        value = next((option for option in field.options if option == value), value)
    try:
        return field.read(value, field.name)
    except (TypeError, LookupError, AttributeError) as error:
        raise ValueError(f"{field.name}: {value!r:.40} is no value for this setting.") from error


def read(activity: Activity, name: str) -> Any:
    """A setting's value. Changing it in place does not reach the activity."""
    return _detached(getattr(activity, name))


@contextmanager
def all_or_nothing(activity: Activity) -> Iterator[None]:
    state = vars(activity)
    before = {name: copy(v) if isinstance(v, list | dict | set) else v for name, v in state.items()}
    try:
        yield
    except BaseException:
        state.clear()
        state.update(before)
        raise


def assign(activity: Activity, values: Mapping[str, Any]) -> None:
    """Set ``checked`` values as their controls would, or raise ValueError and change nothing."""
    with all_or_nothing(activity):
        for _ in range(_PASSES):
            for name, value in values.items():
                if getattr(activity, name) != value:
                    vars(activity)[name] = _detached(value)
                    activity.changed(name if activity.fields[name].settable else "")
            if not (lost := [name for name in values if getattr(activity, name) != values[name]]):
                return
        raise ValueError(f"{lost[0]}: {values[lost[0]]} does not go with the other settings.")


def start(
    kind: Callable[..., Activity], arguments: tuple[Any, ...], given: Mapping[str, Any]
) -> Activity:
    """The activity ``kind(*arguments)`` with the settings ``given``, unless they contradict."""
    fields = getattr(kind, "fields", {})
    values = {name: checked(fields[name], value) for name, value in given.items() if name in fields}
    activity = kind(*arguments, **{**given, **values})  # it refuses a name that it does not know
    if values:
        activity.changed("")
        assign(activity, values)
    return activity


def _detached(value: Any) -> Any:
    return deepcopy(value) if isinstance(value, list | dict) else value
