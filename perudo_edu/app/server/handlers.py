"""Everything that a visitor can reach. Voilà's file tree, files and contents API are not here."""

import secrets
from contextlib import suppress
from functools import cached_property
from time import monotonic
from typing import Any

from jupyter_server.base.handlers import FileFindHandler, JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, RequestHandler

from perudo_edu.app.server import pages
from perudo_edu.app.server.room import Kernel, Room, Seat
from perudo_edu.app.server.teacher_link import VIEW, TeacherLink, is_teachers
from perudo_edu.course.pages import HOME
from perudo_edu.course.teacher import TEACHER
from perudo_edu.text import Language, language, languages
from perudo_edu.text.catalogue import match_language

_COOKIE = "perudo-edu-seat"
_RETRY_SECONDS = 10


def preferred_language(header: str) -> str:
    """The best of our languages for an Accept-Language header."""
    wishes = []
    for wish in header.split(",")[:50]:
        tag, _, weight = wish.replace(" ", "").partition(";q=")
        with suppress(ValueError):
            if (code := match_language(tag)) and float(weight or 1) > 0:
                wishes.append((code, float(weight or 1)))
    return max(wishes, key=lambda wish: wish[1], default=("en", 1))[0]


def slug_of(name: str) -> str:
    return name.rpartition("/")[2].removesuffix(".ipynb")


class InRoom(RequestHandler):
    @property
    def room(self) -> Room:
        room: Room = self.settings["perudo_room"]
        return room

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Jupyter's own would look for a template that we lack, or send a traceback."""
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(str(status_code))


class PageHandler(InRoom, JupyterHandler):
    """The home page, a notebook, or a page that says why not."""

    _seat: Seat | None = None

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")

    def compute_etag(self) -> None:
        """No page is stored, so none is compared."""

    def _language(self, name: str) -> Language:
        folder = name.partition("/")[0]
        if folder in languages():
            return language(folder)
        wishes = self.request.headers.get("Accept-Language", "")
        return language(self.settings["perudo_lang"] or preferred_language(wishes))

    async def head(self, name: str = "") -> None:
        """For link checkers and monitors: says whether the page exists, and takes no seat."""
        if not self._find(name, self._language(name)):
            self.set_status(404)

    @cached_property
    def _is_teacher(self) -> bool:
        link: TeacherLink | None = self.settings["perudo_link"]
        return link is not None and link.is_teacher(self)

    def _find(self, name: str, t: Language) -> Any | None:
        if self.request.path == "/" or name == f"{t.code}/{HOME.slug}.ipynb":
            return self.settings["perudo_pages"].home(t)
        return self.settings["perudo_pages"].notebook(name)

    def _refusal(self, t: Language, status: int, title: str, advice: str) -> Any:
        self.set_status(status)
        return pages.notice(t, title, advice, (pages.address(HOME.slug, t.code), t(HOME.title)))

    def _is_withheld(self, name: str, notebook: Any) -> bool:
        if self.settings["perudo_link"] is None or self._is_teacher:
            return False
        # A copy under another name still says what it is a copy of.
        original = notebook.metadata.get("perudo_edu", {}).get("slug", "")
        return is_teachers(slug_of(name)) or is_teachers(original)

    def _personal(self, notebook: Any, t: Language) -> Any:
        """The page as this visitor gets it. With no class it is the same for all."""
        return notebook

    def _page(self, name: str, t: Language) -> Any:
        notebook = self._find(name, t)
        if notebook is None:
            return self._refusal(t, 404, t("No such page"), t("Check the address."))
        if self._is_withheld(name, notebook):
            advice = t(
                "Only the teacher’s own link opens this page. To open it on the computer that"
                " serves the course, run: perudo-edu link"
            )
            return self._refusal(t, 403, t("For the teacher only"), advice)
        return self._personal(notebook, t)

    async def get(self, name: str = "") -> None:
        t, link = self._language(name), self.settings["perudo_link"]
        if link and self.request.path == f"/{VIEW}":  # her secret must not stay in the address bar
            start = VIEW if self.settings["perudo_live"] else HOME.slug
            self.redirect(pages.address(start if link.sign_in(self) else TEACHER.slug, t.code))
            return
        notebook = self._page(name, t)
        if any(cell.cell_type == "code" for cell in notebook.cells):
            self._seat = self.room.admit(self._visitor(), self._is_teacher)
            notebook = notebook if self._seat else self._full(t)
        try:
            pieces = self.settings["perudo_pages"].html(notebook, self._seat and self._kernel)
            async for piece, _ in pieces:
                self.write(piece)
        except Exception as error:
            if self._seat:
                self.room.release(self._seat)
            if not isinstance(error, ConnectionAbortedError):
                raise
            self.write("<script>perudoHost.lost()</script>")
        if self._seat:
            self._seat.seen = monotonic()

    def _visitor(self) -> str:
        """A random mark, kept until the browser closes, so that a reload keeps its seat."""
        if not (visitor := self.get_cookie(_COOKIE)):
            visitor = secrets.token_urlsafe(16)
            self.set_cookie(_COOKIE, visitor, httponly=True, samesite="Lax")
        return visitor

    def _full(self, t: Language) -> Any:
        self.set_status(503)
        self.set_header("Retry-After", _RETRY_SECONDS)
        self.set_header("Refresh", _RETRY_SECONDS)
        advice = t(
            "All {limit} seats are taken. This page opens by itself when one is free.",
            limit=self.room.limit,
        )
        return pages.notice(t, t("The table is full"), advice, ("", t("Try again")))

    async def _kernel(self) -> Kernel:
        assert self._seat is not None
        self.flush()  # the prose can be read while the cells run
        return await self.room.equip(self._seat)

    def on_connection_close(self) -> None:
        if self._seat and self._seat.seen is None:
            self.room.release(self._seat)


class ShutdownHandler(InRoom):
    """A page's last words. Knowing a kernel's id is the proof of owning it."""

    def post(self, kernel_id: str) -> None:
        if seat := self.room.find(kernel_id):
            self.room.release(seat)
        self.set_status(204)


class KernelModelHandler(InRoom, KernelHandler):
    SUPPORTED_METHODS = ("GET",)

    async def get(self, kernel_id: str) -> None:
        if self.room.find(kernel_id) is None:
            raise HTTPError(404)
        await super().get(kernel_id)  # type: ignore[misc]


class ExtensionFileHandler(InRoom, FileFindHandler):
    """The scripts of widgets that a teacher has added."""

    async def get(self, path: str, include_body: bool = True) -> None:
        try:
            await super().get(path, include_body)
        except (OSError, ValueError):  # a name that no file can have
            raise HTTPError(404) from None
