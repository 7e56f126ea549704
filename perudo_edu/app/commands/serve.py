"""``perudo-edu serve``: the dashboard and the course, for one reader or a class."""

import argparse
import io
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from perudo_edu.app import class_folders
from perudo_edu.app.server import network
from perudo_edu.app.server.application import serve
from perudo_edu.app.server.live import Live
from perudo_edu.app.server.own import OwnNotebooks
from perudo_edu.app.server.served import Served
from perudo_edu.app.server.shelf import Shelf
from perudo_edu.app.server.teacher_link import LinkFile, TeacherLink
from perudo_edu.app.static import Files
from perudo_edu.classroom.log import Log
from perudo_edu.course.teacher.homework_link import NETWORK_ADDRESS
from perudo_edu.errors import BadValue, whole
from perudo_edu.text import Language

MAX_CLASS = 200
USUAL_CLASS = 30
#: Seats beyond the class: the teacher, the projector, second tabs.
EXTRA_SEATS = 10


def add_arguments(parser: argparse.ArgumentParser, t: Language) -> None:
    add = parser.add_argument
    add("--port", type=int, metavar="N", help=t("The port; 0 takes any free one"))
    add("--host", default="127.0.0.1", metavar="H", help=t("0.0.0.0 lets the network in"))
    add("--no-browser", action="store_true", help=t("Do not open a browser"))
    add("--class-size", type=int, metavar="N", help=t("Pupils who run your own code at once"))
    add("--class", dest="name", metavar="NAME", help=t("Start a live class, or go on with it"))
    add("--url", metavar="URL", help=t("The class’s https address, behind a proxy or tunnel"))
    add("--notebooks", metavar="DIR", help=t("Serve your own notebooks from this folder"))


def _print_qr_code(address: str) -> None:
    """Its blocks are the light squares, so they are made white on black whatever the theme."""
    import segno

    segno.make_qr(address).terminal(out=(code := io.StringIO()), compact=True, border=2)
    # The old Windows console, which is dark, would print the colour codes as text.
    coloured = sys.stdout.isatty() and (sys.platform != "win32" or "WT_SESSION" in os.environ)
    with suppress(UnicodeError):  # an old console may lack the block characters
        "▀▄█".encode(sys.stdout.encoding)
        for line in code.getvalue().splitlines():
            print(f"\x1b[38;5;231;48;5;16m{line}\x1b[0m" if coloured else line)


def _announce(t: Language, listener: socket.socket) -> None:
    """Print where the server is and who can reach it."""
    first, *others = network.addresses(listener)
    print(t("Perudo is at {address}", address=first))
    if network.is_private(listener):
        print(t("Only this computer can reach it. To let a class in, add --host 0.0.0.0."))
        return
    if urlsplit(first).hostname == "localhost":
        print(t("This computer is on no network. Connect it, then start again to get an address."))
        return
    for other in others:
        print(t("If that does not open, try {address}", address=other))
    _print_qr_code(first)
    print(t("Anyone on this network can open it, with no password and no encryption."))


def _announce_public(t: Language, listener: socket.socket, class_url: str) -> None:
    print(t("Point your proxy or tunnel at {address}", address=network.own_address(listener)))
    print(t("Pupils join with this link, and with no other: {link}", link=class_url))
    _print_qr_code(class_url)


@contextmanager
def _opened(name: str | None) -> Iterator[Log | None]:
    if name is None:
        yield None
        return
    with class_folders.served(name) as log:
        yield log


def _teachers_link(
    listener: socket.socket, log: Log | None, public: str | None
) -> TeacherLink | None:
    """None if there is nobody to keep out: no class, and no other device."""
    if log is None and network.is_private(listener):
        return None
    link, own = TeacherLink(log or LinkFile(class_folders.folder())), network.own_address(listener)
    others = [public] if public else [url for url in _shared(listener) if url != own]
    link.note_start([own, *others], public)
    return link


def _shared(listener: socket.socket) -> list[str]:
    """The addresses at which other devices reach the server."""
    if network.is_private(listener):
        return []
    return [url for url in network.addresses(listener) if urlsplit(url).hostname != "localhost"]


def _announce_link(t: Language, listener: socket.socket, url: str) -> None:
    """A terminal may be on the projector, now or after the next start, and so may any QR code."""
    if network.is_private(listener) and not sys.stdout.isatty():
        print(t("Your own link, to keep from the pupils: {link}", link=url))
    else:
        print(t("The teacher’s pages need your own link. To open it, run: perudo-edu link"))


def run(args: argparse.Namespace, t: Language) -> int:
    port = None if args.port is None else whole(args.port, "--port", 0, 65535)
    size = USUAL_CLASS if args.class_size is None else args.class_size
    seats = whole(size, "--class-size", 1, MAX_CLASS) + EXTRA_SEATS
    public = None if args.url is None else network.public_address(args.url)
    if public and args.name is None:
        raise BadValue("serve.url-needs-class")
    own = OwnNotebooks.at(args.notebooks, t)
    with _opened(args.name) as log, network.listen(args.host, port) as listener:
        link, shared = _teachers_link(listener, log, public), _shared(listener)
        if public or shared:
            os.environ[NETWORK_ADDRESS] = public or shared[0]
        if link and public:
            _announce_public(t, listener, link.class_url(public))
        else:
            _announce(t, listener)
        if log:
            print(t("Class “{name}” is stored in {file}", name=log.get("name"), file=str(log.path)))
        address = network.own_address(listener)
        if link:
            address = link.url(address)
            _announce_link(t, listener, address)
        if own:
            print(own.announcement())
        sys.stdout.flush()

        def on_ready() -> None:
            with suppress(OSError):  # whoever wanted only the address may have stopped reading
                print(t("Ready. Ctrl-C stops it."), flush=True)
            if not args.no_browser:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        live = Live(log, link, shared, public) if log and link else None
        served = Served(Shelf(own), Files(), args.lang, network.is_private(listener), link, live)
        serve(listener, served, seats, on_ready)
    return 0
