"""Play on a pupil's page in a live class: their table if they have one, or else their own game."""

from collections.abc import Mapping
from typing import Any

from perudo_edu.classroom import seating
from perudo_edu.classroom.log import Log
from perudo_edu.course.play.at_table import AtTable
from perudo_edu.course.play.flow import Flow
from perudo_edu.views.html import Child, Html, h
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.controls import button

Event = Mapping[str, Any]
_SEATING = ("join", "leave_table")


class InClass(Activity):
    """It stands in for ``own``, which stays as it was while the pupil is at a table."""

    keep = "browser"
    framed = False
    in_any_scene = ("join",)

    def __init__(self, own: Flow, log: Log, pupil: int) -> None:
        super().__init__(own.t)
        self.own, self.log, self.pupil = own, log, pupil
        self.table = AtTable(own.t, log, pupil)
        self._shown: Activity = own

    def _look(self) -> None:
        shown, was_paused = self._shown, self.table.setup.paused
        self._shown = self.table if self.table.look() else self.own
        # What was said of the other game, or of a pause that is over, no longer holds.
        if shown is not self._shown or (was_paused and not self.table.setup.paused):
            self.problems, self.refused, self.late, shown.late = [], {}, {}, {}

    def html(self) -> Html:
        self._look()
        return super().html()

    def handle(self, *events: Event) -> None:
        """News only asks for a new picture, and so leaves every message standing."""
        for event in events:
            if "restore" in event:
                self._restore(event)
        taps = [event for event in events if "restore" not in event and event.get("do") != "news"]
        if moves := [event for event in taps if event.get("do") not in _SEATING]:
            self._look()
            self._shown.handle(*moves)
            self._relay(self._shown)
        if changes := [event for event in taps if event.get("do") in _SEATING]:
            self._look()
            self._shown.late = {}
            super().handle(*changes)

    def _relay(self, activity: Activity) -> None:
        self.problems, self.refused, self.late = activity.problems, activity.refused, activity.late
        self.effects, activity.effects = activity.effects, []

    def _restore(self, event: Event) -> None:
        self._look()
        self.own.handle(event)
        stored, passing = _of_table(event["restore"]), _of_table(event.get("passing"))
        self.table.handle({"restore": stored, "passing": passing})
        self._relay(self._shown)

    def _is_late(self, event: Event) -> bool:
        """To leave a table is the same whatever has been bid there meanwhile."""
        table = self.scene().partition(".")[0]
        return super()._is_late(event) and str(event["scene"]).partition(".")[0] != table

    @action
    def join(self) -> None:
        seating.join(self.log, self.pupil)
        self.focus(".pe-game")

    @action
    def leave_table(self) -> None:
        seating.leave(self.log, self.pupil)

    def scene(self) -> str:
        return self._shown.scene()

    def snapshot(self) -> dict[str, Any]:
        return self.own.snapshot() | {"table": self.table.snapshot()}

    def passing(self) -> dict[str, Any]:
        return self.own.passing() | {"table": self.table.passing()}

    def render(self) -> Child:
        if self._shown is self.table:
            return self.table.render()
        t = self.t
        offer = h(
            "div.pe-felt.pe-result.pe-offer",
            h("p", t("Play against your classmates, each on their own device.")),
            button(t("Join a table"), "join", primary=True),
            data_key="offer",
        )
        # During a game it must not push the moves off a phone's screen.
        is_playing = self.own.phase not in ("setup", "review")
        return (self.own.render(), offer) if is_playing else (offer, self.own.render())


def _of_table(stored: Any) -> Any:
    return stored.get("table") if isinstance(stored, dict) else None
