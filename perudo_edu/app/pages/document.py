"""A notebook as a page shows it: its prose, and a slot for each activity."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from perudo_edu.app.pages import prose
from perudo_edu.app.pages.calls import Calls
from perudo_edu.course.slots import Slot
from perudo_edu.views.html import Html, h

Notebook = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    lang: str
    #: Of the course's page that this is, or is a copy of. Otherwise it is empty.
    slug: str
    #: By their cell's number, which is also how a page and its host name an activity.
    parts: Mapping[str, Html | Slot]
    #: Whether it leaves out code that is meant for a notebook editor.
    has_lab_code: bool = False

    def slots(self) -> dict[str, Slot]:
        return {cell: part for cell, part in self.parts.items() if isinstance(part, Slot)}


def is_lab_only(cell: Mapping[str, Any]) -> bool:
    return "lab-only" in cell.get("metadata", {}).get("tags", ())


def read(notebook: Notebook) -> Document:
    """Raises OwnCode for a notebook that needs a kernel."""
    calls = Calls()
    parts: dict[str, Html | Slot] = {}
    for number, cell in enumerate(notebook["cells"], start=1):
        source = "".join(cell["source"])
        if is_lab_only(cell):
            continue
        if cell["cell_type"] == "markdown":
            html = prose.as_html(source, cell.get("attachments", {}))
            parts[str(number)] = h("div.pe-prose", html)
        elif cell["cell_type"] == "raw":
            parts[str(number)] = Html(source)
        elif slot := calls.read(source, number):
            parts[str(number)] = slot
    metadata = notebook["metadata"]
    info = metadata["perudo_edu"]
    lab_code = any(cell["cell_type"] == "code" for cell in filter(is_lab_only, notebook["cells"]))
    return Document(metadata["title"], info["lang"], info["slug"], parts, lab_code)
