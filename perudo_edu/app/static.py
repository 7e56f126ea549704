"""The scripts and styles of a page over HTTP: gzipped once, and cacheable for ever.

Each address holds a fingerprint of what it serves, so that a changed file is a new address.
"""

import asyncio
import gzip
import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import Any

from jupyter_core.paths import jupyter_path
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler

from perudo_edu.text import language, languages
from perudo_edu.widgets import assets
from perudo_edu.widgets.notices import notices

_PREFIX = "perudo-edu"
#: All that a connection holds of a file, however slowly it is read.
_PIECE_BYTES = 2**17
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


class Files:
    """Starts with the files that our Voilà template asks for."""

    def __init__(self) -> None:
        #: Addresses below the server's base URL, by the part that each file plays.
        self.urls: dict[str, str] = {}
        self._sources: dict[str, Callable[[], bytes]] = {}
        self._contents: dict[tuple[str, bool], asyncio.Future[bytes]] = {}
        self.add("script", "page.js", assets.script().encode)
        self.add("stylesheet", "page.css", assets.stylesheet().encode)
        self.add("plotly", "plotly.js", assets.PLOTLY.read_bytes)
        self.add("full_plotly", "plotly-full.js", assets.full_plotly().read_bytes)
        for folder in map(Path, jupyter_path("voila", "templates", "base", "static")):
            if (folder / "voila.js").is_file():
                mark = _fingerprint(version("voila").encode() + (folder / "voila.js").read_bytes())
                url = self.urls["voila"] = f"{_PREFIX}/{mark}/voila"
                for path in folder.iterdir():
                    if path.suffix in _TYPES:
                        self._sources[f"{url}/{path.name}"] = path.read_bytes
                break

    def add(self, role: str, name: str, read: Callable[[], bytes]) -> str:
        """Serve one more file, and return its address."""
        url = self.urls[role] = f"{_PREFIX}/{_fingerprint(read())}/{name}"
        self._sources[url] = read
        return url

    def resources(self) -> dict[str, Any]:
        """For the template: the addresses, and what to say if no kernel is ever heard from."""
        words = {code: notices(language(code)) for code in languages()}
        return {"perudo_edu": {**self.urls, "words": words}}

    def __contains__(self, url: str) -> bool:
        return url in self._sources

    async def content(self, url: str, gzipped: bool) -> bytes:
        """Read and gzipped off the event loop, and only the first time."""

        def read() -> bytes:
            content = self._sources[url]()
            return gzip.compress(content, 6) if gzipped else content

        if (url, gzipped) not in self._contents:
            self._contents[url, gzipped] = asyncio.ensure_future(asyncio.to_thread(read))
        return await self._contents[url, gzipped]


class FileHandler(RequestHandler):
    @classmethod
    def route(cls, base_url: str, files: Files) -> tuple[str, type[RequestHandler], dict[str, Any]]:
        return f"{re.escape(base_url)}({_PREFIX}/.*)", cls, {"files": files}

    def initialize(self, files: Files) -> None:
        self._files = files

    def compute_etag(self) -> None:
        """The address already says which version it is."""

    async def get(self, url: str) -> None:
        if url not in self._files:
            raise HTTPError(404)
        gzipped = "gzip" in self.request.headers.get("Accept-Encoding", "")
        body = await self._files.content(url, gzipped)
        self.set_header("Content-Type", _TYPES[PurePosixPath(url).suffix])
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if gzipped:
            self.set_header("Content-Encoding", "gzip")
        self.set_header("Content-Length", len(body))
        with suppress(StreamClosedError):
            for start in range(0, len(body), _PIECE_BYTES):
                self.write(body[start : start + _PIECE_BYTES])
                await self.flush()
