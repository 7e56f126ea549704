"""Voilà's application, with our handlers in place of its own, run until it is told to stop."""

import asyncio
import logging
import multiprocessing
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import zmq
import zmq.asyncio
from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from perudo_edu.app import paths
from perudo_edu.app.server import handlers, network, room, sockets
from perudo_edu.app.server.class_pages import ClassPageHandler
from perudo_edu.app.server.live import Live, NewsHandler
from perudo_edu.app.server.loop import new_loop
from perudo_edu.app.server.own import OwnNotebooks
from perudo_edu.app.server.pages import Pages
from perudo_edu.app.server.teacher_link import TeacherLink
from perudo_edu.app.static import Files
from perudo_edu.errors import BadValue

#: Room for a class's 5 MB file of rolls, in base64.
_MAX_MESSAGE = 16 * 2**20
_RENEWAL_SECONDS = 0.5
_KERNEL_ID = r"([0-9a-f-]{36})"


def _voila(folder: str) -> Any:
    logging.getLogger("tornado").setLevel(logging.ERROR)  # it warns of every refused request
    config = Config()
    config.MappingKernelManager.kernel_manager_class = (
        "perudo_edu.app.server.processes.KernelManager"
    )
    config.MappingKernelManager.buffer_offline_messages = False
    # Jupyter holds every connection, even a closed one, for this long. Our kernels are up already.
    config.MappingKernelManager.kernel_info_timeout = 10
    config.MappingKernelManager.allow_tracebacks = False
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    voila = Voila(config=config, root_dir=str(paths.notebooks_dir()), log_level=logging.ERROR)
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    voila.connection_dir = folder
    return voila


def _application(
    folder: str,
    files: Files,
    *,
    limit: int,
    spares: int,
    lang: str | None,
    private: bool,
    link: TeacherLink | None,
    live: Live | None,
    own: OwnNotebooks | None,
) -> Application:
    voila = _voila(folder)
    settings = voila.init_settings()
    kernels = voila.kernel_manager
    kernels.context.set(zmq.MAX_SOCKETS, 8192)
    settings.update(
        perudo_room=room.Room(kernels, limit, spares),
        perudo_pages=Pages(voila, settings, files.resources(), own),
        perudo_lang=lang,
        perudo_link=link,
        perudo_live=live,
        # On loopback the Host header must be local too, or a web page could rebind its name to us.
        allow_remote_access=not private,
        allow_unauthenticated_access=True,
        compress_response=True,
        log_function=lambda handler: None,
        websocket_compression_options={"compression_level": 1, "mem_level": 5},
        websocket_max_message_size=_MAX_MESSAGE,
        ws_ping_interval=1000 * room.ping_interval(),
        ws_ping_timeout=1000 * room.PATIENCE,
    )
    page_handler = ClassPageHandler if live else handlers.PageHandler
    routes: list[Any] = [
        files.route("/"),
        (f"/api/kernels/{_KERNEL_ID}", handlers.KernelModelHandler),
        (f"/api/kernels/{_KERNEL_ID}/channels", sockets.SocketHandler),
        (f"/voila/api/shutdown/{_KERNEL_ID}", handlers.ShutdownHandler),
        (
            "/voila/labextensions/(.*)",
            handlers.ExtensionFileHandler,
            {"path": voila.labextensions_path},
        ),
        *([("/class/news", NewsHandler)] if live else []),
        ("/voila/render/(.*)", page_handler),
        ("/.*", page_handler),
    ]
    return Application(routes, **settings)


async def _watch(link: TeacherLink) -> None:
    """For ever: notice that her link has been renewed, even if no request comes."""
    while True:
        with suppress(BadValue):
            link.refresh()
        await asyncio.sleep(_RENEWAL_SECONDS)


async def _serve(
    listener: socket.socket, folder: str, on_ready: Callable[[], None], **options: Any
) -> None:
    files = Files()
    app = _application(folder, files, private=network.is_private(listener), **options)
    seating = app.settings["perudo_room"]
    link, live = app.settings["perudo_link"], app.settings["perudo_live"]
    if link:
        link.on_renewal.append(seating.release_teachers)
    server = HTTPServer(app, idle_connection_timeout=30, max_body_size=2**16)
    server.add_socket(listener)
    await asyncio.gather(seating.warm_up(), files.packed(files.urls["plotly"]))
    on_ready()
    chores = [seating.tend()]
    if link:
        chores.append(_watch(link))
    if live:
        chores.append(live.tend())
    await asyncio.gather(*chores)


def serve(listener: socket.socket, on_ready: Callable[[], None], **options: Any) -> None:
    """Serve until Ctrl-C or a signal, and leave no kernel behind."""
    loop = new_loop()
    with tempfile.TemporaryDirectory(prefix="perudo-", ignore_cleanup_errors=True) as folder:
        serving = loop.create_task(_serve(listener, folder, on_ready, **options))
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            number = getattr(signal, name, None)
            if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):  # nohup
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(serving.cancel))
        try:
            with suppress(asyncio.CancelledError):
                loop.run_until_complete(serving)
        finally:
            logging.disable()  # requests that are cut short would each complain
            for child in multiprocessing.active_children():
                child.kill()
