"""The HTML, the script and the styles that the class server's pages and the site's have alike."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from perudo_edu.app import paths
from perudo_edu.text import Language
from perudo_edu.views.html import Child, Html, h, join
from perudo_edu.views.still import with_stills
from perudo_edu.widgets import assets

MATHS_FONT = assets.VENDOR / "stix-two-math.woff2"
_STATIC = Path(__file__).parent / "static"
ICON = Html((paths.TEMPLATE / "icon.html").read_text(encoding="utf-8"))


def script(transport: Path) -> bytes:
    """The runtime, the page's panels, and the script that carries their messages."""
    ours = (path.read_bytes() for path in (_STATIC / "panels.js", transport))
    return b"\n".join((assets.script().encode(), *ours))


def stylesheet(font_address: str) -> bytes:
    """``font_address`` is that of ``MATHS_FONT``, as seen from the stylesheet."""
    maths = (_STATIC / "maths.css").read_text(encoding="utf-8")
    return (assets.stylesheet() + maths.replace(MATHS_FONT.name, font_address)).encode()


def as_json(value: object) -> Html:
    """Fit to stand in a script element."""
    return Html(json.dumps(value, ensure_ascii=False, sort_keys=True).replace("<", "\\u003c"))


def plotly(address: str, full_address: str) -> Html:
    """Where the page finds plotly.js: our bundle, and the one with every kind of trace."""
    return join(
        h("meta", name="perudo-edu-plotly", content=address),
        h("meta", name="perudo-edu-plotly-full", content=full_address),
    )


def output(cell: str, *stand_in: Child) -> Html:
    """Where ``panels.js`` draws an activity."""
    return h("div.pe-output", h("div", stand_in, data_panel=cell))


def first_state(setup: Mapping[str, Any], view: Mapping[str, Any]) -> dict[str, Any]:
    """What a panel is drawn from before Python is heard. Its charts show before plotly starts."""
    return {"setup": setup, "view": {**view, "html": with_stills(view["html"])}}


def plan(states: Mapping[str, Any], **transport: Any) -> Html:
    """For the page's script: each cell's ``first_state``, and what its transport must know."""
    content = as_json({"states": states, **transport})
    return h("script", content, type="application/json", id="pe-plan")


def page(t: Language, slug: str, title: str, head: Child, *body: Child) -> str:
    viewport = h("meta", name="viewport", content="width=device-width, initial-scale=1")
    top = h("head", h("meta", charset="utf-8"), viewport, h("title", title), ICON, head)
    whole = h("html", top, h("body.pe-page", *body, data_page=slug), lang=t.code)
    return f"<!DOCTYPE html>\n{whole}\n"
