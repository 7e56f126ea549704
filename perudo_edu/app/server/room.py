"""Who has a kernel. Each open page takes a seat; spare kernels wait so that nobody else does."""

import asyncio
import gc
import logging
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from queue import Empty
from time import monotonic
from typing import Any

import zmq.asyncio

#: Seconds that a page keeps its kernel unheard: to load, or to ride out bad Wi-Fi.
PATIENCE = 60.0
#: The same, while somebody is waiting for the seat.
PATIENCE_WHEN_FULL = 15.0
#: Seconds without a new page before spares are replaced, so as not to slow a class arriving.
_QUIET = 1.0
_START_TIMEOUT = 120.0
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Kernel:
    id: str
    manager: Any
    #: Connected and answered. It runs the notebook, and is then closed.
    client: Any


@dataclass(eq=False)
class Seat:
    visitor: str
    #: Whether the page was opened with the teacher's link.
    teacher: bool = False
    kernel: Kernel | None = None
    #: The oldest first.
    sockets: list[Any] = field(default_factory=list)
    #: When the page was sent, or last heard from; None while it is being sent.
    seen: float | None = None
    #: When the page was opened, or last sent a message.
    used: float = field(default_factory=monotonic)

    def away(self) -> float:
        """An open socket proves nothing: a phone that leaves the network does not close it."""
        return 0.0 if self.seen is None else monotonic() - self.seen


def ping_interval() -> float:
    """Seconds between the pings by which an idle page is heard from."""
    return min(PATIENCE, PATIENCE_WHEN_FULL) / 5


class Room:
    def __init__(self, kernels: Any, limit: int, spares: int) -> None:
        self.limit = limit
        self._kernels = kernels
        self._context = zmq.asyncio.Context.shadow(kernels.context)
        self._wanted = spares
        self._spares: deque[Kernel] = deque()
        self._seats: list[Seat] = []
        self._last_arrival = 0.0
        self._starting = asyncio.Semaphore(4)
        self._stopping: set[asyncio.Task[None]] = set()

    def admit(self, visitor: str, teacher: bool = False) -> Seat | None:
        """A seat, if one is free or can fairly be freed."""
        if len(self._seats) >= self.limit:
            if not (yielding := self._to_free(visitor)):
                return None
            self.release(yielding)
        self._last_arrival = monotonic()
        self._seats.append(Seat(visitor, teacher))
        return self._seats[-1]

    def _to_free(self, visitor: str) -> Seat | None:
        """A page that has gone, or the idlest of someone with more pages, or the visitor's own."""
        gone = max(self._seats, key=Seat.away)
        if gone.away() > PATIENCE_WHEN_FULL:
            return gone
        held = Counter(seat.visitor for seat in self._seats)
        ((richest, most),) = held.most_common(1)
        if most > held[visitor] + 1:
            return min((s for s in self._seats if s.visitor == richest), key=lambda s: s.used)
        own = [seat for seat in self._seats if seat.visitor == visitor]
        # The page that is being reloaded or left is the one without a socket, or the last in use.
        return max(own, key=lambda seat: (not seat.sockets, seat.used), default=None)

    async def equip(self, seat: Seat) -> Kernel:
        """Give a seat a kernel that nobody has used."""
        while self._spares and not await self._spares[0].manager.is_alive():
            self._stop(self._spares.popleft())
        kernel = self._spares.popleft() if self._spares else await self._start()
        if seat not in self._seats:
            self._spares.append(kernel)
            raise ConnectionAbortedError("the page was closed while its kernel started")
        seat.kernel = kernel
        return kernel

    def find(self, kernel_id: str) -> Seat | None:
        return next((s for s in self._seats if s.kernel and s.kernel.id == kernel_id), None)

    def release(self, seat: Seat) -> None:
        if seat in self._seats:
            self._seats.remove(seat)
            for socket in list(seat.sockets):
                socket.close(1001)
            if seat.kernel:
                self._stop(seat.kernel)

    def release_teachers(self) -> None:
        for seat in list(self._seats):
            if seat.teacher:
                self.release(seat)

    async def warm_up(self) -> None:
        missing = self._wanted - len(self._spares)
        self._spares.extend(await asyncio.gather(*(self._start() for _ in range(missing))))

    async def tend(self) -> None:
        """For ever: free the seats of lost pages and dead kernels, and top up the spares."""
        gc.freeze()  # which keeps the collections below short
        for beat in count():
            if beat % 40 == 0:
                gc.collect()  # a page leaves cycles behind, which Python itself seldom looks for
            for seat in list(self._seats):
                if seat.away() > PATIENCE or (
                    seat.kernel and not await seat.kernel.manager.is_alive()
                ):
                    self.release(seat)
            while len(self._spares) > self._wanted:
                self._stop(self._spares.pop())
            if len(self._spares) < self._wanted and monotonic() - self._last_arrival > _QUIET:
                try:
                    self._spares.append(await self._start())
                except (OSError, RuntimeError):
                    _log.exception("A spare kernel did not start")
                    await asyncio.sleep(5)
            else:
                await asyncio.sleep(0.25)

    async def _start(self) -> Kernel:
        async with self._starting:
            kernel_id = await self._kernels.start_kernel(path="")
            manager = self._kernels.get_kernel(kernel_id)
            # Jupyter would parse every message a second time, for a culler that we do not use.
            self._kernels.stop_watching_activity(kernel_id)
            manager.execution_state = "idle"
            kernel = Kernel(kernel_id, manager, manager.client(context=self._context))
            try:
                await asyncio.wait_for(_greet(kernel), _START_TIMEOUT)
            except BaseException:
                self._stop(kernel)
                raise
            return kernel

    def _stop(self, kernel: Kernel) -> None:
        task = asyncio.ensure_future(self._kernels.shutdown_kernel(kernel.id, now=True))
        self._stopping.add(task)
        task.add_done_callback(self._stopping.discard)
        task.add_done_callback(lambda _: hang_up(kernel))


def hang_up(kernel: Kernel) -> None:
    """Close the server's own connection to a kernel; the page has one to itself."""
    kernel.client.shell_channel.close()
    kernel.client.iopub_channel.close()


async def _greet(kernel: Kernel) -> None:
    """Wait until the kernel is heard on both channels. ``wait_for_ready`` idles 0.2 s more."""
    client = kernel.client
    client.start_channels(stdin=False, hb=False, control=False)
    while await kernel.manager.is_alive():
        client.kernel_info()
        with suppress(Empty):
            await client.get_shell_msg(timeout=1)
            await client.get_iopub_msg(timeout=0.1)
            return
    raise RuntimeError("the kernel died as it started")
