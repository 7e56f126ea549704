"""A pile of handed-in files, marked afresh. What cannot be marked is named, with the reason."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from perudo_edu.course.pages import question_named
from perudo_edu.errors import BadValue
from perudo_edu.exercises import handed_in
from perudo_edu.exercises.class_mistakes import Common, Made, commonest
from perudo_edu.exercises.handed_in import HandedIn
from perudo_edu.exercises.homework_code import Assignment
from perudo_edu.exercises.story_task import Part, PartResult
from perudo_edu.text import Language, language


class Answer(NamedTuple):
    question: int
    label: str
    part: Part
    #: What was typed, or the words of the option that was chosen.
    typed: str
    result: PartResult
    #: The known mistake that leads to it, in the teacher's language.
    mistake: str


class Pupil(NamedTuple):
    name: str
    answers: list[Answer]

    def marks(self) -> dict[int, tuple[int, int]]:
        """By question: the marks earned and possible, without the parts in words."""
        found: dict[int, tuple[int, int]] = {}
        for answer in self.answers:
            earned, possible = found.get(answer.question, (0, 0))
            if answer.part.task:
                earned, possible = earned + answer.result.earned, possible + answer.part.marks
            found[answer.question] = earned, possible
        return found

    def claimed(self) -> tuple[int, int]:
        """The marks that pupils gave themselves for parts in words, and the most they could."""
        own = [answer.result for answer in self.answers if not answer.part.task]
        return sum(result.earned for result in own), sum(result.marks for result in own)


@dataclass(frozen=True)
class Marked:
    homework: Assignment | None
    pupils: list[Pupil]
    #: Each file that was not marked, and why.
    refused: list[tuple[str, str]]

    def mistakes(self) -> list[Common]:
        return commonest(
            Made(place, answer.label, answer.result.mistake, answer.mistake)
            for place, pupil in enumerate(self.pupils)
            for answer in pupil.answers
            if answer.result.mistake
        )


def one_line(text: str) -> str:
    """Without what would steer a terminal or turn the direction of writing."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def _stem(name: str) -> str:
    return name[:-5] if name.lower().endswith(".json") else name


def _answers(t: Language, file: HandedIn) -> Iterator[Answer]:
    """Answers are read as in the pupil's language, and explained in the teacher's."""
    shown, typed_in = file.homework.posed(t, file.seed), language(file.lang)
    asked = shown if typed_in is t else file.homework.posed(typed_in, file.seed)
    for place, (posed, entries) in enumerate(zip(shown, file.answers, strict=True)):
        results = asked[place].mark(entries, file.ticks[place])
        for part, result in zip(posed.parts, results, strict=True):
            task, typed = part.task, entries.get(part.letter, "")
            options = {str(n): label for n, label in enumerate(task.options if task else (), 1)}
            mistake = task.wording.mistakes[result.mistake] if task and result.mistake else ""
            label = posed.label(place + 1, part)
            yield Answer(
                place + 1, label, part, one_line(options.get(typed, typed)), result, mistake
            )


def _pupils(t: Language, files: list[tuple[str, HandedIn]]) -> list[Pupil]:
    named, pupils = Counter[str](), []
    for name, file in sorted(files, key=lambda each: each[0].casefold()):
        stem = _stem(name).removesuffix(f"-{file.homework.tag}")
        named[stem] += 1
        label = stem if named[stem] == 1 else f"{stem} ({named[stem]})"
        pupils.append(Pupil(label, list(_answers(t, file))))
    return pupils


def mark(t: Language, files: Iterable[tuple[str, bytes]]) -> Marked:
    """The homework that most of the files are for is the one that is marked."""
    read, refused = [], []
    for name, data in files:
        try:
            read.append((one_line(name), handed_in.read(data, question_named)))
        except BadValue as error:
            refused.append((one_line(name), t.explain(error)))
    if not read:
        return Marked(None, [], refused)
    pupils = dict.fromkeys((file.homework, file.seed) for _, file in read)
    homework = Counter(homework for homework, _ in pupils).most_common(1)[0][0]
    stems = {_stem(name) for name, _ in read}

    def precedence(each: tuple[str, HandedIn]) -> tuple[int, bool]:
        """A pupil's latest file comes first, and “Ada” before “Ada (1)”."""
        stem = _stem(each[0])
        return -each[1].saved, any(other != stem and other in stem for other in stems)

    kept: dict[int, tuple[str, HandedIn]] = {}
    for name, file in sorted(read, key=precedence):
        if file.homework != homework:
            other = one_line(f"{file.homework.title} {file.homework.tag}")
            why = t("It is for another homework ({other}). Mark it on its own.", other=other)
        elif file.seed not in kept:
            kept[file.seed] = name, file
            continue
        elif kept[file.seed][1].answers == file.answers:
            why = t("It is a duplicate of {other}.", other=kept[file.seed][0])
        else:
            why = t(
                "It is a duplicate with other answers: it has the same numbers as {other}, which is"
                " marked in its place.",
                other=kept[file.seed][0],
            )
        refused.append((name, why))
    return Marked(homework, _pupils(t, list(kept.values())), refused)
