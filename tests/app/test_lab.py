"""``perudo-edu lab`` never overwrites a user's work."""

import os
import shutil
from pathlib import Path

import pytest
from jupyterlab.labapp import LabApp

from perudo_edu.app import cli, paths
from perudo_edu.app.commands import lab

SAMPLE = Path(__file__).parents[1] / "samples" / "lab-record-v1.json"


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    folder = tmp_path / "shipped"
    for name in ("en/a.ipynb", "en/b.ipynb", "source/c.ipynb"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(b"first")
    monkeypatch.setattr(paths, "notebooks_dir", lambda: folder)
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*.ipynb")}


def test_an_upgrade_replaces_only_untouched_notebooks(shipped, tmp_path):
    mine = tmp_path / "new" / "mine"
    assert lab.copy_notebooks(mine) == []
    (mine / "en/a.ipynb").write_bytes(b"my work")
    for release in (b"second", b"third"):
        for name in ("en/a.ipynb", "en/b.ipynb"):
            (shipped / name).write_bytes(release)
        assert lab.copy_notebooks(mine) == ["en/a.ipynb"]
        assert contents(mine) == {"a.ipynb": b"my work", "b.ipynb": release}


@pytest.mark.parametrize(("record", "kept"), [(SAMPLE.read_bytes(), []), (b"[", ["en/a.ipynb"])])
def test_a_stored_record_is_read_and_a_damaged_one_costs_nothing(shipped, tmp_path, record, kept):
    mine = shutil.copytree(shipped / "en", tmp_path / "mine" / "en").parent
    (mine / lab.RECORD).write_bytes(record)
    (shipped / "en/a.ipynb").write_bytes(b"second")
    assert lab.copy_notebooks(mine) == kept


def test_jupyterlab_opens_the_copy_at_the_home_page(shipped, tmp_path, monkeypatch):
    launches = []
    monkeypatch.setattr(LabApp, "launch_instance", launches.append)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    assert cli.main(["lab"]) == 0
    assert set(contents(tmp_path / "perudo-notebooks")) == {"a.ipynb", "b.ipynb"}
    assert "--LabApp.default_url=/lab/tree/en/index.ipynb" in launches[0]


def test_a_file_in_place_of_the_folder_is_explained(shipped, capsys):
    assert cli.main(["lab", str(shipped / "en/a.ipynb")]) == 2
    assert "part of the path is a file" in capsys.readouterr().err
