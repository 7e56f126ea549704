"""A question as a pupil gets it: a list of parts in one language, which are marked together."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from perudo_edu.exercises.exercise import Exercise, Result
from perudo_edu.exercises.following import check_parts
from perudo_edu.exercises.kinds import Kind
from perudo_edu.exercises.story import LETTERS, Calculated, InWords, Story
from perudo_edu.text import Language

#: The longest answer in words, in characters.
MAX_WORDS_LENGTH = 1_000
#: What a single exercise is worth. A story's parts have their own marks.
USUAL_MARKS = 2
Outcome = Literal["right", "followed", "wrong", "unread", "blank", "self-marked"]


@dataclass(frozen=True, slots=True)
class Part:
    letter: str
    marks: int
    question: str
    #: None for a part in words, which has a model answer and points to tick instead.
    task: Exercise | None = None
    #: The name of the kind of exercise that practises a calculated part.
    kind: str = ""
    model_answer: str = ""
    points: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class PartResult:
    letter: str
    earned: int
    marks: int
    outcome: Outcome
    feedback: str
    #: The code of the known mistake that leads to this answer.
    mistake: str | None = None


class PosedQuestion:
    """One version of a story, or of an exercise, which is a story of one part with no text.

    A seed gives the same numbers in every language.
    """

    def __init__(
        self, t: Language, source: Story | Kind | Exercise, seed: int, marks: int = USUAL_MARKS
    ) -> None:
        self._t, self.seed = t, seed
        self.parts: list[Part] = []
        self._calculated: dict[str, tuple[Calculated, Exercise]] = {}
        if isinstance(source, Story):
            plot = source.draw(seed)
            self.name, self.title, self.text = source.name, t(source.title), plot.text(t)
            for drawn in plot.parts:
                if isinstance(drawn, InWords):
                    self._add_in_words(drawn)
                else:
                    self._add_calculated(drawn, Exercise(t, source, drawn.question, seed))
        else:
            if isinstance(source, Kind):
                source = Exercise(t, source, source.draw(seed), seed)
            self.name, self.title, self.text = source.kind, "", ""
            self._add_calculated(Calculated(marks, source.problem, source.kind), source)

    def _add_calculated(self, drawn: Calculated, task: Exercise) -> None:
        letter = LETTERS[len(self.parts)]
        self._calculated[letter] = drawn, task
        self.parts.append(Part(letter, drawn.marks, task.wording.question, task, drawn.kind))

    def _add_in_words(self, drawn: InWords) -> None:
        t = self._t
        part = Part(
            LETTERS[len(self.parts)],
            drawn.marks,
            drawn.question(t),
            model_answer=drawn.model_answer(t),
            points=tuple(point(t) for point in drawn.points),
        )
        self.parts.append(part)

    @property
    def is_story(self) -> bool:
        return len(self.parts) > 1

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    def label(self, number: int, part: Part) -> str:
        """``3``, or ``3b`` in a story."""
        return f"{number}{part.letter if self.is_story else ''}"

    def exercise(self, part: Part) -> str:
        """What a class's entries call the part: the name of its kind, or ``STORY.LETTER``."""
        return f"{self.name}.{part.letter}" if self.is_story else self.name

    def mark(
        self, entries: Mapping[str, str], ticks: Mapping[str, Collection[int]] | None = None
    ) -> list[PartResult]:
        """Mark what was typed, by the letter of the part. It never raises.

        ``ticks`` holds the points, counted from 0, that the pupil claims for each part in words.
        """
        t, results = self._t, []
        checked = check_parts(t, self._calculated, entries)
        for part in self.parts:
            letter, marks = part.letter, part.marks
            if not entries.get(letter, "").strip():
                results.append(PartResult(letter, 0, marks, "blank", t("No answer.")))
            elif part.task:
                results.append(_judged(part, checked[letter]))
            else:
                earned = len(set((ticks or {}).get(letter, ())) & set(range(marks)))
                results.append(PartResult(letter, earned, marks, "self-marked", t("Self-marked")))
        return results


@lru_cache(maxsize=512)
def pose(t: Language, source: Story | Kind, seed: int) -> PosedQuestion:
    """For a page, which needs its question again at each event. All open pages share the room."""
    return PosedQuestion(t, source, seed)


def _judged(part: Part, result: Result) -> PartResult:
    outcome: Outcome
    if result.correct:
        outcome = "followed" if result.followed else "right"
    else:
        outcome = "wrong" if result.counted else "unread"
    earned = part.marks if result.correct else 0
    return PartResult(part.letter, earned, part.marks, outcome, result.feedback, result.mistake)
