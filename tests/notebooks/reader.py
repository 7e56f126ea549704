"""A reader who runs a built notebook's workshop, cell by cell, in this process."""

import json
import re
from functools import cache

from notebooks.source import build, saved


def lab_cells(slug, lang="en"):
    notebook = json.loads((build.BUILT / lang / f"{slug}.ipynb").read_bytes())
    cells = (cell for cell in notebook["cells"] if "lab-only" in cell["metadata"].get("tags", ()))
    return [cell | {"source": "".join(cell["source"])} for cell in cells]


def listing(markdown):
    return re.search(r"</summary>\n\n```python\n(.+?)\n```", markdown, flags=re.DOTALL)[1]


class Task:
    """A task's cell and its folded solution, with the variables that exist at that point."""

    def __init__(self, starter, solution, names):
        self.starter, self.solution, self._names = starter, solution, names

    def run(self, source):
        return saved.run(source, dict(self._names))[2]

    def altered(self, old, new):
        assert old in self.solution
        return self.run(self.solution.replace(old, new))


def variables(slug, lang="en"):
    """What the reader has once the notebook has run, with its tasks left undone."""
    names = {}
    for cell in lab_cells(slug, lang):
        if cell.get("execution_count"):
            saved.run(cell["source"], names)
    return names


@cache
def tasks(slug):
    """By the name that ``page.check`` is given, which is "task" for the one that needs none."""
    names, found, cells = {}, {}, lab_cells(slug)
    for cell, after in zip(cells, [*cells[1:], None], strict=True):
        if cell["cell_type"] != "code":
            continue
        if check := re.search(r'page\.check\(\w+(?:, "(.+)")?\)', cell["source"]):
            found[check[1] or "task"] = Task(cell["source"], listing(after["source"]), dict(names))
        elif cell["execution_count"]:
            saved.run(cell["source"], names)
    return found
