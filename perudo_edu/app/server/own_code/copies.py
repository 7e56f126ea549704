"""The copy of a teacher's notebook that Voilà runs for one visitor."""

from pathlib import Path
from typing import Any

from perudo_edu.app.pages import document, prose
from perudo_edu.app.server.markup import failed
from perudo_edu.app.server.served import place
from perudo_edu.app.server.shelf import WithOwnCode
from perudo_edu.text import Language, language
from perudo_edu.views.html import Html, h
from perudo_edu.views.parts import note

#: Leaves no name behind among hers.
_KERNEL = f"__import__('importlib').import_module('{__package__}.kernel')"
_PYTHON = {"name": "python3", "display_name": "Python 3", "language": "python"}


def _html(source: str) -> dict[str, Any]:
    return {"cell_type": "raw", "metadata": {}, "source": source}


def _code(source: str, **metadata: Any) -> dict[str, Any]:
    empty: dict[str, Any] = {"outputs": [], "execution_count": None}
    return {"cell_type": "code", "metadata": metadata, "source": source, **empty}


def _call(function: str, *arguments: object) -> dict[str, Any]:
    """A cell that calls a function of ``kernel.py``, and has no place on the page."""
    return _code(f"{_KERNEL}.{function}(*{arguments!a})", hidden=True)


def heading(terminal: Language, name: str, cell: str) -> str:
    return terminal("Error in {place}:", place=place(terminal, name, cell))


def for_voila(
    name: str,
    page: WithOwnCode,
    folder: Path,
    terminal: Language,
    strip: Html | None,
    seat: tuple[str, int | None] | None,
) -> document.Notebook:
    """Its prose is set as on any other page. In a live class, ``seat`` is for ``kernel.join``."""
    t = language(page.lang)
    cells = [_call("prepare", str(page.path), page.path.stat().st_mtime_ns, str(folder))]
    if seat:
        cells.append(_call("join", *seat))
    cells += [_html(part) for part in (strip, *page.parts.values()) if part]
    for number, cell in enumerate(page.notebook["cells"], start=1):
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            html = prose.as_html(source, cell.get("attachments", {}))
            cells.append(_html(h("div.pe-prose", html)))
        elif cell["cell_type"] == "raw":
            cells.append(_html(source))
        elif source.strip():
            stand_in = str(failed(t, name, str(number)))
            cells.append(_call("on_error", heading(terminal, name, str(number)), stand_in))
            cells.append(_code(source, number=number, failed=stand_in))
    afterwards = terminal("{name}, after a control was used", name=name)
    stand_in = str(h("div.pe", note(t("This part could not be shown."), tone="warn")))
    cells.append(_call("on_error", terminal("Error in {place}:", place=afterwards), stand_in))
    info = {"lang": page.lang, "slug": page.slug, "loading": t("Loading…")}
    metadata = {"title": page.title, "perudo_edu": info, "kernelspec": _PYTHON}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}
