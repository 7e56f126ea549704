"""The one widget: it shows an activity's HTML, and hands the page's events back to it."""

import json
import logging
import os
import re
import traceback
from collections.abc import Callable
from typing import Any, ClassVar

import anywidget
import traitlets

from perudo_edu.widgets import assets
from perudo_edu.widgets.activity import Activity
from perudo_edu.widgets.notices import notices
from perudo_edu.widgets.supplies import supply

MAX_EVENTS = 100
_MAX_SENDERS = 20
_MESSAGE_ID = re.compile(r"(\w{1,40})-(\d{1,15})")
_log = logging.getLogger(__name__)


class Panel(anywidget.AnyWidget):
    """``page`` and ``name`` say where in the browser the activity's state is kept.

    docs/storage.md describes the messages.
    """

    _esm = (assets.STATIC / "widget.js").read_text(encoding="utf-8")
    setup = traitlets.Dict(read_only=True).tag(sync=True)
    view = traitlets.Dict(read_only=True).tag(sync=True)

    #: Set in the kernels of a live class: what stands in for an activity there, if anything.
    stand_in: ClassVar[Callable[[Activity, str, str], Activity | None] | None] = None

    def __init__(self, activity: Activity, page: str, name: str) -> None:
        self.activity = activity
        pooled = Panel.stand_in(activity, page, name) if Panel.stand_in else None
        #: What the page sees and speaks to.
        self._front = pooled or activity
        #: For each sender, the serial number of its last message and what only it was told.
        self._replies: dict[str, tuple[int, dict[str, Any]]] = {}
        self._turn = 0
        setup = {"page": page, "name": name, "keep": self._front.keep, "words": notices(activity.t)}
        self.set_trait("setup", setup | ({"pooled": True} if pooled else {}))
        self.refresh()
        super().__init__()
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return f"<perudo_edu {type(self.activity).__name__}>"  # the Voilà template looks for this

    def set_state(self, sync_data: Any) -> None:
        """Ignore traits sent by the page, which may speak only through events."""

    def refresh(self) -> None:
        """Show the activity as it is, in answer to no message."""
        self._show(self._picture())

    def handle(self, events: list[dict[str, Any]]) -> None:
        """Every event from the page passes through here, once."""
        self._front.handle(*events)

    def answered(self) -> None:
        """Called when the page has been shown what its events did."""

    def _picture(self) -> dict[str, Any]:
        activity = self._front
        return {
            "html": str(activity.html()),
            "stored": activity.snapshot(),
            "passing": activity.passing(),
            "restorable": activity.restorable(),
            "query": activity.query(),
            "progress": activity.progress(),
        }

    def _show(self, picture: dict[str, Any], **reply: Any) -> None:
        self._turn += 1  # a view that equalled the last one would not be sent
        blank: dict[str, Any] = {"ack": None, "effects": [], "fault": None}
        self.set_trait("view", picture | blank | reply | {"turn": self._turn})

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        supply(self, message)
        if isinstance(message, dict) and isinstance(events := message.get("events"), list):
            self._answer(events[:MAX_EVENTS], message.get("id"))

    def _answer(self, events: list[Any], ack: Any) -> None:
        """Act on a message once, however often it arrives."""
        numbered = _MESSAGE_ID.fullmatch(str(ack))
        sender, serial = (numbered[1], int(numbered[2])) if numbered else ("", 0)
        last, reply = self._replies.get(sender, (-1, {}))
        if numbered and serial <= last:
            if serial == last:
                self._show(self.view, **reply)
            return
        picture, fault = self._act(events)
        effects, self._front.effects = self._front.effects, []
        reply = {"ack": ack, "effects": effects, "fault": fault}
        self._replies.pop(sender, None)
        self._replies[sender] = serial, reply
        if len(self._replies) > _MAX_SENDERS:
            del self._replies[next(iter(self._replies))]
        self._show(picture, **reply)
        self.answered()

    def _act(self, events: list[Any]) -> tuple[dict[str, Any], str | None]:
        """The new picture and, if the activity crashed, as much as this page may know of it."""
        activity = self._front
        before = {"restore": activity.snapshot(), "passing": activity.passing()}
        try:
            if events:
                self.handle(_encodable(events))
            return self._picture(), None
        except Exception:  # a fault of ours must cost the reader neither the page nor their work
            _log.exception("%r failed", self)
            served = os.environ.get("SERVER_SOFTWARE", "").startswith("voila")
            fault = "" if served else traceback.format_exc()
        activity.effects = []
        try:
            activity.handle(before)
            for event in _encodable(events) or [{}]:
                activity.refuse(event, activity.t("That did not work. Nothing was changed."))
            return self._picture(), fault
        except Exception:
            _log.exception("%r could not go back", self)
            return self.view, fault


def _encodable(events: list[Any]) -> list[dict[str, Any]]:
    """The events, without the half of an emoji that a cut can leave and no answer can carry."""
    text = json.dumps([event for event in events if isinstance(event, dict)], ensure_ascii=False)
    return list(json.loads(text.encode(errors="replace")))
