"""Calling a reader's function, which may never return."""

import dis
import sys
from functools import lru_cache
from time import monotonic, process_time
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any

from perudo_edu.exercises.tasks.reader import is_library

#: For one call: the reader's lines and all calls. They come to the same on a slow or busy machine.
MAX_STEPS = 3_000_000
#: For a loop of few but heavy steps. The time that other programs take does not count.
MAX_WORKING_SECONDS = 5
#: For a loop that sleeps.
MAX_SECONDS = 30


class TooSlow(BaseException):
    """Not an Exception, so that the reader's ``except Exception`` does not swallow it."""


@lru_cache(maxsize=64)
def _jumps_on_the_spot(code: CodeType) -> bool:
    """``while True: pass`` does, and Python 3.11 then reports no line."""
    steps = dis.get_instructions(code)
    return any(step.opcode in dis.hasjrel and step.argval == step.offset for step in steps)


def call_in_time(function: Any, *arguments: Any) -> Any:
    """``function(*arguments)``. Raises TooSlow once that is past one of the limits.

    A trace function is the one way to stop a loop that needs neither threads nor signals.
    """
    began, worked_before, steps = monotonic(), process_time(), 0

    def is_overdue() -> bool:
        worked = process_time() - worked_before
        return worked > MAX_WORKING_SECONDS or monotonic() - began > MAX_SECONDS

    # The processor's clock is slow to read, and no time limit can be reached before this.
    earliest = began + min(MAX_WORKING_SECONDS, MAX_SECONDS)

    def watch(frame: FrameType, event: str, _argument: Any) -> Any:
        nonlocal steps
        steps += 1
        if steps > MAX_STEPS or (monotonic() > earliest and is_overdue()):
            raise TooSlow
        if event == "call":
            if is_library(frame.f_globals.get("__name__")):
                return None
            frame.f_trace_opcodes = _jumps_on_the_spot(frame.f_code)
        return watch

    before = sys.gettrace()
    sys.settrace(watch)
    try:
        return function(*arguments)
    finally:
        sys.settrace(before)


def line_of(error: BaseException, function: Any) -> int | None:
    """The last line that ran in the function's own cell."""
    cell = getattr(getattr(function, "__code__", None), "co_filename", None)
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == cell]
    return lines[-1] if lines else None
