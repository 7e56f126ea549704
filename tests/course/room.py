"""A class over one log, with no server and no browser."""

import json

from perudo_edu.classroom import stage
from perudo_edu.classroom.marks import marks
from perudo_edu.course.live import seats
from perudo_edu.course.live.overview import Overview
from perudo_edu.course.pages import LESSONS, PAGES
from perudo_edu.text import language
from perudo_edu.widgets.practice import Practice
from perudo_edu.widgets.voting import Voting
from tests.screen import Screen

HOW_MANY = "02-how-many"
VOTES = [
    (lesson.slug, name)
    for lesson in LESSONS
    for name, kind in lesson.activities().ACTIVITIES.items()
    if isinstance(kind, type) and issubclass(kind, Voting)
]


class Room:
    def __init__(self, log):
        self.log = log

    def _own(self, slug, name):
        if name == "practice":
            return Practice(language(), PAGES[slug].kinds())
        return PAGES[slug].activities().ACTIVITIES[name](language())

    def pupil(self, token, name, slug=HOW_MANY):
        """A new page each time, as after a reload."""
        who = self.log.join(token, [token]).id
        return Screen(seats.for_pupil(self.log, who, self._own(slug, name), slug, name))

    def projector(self, name, slug=HOW_MANY):
        return Screen(seats.for_teacher(self.log, self._own(slug, name), slug, name))

    def view(self, part):
        return Screen(Overview(language(), self.log, ["http://192.0.2.1:8866/"])).set("part", part)

    def pace(self, name, slug=HOW_MANY):
        stage.set_stage(self.log, stage.Stage(slug, name, True))

    def marks(self):
        return [*marks(self.log.entries()).values()]


def send(screen, *events):
    screen.activity.handle(*json.loads(json.dumps(events)))
    return screen


def told(screen):
    return send(screen, {"do": "news"})


def answer(screen, value):
    return send(screen, {"do": "choose", "value": str(value)})


def tap(screen, faces):
    for face in faces:
        screen.click(face)
    return screen


def vote(screen):
    for action in ("toggle", "check", "choose", "lock", "judge", "predict"):
        if button := screen.soup.select_one(f"[data-do={action}]"):
            screen.press(button)
    if button := screen.soup.select_one("button[data-set=guess]"):
        screen.press(button)
