"""The pages of a live class: who opens them, and where a held pupil is sent."""

from typing import Any

from perudo_edu.app.server import pages
from perudo_edu.app.server.handlers import PageHandler, slug_of
from perudo_edu.app.server.live import Live
from perudo_edu.app.server.teacher_link import VIEW, is_teachers
from perudo_edu.classroom import stage
from perudo_edu.errors import BadValue
from perudo_edu.text import Language


class ClassPageHandler(PageHandler):
    #: Why the code that was just typed was not taken.
    _trouble = ""

    @property
    def live(self) -> Live:
        live: Live = self.settings["perudo_live"]
        return live

    def check_xsrf_cookie(self) -> None:
        """A code counts only with the pupil's cookie, which no other site's form carries."""

    async def get(self, name: str = "") -> None:
        live, t = self.live, self._language(name)
        now = stage.stage(live.log)
        if (
            now.paced
            and not (self._is_teacher or self._trouble or is_teachers(slug_of(name)))
            and name != f"{t.code}/{now.page}.ipynb"
            and super()._find(name, t) is not None
        ):
            self.redirect(pages.address(now.page, t.code))
        else:
            await super().get(name)

    async def post(self, name: str = "") -> None:
        """A pupil has typed their code."""
        try:
            self.live.claim(self, self.get_body_argument("code", ""))
        except BadValue as error:
            self.set_status(403)
            self._trouble = self._language(name).explain(error)
            await self.get(name)
        else:
            self.redirect(f"/voila/render/{name}" if name else "/", status=303)

    def _find(self, name: str, t: Language) -> Any | None:
        return self.live.view(t) if name == f"{t.code}/{VIEW}.ipynb" else super()._find(name, t)

    def _personal(self, notebook: Any, t: Language) -> Any:
        try:
            pupil = None if self._is_teacher else self.live.admit(self, t)
            self.live.dress(notebook, t, pupil, self._trouble)
        except BadValue as error:
            return self._refusal(t, 503, t("You cannot join just now"), t.explain(error))
        return notebook
