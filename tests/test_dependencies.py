"""Whatever is imported is declared, and the internals in docs/dependencies.md have not moved."""

import ast
import inspect
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path
from pkgutil import resolve_name

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DOC = (ROOT / "docs" / "dependencies.md").read_text(encoding="utf-8")
#: Each row of the table: the package, its internals, and what they are used for.
ROWS = re.findall(r"^\| (\w+) \| (`.+?) \|", DOC, flags=re.MULTILINE)
INTERNALS = [(package, name) for package, names in ROWS for name in re.findall("`(.+?)`", names)]


def plain(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported(*folders):
    names = set()
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
    tops = {name.partition(".")[0] for name in names} - sys.stdlib_module_names - {"perudo_edu"}
    installed = packages_distributions()
    return {top: set(map(plain, installed[top])) for top in tops if top in installed}


@pytest.mark.parametrize(
    ("folders", "extras"),
    [
        (["perudo_edu"], ["site"]),
        (["tests", "benchmarks", "notebooks/source"], ["site", "test"]),
    ],
)
def test_every_imported_package_is_declared(folders, extras):
    optional = [one for extra in extras for one in PROJECT["optional-dependencies"][extra]]
    declared = set(map(plain, [*PROJECT["dependencies"], *optional]))
    found = imported(*folders)
    assert "numpy" in found
    assert [top for top, packages in found.items() if not packages & declared] == []


def test_every_package_has_a_floor_and_those_whose_internals_are_used_a_cap():
    assert all(">=" in one for one in PROJECT["dependencies"])
    capped = {plain(one) for one in PROJECT["dependencies"] if "<" in one}
    assert capped == {plain(package) for package, _ in ROWS}
    assert len(capped) <= 4


@pytest.mark.parametrize(("package", "name"), INTERNALS)
def test_an_internal_has_not_moved(package, name):
    """``module:object``, which may name a word of its source, or ``/file`` and a word in it."""
    place, _, word = name.partition(" ")
    if place.startswith("/"):
        folder = Path(resolve_name(package).__file__).parent
        sources = (path.read_text(encoding="utf-8") for path in folder.glob(place[1:]))
        assert any(word in source for source in sources)
    else:
        found = resolve_name(package + place)
        assert not word or word in inspect.getsource(found)
