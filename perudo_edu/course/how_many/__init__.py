from perudo_edu.course.info import Parts, lesson
from perudo_edu.text import N_


@lesson(
    "02-how-many",
    N_("How many fours are out there?"),
    N_("Chance, relative frequency and the law of large numbers"),
    minutes=25,
)
def HOW_MANY() -> Parts:
    from . import activities, exercises, workshop

    return activities, exercises, workshop
