"""Mixed revision in a class, where a pupil's misses are in the log and not in their browser."""

from collections.abc import Iterator, Sequence

from perudo_edu.classroom.log import Entry
from perudo_edu.course.live.exercise_sets import SETS, topic_of
from perudo_edu.course.live.pupil import Event, Kept
from perudo_edu.widgets.activity import Activity


class Reviser(Kept):
    def _misses(self) -> Iterator[str]:
        """Each is ``KIND/ID``, as ``55-recall.js`` tells of them outside a class."""
        for name in SETS:
            stored = self.log.work(self.pupil, topic_of(name)).state
            state = stored["state"] if stored else {}
            ids = state.get("misses", {})
            for kind in state.get("record", {}).get("missed", ()):
                yield f"{kind}/{ids[kind]}" if kind in ids else kind

    def _apply(self, activity: Activity, events: Sequence[Event]) -> list[Entry]:
        told = [
            {**event, "value": " ".join(self._misses())} if event.get("do") == "advance" else event
            for event in events
        ]
        return super()._apply(activity, told)
