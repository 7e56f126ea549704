from perudo_edu.course.info import Parts, lesson
from perudo_edu.text import N_


@lesson(
    "01-rules", N_("How is it played?"), N_("Bids, jokers and doubting, round by round"), minutes=12
)
def RULES() -> Parts:
    from . import activities, exercises, workshop

    return activities, exercises, workshop
