"""A panel whose activity's settings are traits: to set, observe and link as any ipywidget's.

They are not synced. The page sees only the panel's view, and speaks only through its events.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import ipywidgets
import traitlets

from perudo_edu.widgets import settings
from perudo_edu.widgets.activity import Activity
from perudo_edu.widgets.panel import Panel
from perudo_edu.widgets.session import Session
from perudo_edu.widgets.strict import Strict, unknown


class _Setting(traitlets.TraitType):  # type: ignore[type-arg]
    """A trait that holds nothing: its value is the activity's."""

    def __init__(self, name: str, read_only: bool) -> None:
        super().__init__()
        self.setting, self.read_only = name, read_only

    def __get__(self, widget: Any, owner: Any = None) -> Any:
        return self if widget is None else settings.read(widget.activity, self.setting)

    def __set__(self, widget: Any, value: Any) -> None:
        if self.read_only:
            raise traitlets.TraitError(f'The "{self.setting}" trait is read-only.')
        self.set(widget, value)

    def set(self, widget: Any, value: Any) -> None:
        if not self.read_only:
            widget._assign(self.setting, value)


class TraitPanel(Strict, Panel):
    """Made by ``panel``, which gives it a trait for each setting."""

    #: ``interact`` puts the name of its argument here.
    description = ""

    def __init__(self, session: Session) -> None:
        #: What observers last heard of each setting that has any. A page has none to pay for.
        self._heard: dict[str, Any] = {}
        super().__init__(session)
        self._settings = tuple(session.activity.fields)

    def observe(self, handler: Callable[..., Any], names: Any = None, type: str = "change") -> None:
        everything = names is None or names is traitlets.All
        wanted = self.trait_names() if everything else [names] if isinstance(names, str) else names
        for name in wanted if self._settings is not None else ():
            if not self.has_trait(name):
                raise ValueError(unknown(name, self._settings or ()))
            if isinstance(getattr(self.__class__, name), _Setting):
                self._heard.setdefault(name, getattr(self, name))
        super().observe(handler, traitlets.All if everything else names, type)

    def answered(self) -> None:
        self._notify()

    def _assign(self, name: str, value: Any) -> None:
        activity, before = self.activity, getattr(self, name)
        with settings.all_or_nothing(activity):
            settings.assign(activity, {name: settings.checked(activity.fields[name], value)})
            if getattr(self, name) != before:
                activity.handle()  # a complaint about the last input is out of date
                self.refresh()
        self.session.given = [*(other for other in self.session.given if other != name), name]
        self._notify()

    def _notify(self) -> None:
        for name in list(self._heard):
            old, new = self._heard[name], getattr(self, name)
            if new != old:
                self._heard[name] = getattr(self, name)
                change = {"name": name, "old": old, "new": new, "owner": self, "type": "change"}
                self.notify_change(traitlets.Bunch(change))


@cache
def _panel_class(kind: type[Activity]) -> type[TraitPanel]:
    traits = {name: _Setting(name, read_only=False) for name in kind.fields}
    if hasattr(kind, "value"):
        traits.setdefault("value", _Setting("value", read_only=True))
    bases = (TraitPanel, ipywidgets.ValueWidget) if "value" in traits else (TraitPanel,)
    return type(kind.__name__, bases, traits)


def panel(session: Session, layout: Any = None) -> TraitPanel:
    """The session as a widget, with a trait for each of its activity's settings."""
    kind: Any = type(session.activity)
    widget = _panel_class(kind)(session)
    if layout is not None:
        widget.layout = layout
    return widget
