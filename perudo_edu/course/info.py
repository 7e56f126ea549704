"""What a page's folder says about itself. Its code is loaded only when it is used."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Protocol

from perudo_edu.exercises.kinds import Kind
from perudo_edu.text import Language
from perudo_edu.views.html import Html

if TYPE_CHECKING:
    from perudo_edu.widgets.activity import Activity


class Activities(Protocol):
    """A folder's ``activities.py``."""

    @property
    def ACTIVITIES(self) -> Mapping[str, Callable[..., "Activity"]]: ...


class NoActivities:
    """For a page that is prose and code alone."""

    ACTIVITIES: Mapping[str, Callable[..., "Activity"]] = MappingProxyType({})


class Workshop(Protocol):
    """A folder's ``workshop.py``. The first task is the one marked when none is named."""

    @property
    def TASKS(self) -> Mapping[str, Callable[[Language, Any], Html]]: ...


#: A lesson's ``activities.py``, ``exercises.py`` and ``workshop.py``, and then any modules with
#: further kinds of exercise, which its worksheets leave out.
Parts = tuple[Activities, object, Workshop, *tuple[object, ...]]


@dataclass(frozen=True, slots=True)
class PageInfo:
    #: The notebook's file name without ``.ipynb``, the same in every language.
    slug: str
    title: str
    summary: str
    activities: Callable[[], Activities]


@dataclass(frozen=True, slots=True)
class Lesson(PageInfo):
    parts: Callable[[], Parts]
    minutes: int

    @property
    def number(self) -> int:
        return int(self.slug[:2])

    @property
    def notes(self) -> str:
        """The slug of the teacher's notes."""
        return f"notes-{self.number:02}"

    def kinds(self) -> tuple[Kind, ...]:
        """The kinds of exercise, in the order written."""
        return self.worksheet_kinds() + _kinds_in(*self.parts()[3:])

    def worksheet_kinds(self) -> tuple[Kind, ...]:
        return _kinds_in(self.parts()[1])

    def workshop(self) -> Workshop:
        return self.parts()[2]


def _kinds_in(*modules: object) -> tuple[Kind, ...]:
    named = (found for module in modules for found in vars(module).values())
    return tuple(found for found in named if isinstance(found, Kind))


def page(slug: str, title: str, summary: str) -> Callable[[Callable[[], Activities]], PageInfo]:
    """Decorates the function that imports a page's code."""
    return lambda load: PageInfo(slug, title, summary, load)


def lesson(
    slug: str, title: str, summary: str, minutes: int
) -> Callable[[Callable[[], Parts]], Lesson]:
    return lambda load: Lesson(slug, title, summary, lambda: load()[0], load, minutes)
