"""A solved task leaves a mark in the browser, which the home page counts."""

import json

from perudo_edu.views.html import Html, h, join

_VERSION = 1
#: A workshop runs without the lesson's activities, so this cannot count on their script.
_STORE = """try {{
  localStorage.setItem({key}, {value});
  dispatchEvent(new Event("pe-task-solved"));
}} catch {{}}"""


def remembered(verdict: Html, slug: str, task: str, total: int) -> Html:
    """``verdict``, with a script that stores it if it is good. The lesson has ``total`` tasks."""
    if not verdict.startswith('<div class="pe-good"'):
        return verdict
    key, value = f"perudo-edu:task:{slug}:{task}", json.dumps({"version": _VERSION, "total": total})
    script = _STORE.format(key=json.dumps(key), value=json.dumps(value))
    return join(verdict, h("script", Html(script)))
