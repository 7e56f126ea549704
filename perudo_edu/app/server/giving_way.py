"""Long work pauses while short work is under way.

Python runs one thread at a time, and has no priorities. A reply lets go of Python's lock at each
use of the disk or the network, and a thread that computes takes it every time. Beside one
simulation, a class of 200 would wait for more than a second.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event
from time import monotonic
from typing import TypeVar

Result = TypeVar("Result")

#: On a server that is never calm, long work runs and pauses by turns for this long. So it ends,
#: and soon lets go of any lock that short work needs.
_RUN_SECONDS, _PAUSE_SECONDS = 0.003, 0.03


class GivingWay:
    def __init__(self) -> None:
        self._short_jobs = 0
        self._calm = Event()
        self._calm.set()

    @contextmanager
    def short_work(self) -> Iterator[None]:
        """For the event loop's thread only."""
        self._short_jobs += 1
        self._calm.clear()
        try:
            yield
        finally:
            self._short_jobs -= 1
            if not self._short_jobs:
                self._calm.set()

    def run(self, job: Callable[[], Result], after_seconds: float) -> Result:
        """Do ``job`` in this thread, and give way once it has taken ``after_seconds``.

        It can pause at each call of a function. Watching for those about halves its speed.
        """
        runs_until = monotonic() + after_seconds

        def on_call(frame: object, event: str, argument: object) -> None:
            nonlocal runs_until
            if self._short_jobs and monotonic() > runs_until:
                self._calm.wait(_PAUSE_SECONDS)
                runs_until = monotonic() + (_RUN_SECONDS if self._short_jobs else 0)

        sys.settrace(on_call)
        try:
            return job()
        finally:
            sys.settrace(None)
