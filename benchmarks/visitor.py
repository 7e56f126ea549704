"""A visitor of the class server without a browser. The benchmarks and tests/app share it."""

import asyncio
import json
import re
import uuid
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from benchmarks.serving import DASHBOARD

PATIENCE = {"connect_timeout": 600, "request_timeout": 600}


class Client:
    """Keeps cookies and static files, as a browser does."""

    def __init__(self, url, **options):
        self.url, self.jar, self.cached = url, SimpleCookie(), set()
        self.options = PATIENCE | options

    @property
    def cookie(self):
        return "; ".join(f"{name}={item.coded_value}" for name, item in self.jar.items())

    async def fetch(self, path, **options):
        headers = {"Cookie": self.cookie, **options.pop("headers", {})}
        options = {"follow_redirects": False, "raise_error": False, **self.options, **options}
        client = AsyncHTTPClient(max_clients=400)
        reply = await client.fetch(self.url + path, headers=headers, **options)
        for cookie in reply.headers.get_list("Set-Cookie"):
            self.jar.load(cookie)
        return reply

    async def post(self, path="/", **form):
        return await self.fetch(path, method="POST", body=urlencode(form))

    async def read(self, path):
        """A page's HTML. A class is joined first, as the page's script would."""
        reply = await self.fetch(path)
        if b'data-enter="join"' in reply.body:
            await self.post(path)
            reply = await self.fetch(path)
        if reply.code == 302:
            reply = await self.fetch(reply.headers["Location"])
        assert reply.code == 200, f"{path}: {reply.code}"
        return reply.body.decode()

    async def fetch_files(self, html):
        files = set(re.findall(r'(?:src|href)="(/perudo-edu/[^"]+\.\w+)"', html)) - self.cached
        self.cached |= files
        packed = {"decompress_response": False, "headers": {"Accept-Encoding": "gzip"}}
        await asyncio.gather(*(self.fetch(file, **packed) for file in files))

    async def websocket(self, path, headers=None, **options):
        address = self.url.replace("http", "ws", 1) + path
        request = HTTPRequest(
            address, headers={"Cookie": self.cookie, **(headers or {})}, **self.options
        )
        return await websocket_connect(
            request, compression_options={}, max_message_size=2**27, **options
        )

    async def news(self):
        return await self.websocket("/class/news")

    @classmethod
    async def teacher(cls, server):
        teacher = cls(server.url)
        await teacher.fetch(re.search(r"/class\?key=\S+", server.printed)[0])
        return teacher


class Visitor(Client):
    """Opens a page as a browser does: the HTML, its files, and a websocket."""

    def __init__(self, url, **options):
        super().__init__(url, **options)
        self.plan = self.socket = None
        #: The cell of each activity, by its name.
        self.cells = {}

    async def open(self, path=DASHBOARD):
        html = await self.read(path)
        self.plan = json.loads(re.search(r'id="pe-plan">(.*?)</script>', html)[1])
        states = self.plan.pop("states")
        self.cells = {states[cell]["setup"]["name"]: cell for cell in sorted(states, key=int)}
        await asyncio.gather(self.connect(), self.fetch_files(html))
        return html

    async def connect(self):
        """The id that the server gives the page, or None if it cannot go on."""
        self.socket = await self.websocket(self.plan["socket"])
        await self.socket.write_message(json.dumps(self.plan))
        self.plan["page"] = json.loads(await self.socket.read_message())["page"]
        return self.plan["page"]

    async def tell(self, name, message):
        """Send an activity a message as it is, and return the view that answers it."""
        await self.socket.write_message(f"{self.cells[name]}:{json.dumps(message)}")
        while text := await self.socket.read_message():
            if "view" in (reply := json.loads(text)):
                return reply["view"]
        raise ConnectionResetError("the server closed the websocket")

    async def use(self, name, *events):
        """Send events as the page does, each with an id, and return the new view."""
        stamped = [{"id": uuid.uuid4().hex, **event} for event in events]
        return await self.tell(name, {"id": uuid.uuid4().hex, "events": stamped})

    async def act(self, *events):
        """Use the page's first activity."""
        return await self.use(next(iter(self.cells)), *events)

    async def slide(self, name, value):
        assert (await self.act({"set": name, "value": value}))["stored"]["state"][name] == value

    async def leave(self):
        """Close the tab."""
        self.socket.close(1001)
