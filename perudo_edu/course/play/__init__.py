from perudo_edu.course.info import Activities, page
from perudo_edu.text import N_


@page("play", N_("Play"), N_("A whole game against friends or bots, with a coach"))
def PLAY() -> Activities:
    from . import activities

    return activities
