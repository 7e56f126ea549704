"""Bad Wi-Fi on loopback: a TCP relay between the browser and a test's server."""

import socket
import struct
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, target):
        #: The server's address, or None while it is down.
        self.target = target
        #: Seconds that each piece takes.
        self.delay = 0
        #: The directions in which something has been dropped.
        self.dropped = set()
        self._dropping, self._sockets = set(), []
        self._answering = threading.Event()
        self._answering.set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self, *directions):
        """Swallow what goes "up" to the server or "down" from it; with no direction, stop that.

        A connection that has lost bytes stays open, and silent in that direction for good.
        """
        self._dropping = set(directions)

    @contextmanager
    def replies_held(self):
        """The server hears everything, and its replies come only afterwards."""
        self._answering.clear()
        try:
            yield
        finally:
            self._answering.set()

    def cut(self):
        """Reset every connection, and let new ones through."""
        ends, self._sockets = self._sockets, []
        for end in ends:
            with suppress(OSError):
                end.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                end.shutdown(socket.SHUT_RDWR)
            end.close()
        self.drop()

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                if not (target := self.target):
                    browser.close()
                    continue
                server = socket.create_connection(("127.0.0.1", urlsplit(target).port))
                self._sockets += [browser, server]
                for way in ((browser, server, "up"), (server, browser, "down")):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, sink, direction):
        broken = False
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while piece := source.recv(2**16):
                if broken := broken or direction in self._dropping:
                    self.dropped.add(direction)
                else:
                    time.sleep(self.delay)
                    if direction == "down":
                        self._answering.wait()
                    sink.sendall(piece)
            if not broken:
                sink.shutdown(socket.SHUT_WR)
