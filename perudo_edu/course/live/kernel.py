"""The server calls these in a page's kernel, before the notebook, to say whose kernel it is."""

from pathlib import Path

from perudo_edu.classroom.log import Log
from perudo_edu.classroom.pooling import THROWS
from perudo_edu.course.live import projector, pupil
from perudo_edu.course.live.overview import Overview
from perudo_edu.course.live.throws import OwnThrows
from perudo_edu.text import language
from perudo_edu.widgets.activity import Activity
from perudo_edu.widgets.class_rolls import ClassRolls
from perudo_edu.widgets.panel import Panel
from perudo_edu.widgets.practice import Practice
from perudo_edu.widgets.voting import Pooling, Voting


def for_pupil(log: Log, who: int, activity: Activity, page: str, name: str) -> Activity | None:
    topic = f"{page}/{name}"
    match activity:
        case Voting():
            return pupil.Voter(activity, log, topic, who)
        case Practice() | Pooling():
            return pupil.Kept(activity, log, topic, who)
        case ClassRolls():
            return pupil.Kept(OwnThrows(activity.t, log, who), log, THROWS, who)
    return None


def for_teacher(log: Log, activity: Activity, page: str, name: str) -> Activity | None:
    topic = f"{page}/{name}"
    match activity:
        case Voting():
            return projector.Votes(activity, log, topic)
        case Practice():
            return projector.CommonestMistakes(activity.t, log, topic)
        case Pooling():
            return projector.Results(activity, log, topic)
        case ClassRolls():
            return projector.Throws(activity, log)
        case Overview():
            return activity
    return None


def seat_pupil(path: str, who: int) -> None:
    log = Log(Path(path))
    Panel.stand_in = lambda activity, page, name: for_pupil(log, who, activity, page, name)


def seat_teacher(path: str) -> None:
    log = Log(Path(path))
    Panel.stand_in = lambda activity, page, name: for_teacher(log, activity, page, name)


def overview(path: str, lang: str, addresses: list[str]) -> Panel:
    return Panel(Overview(language(lang), Log(Path(path)), addresses), "class", "overview")
