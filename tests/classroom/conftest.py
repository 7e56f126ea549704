from contextlib import closing

import pytest

from perudo_edu.app import class_folders
from perudo_edu.classroom.log import Log


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Where the commands look for the class 10b."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    class_folders.folder().mkdir(parents=True)
    return class_folders.path_of("10b")


@pytest.fixture
def log(path):
    with closing(Log(path, "10b")) as opened:
        yield opened
