"""Runs Voilà in this process, on loopback, with our template and with kernels of this Python."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path

from traitlets.config import Config
from voila.app import Voila

from perudo_edu.app import paths
from perudo_edu.app.standalone.client import Client

HOST = "127.0.0.1"
#: A kernel that has had no page for this long is stopped.
_ABANDONED_SECONDS = 600


def _common(scratch: Path) -> Config:
    config = Config()
    config.Voila.ip = HOST
    config.Voila.open_browser = False
    config.Voila.config_file_paths = [str(scratch)]  # not the user's, which are for other apps
    config.Voila.tornado_settings = {"allow_remote_access": False}  # checks the Host header
    config.VoilaConfiguration.template = "perudo"
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.file_allowlist = []
    config.MappingKernelManager.cull_idle_timeout = _ABANDONED_SECONDS
    config.KernelManager.client_factory = Client
    config.KernelManager.shutdown_wait_time = 1
    config.KernelRestarter.restart_limit = 0  # a new kernel would have none of the page's widgets
    config.NotebookNotary.data_dir = str(scratch)
    if sys.platform != "win32":
        config.KernelManager.transport = "ipc"  # kernels that start together would race for ports
        config.Voila.connection_dir_root = "/tmp"  # a socket's path must be short
    return config


def run(served: Path, scratch: Path, options: Config, on_ready: Callable[[int], None]) -> None:
    """Serve a notebook or a folder until the event loop is stopped, as by Ctrl-C.

    ``scratch`` is an empty folder. ``on_ready`` is called in the loop, with the port.
    """
    paths.search_first("JUPYTER_PATH", Path(__file__).parent, paths.JUPYTER_DATA)
    os.environ["IPYTHONDIR"] = str(scratch / "ipython")
    logging.disable(logging.WARNING)
    config = _common(scratch)
    config.merge(options)
    voila = Voila.instance(config=config)
    voila.initialize([str(served)])
    asyncio.set_event_loop(loop := asyncio.new_event_loop())
    loop.call_soon(lambda: on_ready(voila.port))
    voila.start()
