"""The teacher's link: which pages need it, where its secret is kept, and who has opened it."""

import hmac
import json
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from perudo_edu.app.writing import write_files
from perudo_edu.classroom.log import Log
from perudo_edu.course.teacher import TEACHER
from perudo_edu.errors import BadValue

if TYPE_CHECKING:
    from tornado.web import RequestHandler

#: The slug of the teacher's view, and the path of her link.
VIEW = "class"
_FILE_VERSION = 1


def is_teachers(slug: str) -> bool:
    """Her view, the page with the keys, and the notes."""
    return slug in (VIEW, TEACHER.slug) or slug.startswith("notes-")


class LinkFile:
    """Holds the link's settings for a server with no class, as a class's ``Log`` does for one."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "no-class.json"

    def _read(self) -> dict[str, Any]:
        """A missing or damaged file has no secret, so it lets nobody in until one is made."""
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["version"] == _FILE_VERSION:
                return dict(stored["settings"])
        except (OSError, ValueError, LookupError, TypeError):
            return {}
        raise BadValue("class.later", file=str(self.path))

    def get(self, setting: str) -> Any:
        return self._read().get(setting)

    def set(self, setting: str, value: Any) -> None:
        stored = {"version": _FILE_VERSION, "settings": self._read() | {setting: value}}
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise BadValue("file.unwritable", path=self.path, reason=error) from error
        write_files({self.path: json.dumps(stored).encode()}, replacing=[self.path])


class TeacherLink:
    """Another process may renew the secret, so it is read from ``store`` whenever it is needed."""

    def __init__(self, store: Log | LinkFile) -> None:
        self._store = store
        if not store.get("secret"):
            store.set("secret", secrets.token_urlsafe(18))
        self._secret: str = store.get("secret")
        #: How the names of all cookies begin. Browsers give a host's cookies to all its ports, and
        #: so to every class. It follows from the first secret.
        self.cookie: str = store.get("cookie") or (
            f"perudo-edu-{hmac.new(self._secret.encode(), b'', 'sha256').hexdigest()[:8]}"
        )
        #: Each is called when the secret is found to have changed.
        self.on_renewal: list[Callable[[], None]] = []

    def renew(self) -> None:
        self._store.set("cookie", self.cookie)  # or every pupil would lose their alias
        self._store.set("secret", secrets.token_urlsafe(18))

    def refresh(self) -> None:
        secret = self._store.get("secret") or ""
        if secret != self._secret:
            self._secret = secret
            for callback in self.on_renewal:
                callback()

    def note_start(self, addresses: Sequence[str]) -> None:
        """Tell ``perudo-edu link`` where the server is. This computer's own address comes first."""
        self._store.set("served", {"addresses": list(addresses), "time": time.time()})

    def url(self, address: str) -> str:
        self.refresh()
        return f"{address}{VIEW}?key={self._secret}"

    def _is_secret(self, shown: str) -> bool:
        if shown:
            with suppress(BadValue):  # while the secret cannot be read, nobody has it
                self.refresh()
                return hmac.compare_digest(shown.encode(errors="replace"), self._secret.encode())
        return False

    def sign_in(self, request: "RequestHandler") -> bool:
        """If the request is her link, give its browser her cookie."""
        if not self._is_secret(request.get_argument("key", "")):
            return False
        request.set_cookie(f"{self.cookie}-teacher", self._secret, httponly=True, samesite="Lax")
        return True

    def is_teacher(self, request: "RequestHandler") -> bool:
        return self._is_secret(request.get_cookie(f"{self.cookie}-teacher") or "")
