"""Marked homework as a table of pupils against questions, and as CSV."""

from decimal import Decimal

from perudo_edu.course.teacher.marking import Marked, Pupil
from perudo_edu.course.teacher.pupil_names import one_line
from perudo_edu.exercises import class_mistakes
from perudo_edu.text import Language, spreadsheet
from perudo_edu.text.catalogue import rounded

#: None stands where a pupil has not marked her parts in words.
Cell = str | int | Decimal | None


def caution(t: Language) -> str:
    return t(
        "This is homework, not an exam. Every answer is marked afresh, so an edited score counts"
        " for nothing, but a pupil can get help or work out the answers with a computer."
    )


def title(t: Language, marked: Marked) -> str:
    assert marked.homework
    pupils = t.plural("{n} pupil", "{n} pupils", len(marked.pupils))
    return f"{one_line(marked.homework.title) or t('Homework')} · {marked.homework.tag} · {pupils}"


def _marks_in_words(pupil: Pupil) -> int:
    return sum(answer.result.marks for answer in pupil.answers if answer.in_words)


def _scores(t: Language, pupil: Pupil) -> list[Cell]:
    earned = [marks for marks, _ in pupil.marks().values()]
    scores: list[Cell] = [*earned, sum(earned)]
    claimed, out_of = pupil.claimed()
    if out_of == _marks_in_words(pupil):
        return [*scores, claimed] if out_of else scores
    return [*scores, t("{done} of {total}", done=claimed, total=out_of) if out_of else None]


def _average(column: tuple[Cell, ...]) -> Cell:
    numbers = [cell for cell in column if isinstance(cell, int)]
    return rounded(sum(numbers) / len(numbers), 1) if numbers else None


def _cells(t: Language, marked: Marked) -> list[list[Cell]]:
    first = marked.pupils[0]
    possible = {str(number): marks for number, (_, marks) in first.marks().items()}
    possible[t("Total")] = sum(possible.values())
    if _marks_in_words(first):
        possible[t("Self-marked")] = _marks_in_words(first)
    scores = [_scores(t, pupil) for pupil in marked.pupils]
    return [
        [t("Pupil"), *(f"{name} [{marks}]" for name, marks in possible.items())],
        *([pupil.name, *row] for pupil, row in zip(marked.pupils, scores, strict=True)),
        [t("Class average"), *map(_average, zip(*scores, strict=True))],
    ]


def rows(t: Language, marked: Marked) -> list[list[str]]:
    """The heading with the possible marks, a row for each pupil, and the class's average."""

    def written(cell: Cell) -> str:
        if cell is None:
            return "–"
        return t.number(float(cell), 1) if isinstance(cell, Decimal) else str(cell)

    return [[written(cell) for cell in row] for row in _cells(t, marked)]


def legend(t: Language, marked: Marked) -> str:
    """What a dash in the table means, if there is one."""
    if all(pupil.claimed()[1] == _marks_in_words(pupil) for pupil in marked.pupils):
        return ""
    return t(
        "Parts in words that a pupil did not mark have no score. The average of the self-marked"
        " column is of those who marked them all."
    )


def to_check(t: Language, marked: Marked) -> list[str]:
    """What the teacher has to decide: rows that may be one pupil's, and answers with odd words."""
    found = list(marked.doubts)
    for pupil in marked.pupils:
        for answer in (answer for answer in pupil.answers if answer.odd_words):
            said = t(
                "{pupil}, {question}: “{typed}” has the right number, but “{words}” was not"
                " understood. It has {earned} of {marks} marks.",
                pupil=pupil.name,
                question=answer.label,
                typed=answer.typed,
                words=" ".join(answer.odd_words),
                earned=answer.result.earned,
                marks=answer.result.marks,
            )
            found.append(said)
    return found


def as_csv(t: Language, marked: Marked) -> bytes:
    head, *body, average = _cells(t, marked)
    head += (f"{t('Answer')} {answer.label}" for answer in marked.pupils[0].answers)
    lines = [head]
    for pupil, row in zip(marked.pupils, body, strict=True):
        lines.append([*row, *(answer.typed for answer in pupil.answers)])
    lines.append(average)
    if doubts := to_check(t, marked):
        lines += [[], [t("To check")]]
        lines += ([doubt] for doubt in doubts)
    if common := marked.mistakes():
        lines += [[], [*class_mistakes.headings(t)]]
        lines += ([one.question, one.pupils, one.name] for one in common)
    if marked.refused:
        lines += [[], [t("Not marked")]]
        lines += ([name, why] for name, why in marked.refused)
    return spreadsheet.as_csv(t, (line + [None] * (len(head) - len(line)) for line in lines))
