"""Inside a kernel that runs a teacher's notebook: errors go to her terminal, not to the page."""

import hashlib
import logging
import os
import re
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from perudo_edu.classroom.log import Log
from perudo_edu.course.live import seats
from perudo_edu.course.notebook import Page

_COLOURS = re.compile(r"\x1b\[[\d;]*m")


class _Faults(logging.Handler):
    """Tells the terminal of each fault once, whichever of the class's kernels meets it."""

    def __init__(self, shared: Path, saved: int) -> None:
        super().__init__()
        self._shared, self._saved = shared, saved
        #: The line above a traceback, and the HTML that the page gets in its place.
        self.heading = self.note = ""

    def _tell(self, text: str, kind: str) -> None:
        key = f"{self._saved} {self.heading} {kind}".encode(errors="replace")
        with suppress(OSError):
            (self._shared / f"fault-{hashlib.sha256(key).hexdigest()}").touch(exist_ok=False)
            print(self.heading, text, sep="\n", file=sys.stderr, flush=True)

    def emit(self, record: logging.LogRecord) -> None:
        """A fault in one of our activities."""
        self._tell(self.format(record), record.getMessage())

    def show(self, kind: type, error: BaseException, lines: list[str]) -> None:
        """A fault in her code. Its message may differ from one pupil to the next."""
        if kind is KeyboardInterrupt:  # the visitor has left, and the kernel is being stopped
            return
        places = [line for _, line in traceback.walk_tb(error.__traceback__)]
        self._tell(_COLOURS.sub("", "\n".join(lines)), f"{kind} {places}")
        display({"text/html": self.note}, raw=True)  # into an Output widget, if one is listening


_faults: _Faults


def prepare(notebook: str, saved: int, shared: str) -> None:
    """Work in the notebook's folder, as JupyterLab does.

    ``saved`` tells the notebook's versions apart, and all kernels have the folder ``shared``.
    """
    global _faults
    _faults = _Faults(Path(shared), saved)
    sys.stderr = sys.__stderr__
    logging.getLogger("perudo_edu").addHandler(_faults)
    for name in ("Comm", "ipykernel.comm"):  # they warn of each message that they cannot place
        logging.getLogger(name).disabled = True
    shell: Any = get_ipython()
    shell._showtraceback = _faults.show
    os.chdir(Path(notebook).parent)
    sys.path.append(str(Path(notebook).parent))


def join(class_file: str, who: int | None) -> None:
    """Have the page's activities pool, as the pupil ``who`` or, for None, as the teacher."""
    Page._seat = seats.seat(Log(Path(class_file)), who)


def on_error(heading: str, note: str) -> None:
    _faults.heading, _faults.note = heading, note
