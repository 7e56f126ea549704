"""Saving one of our notebooks in JupyterLab.

A widget lives in its kernel. Its saved output would reopen as "Error displaying widget: model not
found", so a line that says what to do is saved in its place.
"""

from typing import Any

from perudo_edu.text import Language, language
from perudo_edu.text.catalogue import match_language
from perudo_edu.widgets.notices import without_python

_WIDGET = "application/vnd.jupyter.widget-view+json"


def in_place_of_widget(t: Language) -> dict[str, Any]:
    data = {"text/plain": without_python(t)}
    return {"output_type": "display_data", "data": data, "metadata": {}}


def before_saving(model: dict[str, Any], **_: Any) -> None:
    """A pre-save hook. Other notebooks stay as they are, as do any that keep widget state."""
    if model.get("type") != "notebook":
        return
    metadata = model["content"].get("metadata", {})
    if "perudo_edu" not in metadata or "widgets" in metadata:
        return
    t = language(match_language(str(metadata["perudo_edu"].get("lang"))) or "en")
    for cell in model["content"]["cells"]:
        for place, output in enumerate(cell.get("outputs", ())):
            if _WIDGET in output.get("data", ()):
                cell["outputs"][place] = in_place_of_widget(t)
