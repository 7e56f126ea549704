"""The process that runs Voilà. It prints how to reach it, and ends when its input is closed.

So it goes with the server, even one that is killed. Its argument is the template's resources.
"""

import asyncio
import json
import logging
import os
import secrets
import socket
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from traitlets.config import Config

from perudo_edu.app.standalone import launch

#: A class that arrives at once starts all its kernels together.
_START_SECONDS = 300


def _options(token: str, resources: dict[str, Any], cell_seconds: int) -> Config:
    config = Config()
    with socket.create_server((launch.HOST, 0)) as probe:
        config.Voila.port = probe.getsockname()[1]
    config.Voila.token = token
    config.VoilaConfiguration.resources = resources
    config.VoilaConfiguration.http_keep_alive_timeout = 1  # writing shows that a visitor has left
    config.VoilaExecutor.allow_errors = True
    config.VoilaExecutor.timeout = cell_seconds
    config.VoilaExecutor.startup_timeout = _START_SECONDS
    return config


def _stop_with_the_server(loop: asyncio.AbstractEventLoop) -> None:
    os.read(sys.stdin.fileno(), 1)
    loop.call_soon_threadsafe(loop.stop)


def main() -> None:
    token = secrets.token_hex(24)
    with tempfile.TemporaryDirectory(prefix="perudo-edu-", ignore_cleanup_errors=True) as folder:

        def on_ready(port: int) -> None:
            logging.disable()  # it would log the source of each cell that a visitor walks out on
            loop = asyncio.get_running_loop()
            threading.Thread(target=_stop_with_the_server, args=(loop,), daemon=True).start()
            way_in = {"host": f"{launch.HOST}:{port}", "token": token, "folder": folder}
            print(json.dumps(way_in), flush=True)
            os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # kernels inherit it

        options = _options(token, **json.loads(sys.argv[1]))
        launch.run(Path(folder), Path(folder), options, on_ready)


if __name__ == "__main__":
    main()
