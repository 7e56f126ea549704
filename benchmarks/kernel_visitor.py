"""A visitor without a browser, for a page that has a Jupyter kernel."""

import asyncio
import json
import re
import uuid

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

from benchmarks.serving import DASHBOARD
from benchmarks.visitor import Client

PROTOCOL = "v1.kernel.websocket.jupyter.org"


class KernelVisitor(Client):
    """Opens a page as a browser does: the HTML, then a websocket, then the widgets' state."""

    def __init__(self, url):
        super().__init__(url)
        self.kernel = self.socket = None
        self.widgets = {}

    async def open(self, path=DASHBOARD):
        html = await self.read(path)
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', html)[1]
        await asyncio.gather(self.connect(), self.fetch_files(html))
        return html

    async def connect(self):
        address = f"/api/kernels/{self.kernel}/channels?session_id={uuid.uuid4()}"
        self.socket = await self.websocket(address, subprotocols=[PROTOCOL])
        control = {"comm_id": uuid.uuid4().hex, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", control, metadata={"version": "1.0.0"})
        (answer,) = await self.tell(control["comm_id"], {"method": "request_states"})
        self.widgets = {key: model["state"] for key, model in answer["states"].items()}

    def send(self, kind, content, channel="shell", metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.write_message(serialize_msg_to_ws_v1(parts, channel), binary=True)
        return header["msg_id"]

    def run_code(self, code, channel="shell"):
        self.send("execute_request", {"code": code, "silent": False}, channel)

    async def tell(self, comm, data):
        """Send to a widget, and return what the kernel said before it fell idle again."""
        sent, said = self.send("comm_msg", {"comm_id": comm, "data": data}), []
        while frame := await self.socket.read_message():
            _, (_, parent, _, content, *_) = deserialize_msg_from_ws_v1(frame)
            if json.loads(parent).get("msg_id") == sent:
                content = json.loads(content)
                if content.get("execution_state") == "idle":
                    return said
                said += [content["data"]] if "data" in content else []
        raise ConnectionResetError("the server closed the websocket")

    async def act(self, *events):
        """Hand events to the page's first panel, and return its new view."""
        panel = next(key for key, state in self.widgets.items() if "view" in state)
        message = {"id": uuid.uuid4().hex, "events": list(events)}
        view = (await self.tell(panel, {"method": "custom", "content": message}))[-1]["state"][
            "view"
        ]
        assert view["ack"] == message["id"]
        return view

    async def use(self, name, *events):
        """Send events to an activity as the page does, each with an id, and return the new view."""
        (panel,) = (k for k, w in self.widgets.items() if w.get("setup", {}).get("name") == name)
        stamped = [{"id": uuid.uuid4().hex, **event} for event in events]
        message = {"method": "custom", "content": {"id": uuid.uuid4().hex, "events": stamped}}
        return (await self.tell(panel, message))[-1]["state"]["view"]

    async def slide(self, name, value):
        """Move a slider of our dashboard or of the baseline, and wait for the new charts."""
        for key, state in self.widgets.items():
            if state.get("description") == name:
                assert (
                    len(await self.tell(key, {"method": "update", "state": {"value": value}})) > 2
                )
                return
        assert (await self.act({"set": name, "value": value}))["stored"]["state"][name] == value

    async def leave(self):
        """Close the tab."""
        await self.fetch(f"/voila/api/shutdown/{self.kernel}", method="POST", body="")
        self.socket.close(1001)
