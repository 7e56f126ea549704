"""A slot is what a notebook's cell asks for: one activity of a page, with its settings."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from perudo_edu.course.info import Lesson, PageInfo
from perudo_edu.course.pages import LESSONS, PAGES
from perudo_edu.errors import BadValue
from perudo_edu.text import language
from perudo_edu.widgets import settings
from perudo_edu.widgets.activity import Activity
from perudo_edu.widgets.session import Session

#: Given an activity, its page and its name: what stands in for it in a live class, if anything.
Seat = Callable[[Activity, str, str], Activity | None]


def page_named(slug: str) -> PageInfo:
    if slug not in PAGES:
        raise BadValue("value.not-an-option", name="page", value=slug, options=PAGES)
    return PAGES[slug]


def lesson_named(slug: str) -> Lesson:
    page = page_named(slug)
    if not isinstance(page, Lesson):
        slugs = [lesson.slug for lesson in LESSONS]
        raise BadValue("value.not-an-option", name="page", value=slug, options=slugs)
    return page


class Slot(NamedTuple):
    slug: str
    lang: str
    #: None for the lesson's exercises.
    name: str | None
    settings: Mapping[str, Any]

    def open(self, seat: Seat | None = None) -> Session:
        """A new session of the activity."""
        activity, key = self._exercises() if self.name is None else self._activity(self.name)
        stand_in = seat(activity, self.slug, key) if seat else None
        return Session(activity, self.slug, key, self.settings, stand_in)

    def _exercises(self) -> tuple[Activity, str]:
        from perudo_edu.widgets.practice import Practice

        arguments = language(self.lang), lesson_named(self.slug).kinds()
        return settings.start(Practice, arguments, self.settings), "practice"

    def _activity(self, name: str) -> tuple[Activity, str]:
        """With other settings it has another key, and so a stored state of its own."""
        activities = page_named(self.slug).activities().ACTIVITIES
        if name not in activities:
            raise BadValue("value.not-an-option", name="show", value=name, options=activities)
        plain = (f" {key}={value}" for key, value in self.settings.items() if not callable(value))
        activity = settings.start(activities[name], (language(self.lang),), self.settings)
        return activity, name + "".join(plain)
