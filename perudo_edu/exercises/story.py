"""An exam question as values: one story, told in several parts that each carry marks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from perudo_edu.exercises.draws import Draws
from perudo_edu.exercises.kinds import ATTEMPTS
from perudo_edu.exercises.problem import Question
from perudo_edu.text import Language

LETTERS = "abcde"
#: A sentence that waits for its language.
Said = Callable[[Language], str]
#: One method's answer from earlier answers: several, if it may round a value on the way.
Follow = Callable[..., float | Iterable[float]]


@dataclass(frozen=True, slots=True)
class Calculated:
    """A part with one number or one choice for an answer."""

    marks: int
    question: Question
    #: The name of the kind of exercise that practises it.
    kind: str
    #: The letters of the earlier parts whose answers this one works with.
    uses: str = ""
    #: This part's answer, from the answers to those.
    follow: Follow | None = None
    #: Further methods, each a pair like ``uses`` and ``follow``.
    otherwise: Sequence[tuple[str, Follow]] = ()

    @property
    def methods(self) -> list[tuple[str, Follow]]:
        return [(self.uses, self.follow), *self.otherwise] if self.follow else []


@dataclass(frozen=True, slots=True)
class InWords:
    """A part that the pupil marks: each of ``points`` is worth one mark."""

    question: Said
    model_answer: Said
    points: Sequence[Said]

    @property
    def marks(self) -> int:
        return len(self.points)


@dataclass(frozen=True, slots=True)
class Plot:
    """One draw of a story: the text that all parts share, and the parts."""

    text: Said
    parts: Sequence[Calculated | InWords]

    @property
    def clear(self) -> bool:
        return all(part.question.clear for part in self.parts if isinstance(part, Calculated))


@dataclass(frozen=True, slots=True)
class Story:
    """A generator, which returns None to be drawn again. Seeds depend on its name."""

    generate: Callable[[Draws], Plot | None]
    #: Both are messages, to be translated. ``manner`` names the papers that it resembles.
    title: str
    manner: str

    @property
    def name(self) -> str:
        return self.generate.__name__.replace("_", "-")

    def draw(self, seed: int) -> Plot:
        draws = Draws(f"{self.name}/{seed}")
        for _ in range(ATTEMPTS):
            plot = self.generate(draws)
            if plot is not None and plot.clear:
                return plot
        raise RuntimeError(f"{self.name} gave no clear draw: two of its answers always coincide")


def story(title: str, manner: str) -> Callable[[Callable[[Draws], Plot | None]], Story]:
    return lambda generate: Story(generate, title, manner)
