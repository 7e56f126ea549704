from perudo_edu.course.info import Parts, lesson
from perudo_edu.exercises.story import Story
from perudo_edu.text import N_


@lesson(
    "12-exam",
    N_("Ready for the exam?"),
    N_("Questions in several parts, and mixed revision"),
    minutes=90,
)
def EXAM() -> Parts:
    from . import activities, exercises, further_exercises, workshop

    return activities, exercises, workshop, further_exercises


def stories() -> tuple[Story, ...]:
    """The exam questions in several parts, in the order written."""
    from . import papers

    return tuple(found for found in vars(papers).values() if isinstance(found, Story))
