"""The mistakes that most pupils of a class made, in words."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from perudo_edu.text import Language
from perudo_edu.views.html import Html
from perudo_edu.views.parts import table


class Made(NamedTuple):
    pupil: Hashable
    #: What the teacher calls the question.
    question: str
    code: str
    #: The feedback on it, with this pupil's numbers, where those may be shown.
    words: str = ""


class Common(NamedTuple):
    question: str
    code: str
    pupils: int
    words: str


def commonest(made: Iterable[Made], most: int = 8) -> list[Common]:
    """A pupil counts once for each mistake. Its words are those of the first who made it."""
    found: dict[tuple[str, str], tuple[str, set[Hashable]]] = {}
    for one in made:
        found.setdefault((one.question, one.code), (one.words, set()))[1].add(one.pupil)
    common = [Common(*mistake, len(who), words) for mistake, (words, who) in found.items()]
    return sorted(common, key=lambda one: -one.pupils)[:most]


def headings(t: Language) -> list[str]:
    return [t("Question"), t("Pupils"), t("The mistake, with one pupil’s numbers")]


def mistakes_table(t: Language, common: Iterable[Common]) -> Html:
    rows = ([one.question, t.number(one.pupils), one.words] for one in common)
    return table(t("Commonest mistakes"), headings(t), rows, words=True)
