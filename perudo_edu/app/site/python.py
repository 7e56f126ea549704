"""The Python that the pages and JupyterLite share: Pyodide, the wheels and this library."""

import gzip
import json
import re
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import perudo_edu
from perudo_edu.app.site import downloads, tools, wheels
from perudo_edu.app.site.browser import on_demand
from perudo_edu.app.site.files import put, static
from perudo_edu.widgets.secret_dice import VARIABLE

LIBRARY = "perudo-edu"
#: Dice that are rolled in a visitor's own browser cannot be kept from them, so this is no secret.
#: It only makes a saved game come back the same.
ENVIRONMENT = {VARIABLE: "static site"}
_NOT_IN_BROWSER = re.compile(r"__pycache__|__main__\.py$|^notebooks/|/static/vendor/|\.pot?$")
_CACHED = re.compile(r"__pycache__/(\w+)\.[\w-]+\.pyc$")
#: The other wheels get bytecode for whatever prerendering imports of them.
_SELDOM_IMPORTED = ("jupyterlab-widgets", "narwhals", "packaging", "plotly")
#: plotly shows a figure only if it finds a recent nbformat, which it does not use, and whose
#: dependencies have no wheels for Pyodide.
_NBFORMAT = {"nbformat.py": b'__version__ = "5.0.0"\n'}


@dataclass(frozen=True, slots=True)
class Runtime:
    """Addresses from the site's root."""

    pyodide: str
    wasm: str
    stdlib: str
    lock: str
    #: This library for the pages. JupyterLite has it as a wheel.
    library: str
    #: All that a page's Python may fetch, at its start or later.
    for_pages: tuple[str, ...]


def _library() -> wheels.Files:
    """The library as a wheel holds it, without what only a server needs."""
    source = Path(perudo_edu.__file__).parent
    files = wheels.read(source, "*")
    of_app = ("app/__init__.py", "app/site/__init__.py", "app/site/browser/")
    kept = {
        f"perudo_edu/{name}": content
        for name, content in files.items()
        if not _NOT_IN_BROWSER.search(name)
        and (name.startswith(of_app) or not name.startswith("app/"))
    }
    return kept | wheels.metadata(LIBRARY, version(LIBRARY), "anywidget")


def lay_out(work: Path, pinned: Mapping[str, Path]) -> dict[str, wheels.Files]:
    """Unpack Pyodide and what it will import. Return the files of each wheel, by its name."""
    downloads.unpack_npm(pinned["pyodide"], work / "pyodide")
    packages = {
        path.name: wheels.unzipped(path) for path in pinned.values() if path.suffix == ".whl"
    }
    packages[pinned["plotly"].name] |= _NBFORMAT
    packages[f"perudo_edu-{version(LIBRARY)}-py3-none-any.whl"] = _library()
    for filename, files in packages.items():
        if downloads.release(filename)[0] not in _SELDOM_IMPORTED:
            for name, content in files.items():
                if not name.endswith("/"):
                    (work / "packages" / name).parent.mkdir(parents=True, exist_ok=True)
                    (work / "packages" / name).write_bytes(content)
    return packages


def prerender(work: Path, slots: Mapping[str, str]) -> dict[str, Any]:
    """Open each page's slots in Pyodide. Return what they show, and leave bytecode in ``work``."""
    (work / "slots.json").write_text(json.dumps(slots), encoding="utf-8")
    tools.node(
        "rehearse.mjs",
        work,
        "from perudo_edu.app.site.browser.prerender import main; main('/build')",
    )
    return dict(json.loads((work / "outputs.json").read_bytes()))


def compile_for_jupyterlite(work: Path) -> None:
    """Leave bytecode in ``work`` for what its kernel imports."""
    tools.node("rehearse.mjs", work, "import micropip, IPython, anywidget")


def _standard_library(work: Path) -> tuple[wheels.Files, wheels.Files]:
    """What Python starts with, and a wheel of the modules that no page imported."""
    compiled = wheels.bytecode(work / "stdlib")
    sources = wheels.unzipped(work / "pyodide" / "python_stdlib.zip")
    modules = {wheels.top(name) for name in sources if name.endswith(".py")}
    unused = modules.difference(map(wheels.top, compiled))
    rest = {name: sources.pop(name) for name in list(sources) if wheels.top(name) in unused}
    first = {name: content for name, content in sources.items() if f"{name}c" not in compiled}
    hook = Path(on_demand.__file__).read_bytes() + f"_SELDOM_USED.update({sorted(unused)})".encode()
    return (
        {**first, **compiled, "sitecustomize.py": hook},
        rest | wheels.metadata(on_demand.STDLIB_REST, "1"),
    )


def _library_for_pages(work: Path) -> bytes:
    """Bytecode in place of source, in a form that the worker unpacks without Python's help.

    It is gzip of a line of JSON, which lists each file's path and size, and then their bytes.
    """
    folder = work / "packages" / "perudo_edu"
    built = wheels.read(folder, "*") | wheels.bytecode(folder)
    files = {"perudo_edu/" + _CACHED.sub(r"\1.pyc", name): built[name] for name in built}
    paths = sorted(name for name in files if not name.endswith(".py"))
    listing = json.dumps([[path, len(files[path])] for path in paths]).encode()
    return gzip.compress(b"".join((listing, b"\n", *(files[path] for path in paths))), mtime=0)


def _with_needs(names: Iterable[str], packages: Mapping[str, Any]) -> set[str]:
    needs = (_with_needs(packages[name]["depends"], packages) for name in names)
    return set(names).union(*needs)


def _put_pyodide(source: Path, site: Path, home: str) -> tuple[str, str, str]:
    """The addresses of the loader, the module that it imports, and the WebAssembly."""
    # Many hosts serve .mjs as a download, which browsers refuse to run.
    module = put(site, f"{home}/pyodide.asm.js", (source / "pyodide.asm.mjs").read_bytes())
    wasm = put(site, f"{home}/pyodide.asm.wasm", (source / "pyodide.asm.wasm").read_bytes())
    loader = static("wasm-type.js") + (source / "pyodide.mjs").read_bytes()
    for name, address in ((b"pyodide.asm.mjs", module), (b"pyodide.asm.wasm", wasm)):
        loader = loader.replace(name, address.removeprefix(f"{home}/").encode())
    return put(site, f"{home}/pyodide.js", loader), module, wasm


def write(
    work: Path, pinned: Mapping[str, Path], unpacked: Mapping[str, wheels.Files], site: Path
) -> Runtime:
    """Put the runtime into ``site``, once the bytecode is there."""
    source = work / "pyodide"
    home = f"python/{downloads.release(pinned['pyodide'].name)[1]}"
    loader, module, wasm = _put_pyodide(source, site, home)
    first, rest = _standard_library(work)
    bytecode = wheels.bytecode(work / "packages")

    def pack(filename: str, files: wheels.Files) -> dict[str, Any]:
        tops = set(map(wheels.top, files))
        compiled = {name: code for name, code in bytecode.items() if wheels.top(name) in tops}
        content = wheels.zipped(files | compiled)
        name = put(site, f"{home}/{filename}", content).removeprefix(f"{home}/")
        return wheels.lock_entry(filename, content, pinned) | {"file_name": name}

    every = {**unpacked, "stdlib_rest-1-py3-none-any.whl": rest}
    with ThreadPoolExecutor() as pool:
        packages = {entry["name"]: entry for entry in pool.map(pack, every, every.values())}
    info = json.loads((source / "pyodide-lock.json").read_bytes())["info"]
    lock = put(site, f"{home}/lock.json", json.dumps({"info": info, "packages": packages}).encode())
    stdlib = put(site, f"{home}/stdlib.zip", wheels.zipped(first))
    library = put(site, f"{home}/library.bin", _library_for_pages(work))
    # A page that imported one of the seldom ones would have failed to prerender.
    fetched = (name.replace("_", "-") for name in (*on_demand.PACKAGES, on_demand.STDLIB_REST))
    later = set(fetched).difference(_SELDOM_IMPORTED)
    others = (f"{home}/{packages[name]['file_name']}" for name in _with_needs(later, packages))
    return Runtime(
        pyodide=loader,
        wasm=wasm,
        stdlib=stdlib,
        lock=lock,
        library=library,
        for_pages=(loader, module, wasm, stdlib, lock, library, *sorted(others)),
    )
