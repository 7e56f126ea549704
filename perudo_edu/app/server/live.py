"""A live class as the server sees it: who is who, and who has to be told what."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import Any

from nbformat.v4 import new_code_cell, new_notebook, new_raw_cell
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from perudo_edu.app.server.pages import address
from perudo_edu.app.server.teacher_link import VIEW, TeacherLink
from perudo_edu.classroom import stage
from perudo_edu.classroom.log import Log, Pupil
from perudo_edu.course.live import strip
from perudo_edu.course.navigation import bar
from perudo_edu.course.pages import LESSONS, PAGES
from perudo_edu.errors import BadValue
from perudo_edu.text import N_, Language, language, languages
from perudo_edu.text.errors import Refusal
from perudo_edu.views.html import h, join

#: Wrong codes in ``CODE_MINUTES``, from one browser and from all together.
CODE_TRIES, ALL_CODE_TRIES, CODE_MINUTES = 5, 100, 10
#: Open pages that one browser is sent news on.
MAX_LISTENERS = 10
_LOOK_SECONDS, _GATHER_SECONDS = 0.05, 0.15
_COOKIE_DAYS = 400
_KERNEL = "from perudo_edu.course.live import kernel as _class\n_class."


class Live:
    def __init__(self, log: Log, addresses: Sequence[str], link: TeacherLink) -> None:
        """``addresses`` are those at which other devices reach the server."""
        self.log, self.addresses, self.link = log, list(addresses), link
        self.name = log.get("name")
        self.listeners: list[NewsHandler] = []
        self._cookie = f"{link.cookie}-pupil"
        #: Whoever joins after these may be one of them, at a new address or on a new device.
        self._earlier = {pupil.id for pupil in log.pupils()}
        self._wrong_codes: deque[tuple[float, str]] = deque()
        link.on_renewal.append(self._hang_up_on_teachers)

    def _hang_up_on_teachers(self) -> None:
        for listener in list(self.listeners):
            if listener.audience[1]:
                listener.close()
                listener.on_close()

    def _remember(self, request: RequestHandler, pupil: Pupil) -> None:
        request.set_cookie(
            self._cookie, pupil.token, httponly=True, samesite="Lax", expires_days=_COOKIE_DAYS
        )

    def token(self, request: RequestHandler) -> str:
        """What a pupil's browser is known by, or nothing."""
        token = request.get_cookie(self._cookie) or ""
        return token if len(token) == 32 and token.isalnum() else ""

    def admit(self, request: RequestHandler, t: Language) -> Pupil:
        pupil = self.log.join(self.token(request) or secrets.token_hex(16), strip.aliases(t))
        self._remember(request, pupil)
        return pupil

    def claim(self, request: RequestHandler, typed: str) -> None:
        """Let a browser be the pupil with this code. An alias that it never used is given back."""
        token, wrong = self.token(request), self._wrong_codes
        if not token:  # as from another site's form
            raise HTTPError(403)
        while wrong and monotonic() - wrong[0][0] > 60 * CODE_MINUTES:
            wrong.popleft()
        if len(wrong) >= ALL_CODE_TRIES or sum(who == token for _, who in wrong) >= CODE_TRIES:
            raise Refusal(N_("Too many wrong codes. Try again in {n} minutes."), n=CODE_MINUTES)
        if not (found := self.log.pupils(code="".join(filter(str.isalnum, typed)).upper())):
            wrong.append((monotonic(), token))
            raise Refusal(N_("Nobody in this class has that code. Your teacher can look yours up."))
        for unused in self.log.pupils(token=token):
            if unused.id != found[0].id and not unused.entries:
                self.log.remove(unused.id)
        self._remember(request, found[0])

    def view(self, t: Language) -> Any:
        """The teacher's view, as a notebook."""
        code = f"{_KERNEL}overview({str(self.log.path)!r}, {t.code!r}, {self.addresses!r})"
        info = {"lang": t.code, "slug": VIEW, "loading": t("Loading…")}
        cells = [new_raw_cell(bar(t, VIEW, address)), new_code_cell(code)]
        title = t("Class {name}", name=self.name)
        return new_notebook(cells=cells, metadata={"title": title, "perudo_edu": info})

    def dress(self, notebook: Any, t: Language, pupil: Pupil | None, trouble: str = "") -> None:
        """Give a page the class's strip, and tell its kernel whose it is: the teacher's if None."""
        path = str(self.log.path)
        if any(cell.cell_type == "code" for cell in notebook.cells):
            seat = f"seat_pupil({path!r}, {pupil.id})" if pupil else f"seat_teacher({path!r})"
            notebook.cells.insert(0, new_code_cell(_KERNEL + seat))
        if pupil:
            unsure = bool(self._earlier) and pupil.id not in self._earlier and not pupil.entries
            words = strip.for_pupil(t, self.name, pupil, unsure, trouble)
        else:
            joining = next(iter(self.addresses), "")
            words = strip.for_teacher(t, self.name, address(VIEW, t.code), joining)
        news = json.dumps(self.news(t, teacher=not pupil))
        shown = h("div.pe.pe-class", words, data_news=news, lang=t.code)
        start = h("script", "perudoEdu.joinClass(document.currentScript.previousElementSibling)")
        notebook.cells.insert(0, new_raw_cell(join(shown, start)))

    def news(self, t: Language, teacher: bool) -> dict[str, Any]:
        now = stage.stage(self.log)
        if teacher:
            return {**now._asdict(), "teacher": True, "changes": self.log.changes()}
        return {
            **now._asdict(),
            "turn": now.paced and stage.turn(self.log, f"{now.page}/{now.activity}"),
            "address": address(now.page, t.code),
            "invitation": join(strip.invitation(t, now)),
        }

    async def tend(self) -> None:
        """For ever: pass on what has changed, gathered so that a busy class costs few redraws."""
        known = None
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            with suppress(BadValue):  # whoever writes is told what is wrong with the disk
                if known != (known := self.log.changes()):
                    audiences = {listener.audience for listener in self.listeners}
                    news = {audience: json.dumps(self.news(*audience)) for audience in audiences}
                    for listener in list(self.listeners):
                        listener.tell(news[listener.audience])
                    await asyncio.sleep(_GATHER_SECONDS)


class NewsHandler(WebSocketHandler):
    """Tells a page where the teacher is, and her pages that there are new entries."""

    _told = ""
    max_message_size = 1000

    @property
    def live(self) -> Live:
        live: Live = self.settings["perudo_live"]
        return live

    def prepare(self) -> None:
        code, teacher = self.get_argument("lang", "en"), self.live.link.is_teacher(self)
        self.audience = language(code if code in languages() else "en"), teacher
        self.who = "" if teacher else self.live.token(self)
        if not (teacher or self.live.log.pupils(token=self.who)):
            raise HTTPError(403)

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self.live.listeners.append(self)
        for oldest in [own for own in self.live.listeners if own.who == self.who][:-MAX_LISTENERS]:
            oldest.close(1008)
            oldest.on_close()
        self.tell(json.dumps(self.live.news(*self.audience)))

    def tell(self, news: str) -> None:
        if news != self._told:
            self._told = news
            with suppress(WebSocketClosedError):
                self.write_message(news).add_done_callback(lambda f: f.cancelled() or f.exception())

    def on_message(self, message: str | bytes) -> None:
        """Only the teacher has anything to say: where she is, and whether pupils are held there."""
        if not self.live.link.is_teacher(self):
            self.close(1008)
            return
        with suppress(ValueError, TypeError):
            now = stage.stage(self.live.log)._replace(**json.loads(message))
            if PAGES.get(now.page) in LESSONS:
                stage.set_stage(
                    self.live.log, stage.Stage(now.page, str(now.activity), bool(now.paced))
                )

    def on_close(self) -> None:
        if self in self.live.listeners:
            self.live.listeners.remove(self)
