"""The threads on which activities run and the disk is used, so that the event loop waits for none.

Python runs one thread at a time. Only a few may therefore compute at once, and long work gets fewer
still, or a class that starts thirty simulations would leave the rest a thirtieth of the time.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

Result = TypeVar("Result")
Lane = Literal["quick", "slow", "class"]

#: The class's threads mostly wait for the disk, where they share one sync.
_THREADS: dict[Lane, int] = {"quick": 4, "slow": 3, "class": 12}
#: Jobs of one visitor that run at once. It is below every lane's threads.
_JOBS_OF_A_VISITOR = 2
#: A reply gives up Python's lock some twenty times. By default each costs 5 ms beside long work.
_SWITCH_SECONDS = 0.0003


class Workers:
    def __init__(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._lanes = {lane: ThreadPoolExecutor(count, lane) for lane, count in _THREADS.items()}
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, lane: Lane, visitor: str, job: Callable[[], Result]) -> Result:
        turn = self._turns.setdefault(visitor, asyncio.Semaphore(_JOBS_OF_A_VISITOR))
        async with turn:
            return await asyncio.get_running_loop().run_in_executor(self._lanes[lane], job)

    def stop(self) -> None:
        """Let the jobs that have begun finish, and drop the rest."""
        for pool in self._lanes.values():
            pool.shutdown(cancel_futures=True)
