"""What the wheel carries, and that conda installs what pip does."""

import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import yaml
from hatchling.builders.wheel import WheelBuilder

from perudo_edu.app import paths

ROOT = Path(__file__).parents[2]


def test_conda_and_pip_ask_for_the_same_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    conda = yaml.safe_load((ROOT / "environment.yml").read_bytes())["dependencies"]
    python, *packages, _pip, _project = conda
    assert python == "python" + project["requires-python"]
    assert packages == project["dependencies"]


def test_the_wheel_finds_its_notebooks_outside_the_checkout(tmp_path):
    (built,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(built) as wheel:
        wheel.extractall(tmp_path)
    (data,) = tmp_path.glob("*.data/data")
    for template in ("index.html.j2", "host.js"):
        assert (data / "share/jupyter/voila/templates/perudo" / template).is_file()
        assert (tmp_path / paths.TEMPLATE.relative_to(ROOT) / template).is_file()
    assert (data / "etc/jupyter/jupyter_server_config.d/perudo_edu.json").is_file()
    assert (tmp_path / "perudo_edu/app/standalone/kernels/python3/kernel.json").is_file()
    assert not (tmp_path / "perudo_edu/notebooks/source").exists()
    ask = "from perudo_edu.app import paths; print(*paths.notebooks().values(), sep='\\n')"
    found = subprocess.check_output([sys.executable, "-c", ask], cwd=tmp_path, text=True)
    home = tmp_path.resolve() / "perudo_edu" / "notebooks"
    assert [Path(line) for line in found.splitlines()] == [home / n for n in paths.notebooks()]
