"""The building blocks of a page: notes, large figures, tables and bars."""

from collections.abc import Iterable, Sequence
from typing import Literal

from perudo_edu.views.html import Child, Html, h, rich

Tone = Literal["info", "good", "bad", "warn"]


def ask(question: str) -> Html:
    """What the reader is to do or decide, at the top of an activity."""
    return h("p.pe-ask", rich(question))


def say(sentence: str) -> Html:
    return h("p", rich(sentence))


def aside(sentence: str) -> Html:
    """Small print, such as an assumption."""
    return h("p.pe-aside", rich(sentence))


def note(*children: Child, tone: Tone = "info") -> Html:
    """``**words**`` are bold in a sentence, but not in markup, which may hold a user's text."""
    shown = (rich(c) if isinstance(c, str) and not isinstance(c, Html) else c for c in children)
    return h(f"div.pe-note.pe-{tone}", shown)


def status(*children: Child) -> Html:
    """A place whose changes a screen reader announces. Render it even while it is empty."""
    return h("div.pe-status", children, role="status")


def row(*children: Child) -> Html:
    """Things side by side, wrapping on a narrow screen."""
    return h("div.pe-row", children)


def columns(*children: Child) -> Html:
    """Equal columns that stack on a narrow screen."""
    return h("div.pe-columns", children)


def formula(*children: Child) -> Html:
    return h("p.pe-formula", children)


def stats(*figures: tuple[Child, Child]) -> Html:
    """Large figures, each given as (label, value)."""
    return h("dl.pe-stats", (h("div", h("dt", name), h("dd", value)) for name, value in figures))


def more(summary: str, *children: Child) -> Html:
    """A part that the reader unfolds."""
    return h("details.pe-more", h("summary", summary), h("div.pe-stack", children))


def table(
    caption: str,
    head: Sequence[Child],
    rows: Iterable[Sequence[Child]],
    lit: Iterable[int] = (),
    words: bool = False,
) -> Html:
    """A table whose first column names its rows. ``lit`` picks rows out; ``words`` aligns left."""
    picked = set(lit)
    body = (
        h(
            "tr",
            h("th", first, scope="row"),
            (h("td", cell) for cell in rest),
            cls=index in picked and "pe-lit",
        )
        for index, (first, *rest) in enumerate(rows)
    )
    heads = h("tr", (h("th", cell, scope="col") if cell else h("td") for cell in head))
    grid = h(
        "table.pe-table",
        h("caption", caption),
        h("thead", heads),
        h("tbody", body),
        cls=words and "pe-words",
    )
    return h("div.pe-scroll", grid, tabindex=0, role="group", aria_label=caption)


def progress(label: str, done: float, total: float) -> Html:
    return h("progress.pe-progress", value=done, max=total or 1, aria_label=label)
