"""What holds for every request: where it may come from, who sent it, and how it is refused."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any, TypeVar
from urllib.parse import urlsplit

from tornado.web import HTTPError, RequestHandler

from perudo_edu.app.server.served import Served
from perudo_edu.app.server.visitor import Visitor
from perudo_edu.errors import BadValue
from perudo_edu.text import Language, language, languages
from perudo_edu.text.catalogue import match_language

Result = TypeVar("Result")


def preferred_language(header: str) -> str:
    """The best of our languages for an Accept-Language header."""
    wishes = []
    for wish in header.split(",")[:50]:
        tag, _, weight = wish.replace(" ", "").partition(";q=")
        with suppress(ValueError):
            if (code := match_language(tag)) and float(weight or 1) > 0:
                wishes.append((code, float(weight or 1)))
    return max(wishes, key=lambda wish: wish[1], default=("en", 1))[0]


def _is_this_computer(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


class Handler(RequestHandler):
    visitor: Visitor

    @property
    def served(self) -> Served:
        served: Served = self.settings["served"]
        return served

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Robots-Tag", "noindex")

    def compute_etag(self) -> None:
        """No page is stored, so none is compared."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Only a class's file that cannot be used has more to say than its number."""
        error = kwargs.get("exc_info", (None, None))[1]
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        if isinstance(error, BadValue):
            self.set_status(503)
            self.finish(self.language().explain(error))
        else:
            self.finish(str(status_code))

    def log_exception(self, typ: Any, value: BaseException | None, tb: Any) -> None:
        if not isinstance(value, BadValue):
            super().log_exception(typ, value, tb)

    async def prepare(self) -> None:
        origin = self.request.headers.get("Origin")
        if not self._is_our_host() or (origin is not None and not self.check_origin(origin)):
            raise HTTPError(403)
        cookies = {name: cookie.value for name, cookie in self.cookies.items()}
        mark = self.served.mark(cookies) or str(self.request.remote_ip)
        self.visitor = Visitor(f"browser {mark}")
        if self.served.link:
            self.visitor = await self.work(lambda: self.served.identify(cookies, mark))

    def _is_our_host(self) -> bool:
        """On loopback the Host header must be local too, or a site could rebind its name to us."""
        host, public = self.request.host_name, self.served.public
        is_public = public is not None and host.strip("[]") == urlsplit(public).hostname
        return not self.served.private or is_public or _is_this_computer(host)

    def check_origin(self, origin: str) -> bool:
        """A proxy may have replaced the Host header, so ``--url`` is asked too."""
        is_public = f"{origin.lower()}/" == self.served.public
        return is_public or origin.partition("://")[2].lower() == self.request.host.lower()

    async def work(self, job: Callable[[], Result]) -> Result:
        """Do something that may use the disk, in this visitor's turn."""
        return await self.served.workers.run(self.served.lane, self.visitor.key, job)

    def language(self, name: str = "") -> Language:
        """That of the notebook's folder, or else the server's or the browser's."""
        folder = name.partition("/")[0]
        if folder in languages():
            return language(folder)
        wishes = self.request.headers.get("Accept-Language", "")
        return language(self.served.lang or preferred_language(wishes))

    def keep_cookie(self, name: str, value: str, days: int | None = None) -> None:
        """Under ``--url`` it is Secure, unless the teacher's own laptop has asked over loopback."""
        origin = urlsplit(self.request.headers.get("Origin", ""))
        is_direct = origin.scheme == "http" and _is_this_computer(origin.hostname or "")
        secure = self.served.public is not None and not is_direct
        self.set_cookie(
            name, value, expires_days=days, httponly=True, samesite="Lax", secure=secure
        )
