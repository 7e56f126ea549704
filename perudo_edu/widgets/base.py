"""What the activities' widget and the chart's have in common: ``static/starting.js``."""

from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from perudo_edu.text import Language
from perudo_edu.widgets import assets
from perudo_edu.widgets.notices import without_python


def module(name: str) -> str:
    """A widget's script, after the one that starts it."""
    files = (assets.STATIC / "starting.js", assets.STATIC / name)
    return "\n".join(path.read_text(encoding="utf-8") for path in files)


class BaseWidget(anywidget.AnyWidget):
    #: anywidget does not tell a script which of ipywidgets' models it belongs to.
    _widget_id = traitlets.Unicode().tag(sync=True)
    _without_python = traitlets.Unicode().tag(sync=True)

    def __init__(self, t: Language, /, **traits: Any) -> None:
        self._widget_id, self._without_python = uuid4().hex, without_python(t)
        super().__init__(model_id=self._widget_id, **traits)

    def set_state(self, sync_data: Any) -> None:
        """Ignore traits sent by the page, which may speak only through messages."""
