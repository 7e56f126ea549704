"""Where the built notebooks and the Voilà template are, in a checkout or an installed wheel."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
#: The wheel also installs this where Jupyter looks for it.
JUPYTER_DATA = _PACKAGE / "app" / "share"
TEMPLATE = JUPYTER_DATA / "voila" / "templates" / "perudo"
#: Turns off JupyterLab's offer of news from jupyter.org, for ``perudo-edu lab`` alone.
LAB_CONFIG = JUPYTER_DATA / "lab"


def search_first(variable: str, *folders: Path) -> None:
    """Put ``folders`` at the front of one of Jupyter's search paths, for this process."""
    searched = [*map(str, folders), os.environ.get(variable)]
    os.environ[variable] = os.pathsep.join(filter(None, searched))


def notebooks_dir() -> Path:
    """The folder that holds ``<lang>/<slug>.ipynb``."""
    installed = _PACKAGE / "notebooks"
    return installed if installed.is_dir() else _PACKAGE.parent / "notebooks"


def notebooks() -> dict[str, Path]:
    """Every built notebook, keyed like ``en/dashboard.ipynb``. Their sources are left out."""
    found = sorted(notebooks_dir().glob("*/*.ipynb"))
    return {f"{p.parent.name}/{p.name}": p for p in found if p.parent.name != "source"}
