"""``perudo-edu dashboard``: the odds dashboard alone, under Voilà."""

import argparse
import tempfile
import threading
import webbrowser
from pathlib import Path

from perudo_edu.app import paths
from perudo_edu.app.server import network
from perudo_edu.errors import whole
from perudo_edu.text import Language


def add_arguments(parser: argparse.ArgumentParser, t: Language) -> None:
    add = parser.add_argument
    add("--port", type=int, metavar="N", help=t("The port; 0 takes any free one"))
    add("--no-browser", action="store_true", help=t("Do not open a browser"))


def run(args: argparse.Namespace, t: Language) -> int:
    wanted = None if args.port is None else whole(args.port, "--port", 0, 65535)

    from traitlets.config import Config

    from perudo_edu.app.standalone import launch

    options = Config()
    with network.listen(launch.HOST, wanted) as probe:
        options.Voila.port = probe.getsockname()[1]

    def on_ready(port: int) -> None:
        address = f"http://{launch.HOST}:{port}/"
        print(t("Perudo is at {address}", address=address))
        print(t("Ready. Ctrl-C stops it."), flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    notebook = paths.notebooks()[f"{t.code}/dashboard.ipynb"]
    with tempfile.TemporaryDirectory(prefix="perudo-edu-", ignore_cleanup_errors=True) as scratch:
        launch.run(notebook, Path(scratch), options, on_ready)
    return 0
