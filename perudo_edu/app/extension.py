"""A Jupyter server extension, enabled on install, that gives Voilà's pages their static files.

It is what makes them quick on Binder and JupyterHub. Without it they load over the kernel.
It also has our notebooks saved without dead widgets.
"""

import os
from functools import cache
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from traitlets.config import Config

from perudo_edu.app.saving import before_saving
from perudo_edu.app.static import FileHandler, Files

_files = cache(Files)


class _OpenFileHandler(FileHandler):
    @allow_unauthenticated  # these files are the same for everyone, and no secret
    async def get(self, url: str) -> None:
        await super().get(url)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: Any) -> None:
    """Runs before Voilà reads its configuration."""
    resources = _files().resources()
    host, request = map(os.environ.get, ("BINDER_LAUNCH_HOST", "BINDER_PERSISTENT_REQUEST"))
    if host and request:
        resources["perudo_edu"]["relaunch"] = host + request
    server.config.merge(Config({"VoilaConfiguration": {"resources": resources}}))


def _load_jupyter_server_extension(server: Any) -> None:
    server.web_app.add_handlers(".*$", [_OpenFileHandler.route(server.base_url, _files())])
    server.contents_manager.register_pre_save_hook(before_saving)
