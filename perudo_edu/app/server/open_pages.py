"""The sessions of the pages that are open.

A page that is forgotten loses nothing: it gets new sessions, and tells them what it showed. So
nobody is ever turned away. Past a limit, the page that is least in use makes room.
"""

import asyncio
import math
import secrets
from collections import Counter
from dataclasses import dataclass, field
from time import monotonic

from tornado.websocket import WebSocketHandler

from perudo_edu.app.server.visitor import Visitor
from perudo_edu.widgets.session import Session

MAX_PAGES = 1000
MAX_PAGES_OF_A_VISITOR = 10
#: How long a page is kept with no socket: before its first, and after one was lost.
LOADING_SECONDS = 60
AWAY_SECONDS = 30 * 60
#: A page whose socket is closed with this code connects again only when it is used.
MADE_ROOM = 4001
_SLOW_SECONDS = 0.1


@dataclass(eq=False)
class OpenPage:
    visitor: Visitor
    #: By their cell.
    sessions: dict[str, Session]
    #: Only the page is told it, and knowing it is the proof of being that page.
    id: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    socket: WebSocketHandler | None = None
    used: float = field(default_factory=monotonic)
    #: When it is forgotten, if it has no socket by then.
    expires: float = field(default_factory=lambda: monotonic() + LOADING_SECONDS)
    #: Held while a session answers, since a new socket may repeat what an old one asked.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    #: Seconds of computing for it, of which about the last second's count.
    _effort: float = 0
    _effort_noted: float = 0

    @property
    def is_slow(self) -> bool:
        """Whether it has just taken much time, in one answer or many, and so may again."""
        return self._effort > _SLOW_SECONDS

    def note_effort(self, seconds: float, began: float) -> None:
        """An answer has taken that much computing. Earlier ones fade with the pause before it."""
        self._effort = self._effort * math.exp(self._effort_noted - began) + seconds
        self._effort_noted = monotonic()

    def worth(self) -> tuple[bool, float]:
        """Work that exists only here counts most, and then recent use."""
        restorable = all(session.view["restorable"] for session in self.sessions.values())
        return not restorable, self.used


class OpenPages:
    def __init__(self) -> None:
        self._pages: dict[str, OpenPage] = {}

    def find(self, page_id: str) -> OpenPage | None:
        return self._pages.get(page_id)

    def add(self, page: OpenPage) -> None:
        if yielding := self._in_the_way_of(page.visitor):
            self.forget(min(yielding, key=OpenPage.worth), MADE_ROOM)
        self._pages[page.id] = page

    def _in_the_way_of(self, visitor: Visitor) -> list[OpenPage]:
        """The pages of which one must go, if a limit is reached."""
        pages = self._pages.values()
        own = [page for page in pages if page.visitor.key == visitor.key]
        if len(own) >= MAX_PAGES_OF_A_VISITOR:
            return own
        if len(pages) < MAX_PAGES:
            return []
        held = Counter(page.visitor.key for page in pages)
        most = max(held.values())
        without_socket = [page for page in pages if page.socket is None]
        return without_socket or [page for page in pages if held[page.visitor.key] == most]

    def forget(self, page: OpenPage, code: int | None = None) -> None:
        self._pages.pop(page.id, None)
        if page.socket:
            page.socket.close(code)

    def forget_expired(self) -> None:
        for page in list(self._pages.values()):
            if page.socket is None and page.expires < monotonic():
                self.forget(page)

    def forget_teachers_without(self, secret: str) -> None:
        for page in list(self._pages.values()):
            if page.visitor.secret not in (None, secret):
                self.forget(page)
