"""``perudo-edu serve``: the dashboard and the course under Voilà."""

import argparse
import io
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from urllib.parse import urlsplit

from perudo_edu.app.commands import classes
from perudo_edu.app.server import network
from perudo_edu.app.server.launch import prepare_processes
from perudo_edu.app.server.own import OwnNotebooks
from perudo_edu.app.server.teacher_link import LinkFile, TeacherLink
from perudo_edu.classroom import files
from perudo_edu.classroom.log import Log
from perudo_edu.course.teacher.homework_link import NETWORK_ADDRESS
from perudo_edu.errors import whole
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
    add("--class-size", type=int, metavar="N", help=t("Get ready for this many pupils"))
    add("--class", dest="name", metavar="NAME", help=t("Start a live class, or go on with it"))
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


def _announce(t: Language, listener: socket.socket) -> str:
    """Print where the server is and who can reach it, and return its address."""
    first, *others = network.addresses(listener)
    print(t("Perudo is at {address}", address=first))
    if network.is_private(listener):
        print(t("Only this computer can reach it. To let a class in, add --host 0.0.0.0."))
        return first
    if urlsplit(first).hostname == "localhost":
        print(t("This computer is on no network. Connect it, then start again to get an address."))
        return first
    for other in others:
        print(t("If that does not open, try {address}", address=other))
    _print_qr_code(first)
    print(t("Anyone on this network can open it, with no password and no encryption."))
    return first


@contextmanager
def _opened(name: str | None) -> Iterator[Log | None]:
    if name is None:
        yield None
        return
    path = files.path_of(classes.folder(), name)
    with files.claimed(path), closing(Log(path, new_name=files.tidy(name))) as log:
        log.check()
        yield log
        log.gather()


def _teachers_link(listener: socket.socket, log: Log | None) -> TeacherLink | None:
    """None if there is nobody to keep out: no class, and no other device."""
    if log is None and network.is_private(listener):
        return None
    link, own = TeacherLink(log or LinkFile(classes.folder())), network.own_address(listener)
    link.note_start([own, *(url for url in _shared(listener) if url != own)])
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
    pupils = (
        None if args.class_size is None else whole(args.class_size, "--class-size", 1, MAX_CLASS)
    )
    limit = (pupils or USUAL_CLASS) + EXTRA_SEATS
    own = OwnNotebooks.at(args.notebooks, t)
    with _opened(args.name) as log, network.listen(args.host, port) as listener:
        if log and not network.is_private(listener):  # all change page together when she leads
            pupils = pupils or USUAL_CLASS
        link = _teachers_link(listener, log)
        if shared := _shared(listener):
            os.environ[NETWORK_ADDRESS] = shared[0]
        prepare_processes()
        address = _announce(t, listener)
        if log:
            print(t("Class “{name}” is stored in {file}", name=log.get("name"), file=str(log.path)))
        if link:
            address = link.url(network.own_address(listener))
            _announce_link(t, listener, address)
        if own:
            print(own.announcement())
        if pupils:
            print(t.plural("Getting ready for {n} pupil…", "Getting ready for {n} pupils…", pupils))
        sys.stdout.flush()

        def on_ready() -> None:
            with suppress(OSError):  # whoever wanted only the address may have stopped reading
                print(t("Ready, with {limit} seats. Ctrl-C stops it.", limit=limit), flush=True)
            if not args.no_browser:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        from perudo_edu.app.server.application import serve
        from perudo_edu.app.server.live import Live

        live = Live(log, shared, link) if log and link else None
        options = {"limit": limit, "spares": pupils or 2, "lang": args.lang}
        serve(listener, on_ready, link=link, live=live, own=own, **options)
    return 0
