"""Accepting connections, which take turns at the event loop."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import add_accept_handler

_TURN_SECONDS = 0.002
_READ_BYTES = 4096
_OPEN_FILES = 10_240


class _TakingTurns(IOStream):
    """Tornado reads on for as long as a connection has data, such as an endless run of pings."""

    _turn_ends: float | None = None

    def read_from_fd(self, buf: bytearray | memoryview) -> int | None:
        if self._turn_ends is None:
            self._turn_ends = perf_counter() + _TURN_SECONDS
            asyncio.get_running_loop().call_soon(self._end_turn)
        elif perf_counter() > self._turn_ends:
            return None  # as if nothing had arrived yet
        return super().read_from_fd(buf)

    def _end_turn(self) -> None:
        self._turn_ends = None


def allow_many() -> None:
    """Each is an open file, and macOS allows 256 unless asked. Child processes inherit this."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):  # a system's own ceiling may be lower still
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def accept(listener: socket.socket, server: HTTPServer) -> Callable[[], None]:
    """Hand each new connection to ``server``, until the returned function is called."""

    def take(connection: socket.socket, address: Any) -> None:
        server.handle_stream(_TakingTurns(connection, read_chunk_size=_READ_BYTES), address)

    return add_accept_handler(listener, take)
