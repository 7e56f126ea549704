"""The threads on which activities run and the disk is used, so that the event loop waits for none.

Python runs one thread at a time. Only a few jobs may therefore begin at once, or a class that
starts thirty simulations would leave the rest a thirtieth of the time. A job that takes longer than
its lane expects goes on, but gives up its place, so that nobody waits for its end.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import nullcontext
from functools import partial
from queue import SimpleQueue
from threading import Semaphore, Thread
from time import monotonic
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

from perudo_edu.app.server.giving_way import GivingWay

Result = TypeVar("Result")
Lane = Literal["quick", "slow", "class"]

#: Each lane's places, and the seconds for which a job keeps one. The class's jobs mostly wait for
#: the disk, where they share one sync.
_LANES: dict[Lane, tuple[int, float]] = {"quick": (4, 0.05), "slow": (2, 1.0), "class": (6, 0.1)}
_JOBS_OF_A_VISITOR = 2
#: How long a thread may keep Python's lock while another waits for it. The default is 5 ms.
_SWITCH_SECONDS = 0.001
#: Giving way costs time, so it is done only if another visitor has been heard this recently.
_COMPANY_SECONDS = 60


class _Threads:
    """As many as there are jobs. Ctrl-C does not wait for them, as it would for Python's pool."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._idle = Semaphore(0)

    def _work(self) -> None:
        while True:
            self._jobs.get()()
            self._idle.release()

    def begin(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        outcome: Future[Result] = Future()
        outcome.set_running_or_notify_cancel()

        def settle() -> None:
            try:
                outcome.set_result(job())
            except Exception as error:
                outcome.set_exception(error)

        if not self._idle.acquire(blocking=False):
            Thread(target=self._work, daemon=True).start()
        self._jobs.put(settle)
        return asyncio.wrap_future(outcome)


class Workers:
    def __init__(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._places = {lane: asyncio.Semaphore(places) for lane, (places, _) in _LANES.items()}
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._threads, self._giving_way = _Threads(), GivingWay()
        #: When the last two visitors were heard, the latest last.
        self._heard: dict[str, float] = {}

    def _has_company(self, visitor: str) -> bool:
        """Notes that ``visitor`` is heard now."""
        others = [(other, when) for other, when in self._heard.items() if other != visitor][-1:]
        self._heard = dict([*others, (visitor, monotonic())])
        return any(monotonic() - when < _COMPANY_SECONDS for _, when in others)

    async def run(
        self, lane: Lane, visitor: str, job: Callable[[], Result], may_be_long: bool = False
    ) -> Result:
        seconds, is_slow = _LANES[lane][1], lane == "slow"
        if self._has_company(visitor) and (is_slow or may_be_long):
            job = partial(self._giving_way.run, job, 0 if is_slow else seconds)
        turn = self._turns.setdefault(visitor, asyncio.Semaphore(_JOBS_OF_A_VISITOR))
        async with turn:
            async with self._places[lane]:
                with nullcontext() if is_slow else self._giving_way.short_work():
                    running = self._threads.begin(job)
                    await asyncio.wait([running], timeout=seconds)
            return await running
