"""Controls for an activity's fields and actions."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from perudo_edu.rules import FACES, Rules
from perudo_edu.views.dice import die
from perudo_edu.views.html import Child, Html, h
from perudo_edu.widgets.activity import Activity
from perudo_edu.widgets.fields import Whole, Words


def _label(activity: Activity, name: str, label: str | None) -> str:
    return label or activity.t(activity.fields[name].label or name)


def _in_box(activity: Activity, name: str, value: object) -> dict[str, Any]:
    """What a box holds: the field's ``value``, unless what was typed there has been refused."""
    if name in activity.refused:
        return {"value": activity.refused[name].typed, "aria_invalid": True, "data_refused": name}
    return {"value": value}


def button(
    label: Child, action: str, value: object = None, primary: bool = False, **attributes: Any
) -> Html:
    """Calls ``action``. ``data_confirm="…?"`` asks first. A double tap acts once, unless
    ``data_repeat=True`` says that every tap counts.
    """
    tag = "button.pe-primary" if primary else "button"
    return h(tag, label, type="button", data_do=action, data_value=value, **attributes)


def _steps(activity: Activity, name: str, label: str, control: Html) -> Html:
    t = activity.t
    down = t("{name}: less", name=label)
    up = t("{name}: more", name=label)
    return h(
        "div.pe-steps",
        h("button", "−", type="button", data_step=-1, aria_label=down),
        control,
        h("button", "+", type="button", data_step=1, aria_label=up),
        data_key=name,
    )


def _whole(activity: Activity, name: str, low: int | None, high: int | None) -> dict[str, Any]:
    field = activity.fields[name]
    assert isinstance(field, Whole)
    return {
        "min": field.low if low is None else low,
        "max": field.high if high is None else high,
        "value": getattr(activity, name),
        "data_set": name,
    }


def slider(
    activity: Activity,
    name: str,
    label: str | None = None,
    low: int | None = None,
    high: int | None = None,
    step: int = 1,
    shown: str | None = None,
    typed: str | None = None,
    reach: tuple[int, int] | None = None,
) -> Html:
    """A ``Whole`` with large − and +. For a percentage or a decimal, pass it as ``shown``.

    ``typed`` names a field, a ``Whole`` or a ``Chance``, that is shown in a box to type in.
    ``reach`` is how far − and + go, where that is beyond the ends of the track.
    """
    label = _label(activity, name, label)
    beyond = {"data_min": reach[0], "data_max": reach[1]} if reach else {}
    track = h(
        "input",
        type="range",
        step=step,
        aria_label=label,
        aria_valuetext=shown,
        **_whole(activity, name, low, high),
        **beyond,
    )
    value = h("b", shown or activity.t.number(getattr(activity, name)))
    if typed:
        written = activity.t.value(getattr(activity, typed))
        box = {"data_set": typed, "data_late": True, "aria_label": label, "autocomplete": "off"}
        value = h("input", type="text", **box, **_in_box(activity, typed, written))
    return h(
        "div.pe-control",
        h("div.pe-label", h("span", label), value),
        _steps(activity, name, label, track),
    )


def stepper(
    activity: Activity,
    name: str,
    label: str | None = None,
    low: int | None = None,
    high: int | None = None,
) -> Html:
    """A ``Whole`` to type, with − and +."""
    label = _label(activity, name, label)
    limits = _whole(activity, name, low, high)
    limits["data_min"], limits["data_max"] = limits.pop("min"), limits.pop("max")
    limits |= _in_box(activity, name, limits["value"])
    box = h("input", type="text", inputmode="numeric", aria_label=label, data_late=True, **limits)
    return h("div.pe-control", h("div.pe-label", label), _steps(activity, name, label, box))


def text_box(
    activity: Activity,
    name: str,
    label: str | None = None,
    enter: str | None = None,
    lines: int = 1,
    **attributes: Any,
) -> Html:
    """``Words`` as they are typed, or a ``Chance`` once it is. Enter calls the action ``enter``."""
    field, value = activity.fields[name], getattr(activity, name)
    attributes |= {"data_set": name, "autocomplete": "off", "spellcheck": "false"}
    attributes |= {"autocapitalize": "off", "data_late": not isinstance(field, Words)}
    if value is None:
        value = ""
    elif isinstance(value, Fraction):
        value = activity.t.fraction(value)
    if isinstance(field, Words):  # one character too many is enough to be refused
        attributes["data_limit"] = field.limit + 1
    attributes |= _in_box(activity, name, value)
    if lines > 1:
        box = h("textarea", "\n" + attributes.pop("value"), rows=lines, **attributes)
    else:
        box = h("input", type="text", data_enter=enter, **attributes)
    return h("label.pe-control", h("span.pe-label", _label(activity, name, label)), box)


def switch(activity: Activity, name: str, label: str | None = None, disabled: bool = False) -> Html:
    """A ``Flag``."""
    on = getattr(activity, name)
    box = h("input", type="checkbox", role="switch", checked=on, disabled=disabled, data_set=name)
    return h("label.pe-switch", box, h("span", _label(activity, name, label)))


def choices(
    activity: Activity,
    name: str,
    options: Mapping[Any, Child],
    label: str | None = None,
    disabled: Iterable[Any] = (),
    cls: str | None = None,
) -> Html:
    """A field as a row of buttons, of which one is pressed."""
    label, off = _label(activity, name, label), set(disabled)
    buttons = (
        h(
            "button",
            words,
            type="button",
            data_set=name,
            data_value=str(value),
            aria_pressed=value == getattr(activity, name),
            disabled=value in off,
        )
        for value, words in options.items()
    )
    group = h("div.pe-choices", buttons, role="group", aria_label=label, cls=cls)
    return h("div.pe-control", h("div.pe-label", label), group)


def face_picker(
    activity: Activity,
    name: str,
    label: str | None = None,
    rules: Rules | None = None,
    disabled: Iterable[int] = (),
) -> Html:
    dice = {face: die(activity.t, face, rules=rules) for face in FACES}
    return choices(activity, name, dice, label, disabled, cls="pe-faces")


def menu(
    activity: Activity, name: str, options: Mapping[Any, str], label: str | None = None
) -> Html:
    """A field as a drop-down list."""
    current = getattr(activity, name)
    items = (
        h("option", words, value=str(v), selected=v == current) for v, words in options.items()
    )
    caption = h("span.pe-label", _label(activity, name, label))
    return h("label.pe-control", caption, h("select", items, data_set=name))


def upload(label: str, action: str, accept: str, limit: int) -> Html:
    """Calls ``action`` with ``"NAME/BASE64"``: at most ``limit`` + 1 bytes of the chosen file."""
    box = h("input", type="file", accept=accept, data_upload=action, data_limit=limit + 1)
    return h("label.pe-upload", box, h("span", label))


def ticker(action: str, delay_ms: int = 0) -> Html:
    """While this is on the page, the browser calls ``action`` again after each answer.

    Long work done in such slices needs no thread, can be stopped, and ends when the tab closes.
    """
    return h("span", hidden=True, data_tick=action, data_delay=delay_ms)


def roll_buttons(action: str, labels: Mapping[int, str], room: int, primary: int = 1) -> Child:
    """A button for each number of rolls, while there is ``room`` for it. Every tap counts."""
    return [
        button(label, action, times, times == primary, disabled=times > room, data_repeat=True)
        for times, label in labels.items()
    ]
