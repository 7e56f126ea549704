"""A page's sessions, in its worker and once when the site is built. No cell's source is run."""

import ast
import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from perudo_edu.course.slots import Slot
from perudo_edu.widgets.session import Session

_LINK = re.compile(r'(<a\s[^<>]*?\bhref="[\w./-]+)\.ipynb(?=["?#])')


def relink(html: str) -> str:
    """Point relative links to notebooks at their pages."""
    return _LINK.sub(r"\1.html", html)


def relinked(view: Mapping[str, Any]) -> dict[str, Any]:
    return {**view, "html": relink(view["html"])}


def as_text(slots: Mapping[str, Slot]) -> str:
    """A Python literal. JSON would make a list of a tuple, and so change a storage key."""
    return repr({cell: tuple(slot) for cell, slot in slots.items()})


def from_text(slots: str) -> dict[str, Slot]:
    return {cell: Slot(*fields) for cell, fields in ast.literal_eval(slots).items()}


class Runner:
    """``post`` gets JSON with ``cell`` and ``view``. A session's first also has its ``setup``."""

    def __init__(self, slots: str, post: Callable[[str], None]) -> None:
        self._slots = from_text(slots)
        self._post = post
        self._sessions: dict[str, Session] = {}

    def open(self, cell: str) -> None:
        if cell not in self._sessions:
            session = self._sessions[cell] = self._slots[cell].open()
            self._show(cell, session.view, setup=session.setup)

    def deliver(self, cell: str, message: str) -> None:
        """An activity that the reader has used already is opened ahead of its turn."""
        self.open(cell)
        if view := self._sessions[cell].answer(json.loads(message)):
            self._show(cell, view)

    def _show(self, cell: str, view: Mapping[str, Any], **more: Any) -> None:
        self._post(json.dumps({"cell": cell, "view": relinked(view), **more}))
