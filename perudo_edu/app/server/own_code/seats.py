"""Who has a kernel. Each open page takes a seat, since a kernel needs about 65 MB."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from time import monotonic

from tornado.websocket import WebSocketHandler

from perudo_edu.app.server.own_code.process import Voila
from perudo_edu.app.server.visitor import Visitor

MAX_SEATS_OF_A_VISITOR = 4
#: How long a page keeps its kernel with no socket, and how long while somebody waits for the seat.
AWAY_SECONDS = 5 * 60
AWAY_SECONDS_WHEN_FULL = 15


@dataclass(eq=False)
class Seat:
    visitor: Visitor
    #: False for a browser that may keep no cookie. Knowing the kernel's id is then its proof.
    is_known: bool
    voila: Voila
    kernel: str | None = None
    #: Whether its cells have all run.
    is_loaded: bool = False
    socket: WebSocketHandler | None = None
    #: When it was loaded, last sent a message, or lost its socket.
    used: float = field(default_factory=monotonic)

    def away(self) -> float:
        return monotonic() - self.used if self.is_loaded and self.socket is None else 0

    def belongs_to(self, visitor: Visitor) -> bool:
        """A kernel's id is in its address, and so in a proxy's log."""
        owner = self.visitor
        return not self.is_known or (owner.key, owner.secret) == (visitor.key, visitor.secret)


class Seats:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._seats: list[Seat] = []
        self._stopping: set[asyncio.Task[None]] = set()

    def __contains__(self, seat: Seat) -> bool:
        return seat in self._seats

    def admit(self, seat: Seat) -> bool:
        """Whether there is room, or it could fairly be made."""
        key = seat.visitor.key
        own = [other for other in self._seats if other.visitor.key == key]
        if len(own) >= MAX_SEATS_OF_A_VISITOR:
            if not self._free_one_of(own):
                return False
        elif len(self._seats) >= self.limit and not self._free_one_of(self._in_the_way_of(key)):
            return False
        self._seats.append(seat)
        return True

    def _in_the_way_of(self, key: str) -> list[Seat]:
        """Pages that have gone, or those of someone with more, or else the visitor's own."""
        if gone := [seat for seat in self._seats if seat.away() > AWAY_SECONDS_WHEN_FULL]:
            return gone
        held = Counter(seat.visitor.key for seat in self._seats)
        ((richest, most),) = held.most_common(1)
        yielding = richest if most > held[key] + 1 else key
        return [seat for seat in self._seats if seat.visitor.key == yielding]

    def _free_one_of(self, seats: list[Seat]) -> bool:
        """Never one that is loading, or a flood of requests would start kernels without end."""
        loaded = [seat for seat in seats if seat.is_loaded]
        if loaded:
            self.release(min(loaded, key=lambda seat: (seat.socket is not None, seat.used)))
        return bool(loaded)

    def find(self, kernel_id: str, visitor: Visitor) -> Seat | None:
        seats = (seat for seat in self._seats if seat.kernel == kernel_id)
        return next((seat for seat in seats if seat.belongs_to(visitor)), None)

    def release(self, seat: Seat) -> None:
        if seat in self._seats:
            self._seats.remove(seat)
        if seat.socket:
            seat.socket.close()
        if seat.kernel:
            stopping = asyncio.ensure_future(seat.voila.stop_kernel(seat.kernel))
            self._stopping.add(stopping)
            stopping.add_done_callback(self._stopping.discard)
            seat.kernel = None

    def release_expired(self) -> None:
        for seat in list(self._seats):
            if seat.away() > AWAY_SECONDS:
                self.release(seat)

    def release_teachers_without(self, secret: str) -> None:
        for seat in list(self._seats):
            if seat.visitor.secret not in (None, secret):
                self.release(seat)
