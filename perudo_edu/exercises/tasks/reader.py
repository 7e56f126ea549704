"""Tells the reader's code from the libraries', and finds the data that she worked on."""

import sys
from collections.abc import Mapping
from functools import cache
from traceback import walk_stack
from typing import Any

_LIBRARIES = {*sys.stdlib_module_names, "numpy", "perudo_edu", "scipy"}


@cache
def is_library(module: str | None) -> bool:
    """False for the module of code that the reader wrote, in whichever cell."""
    return str(module).partition(".")[0] in _LIBRARIES


def _callers_variables() -> Mapping[str, Any]:
    for frame, _ in walk_stack(sys._getframe()):
        if not is_library(frame.f_globals.get("__name__")):
            return frame.f_locals
    return {}


def readers_data(name: str, faces: Any, dimensions: int) -> Any:
    """The variable ``name`` of the code that called the check, as nested lists of ``faces``.

    A task on a cell's data is marked on that data as it is now, since a reader may change it.
    It is None if there is no such variable, or if it holds something else by now.
    """
    import numpy as np

    try:
        data = np.asarray(_callers_variables().get(name))
    except (TypeError, ValueError):
        return None
    if data.ndim != dimensions or not data.size or data.dtype == object:
        return None
    found = set(map(str, set(data.ravel().tolist())))
    return data.tolist() if found <= set(map(str, faces)) else None
