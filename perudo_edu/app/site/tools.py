"""The other programs that the build runs: pip, npm, Node.js and JupyterLite."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from perudo_edu.errors import BadValue

HERE = Path(__file__).parent
_EXTRA = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "PIL", "pip", "platformdirs")
_LINES_SHOWN = 6


def check() -> None:
    """Refuse before any work is done if a tool is missing."""
    if not all(map(find_spec, _EXTRA)):
        raise BadValue("site.no-extra")
    program("node")
    program("npm")


def program(name: str) -> str:
    """Its full path, which Windows needs for ``npm.cmd``."""
    if (path := shutil.which(name)) is None:
        raise BadValue("site.no-node", name=name)
    return path


def run(command: Sequence[str | Path], folder: Path, problem: str, name: str, fed: str = "") -> str:
    """Return what the command prints. If it fails, raise ``problem`` with its last words."""
    done = subprocess.run(
        command,
        cwd=folder,
        input=fed,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env={**os.environ, "PYTHONUTF8": "1"},
        check=False,
    )
    if done.returncode:
        lines = (done.stderr.strip() or done.stdout.strip()).splitlines()[-_LINES_SHOWN:]
        raise BadValue(problem, name=name, output="\n".join(line[:300] for line in lines))
    return done.stdout


def node(script: str, folder: Path, fed: str) -> str:
    command = (program("node"), HERE / "node" / script)
    return run(command, folder, "site.tool-failed", "Node.js", fed)
