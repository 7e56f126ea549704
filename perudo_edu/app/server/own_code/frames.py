"""Which of a page's messages reach Voilà.

Voilà itself drops a request to run code. But it believes the counts in a frame, so that one frame
could stall it for everyone, and it lets a page make widgets in the kernel.
"""

import json
import struct
from typing import Any

PROTOCOL = "v1.kernel.websocket.jupyter.org"
#: The channel and four JSON parts, and then a widget's binary buffers.
_MIN_PARTS, _MAX_PARTS = 5, 100
#: Of a header, of a ``comm_open``, and of a whole frame in the older protocol.
_MAX_PARSED = 2**19
_FOR_WIDGETS = ("comm_msg", "comm_close", "comm_info_request", "kernel_info_request")
#: The one thing that a page may open: the line on which it asks for the widgets' state.
_CONTROL = "jupyter.widget.control"


def is_for_widgets(frame: str | bytes, protocol: str | None) -> bool:
    """Raises ValueError for a frame that no Jupyter front end sends."""
    if isinstance(frame, bytes) != (protocol == PROTOCOL):
        raise ValueError("not of the protocol")
    if isinstance(frame, bytes):
        name, header, _, _, content = _first_parts(frame)
        channel, kind = name.decode(), _parsed(header).get("msg_type")
        target = kind == "comm_open" and _parsed(content).get("target_name")
    else:
        whole = _parsed(frame)
        channel, kind = whole.get("channel", ""), _object(whole.get("header")).get("msg_type")
        target = kind == "comm_open" and _object(whole.get("content")).get("target_name")
    return channel == "shell" and (kind in _FOR_WIDGETS or target == _CONTROL)


def _first_parts(frame: bytes) -> list[bytes]:
    """A frame is a count, that many 64-bit offsets, and the parts between them."""
    count = int.from_bytes(frame[:8], "little")
    start = 8 * (count + 1)
    if not _MIN_PARTS < count <= _MAX_PARTS + 1 or start > len(frame):
        raise ValueError("the count is out of range")
    offsets = list(struct.unpack_from(f"<{count}Q", frame, 8))
    if offsets[0] != start or offsets[-1] != len(frame) or offsets != sorted(offsets):
        raise ValueError("the offsets do not divide the frame")
    return [frame[offsets[part] : offsets[part + 1]] for part in range(_MIN_PARTS)]


def _parsed(text: str | bytes) -> dict[str, Any]:
    if len(text) > _MAX_PARSED:
        raise ValueError("too long")
    try:
        return _object(json.loads(text))
    except RecursionError:
        raise ValueError("too deep") from None


def _object(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError("not an object")
    return value
