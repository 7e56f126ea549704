"""The server's side of the Voilà process: starting it when it is needed, and asking it."""

import asyncio
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import httpx2
from tornado.httpclient import HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

CELL_SECONDS = 120
_MAX_FROM_A_KERNEL = 100 * 2**20
_STOP_SECONDS = 10


class Voila:
    """One that is running."""

    def __init__(self, host: str, token: str, folder: str) -> None:
        #: It serves the notebooks in here, and removes the folder as it ends.
        self.folder = Path(folder)
        self._host, self._headers = host, {"Authorization": f"token {token}"}
        self.http = httpx2.AsyncClient(
            base_url=f"http://{host}",
            headers=self._headers,
            timeout=CELL_SECONDS,
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=0),
            trust_env=False,  # a school's proxy must not be asked
        )

    async def connect(self, path: str, protocol: str | None) -> WebSocketClientConnection:
        request = HTTPRequest(
            f"ws://{self._host}{path}", headers=self._headers, request_timeout=CELL_SECONDS
        )
        protocols = [protocol] if protocol else None
        return await websocket_connect(
            request, subprotocols=protocols, max_message_size=_MAX_FROM_A_KERNEL
        )

    async def stop_kernel(self, kernel_id: str) -> None:
        with suppress(httpx2.HTTPError):  # then it has gone, and its kernels with it
            await self.http.post(f"/voila/api/shutdown/{kernel_id}")


class Process:
    def __init__(self, resources: dict[str, Any]) -> None:
        self._argument = json.dumps({"resources": resources, "cell_seconds": CELL_SECONDS})
        self._child: subprocess.Popen[bytes] | None = None
        self._voila: Voila | None = None
        self._starting = asyncio.Lock()

    def running(self) -> Voila | None:
        return self._voila if self._child and self._child.poll() is None else None

    async def started(self) -> Voila | None:
        """None if it cannot start. It has then said why in the terminal."""
        async with self._starting:
            if self.running() is None:
                self._voila = None
                self._child = self._spawn()
                assert self._child.stdout is not None
                with self._child.stdout as output:
                    if way_in := await asyncio.to_thread(output.readline):
                        self._voila = await asyncio.to_thread(Voila, **json.loads(way_in))
            return self._voila

    def _spawn(self) -> subprocess.Popen[bytes]:
        """In a group of its own, since Ctrl-C is for the server."""
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.child", self._argument],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=flags,
        )

    def stop(self) -> None:
        if self._child and self._child.stdin:
            self._child.stdin.close()
            try:
                self._child.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                self._child.kill()
