"""How the lessons are cut."""

import re

import pytest

from notebooks.source import build
from perudo_edu.course.pages import LESSONS
from perudo_edu.text import languages


def marks(lesson, lang):
    prose = (build.SOURCE / lesson.slug / f"{lang}.md").read_text(encoding="utf-8")
    assert build.STAMP.sub("", prose).lstrip().startswith("<!-- step -->")
    return build.MARKER.findall(prose)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_each_step_has_one_task_and_the_lesson_an_end_in_every_language(lesson):
    english = marks(lesson, "en")
    shape = "".join(mark[0] for mark in english)  # s for a step, c for a cell, e for the end
    assert re.fullmatch("(sc)+e(sc)*", shape)
    tasks = [mark for mark in english if mark.startswith("cell")]
    assert len(tasks) == len(set(tasks))
    for lang in languages():
        assert marks(lesson, lang) == english
