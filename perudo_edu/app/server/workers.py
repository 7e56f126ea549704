"""The threads on which activities run and the disk is used, so that the event loop waits for none.

Python runs one thread at a time. Only a few jobs may therefore begin at once, or a class that
starts thirty simulations would leave the rest a thirtieth of the time. A job that takes longer than
its lane expects goes on, but gives up its place, so that nobody waits for its end.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

Result = TypeVar("Result")
Lane = Literal["quick", "slow", "class"]

#: Each lane's places, and the seconds for which a job keeps one. The class's jobs mostly wait for
#: the disk, where they share one sync.
_LANES: dict[Lane, tuple[int, float]] = {"quick": (4, 0.1), "slow": (2, 1.0), "class": (8, 0.25)}
_JOBS_OF_A_VISITOR = 2
#: A reply gives up Python's lock some twenty times. By default each costs 5 ms beside long work.
_SWITCH_SECONDS = 0.0003


def _begin(job: Callable[[], Result]) -> asyncio.Future[Result]:
    """On a thread that Ctrl-C does not wait for, as it would for one of a pool."""
    outcome: Future[Result] = Future()
    outcome.set_running_or_notify_cancel()

    def work() -> None:
        try:
            outcome.set_result(job())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    return asyncio.wrap_future(outcome)


class Workers:
    def __init__(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._places = {lane: asyncio.Semaphore(places) for lane, (places, _) in _LANES.items()}
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, lane: Lane, visitor: str, job: Callable[[], Result]) -> Result:
        turn = self._turns.setdefault(visitor, asyncio.Semaphore(_JOBS_OF_A_VISITOR))
        async with turn:
            async with self._places[lane]:
                running = _begin(job)
                await asyncio.wait([running], timeout=_LANES[lane][1])
            return await running
