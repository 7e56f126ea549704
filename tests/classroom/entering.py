"""What the tests of a class's file share."""

from pathlib import Path

import pytest

from perudo_edu.classroom.log import Entry, Work
from perudo_edu.errors import BadValue

SAMPLE = Path(__file__).parents[1] / "samples" / "class-v1.sqlite"
#: The same class, after it has played at tables.
SAMPLE_WITH_TABLES = SAMPLE.with_name("class-v2.sqlite")


def enter(log, pupil, *entries, topic="topic"):
    log.save(pupil, topic, Work(log.work(pupil, topic).revision + 1), entries)


def throws(ids, dice="44136"):
    return [Entry("throw", str(key), {"answer": dice}) for key in ids]


def refusal(call, *arguments):
    with pytest.raises(BadValue) as caught:
        call(*arguments)
    return caught.value.code
