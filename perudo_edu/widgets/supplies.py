"""What a widget asks of the kernel on a page that no server of ours has prepared."""

import gzip
from base64 import b64encode
from typing import Any

from perudo_edu.widgets import assets


def supply(widget: Any, message: Any, _buffers: object = None) -> None:
    """Answer ``{"need": …}`` for "runtime", "plotly" and "plotly-full"."""
    need = message.get("need") if isinstance(message, dict) else None
    if need == "runtime":
        widget.send({"script": assets.script(), "stylesheet": assets.stylesheet()})
    elif need in ("plotly", "plotly-full"):
        bundle = assets.PLOTLY if need == "plotly" else assets.full_plotly()
        packed = gzip.compress(bundle.read_bytes(), compresslevel=3)
        widget.send({need: b64encode(packed).decode()})
