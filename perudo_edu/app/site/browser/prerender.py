"""Runs in Pyodide under Node.js while the site is built, to spare every visitor the same work.

It opens each slot for its first picture, and leaves bytecode for all that gets imported: compiling
is most of what Python does when it starts in a browser.
"""

import compileall
import json
import marshal
import os
import pkgutil
import random
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

import perudo_edu
from perudo_edu.app.site.browser.runner import from_text, relinked
from perudo_edu.course.slots import Slot
from perudo_edu.widgets.session import Session

_ALSO_IMPORTED = ("charset_normalizer", "numpy", "openpyxl", "shutil", "zipfile", "encodings.cp437")
#: Importing these would add the standard modules that they need to every page's download.
_ONLY_IN_JUPYTERLITE = ("anywidget", "ipywidgets", "traitlets")


def _open_watching_chance(slot: Slot) -> tuple[Session, bool]:
    """Its session, and whether opening that used chance without a seed."""
    state, seed, unseeded = random.getstate(), random.Random.seed, []

    def noting_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        unseeded.append(a is None)
        seed(self, a, version)

    def noting_bytes(size: int) -> bytes:  # what ``secrets`` draws from
        unseeded.append(True)
        return os.urandom(size)

    source: Any = random
    source.Random.seed, source._urandom = noting_seed, noting_bytes
    try:
        session = slot.open()
    finally:
        source.Random.seed, source._urandom = seed, os.urandom
    return session, any(unseeded) or random.getstate() != state


def _first_outputs(name: str, slots: str) -> dict[str, Any]:
    """What each cell shows. ``steady`` says that it is the same for every visitor."""
    outputs = {}
    for cell, slot in from_text(slots).items():
        try:
            session, varies = _open_watching_chance(slot)
        except Exception as error:
            error.add_note(f"in {name}, cell {cell}")
            raise
        view = relinked(session.view)
        outputs[cell] = {"setup": session.setup, "view": view, "steady": not varies}
    return outputs


def _compile_standard_library(folder: Path) -> None:
    for module in list(sys.modules.values()):
        spec: Any = getattr(module, "__spec__", None)
        if spec and (name := (spec.origin or "").partition(".zip/")[2]):
            code = compile(spec.loader.get_data(spec.origin), spec.origin, "exec")
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).with_suffix(".pyc").write_bytes(
                MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            )


def main(folder: str) -> None:
    work = Path(folder)
    compileall.compile_dir(perudo_edu.__path__[0], quiet=1)
    pages = json.loads((work / "slots.json").read_bytes())
    outputs = {name: _first_outputs(name, slots) for name, slots in pages.items()}
    (work / "outputs.json").write_text(json.dumps(outputs), encoding="utf-8")
    ours = (module.name for module in pkgutil.walk_packages(perudo_edu.__path__, "perudo_edu."))
    for name in _ALSO_IMPORTED:
        import_module(name)
    sys.modules.update(dict.fromkeys(_ONLY_IN_JUPYTERLITE))  # type: ignore[arg-type]
    for name in ours:
        with suppress(ImportError):  # a few need plotly or the widgets, which no page has
            import_module(name)
    _compile_standard_library(work / "stdlib")
