"""Which exercises stand on each pupil's sheet."""

from dataclasses import dataclass

from perudo_edu.course.pages import LESSONS, lesson_numbered
from perudo_edu.course.teacher.seeds import BLOCK, MAX_SEED, version_seed
from perudo_edu.errors import whole
from perudo_edu.exercises.kinds import Kind
from perudo_edu.exercises.question_set import tag

MAX_VERSIONS = 200


@dataclass(frozen=True, slots=True)
class SheetSet:
    """A class set. A version is the same however many others are printed with it."""

    lesson: int
    versions: int
    seed: int
    exit_tickets: bool = False

    def __post_init__(self) -> None:
        whole(self.lesson, "lesson", 1, LESSONS[-1].number)
        whole(self.versions, "versions", 1, MAX_VERSIONS)
        whole(self.seed, "seed", 0, MAX_SEED)

    @property
    def letters(self) -> str:
        """On the sheets and on their key, to show that they belong together."""
        return tag(f"lesson{self.lesson}/{self.exit_tickets:d}/{self.seed}")

    def questions(self, version: int) -> list[tuple[Kind, int]]:
        """Kinds with their seeds: a whole sheet's, or for a ticket the first and the middle."""
        asked = lesson_numbered(self.lesson).worksheet_kinds()
        if self.exit_tickets:
            asked = (asked[0], asked[len(asked) // 2])[: len(asked)]
        seed = version_seed(self.seed, version) + self.exit_tickets * BLOCK // 2
        return [(kind, seed) for kind in asked]
