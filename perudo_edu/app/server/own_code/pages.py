"""A page with the teacher's own code: Voilà makes it, and it is passed on as it comes."""

import asyncio
import json
import logging
import re
import secrets
from contextlib import suppress
from pathlib import Path
from time import monotonic

import httpx2
from tornado.iostream import StreamClosedError

from perudo_edu.app.server import markup, shelf
from perudo_edu.app.server.own_code import copies, relay
from perudo_edu.app.server.own_code.process import CELL_SECONDS, Process
from perudo_edu.app.server.own_code.seats import Seat, Seats
from perudo_edu.app.server.requests import Handler
from perudo_edu.app.server.served import BROWSER_COOKIE, Served
from perudo_edu.app.server.shelf import WithOwnCode
from perudo_edu.text import Language, language
from perudo_edu.views.html import Html

_RETRY_SECONDS = 10
#: How long a visitor may take to read a piece of the page, and Voilà to start their kernel.
_READING_SECONDS, _STARTING_SECONDS = 60, 300
#: What our template writes when the kernel has started, and when a cell has been its last.
_STARTED = re.compile(r'<script>perudoHost\.own\("/", "([\w-]+)"\)</script>')
_STOPPED = re.compile(r"<script>perudoHost\.lost\((\d+)\)</script>")
_LONGEST_SIGN = 100
_log = logging.getLogger(__name__)


class OwnCode:
    def __init__(self, served: Served, terminal: Language, seats: int) -> None:
        self._served, self._terminal = served, terminal
        resources = served.files.resources()
        with_maths = served.files.urls["served_stylesheet"]
        resources["perudo_edu"] |= {"stylesheet": with_maths, "own_code": True}
        self.process, self.seats = Process(resources), Seats(seats)
        self.routes = relay.routes(self.process, self.seats)

    async def show(
        self, handler: Handler, name: str, page: WithOwnCode, strip: Html | None
    ) -> None:
        t, visitor = language(page.lang), handler.visitor
        if (voila := await self.process.started()) is None:
            why = t("Your teacher can see why in the terminal ({place}).", place=name)
            self._try_later(handler, t, t("This part could not be shown."), why)
            return
        has_cookie = visitor.is_teacher or visitor.pupil or handler.get_cookie(BROWSER_COOKIE)
        seat = Seat(visitor, bool(has_cookie), voila)
        if not self.seats.admit(seat):
            why = t(
                "All {limit} seats are taken. This page opens by itself when one is free.",
                limit=self.seats.limit,
            )
            handler.set_header("Refresh", _RETRY_SECONDS)
            self._try_later(handler, t, t("The table is full"), why)
            return
        copy = voila.folder / f"{secrets.token_hex(16)}.ipynb"
        try:
            await handler.work(lambda: self._write(copy, name, page, strip, seat))
            with suppress(httpx2.HTTPError, TimeoutError):
                await self._pass_on(handler, name, copy, seat)
            if not seat.is_loaded:
                handler.write("<script>globalThis.perudoHost?.lost()</script>")
        finally:
            copy.unlink(missing_ok=True)
            if not seat.is_loaded:
                self.seats.release(seat)

    def _try_later(self, handler: Handler, t: Language, title: str, why: str) -> None:
        handler.set_status(503)
        handler.set_header("Retry-After", _RETRY_SECONDS)
        handler.write(markup.page(self._served.files, shelf.notice(t, title, why)))

    def _write(
        self, copy: Path, name: str, page: WithOwnCode, strip: Html | None, seat: Seat
    ) -> None:
        live, pupil = self._served.live, seat.visitor.pupil
        in_class = (str(live.log.path), pupil.id if pupil else None) if live else None
        notebook = copies.for_voila(name, page, copy.parent, self._terminal, strip, in_class)
        copy.write_text(json.dumps(notebook), encoding="utf-8")

    async def _pass_on(self, handler: Handler, name: str, copy: Path, seat: Seat) -> None:
        """When the visitor has left, it still reads as far as the kernel's id, to stop that."""
        handler.set_header("X-Accel-Buffering", "no")  # or nginx would hold the prose back
        address = httpx2.URL(f"/voila/render/{copy.name}", params=handler.request.query)
        latest, is_read = "", True
        async with (
            asyncio.timeout(_STARTING_SECONDS) as starting,
            seat.voila.http.stream("GET", address) as reply,
        ):
            async for piece in reply.raise_for_status().aiter_text():
                latest = latest[-_LONGEST_SIGN:] + piece
                if starting.when() and (started := _STARTED.search(latest)):
                    seat.kernel = started[1]
                    starting.reschedule(None)
                is_read = is_read and seat in self.seats and await _sent(handler, piece)
                if stopped := _STOPPED.search(latest):
                    self._report_stop(name, stopped[1])
                if stopped or not (is_read or starting.when()):
                    return
        seat.is_loaded, seat.used = seat.kernel is not None, monotonic()

    def _report_stop(self, name: str, cell: str) -> None:
        t = self._terminal
        why = t("It stopped Python, or ran for more than {seconds} seconds.", seconds=CELL_SECONDS)
        _log.error("%s %s", copies.heading(t, name, cell), why)


async def _sent(handler: Handler, piece: str) -> bool:
    handler.write(piece)
    try:
        await asyncio.wait_for(handler.flush(), _READING_SECONDS)
    except (StreamClosedError, TimeoutError):
        return False
    return True
