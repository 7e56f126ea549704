"""The frame reader, against Jupyter's own writer and against any bytes at all."""

import json
import struct
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from perudo_edu.app.server.frames import BadFrame, for_kernel

from perudo_edu.app.server import frames

VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)
CONTROL = {"target_name": "jupyter.widget.control"}


def header(kind="comm_msg", **more):
    return {"msg_id": "1", "msg_type": kind, "session": "s", **more}


def frame(head, content=None, channel="shell", buffers=()):
    parts = [json.dumps(part).encode() for part in (head, {}, {}, content or {})]
    return serialize_msg_to_ws_v1([*parts, *buffers], channel)


def is_refused_or_harmless(data):
    with suppress(BadFrame):
        if parts := for_kernel(data):
            assert json.loads(parts[0])["msg_type"].startswith(("comm_", "kernel_info"))
            assert sum(map(len, parts)) < 6 * len(data) + 200


@given(st.dictionaries(st.text(), VALUES), st.lists(st.binary(), max_size=4))
def test_a_widgets_message_passes_whole(content, buffers):
    head, _, _, body, *rest = for_kernel(frame(header(), content, buffers=buffers))
    assert header().items() <= json.loads(head).items()
    assert (json.loads(body), rest) == (content, buffers)
    older = for_kernel(json.dumps({"header": header(), "content": content}))
    assert json.loads(older[3]) == content


@given(st.binary(max_size=200) | st.text())
def test_noise_is_refused(data):
    with pytest.raises(BadFrame):
        for_kernel(data)


@given(st.integers(0, 6), st.integers(0, 2**64 - 1) | st.integers(0, 200))
def test_no_count_or_offset_is_believed(place, number):
    data = bytearray(frame(header()))
    struct.pack_into("<Q", data, 8 * place, number)
    is_refused_or_harmless(bytes(data))


@given(st.data())
def test_a_cut_frame_is_refused(data):
    whole = frame(header())
    with pytest.raises(BadFrame):
        for_kernel(whole[: data.draw(st.integers(0, len(whole) - 1))])


@given(VALUES, VALUES, VALUES)
def test_any_json_is_refused_or_harmless(kind, content, channel):
    for head in (kind, header(kind), header("comm_open")):
        is_refused_or_harmless(frame(head, content))
        is_refused_or_harmless(json.dumps({"header": head, "content": content, "channel": channel}))


def test_only_what_is_for_widgets_passes():
    assert for_kernel(frame(header("comm_open"), CONTROL))
    assert for_kernel(frame(header("comm_open"), {"target_name": "jupyter.widget"})) is None
    assert for_kernel(frame(header("execute_request"))) is None
    assert for_kernel(frame(header(), channel="control")) is None
    assert b"subshell" not in for_kernel(frame(header(subshell_id="x")))[0]


@pytest.mark.parametrize(
    "data",
    [
        b"\xff" * 8,
        frame(header(padding="x" * frames.MAX_PARSED)),
        frame(header(), buffers=[b""] * frames.MAX_PARTS),
        json.dumps({"header": header(), "content": {"x": "x" * frames.MAX_TEXT}}),
        "[" * 100_000,
    ],
    ids=["count", "header", "parts", "text", "depth"],
)
def test_the_limits(data):
    with pytest.raises(BadFrame):
        for_kernel(data)
