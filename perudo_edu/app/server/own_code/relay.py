"""What a visitor can reach of Voilà beside a page: their own kernel, and widgets' scripts."""

import asyncio
import re
from contextlib import suppress
from time import monotonic
from typing import Any
from urllib.parse import urlencode

import httpx2
from tornado.httpclient import HTTPClientError
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError
from tornado.websocket import (
    WebSocketClientConnection,
    WebSocketClosedError,
    WebSocketError,
    WebSocketHandler,
)

from perudo_edu.app.server.own_code import frames
from perudo_edu.app.server.own_code.process import Process
from perudo_edu.app.server.own_code.seats import Seat, Seats
from perudo_edu.app.server.requests import Handler

#: What one socket may send. A dragged slider and a class's file of rolls are well within it.
BYTES_A_SECOND = 8 * 2**20
MESSAGES_A_SECOND = 200
_GOING_AWAY, _BAD_DATA = 1001, 1007
#: No part of it starts with a dot, so it cannot lead to another of Voilà's addresses.
_EXTENSION_FILE = re.compile(r"(?:[\w@][\w@.~-]*/)+\w[\w.~-]*", re.ASCII)
_CACHE_SECONDS = 24 * 3600


def routes(process: Process, seats: Seats) -> list[Any]:
    return [
        (r"/api/kernels/([\w-]+)", _ModelHandler, {"seats": seats}),
        (r"/api/kernels/([\w-]+)/channels", _KernelSocket, {"seats": seats}),
        (r"/voila/api/shutdown/([\w-]+)", _ShutdownHandler, {"seats": seats}),
        (r"/voila/labextensions/(.*)", _ExtensionHandler, {"process": process}),
    ]


class _SeatHandler(Handler):
    def initialize(self, seats: Seats) -> None:
        self.seats = seats

    def seat(self, kernel_id: str) -> Seat:
        if (seat := self.seats.find(kernel_id, self.visitor)) is None:
            raise HTTPError(404)
        return seat


class _ModelHandler(_SeatHandler):
    """A page that has lost its socket asks here whether its kernel is gone."""

    async def get(self, kernel_id: str) -> None:
        seat = self.seat(kernel_id)
        try:
            reply = await seat.voila.http.get(f"/api/kernels/{kernel_id}")
            self.write(reply.raise_for_status().json())
        except httpx2.HTTPError:
            self.seats.release(seat)
            raise HTTPError(404) from None


class _ShutdownHandler(_SeatHandler):
    def post(self, kernel_id: str) -> None:
        self.seats.release(self.seat(kernel_id))
        self.set_status(204)


class _KernelSocket(_SeatHandler, WebSocketHandler):
    """Each side is read only as fast as the other takes it."""

    _kernel: WebSocketClientConnection | None = None
    _is_open = False

    async def get(self, *args: Any, **kwargs: Any) -> None:
        self._seat = self.seat(args[0])
        if not self._seat.is_loaded:  # while cells run, the kernel repeats their code to all
            raise HTTPError(409)
        await super().get(*args, **kwargs)

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return frames.PROTOCOL if frames.PROTOCOL in subprotocols else None

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 4}

    async def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        seat, self._is_open = self._seat, True
        if seat.socket:  # the page has given up on it
            seat.socket.close()
        seat.socket = self
        query = urlencode({"session_id": self.get_query_argument("session_id", "")})
        try:
            kernel = await seat.voila.connect(
                f"/api/kernels/{args[0]}/channels?{query}", self.selected_subprotocol
            )
        except (OSError, HTTPClientError, WebSocketError):
            self.close()
            return
        self._kernel = kernel
        self._carrying = asyncio.ensure_future(self._carry_down())
        if seat.socket is not self or seat not in self.seats:
            self.close()

    async def _carry_down(self) -> None:
        assert self._kernel is not None
        while (message := await self._kernel.read_message()) is not None:
            with suppress(WebSocketClosedError):
                await self.write_message(message, binary=isinstance(message, bytes))
        self.close()

    async def on_message(self, message: str | bytes) -> None:
        self._seat.used = monotonic()
        try:
            if self._kernel and frames.is_for_widgets(message, self.selected_subprotocol):
                await self._kernel.write_message(message, binary=isinstance(message, bytes))
        except ValueError:
            self.close(_BAD_DATA)
        except WebSocketClosedError:
            self.close()
        await asyncio.sleep(1 / MESSAGES_A_SECOND + len(message) / BYTES_A_SECOND)

    def close(self, code: int | None = None, reason: str | None = None) -> None:
        super().close(code, reason)
        self._hang_up()

    def on_close(self) -> None:
        if not self._is_open:
            return
        if self._seat.socket is self and self.close_code == _GOING_AWAY:
            self.seats.release(self._seat)
        self._hang_up()

    def _hang_up(self) -> None:
        if self._kernel:
            self._kernel.close()
        if self._seat.socket is self:
            self._seat.socket, self._seat.used = None, monotonic()


class _ExtensionHandler(Handler):
    """The scripts of ipywidgets, and of other widgets that the teacher has installed."""

    def initialize(self, process: Process) -> None:
        self._process = process

    async def get(self, path: str) -> None:
        voila = self._process.running()
        if not voila or self.served.must_join(self.visitor) or not _EXTENSION_FILE.fullmatch(path):
            raise HTTPError(404)
        try:
            async with voila.http.stream("GET", f"/voila/labextensions/{path}") as reply:
                self.set_header("Content-Type", reply.raise_for_status().headers["Content-Type"])
                self.set_header("Cache-Control", f"private, max-age={_CACHE_SECONDS}")
                async for piece in reply.aiter_bytes():
                    self.write(piece)
                    await self.flush()
        except (httpx2.HTTPError, StreamClosedError):
            raise HTTPError(404) from None
