"""The mistakes that most pupils of a class made, by their names."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from perudo_edu.exercises.exercise import Exercise
from perudo_edu.text import Language
from perudo_edu.views.html import Html
from perudo_edu.views.parts import table


class Made(NamedTuple):
    pupil: Hashable
    name: str
    #: What the teacher calls the question. Without it, all questions are counted together.
    question: str = ""


class Common(NamedTuple):
    name: str
    question: str
    pupils: int


def name_of(t: Language, task: Exercise, code: str) -> str:
    """A mistake that its kind does not name goes by its code, which says the same for any seed."""
    if code in task.wording.names:
        return task.wording.names[code]
    if options := task.problem.options:
        right = options[int(task.answer) - 1]
        return t("Chose “{wrong}” where “{right}” was right", wrong=code, right=right)
    return t("Made the mistake “{code}”", code=code)


def commonest(made: Iterable[Made], most: int = 8) -> list[Common]:
    """A pupil counts once for each mistake."""
    pupils: dict[tuple[str, str], set[Hashable]] = defaultdict(set)
    for one in made:
        pupils[one.name, one.question].add(one.pupil)
    common = [Common(*mistake, len(who)) for mistake, who in pupils.items()]
    return sorted(common, key=lambda one: -one.pupils)[:most]


def headings(t: Language) -> list[str]:
    return [t("Question"), t("Pupils"), t("The mistake")]


def mistakes_table(t: Language, common: Iterable[Common]) -> Html:
    rows = ([one.question, t.number(one.pupils), one.name] for one in common)
    return table(t("Commonest mistakes"), headings(t), rows, words=True)
