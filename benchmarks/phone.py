"""A pupil's phone on Play, without a browser. benchmarks/tables.py and tests/app share it."""

import asyncio
import json
import re
import time
from contextlib import suppress

from tornado.websocket import WebSocketClosedError

from benchmarks.visitor import Visitor

PLAY = "/voila/render/en/play.ipynb"


class Phone(Visitor):
    """As the page does, it has one message under way at a time, and redraws at each news."""

    def __init__(self, url):
        super().__init__(url)
        self.html, self.chores = "", []
        #: When the picture last changed, and what the news has said of the pupil's table.
        self.changed, self.heard = 0.0, []

    @property
    def token(self):
        return next(item.value for name, item in self.jar.items() if name.endswith("-pupil"))

    async def wake(self):
        self.turn, self.due = asyncio.Lock(), asyncio.Event()
        await self.open(PLAY)
        self.listening = await self.websocket("/class/news?page=play")
        await self.send({"do": "news"})
        self.chores = [asyncio.ensure_future(chore) for chore in (self._listen(), self._redraw())]

    def sleep(self):
        for chore in self.chores:
            chore.cancel()
        self.listening.close()
        self.socket.close()

    async def _listen(self):
        while text := await self.listening.read_message():
            if "table" in (news := json.loads(text)):
                self.heard.append(news["table"])
            self.due.set()

    async def _redraw(self):
        with suppress(ConnectionError, WebSocketClosedError):
            while await self.due.wait():
                self.due.clear()
                await self.send({"do": "news"})

    async def send(self, event):
        async with self.turn:
            html = (await self.act(event))["html"]
        if html != self.html:
            self.html, self.changed = html, time.perf_counter()
        return html

    def tap_on(self, action):
        """The event of the first such button that is on show and enabled, or None."""
        for tag in re.findall(rf'<button[^>]* data-do="{action}"[^>]*>', self.html):
            if " disabled" not in tag:
                value = re.search(r'data-value="([^"]*)"', tag)
                scene = re.search(r'data-scene="([^"]*)"', self.html)[1]
                return {"do": action, "value": value[1] if value else "", "scene": scene}
        return None

    async def until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"waited in vain, at {self.html}"
            await asyncio.sleep(0.02)

    async def press(self, action):
        """As soon as there is such a button."""
        await self.until(lambda: self.tap_on(action))
        return await self.send(self.tap_on(action))
