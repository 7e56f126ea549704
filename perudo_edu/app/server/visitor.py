"""Who has sent a request."""

from typing import NamedTuple

from perudo_edu.classroom.log import Pupil


class Visitor(NamedTuple):
    #: The same for all the pages of one browser, or of one pupil. The limits count by it.
    key: str
    pupil: Pupil | None = None
    #: The secret of the teacher's link, if their cookie holds it.
    secret: str | None = None

    @property
    def is_teacher(self) -> bool:
        return self.secret is not None
