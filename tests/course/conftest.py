from contextlib import closing

import pytest

from perudo_edu.classroom.log import Log
from tests.course.room import Room


@pytest.fixture
def room(tmp_path):
    with closing(Log(tmp_path / "class.sqlite", "<i>10b")) as log:
        log.database.writer.execute("PRAGMA synchronous = OFF")
        yield Room(log)
        log.check()  # whatever an activity has stored must pass the next start
