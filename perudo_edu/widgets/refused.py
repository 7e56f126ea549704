"""An answer waits for the values that it rests on."""

from collections.abc import Iterable

from perudo_edu.widgets.activity import Activity


def to_correct(activity: Activity, names: Iterable[str]) -> str | None:
    """What to say in place of the answer while one of these fields is refused, or else None."""
    t = activity.t
    for name in names:
        if name in activity.refused:
            return t("No answer until you correct “{name}”.", name=t(activity.fields[name].label))
    return None
