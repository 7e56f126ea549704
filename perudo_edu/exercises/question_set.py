"""A teacher's choice of kinds and stories, in her order: for a test, or as homework."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from perudo_edu.errors import whole
from perudo_edu.exercises.kinds import Kind
from perudo_edu.exercises.posed_question import USUAL_MARKS, PosedQuestion
from perudo_edu.exercises.story import Story
from perudo_edu.text import N_, Language, language
from perudo_edu.text.errors import Refusal

MAX_QUESTIONS = 150
#: Its code has to fit into a link.
MAX_HOMEWORK = 40
MAX_TITLE = 60
MAX_MARKS = 20
MAX_LINES, USUAL_LINES = 25, 3
# A kind that is asked again moves this far, which is past every version of the same class set.
_REPEAT = 10**16
# After this many draws in a row with nothing new, a kind is taken to have no other numbers.
_DRAWS_IN_VAIN = 200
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


def _printed(source: Kind | Story, seed: int) -> str:
    """What tells two versions apart, which the order of their options does not.

    It is in English, so that all languages get the same seeds.
    """
    question = PosedQuestion(language("en"), source, seed)
    told: list[object] = [question.text]
    for task in (part.task for part in question.parts if part.task):
        wording = task.wording
        charts = sorted(chart.described for chart in wording.charts)
        told += [wording.question, wording.table, charts, sorted(task.options)]
    return repr(told)


def _unlike(source: Kind | Story, seed: int, taken: set[str]) -> Iterator[int]:
    """Seeds that no asking has, each of a version that is not ``taken`` yet."""
    step, in_vain = MAX_QUESTIONS, 0
    while in_vain < _DRAWS_IN_VAIN:
        other = seed + _REPEAT * step
        step, in_vain = step + 1, in_vain + 1
        version = _printed(source, other)
        if version not in taken:
            taken.add(version)
            in_vain = 0
            yield other


def _seeds(source: Kind | Story, seed: int, times: int, may_repeat: bool) -> list[int]:
    """For each time that ``source`` is asked. Only one that repeats an earlier one is replaced."""
    seeds = [seed + _REPEAT * asking for asking in range(times)]
    if times == 1 or may_repeat:
        return seeds
    versions = [_printed(source, each) for each in seeds]
    others = _unlike(source, seed, set(versions))
    for asking, version in enumerate(versions):
        if version in versions[:asking]:
            seeds[asking] = next(others, seeds[asking])
    return seeds


@dataclass(frozen=True)
class QuestionSet:
    items: tuple[Item, ...]
    title: str = ""

    def __post_init__(self) -> None:
        if not 1 <= len(self.items) <= MAX_QUESTIONS:
            raise Refusal(N_("Choose from 1 to {limit} questions."), limit=MAX_QUESTIONS)
        if len(self.title) > MAX_TITLE:
            raise Refusal(N_("A title has at most {limit} characters."), limit=MAX_TITLE)

    def questions(self, t: Language, seed: int, may_repeat: bool = False) -> list[PosedQuestion]:
        """One pupil's questions. A kind that is set twice gets other numbers, while it has any.

        ``may_repeat`` leaves that to chance, as it was for homework of version 1.
        """
        times = Counter(item.source for item in self.items)
        seeds = {source: iter(_seeds(source, seed, n, may_repeat)) for source, n in times.items()}
        return [
            PosedQuestion(t, item.source, next(seeds[item.source]), item.marks)
            for item in self.items
        ]
