"""A story in one language, and the marking of all its parts together."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from perudo_edu.exercises.exercise import Exercise, Result
from perudo_edu.exercises.following import check_parts
from perudo_edu.exercises.story import LETTERS, Calculated, InWords, Story
from perudo_edu.text import Language

#: The longest answer in words, in characters.
MAX_WORDS_LENGTH = 1_000
Outcome = Literal["right", "followed", "wrong", "unread", "blank", "self-marked"]


@dataclass(frozen=True, slots=True)
class Part:
    letter: str
    marks: int
    question: str
    #: None for a part in words, which has a model answer and points to tick instead.
    task: Exercise | None = None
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


class StoryTask:
    """One version of a story. A seed gives the same numbers in every language."""

    def __init__(self, t: Language, story: Story, seed: int) -> None:
        plot = story.draw(seed)
        self._t, self._story, self._drawn = t, story, dict(zip(LETTERS, plot.parts, strict=False))
        self.name, self.seed, self.title, self.text = story.name, seed, t(story.title), plot.text(t)
        self.parts = [self._posed(letter, part) for letter, part in self._drawn.items()]
        self.marks = sum(part.marks for part in self.parts)

    def mark(
        self, entries: Mapping[str, str], ticks: Mapping[str, Collection[int]] | None = None
    ) -> list[PartResult]:
        """Mark what was typed, by the letter of the part. It never raises.

        ``ticks`` holds the points, counted from 0, that the pupil claims for each part in words.
        """
        results: list[PartResult] = []
        calculated = {
            part.letter: (drawn, part.task)
            for part, drawn in zip(self.parts, self._drawn.values(), strict=True)
            if part.task and isinstance(drawn, Calculated)
        }
        checked = check_parts(self._t, calculated, entries)
        for part in self.parts:
            letter, entry = part.letter, entries.get(part.letter, "")
            if not entry.strip():
                result = PartResult(letter, 0, part.marks, "blank", self._t("No answer."))
            elif letter in checked:
                result = self._judged(part, checked[letter])
            else:
                earned = len(set((ticks or {}).get(letter, ())) & set(range(part.marks)))
                result = PartResult(
                    letter, earned, part.marks, "self-marked", self._t("Self-marked")
                )
            results.append(result)
        return results

    def _posed(self, letter: str, part: Calculated | InWords) -> Part:
        t = self._t
        if isinstance(part, InWords):
            points = tuple(point(t) for point in part.points)
            return Part(letter, part.marks, part.question(t), None, part.model_answer(t), points)
        task = Exercise(t, self._story, part.question, self.seed)
        return Part(letter, part.marks, task.wording.question, task)

    def _judged(self, part: Part, result: Result) -> PartResult:
        outcome: Outcome = "followed" if result.followed else "right"
        full = PartResult(part.letter, part.marks, part.marks, outcome, result.feedback)
        if result:
            return full
        if not result.counted:
            return replace(full, earned=0, outcome="unread")
        said = (
            result.feedback
            if result.mistake
            else self._t("That is not the answer. Compare your working with the solution.")
        )
        return replace(full, earned=0, outcome="wrong", feedback=said, mistake=result.mistake)
