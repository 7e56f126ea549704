"""The activities whose exercises reach the class: each lesson's, the stories and revision."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from perudo_edu.course.navigation import lesson_name
from perudo_edu.course.pages import EXAM, LESSONS, stories
from perudo_edu.exercises.exercise import Exercise
from perudo_edu.text import N_, Language
from perudo_edu.widgets.answering import Answering
from perudo_edu.widgets.practice import Practice

_LESSONS = {lesson.slug: lesson for lesson in LESSONS}
#: By the name of the activity in the last lesson.
_FOR_THE_EXAM = {"stories": N_("Questions in several parts"), "revision": N_("Mixed revision")}
#: A set is named by its lesson's slug, or by its activity.
SETS = (*_LESSONS, *_FOR_THE_EXAM)


class Columns(NamedTuple):
    """Of the teacher's grid."""

    #: What each stands for, from the first.
    meanings: list[str]
    #: By the name of a kind or a story, the number of its column.
    numbers: Mapping[str, int]


def topic_of(name: str) -> str:
    return f"{name}/practice" if name in _LESSONS else f"{EXAM.slug}/{name}"


def title_of(t: Language, name: str) -> str:
    return lesson_name(t, _LESSONS[name]) if name in _LESSONS else t(_FOR_THE_EXAM[name])


def activity_of(t: Language, name: str) -> Answering:
    """As a pupil first meets it."""
    if name in _LESSONS:
        return Practice(t, _LESSONS[name].kinds())
    activity = EXAM.activities().ACTIVITIES[name](t)
    assert isinstance(activity, Answering)
    return activity


@cache
def columns_of(t: Language, name: str) -> Columns:
    """Revision has too many kinds for a column each, so it has one for each lesson."""
    if name == "revision":
        numbers = {kind.name: lesson.number for lesson in LESSONS for kind in lesson.kinds()}
        return Columns([t(lesson.title) for lesson in LESSONS], numbers)
    if name == "stories":
        asked = {story.name: t(story.title) for story in stories()}
    else:
        kinds = _LESSONS[name].kinds()
        asked = {kind.name: Exercise(t, kind, kind.draw(0)).wording.question for kind in kinds}
    return Columns([*asked.values()], {each: n for n, each in enumerate(asked, start=1)})
