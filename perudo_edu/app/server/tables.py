"""The server's part in a class's tables: telling each phone of its own table, and the clock."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from perudo_edu.app.server import shelf
from perudo_edu.app.server.news import News, NewsSocket
from perudo_edu.app.server.workers import Workers
from perudo_edu.classroom import tables
from perudo_edu.classroom.clock import Clock
from perudo_edu.classroom.tables import Stamp
from perudo_edu.course.live import strip
from perudo_edu.course.play import PLAY
from perudo_edu.errors import BadValue
from perudo_edu.text import Language

_LOOK_SECONDS, _TICK_SECONDS = 0.02, 0.25


def _message(t: Language, stamp: Stamp | None, paused: bool) -> dict[str, Any] | None:
    """It holds nothing of the game. A phone on Play answers it by asking for a view."""
    if stamp is None:
        return None
    address = shelf.address(PLAY.slug, t.code)
    return {
        "id": stamp.table,
        "stamp": [stamp.revision, stamp.seen],
        "called": bool(stamp.is_on) and not paused,
        "address": address,
        "invitation": strip.back_to_table(t, address),
    }


async def spread(news: News) -> None:
    """For ever: tell each pupil's pages when their own table has changed."""
    log, known, stamps, paused = news.live.log, None, dict[int, Stamp](), False
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        with suppress(BadValue):  # whoever writes is told what is wrong with the disk
            changes = await asyncio.to_thread(log.changes)
            if changes != known:
                earlier = stamps
                stamps, paused = await asyncio.to_thread(
                    lambda: (tables.stamps(log), tables.setup(log).paused)
                )
                known = changes
                if stamps != earlier:
                    news.note_play()
        for listener in list(news.listeners):
            if listener.visitor.pupil:
                _tell(listener, stamps.get(listener.visitor.pupil.id), paused)


def _tell(listener: NewsSocket, stamp: Stamp | None, paused: bool) -> None:
    told = stamp and (stamp, paused)
    if told != listener.table_told:
        listener.table_told = told
        t, _ = listener.audience
        listener.send(json.dumps({"table": _message(t, stamp, paused)}))


async def keep_time(news: News, workers: Workers) -> None:
    """For ever: have bots move. Their moves wait for the disk together, as the pupils' do."""

    async def do(table: int, job: Callable[[], None]) -> None:
        with suppress(BadValue):  # a pupil or the teacher came first, or the disk is at fault
            await workers.run("class", f"table {table}", job)

    clock, last = Clock(news.live.log), monotonic()
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        at_play = (listener.visitor.pupil for listener in news.listeners if listener.is_at_play)
        connected, now = {pupil.id for pupil in at_play if pupil}, monotonic()
        with suppress(BadValue):
            due = await asyncio.to_thread(clock.advance, now - last, connected)
            await asyncio.gather(*(do(table, job) for table, job in due.items()))
        last = now
