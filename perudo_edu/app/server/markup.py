"""The HTML of the class server's pages."""

from pathlib import Path
from urllib.parse import quote

from perudo_edu.app.pages import markup
from perudo_edu.app.pages.document import Document
from perudo_edu.app.server.open_pages import OpenPage
from perudo_edu.app.server.served import place
from perudo_edu.app.static import Files
from perudo_edu.course.slots import Slot
from perudo_edu.text import Language, language
from perudo_edu.views.html import Child, Html, h, join
from perudo_edu.views.parts import note

SOCKETS = "/socket/"
_STATIC = Path(__file__).parent / "static"
#: Their chart is the first thing to be used. Other pages fetch plotly.js when they are idle.
_CHART_FIRST = ("dashboard", "explorer")


def add_files(files: Files) -> None:
    font = files.add("maths_font", markup.MATHS_FONT.name, markup.MATHS_FONT.read_bytes)
    script, stylesheet = markup.script(_STATIC / "socket.js"), markup.stylesheet(f"/{font}")
    files.add("served_script", "page.js", lambda: script)
    files.add("served_stylesheet", "page.css", lambda: stylesheet)


def _head(files: Files, slug: str) -> Html:
    urls = {role: f"/{url}" for role, url in files.urls.items()}
    soon = "preload" if slug in _CHART_FIRST else "prefetch"
    return join(
        markup.plotly(urls["plotly"], urls["full_plotly"]),
        h("link", rel="stylesheet", href=urls["served_stylesheet"]),
        h("script", src=urls["served_script"]),
        h("link", rel=soon, as_="script", href=urls["plotly"]),
    )


def failed(t: Language, name: str, cell: str) -> Html:
    why = t("Your teacher can see why in the terminal ({place}).", place=place(t, name, cell))
    return h("div.pe", note(h("span", t("This part could not be shown."), " ", why), tone="warn"))


def page(
    files: Files,
    document: Document,
    strip: Child = None,
    name: str = "",
    opened: OpenPage | None = None,
    edition: str = "",
) -> str:
    """``opened`` has the sessions of the notebook ``name``, if it has any."""
    t, sessions = language(document.lang), opened.sessions if opened else {}

    def shown(cell: str, part: Html | Slot) -> Html:
        if not isinstance(part, Slot):
            return part
        return markup.output(cell) if cell in sessions else failed(t, name, cell)

    body = [h("main", strip, (shown(cell, part) for cell, part in document.parts.items()))]
    if opened:
        states = {cell: markup.first_state(one.setup, one.view) for cell, one in sessions.items()}
        socket = SOCKETS + quote(name)
        body.append(markup.plan(states, page=opened.id, edition=edition, socket=socket))
        body.append(h("script", "perudoHost.start()"))
    return markup.page(t, document.slug, document.title, _head(files, document.slug), body)


def entrance(t: Language, title: str, form: Html) -> Document:
    """A page whose form a script fills from the link, and sends."""
    script = h("script", Html((_STATIC / "entrance.js").read_text(encoding="utf-8")))
    return Document(title, t.code, "entrance", {"form": form, "script": script})
