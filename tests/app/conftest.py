"""A teacher's folder of notebooks, and a server for it."""

import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from benchmarks.serving import ours
from perudo_edu.app import paths

SLIDER = """\
import ipywidgets as w
slider, label = w.IntSlider(3), w.Label()
w.dlink((slider, "value"), (label, "value"), lambda value: f"twice is {2 * value}")
w.VBox([slider, label])"""
CHART = """\
import perudo_edu as pe
import plotly.graph_objects as go
pe.Chart(go.Figure(go.{}(y=[1, 2, 3])))"""
INTERACT = """\
from ipywidgets import interact
@interact(n=(1, 30))
def twice(n=5):
    print("twice is", 2 * n)"""
DASHBOARD_CELL = "import perudo_edu as pe\npe.dashboard()"
MATHS = "# Own\n\nSo $\\binom{4}{2} = 6$. [A link](dashboard.ipynb)"
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "voila": {"template": "perudo"},
}
OWN_NOTEBOOKS = {
    "mixed": [new_markdown_cell(MATHS), new_code_cell(SLIDER), new_code_cell(DASHBOARD_CELL)],
    "ours": [new_code_cell("import perudo_edu as pe\nshown = pe.dashboard()\nshown")],
    "maths": [new_markdown_cell(MATHS), new_code_cell(DASHBOARD_CELL)],
    "twins": [new_code_cell(DASHBOARD_CELL), new_code_cell(DASHBOARD_CELL)],
    "charts": [new_code_cell(CHART.format(trace)) for trace in ("Bar", "Waterfall")],
    "prose": [new_markdown_cell("Only words")],
    "interact": [new_code_cell(INTERACT) for _ in range(12)],
}


@pytest.fixture(scope="package")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("served") / "notebooks"
    shutil.copytree(paths.notebooks_dir() / "en", root / "en")
    for name, cells in OWN_NOTEBOOKS.items():
        nbformat.write(new_notebook(cells=cells, metadata=METADATA), root / "en" / f"{name}.ipynb")
    shutil.copy(root / "en" / "prose.ipynb", root.parent)
    (root / "en" / "marks.png").write_text("secret", encoding="utf-8")
    return root


@pytest.fixture(scope="package")
def own_server(folder):
    """``serve --notebooks`` on that folder."""
    with ours("--notebooks", str(folder)) as server:
        yield server
