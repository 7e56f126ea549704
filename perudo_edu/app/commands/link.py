"""``perudo-edu link``: open, show or renew the teacher's link to a server on this computer."""

import argparse
import socket
import webbrowser
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

from perudo_edu.app import class_folders
from perudo_edu.app.server.teacher_link import LinkFile, TeacherLink
from perudo_edu.classroom.log import Log
from perudo_edu.errors import BadValue
from perudo_edu.text import N_, Language
from perudo_edu.text.errors import Refusal

_NOT_RUNNING = N_("The server is not running. Start it, and it opens your link.")


def add_arguments(parser: argparse.ArgumentParser, t: Language) -> None:
    add = parser.add_argument
    add("--class", dest="name", metavar="NAME", help=t("The class, if not the last one started"))
    add("--show", action="store_true", help=t("Print the link, and open no browser"))
    add("--renew", action="store_true", help=t("Make a new link. The old one stops working"))


def _named(name: str, opened: ExitStack) -> Log:
    log = opened.enter_context(class_folders.opened(class_folders.existing(name)))
    log.check()
    return log


def _last_started(opened: ExitStack) -> Log | LinkFile:
    stores: list[Log | LinkFile] = [LinkFile(class_folders.folder())]
    for path in class_folders.stored():
        with suppress(BadValue):  # a class that does not open is not being served
            log = opened.enter_context(class_folders.opened(path))
            log.check()
            stores.append(log)
    served = [store for store in stores if store.get("served")]
    if not served:
        raise Refusal(N_("There is no link yet. A server has one with --class or --host 0.0.0.0."))
    return max(served, key=lambda store: store.get("served")["time"])


def _addresses(store: Log | LinkFile) -> list[str]:
    """Nothing if no server answers: the browser's error page would leave the link on show."""
    if not store.get("served"):
        return []
    addresses: list[str] = store.get("served")["addresses"]
    local = urlsplit(addresses[0])
    try:
        socket.create_connection((local.hostname, local.port or 80), timeout=3).close()
    except OSError:
        return []
    return addresses


def run(args: argparse.Namespace, t: Language) -> int:
    with ExitStack() as opened:
        store = _last_started(opened) if args.name is None else _named(args.name, opened)
        link = TeacherLink(store)
        if isinstance(store, Log):
            print(t("Class {name}", name=store.get("name")))
        if args.renew:
            link.renew()
            print(t("Your link is renewed. The old one, and the pages it opened, no longer work."))
        urls = [link.url(address) for address in _addresses(store)]
        public = store.get("served").get("public") if urls else None
        if public:
            print(
                t(
                    "Pupils join with this link, and with no other: {link}",
                    link=link.class_url(public),
                )
            )
    if not urls:
        if not args.renew:
            raise Refusal(_NOT_RUNNING)
        print(t(_NOT_RUNNING))
    elif args.show:
        print(t("Your own link, to keep from the pupils: {link}", link=urls[0]))
        for url in urls[1:]:
            if public:
                print(t("For another device of yours: {link}", link=url))
            else:
                print(t("For another device of yours, with no encryption: {link}", link=url))
    elif webbrowser.open(urls[0]):
        print(t("Your link is open in the browser."))
    else:
        print(t("No browser was found. Away from the projector, run: perudo-edu link --show"))
    return 0
