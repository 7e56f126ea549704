"""The one widget: it carries a session's messages over Jupyter's comm."""

import os
from typing import Any

import traitlets

from perudo_edu.widgets.base import BaseWidget, module
from perudo_edu.widgets.session import Session
from perudo_edu.widgets.supplies import supply


class Panel(BaseWidget):
    _esm = module("widget.js")
    setup = traitlets.Dict(read_only=True).tag(sync=True)
    view = traitlets.Dict(read_only=True).tag(sync=True)

    def __init__(self, session: Session) -> None:
        self.session, self.activity = session, session.activity
        session.sends_tracebacks = not os.environ.get("SERVER_SOFTWARE", "").startswith("voila")
        self.set_trait("setup", session.setup)
        self.set_trait("view", session.view)
        super().__init__(session.activity.t)
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return f"<perudo_edu {type(self.activity).__name__}>"  # the Voilà template looks for this

    def refresh(self) -> None:
        """Show the activity as it is, in answer to no message."""
        self.session.refresh()
        self.set_trait("view", self.session.view)

    def answered(self) -> None:
        """Called when the page has been shown what its events did."""

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        supply(self, message)
        if view := self.session.answer(message):
            self.set_trait("view", view)
            self.answered()
