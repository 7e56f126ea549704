from perudo_edu.course.info import Parts, lesson
from perudo_edu.text import N_


@lesson(
    "11-neighbours",
    N_("What if it is not binomial?"),
    N_("Waiting, drawing from a bag, scaled counts and the normal curve"),
    minutes=90,
)
def NEIGHBOURS() -> Parts:
    from . import activities, exercises, further_exercises, workshop

    return activities, exercises, workshop, further_exercises
