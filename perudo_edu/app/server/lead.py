"""Which of the teacher's tabs leads the class. It is not stored, so no hold outlives the server.

Every method here may wait for the disk, and so is for a worker's thread.
"""

from collections.abc import Container, Mapping
from threading import Lock
from time import monotonic
from typing import Any

from perudo_edu.classroom import stage
from perudo_edu.classroom.log import Log
from perudo_edu.course.pages import LESSONS, PAGES

#: A tab that has gone still leads for this long, so that a reload releases nobody.
GRACE_SECONDS = 10


class Lead:
    def __init__(self, log: Log) -> None:
        self._log, self._lock = log, Lock()
        #: The name that the presenting tab gave itself, or "" while she presents nothing.
        self.tab = ""
        self._last_seen = 0.0

    def hear(self, tab: str, said: Mapping[str, Any], open_tabs: Container[str]) -> None:
        """A tab tells of its slide, or of having none. ``paced`` is there if she used the switch.

        While one tab holds the pupils, another takes them over only by the switch.
        """
        with self._lock:
            is_held = stage.stage(self._log).paced
            is_anothers = self.tab not in ("", tab) and self.tab in open_tabs
            if "activity" not in said:
                if self.tab == tab:
                    self._end()
            elif PAGES.get(said["page"]) in LESSONS:
                if is_held and is_anothers and "paced" not in said:
                    return
                paced, concluded = bool(said.get("paced", is_held)), bool(said.get("concluded"))
                new = stage.Stage(said["page"], str(said["activity"]), paced, concluded)
                stage.set_stage(self._log, new)
                self.tab, self._last_seen = tab, monotonic()

    def look_for_her(self, open_tabs: Container[str]) -> None:
        with self._lock:
            if self.tab in open_tabs:
                self._last_seen = monotonic()
            elif self.tab and monotonic() - self._last_seen > GRACE_SECONDS:
                self._end()

    def end(self) -> None:
        with self._lock:
            self._end()

    def _end(self) -> None:
        stage.release(self._log)
        if (now := stage.stage(self._log)).concluded:
            stage.set_stage(self._log, now._replace(concluded=False))
        self.tab = ""
