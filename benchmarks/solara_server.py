"""Our dashboard's widget under Solara's server, the peer of the class server.

Solara adds extensions to Jupyter, so it gets an environment of its own:

    python -m venv solara
    solara/bin/pip install solara==1.58.2 solara-assets==1.58.2 anywidget numpy plotly
"""

import json
import os
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

from benchmarks.serving import listening
from benchmarks.visitor import Client

APP = """
import solara
import perudo_edu as pe

@solara.component
def Page():
    solara.Column(children=[solara.use_memo(pe.dashboard, [])])
"""
#: No telemetry, and no file from a CDN: solara-assets has them.
OFFLINE = {"SOLARA_TELEMETRY_MIXPANEL_ENABLE": "false", "SOLARA_ASSETS_CDN": "none:"}


@contextmanager
def solara(python):
    with tempfile.TemporaryDirectory() as folder:
        app = Path(folder, "app.py")
        app.write_text(APP, encoding="utf-8")
        environment = os.environ | OFFLINE | {"PYTHONPATH": str(Path(__file__).parents[1])}
        command = [python, "-m", "solara", "run", str(app), "--production", "--host=127.0.0.1"]
        with listening(command, ["--no-open", "--no-check-version"], env=environment) as server:
            server.dashboard = "/"
            yield server


class SolaraVisitor(Client):
    async def open(self, path):
        await self.read(path)
        self.socket = await self.websocket(
            f"/jupyter/api/kernels/{uuid.uuid4()}/channels?session_id={uuid.uuid4()}"
        )
        self.panel = None
        self.send("comm_open", {"comm_id": "control", "target_name": "solara.control", "data": {}})
        themes = {"light": {}, "dark": {}}
        arguments = {"path": path, "themes": themes, "dark": False}
        self.send("comm_msg", {"comm_id": "control", "data": {"method": "run", "args": arguments}})
        while (content := await self.receive()).get("data", {}).get("method") != "finished":
            if "view" in content.get("data", {}).get("state", {}):
                self.panel = content["comm_id"]

    def send(self, kind, content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.write_message(json.dumps(message | {"channel": "shell", "buffers": []}))

    async def receive(self):
        return json.loads(await self.socket.read_message())["content"]

    async def slide(self, name, value):
        message = {"id": uuid.uuid4().hex, "events": [{"set": name, "value": value}]}
        data = {"method": "custom", "content": message}
        self.send("comm_msg", {"comm_id": self.panel, "data": data})
        while not (view := (await self.receive()).get("data", {}).get("state", {}).get("view")):
            pass
        assert view["stored"]["state"][name] == value
