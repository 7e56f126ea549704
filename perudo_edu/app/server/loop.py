"""The server's event loop. Tornado needs one that selects, which on Windows takes 512 sockets."""

import asyncio
import selectors
import sys

MOST_SOCKETS = 500
_TURN_SECONDS = 0.002


class BatchSelector(selectors.SelectSelector):
    """Asks about more sockets than that a batch at a time. Each pupil holds two, and up to six more
    while a page loads.
    """

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        keys = list(self.get_map().values())
        if len(keys) <= MOST_SOCKETS:
            return super().select(timeout)
        ready: list[tuple[selectors.SelectorKey, int]] = []
        for first in range(0, len(keys), MOST_SOCKETS):
            with selectors.SelectSelector() as batch:
                for key in keys[first : first + MOST_SOCKETS]:
                    batch.register(key.fd, key.events, key.data)
                ready += batch.select(0 if ready or timeout == 0 else _TURN_SECONDS)
        return ready


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(BatchSelector() if sys.platform == "win32" else None)
