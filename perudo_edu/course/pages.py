"""The list of pages: a line for each, in the order of the home page."""

# ruff: noqa: F401, I001
from perudo_edu.course.info import Lesson, PageInfo
from perudo_edu.errors import BadValue
from perudo_edu.exercises.kinds import Kind
from perudo_edu.exercises.story import Story

from perudo_edu.course.index import HOME as HOME
from perudo_edu.course.dashboard import DASHBOARD
from perudo_edu.course.play import PLAY
from perudo_edu.course.explorer import EXPLORER
from perudo_edu.course.homework import HOMEWORK
from perudo_edu.course.teacher import TEACHER
from perudo_edu.course.workshops import WORKSHOPS, OWN_DASHBOARD, OWN_LESSON
from perudo_edu.course.rules import RULES
from perudo_edu.course.how_many import HOW_MANY
from perudo_edu.course.exactly import EXACTLY
from perudo_edu.course.at_least import AT_LEAST
from perudo_edu.course.mean import MEAN
from perudo_edu.course.decide import DECIDE
from perudo_edu.course.loaded_die import LOADED_DIE
from perudo_edu.course.bayes import BAYES
from perudo_edu.course.bluffing import BLUFFING
from perudo_edu.course.history import HISTORY
from perudo_edu.course.neighbours import NEIGHBOURS
from perudo_edu.course.exam import EXAM as EXAM, stories as stories

PAGES = {page.slug: page for page in list(globals().values()) if isinstance(page, PageInfo)}
LESSONS = tuple(page for page in PAGES.values() if isinstance(page, Lesson))
WITH_CODE = (WORKSHOPS, OWN_DASHBOARD, OWN_LESSON)
TOOLS = tuple(page for page in PAGES.values() if page not in (HOME, *LESSONS, *WITH_CODE))
CORE_LESSONS = 4


def lesson_numbered(number: int) -> Lesson:
    known = {lesson.number: lesson for lesson in LESSONS}
    if number not in known:
        raise BadValue("value.not-an-option", name="lesson", value=number, options=known)
    return known[number]


def kind_named(name: str) -> Kind:
    """The kind of exercise of that name. Later lessons are not loaded."""
    known = []
    for lesson in LESSONS:
        for kind in lesson.kinds():
            if kind.name == name:
                return kind
            known.append(kind.name)
    raise BadValue("value.not-an-option", name="kind", value=name, options=known)


def question_named(name: str) -> Kind | Story:
    """A kind of exercise or a story."""
    try:
        return kind_named(name)
    except BadValue as error:
        told = {story.name: story for story in stories()}
        if name in told:
            return told[name]
        error.details["options"] += told
        raise
