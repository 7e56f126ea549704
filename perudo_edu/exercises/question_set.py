"""A teacher's choice of kinds and stories, in her order: for a test, or as homework."""

import hashlib
from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from perudo_edu.errors import whole
from perudo_edu.exercises.exercise import Exercise, PartExercise
from perudo_edu.exercises.kinds import Kind
from perudo_edu.exercises.story import Story
from perudo_edu.exercises.story_task import Outcome, Part, PartResult, StoryTask
from perudo_edu.text import N_, Language
from perudo_edu.text.errors import Refusal

MAX_QUESTIONS = 150
#: Its code has to fit into a link.
MAX_HOMEWORK = 40
MAX_TITLE = 60
MAX_MARKS, USUAL_MARKS = 20, 2
MAX_LINES, USUAL_LINES = 25, 3
# A kind that is asked again moves this far, which is past every seed of a first asking.
_REPEAT = 10**16
#: Finds a kind or a story by its name.
Find = Callable[[str], Kind | Story]


def tag(text: str) -> str:
    """Five consonants that stand for ``text``."""
    letters = "BCDFGHJKLMNPQRSTVWXZ"
    return "".join(letters[byte % 20] for byte in hashlib.sha256(text.encode()).digest()[:5])


@dataclass(frozen=True, slots=True)
class Item:
    source: Kind | Story
    #: A story has its own.
    marks: int = USUAL_MARKS
    #: Room for working on paper, under the question or under each of its parts.
    lines: int = USUAL_LINES

    def __post_init__(self) -> None:
        whole(self.marks, "marks", 1, MAX_MARKS)
        whole(self.lines, "lines", 0, MAX_LINES)


class Posed:
    """An item with one pupil's numbers. A single question is one part and no ``story``."""

    def __init__(self, t: Language, item: Item, seed: int) -> None:
        self._t, self.item, source = t, item, item.source
        self.story = StoryTask(t, source, seed) if isinstance(source, Story) else None
        if isinstance(source, Kind):
            # What a story's part adds to an exercise is used only to follow an error through.
            task = cast(PartExercise, Exercise(t, source, source.draw(seed), seed))
            self.parts = [Part("a", item.marks, task.wording.question, task)]
        elif self.story:
            self.parts = self.story.parts
        self.marks = sum(part.marks for part in self.parts)

    def label(self, number: int, part: Part) -> str:
        """``3``, or ``3b`` in a story."""
        return f"{number}{part.letter if self.story else ''}"

    def mark(
        self, entries: Mapping[str, str], ticks: Mapping[str, Collection[int]]
    ) -> list[PartResult]:
        if self.story:
            return self.story.mark(entries, ticks)
        part, entry = self.parts[0], entries.get("a", "")
        if not entry.strip() or part.task is None:
            return [PartResult("a", 0, part.marks, "blank", self._t("No answer."))]
        result = part.task.check(entry)
        outcome: Outcome = "right" if result else "wrong" if result.counted else "unread"
        earned = part.marks * result.correct
        return [PartResult("a", earned, part.marks, outcome, result.feedback, result.mistake)]


@dataclass(frozen=True)
class QuestionSet:
    items: tuple[Item, ...]
    title: str = ""

    def __post_init__(self) -> None:
        if not 1 <= len(self.items) <= MAX_QUESTIONS:
            raise Refusal(N_("Choose from 1 to {limit} questions."), limit=MAX_QUESTIONS)
        if len(self.title) > MAX_TITLE:
            raise Refusal(N_("A title has at most {limit} characters."), limit=MAX_TITLE)

    def posed(self, t: Language, seed: int) -> list[Posed]:
        asked, posed = Counter[str](), []
        for item in self.items:
            posed.append(Posed(t, item, seed + _REPEAT * asked[item.source.name]))
            asked[item.source.name] += 1
        return posed

    @cached_property
    def code(self) -> str:
        """``1.at-least.2.p-value.3.TITLE.TAG``. The tag shows whether it was copied whole."""
        title = urlsafe_b64encode(self.title.encode(errors="replace")).decode().rstrip("=")
        items = (f"{item.source.name}.{item.marks}" for item in self.items)
        body = ".".join(["1", *items, title])
        return f"{body}.{tag(body)}"
