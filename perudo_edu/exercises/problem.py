"""One drawn exercise as values: its answer, what known mistakes lead to, and its facts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations
from typing import Any, Concatenate, Literal, ParamSpec, Self

from perudo_edu.exercises.wording import Wording
from perudo_edu.text import Language

Facts = ParamSpec("Facts")
Form = Literal["chance", "count", "real", "choice"]
#: Wrong answers by the code of their mistake. None: that mistake cannot be made in this draw.
Mistakes = Mapping[str, float | Fraction | None]
#: Gives the results of a sound method that works with rounded values.
Way = Callable[[], Iterable[float]]

#: How far off an answer may be, in units of the last place asked for. Rounding takes a half, and
#: the rest allows for a four-place table.
TOLERANCE = 0.75
#: A chance from 10% up may also be given in whole per cent, if it is rounded correctly.
COARSE_PLACES, COARSE_FROM = 2, 0.095
#: What floats may be off by: as a share of the value, and at most in a count, however large.
_NOISE, _MOST_NOISE = 1e-9, 0.1


def rounds_to(value: float, shown: float, places: int) -> bool:
    return abs(value - shown) <= 0.5 * 10.0**-places + _NOISE * min(abs(value), 1)


@dataclass(frozen=True)
class Problem:
    form: Form
    #: For a choice, the position of the right option, counted from 1.
    answer: float
    mistakes: Mapping[str, float]
    #: Decimals asked for. For a chance, 3 is one decimal of a percentage.
    places: int = 0
    options: tuple[str, ...] = ()
    #: The signs that may stand before the answer, of ≥, ≤ and ±. See ``written_as``.
    signs: str = field(default="", kw_only=True)
    face: int | None = field(default=None, kw_only=True)
    end: int | None = field(default=None, kw_only=True)
    #: Ways to the answer that round a value on the way. See ``also_reached``.
    ways: tuple[Way, ...] = field(default=(), kw_only=True, compare=False, repr=False)

    @property
    def unit(self) -> float:
        return 10.0**-self.places

    def fits(self, target: float, given: float, places: int | None) -> bool:
        """Whether ``given``, typed with ``places`` decimals or worked out (None), is ``target``."""
        if self.form in ("count", "choice") and target == round(target):
            return abs(given - target) <= min(_NOISE * max(abs(target), 1), _MOST_NOISE)
        if self.form == "count":  # a mistake that was left unrounded
            return given != round(given) and rounds_to(target, given, 1)
        if abs(given - target) <= TOLERANCE * self.unit:
            return True
        if self.form != "chance" or places is None or target < COARSE_FROM:
            return False
        return given < 1 and rounds_to(target, given, max(places, COARSE_PLACES))

    def confusable(self, one: float, other: float) -> bool:
        """Whether some entry would be accepted as either value."""
        if self.form in ("count", "choice"):
            return one == other or self.fits(one, round(other, 1), 1)
        if abs(one - other) <= 2 * TOLERANCE * self.unit:
            return True
        return any(
            self.fits(one, shown, places) and self.fits(other, shown, places)
            for places in range(COARSE_PLACES, self.places)
            for value in (one, other)
            for shown in (round(value - _NOISE / 2, places), round(value + _NOISE / 2, places))
        )

    @property
    def clear(self) -> bool:
        """Whether the answer and all the diagnoses can be told apart."""
        values = (self.answer, *self.mistakes.values())
        return not any(self.confusable(*pair) for pair in combinations(values, 2))

    def also(self, mistakes: Mistakes) -> Self:
        """With lesser mistakes, each kept only in a draw where it can be told from the rest."""
        kept = dict(self.mistakes)
        for code, value in _values(mistakes).items():
            if not any(self.confusable(value, other) for other in (self.answer, *kept.values())):
                kept[code] = value
        return replace(self, mistakes=kept)

    def also_reached(self, way: Way) -> Self:
        """Taking the results of ``way`` as right too. They have no say in which draws are clear."""
        return replace(self, ways=(*self.ways, way))

    def reached(self) -> set[float]:
        return {result for way in self.ways for result in way()}

    def written_as(self, signs: str = "", face: int | None = None, end: int | None = None) -> Self:
        """Taking the answer after one of ``signs`` too, as in ``X ≥ 20``, or as a bid on ``face``.

        ``end`` is the last count of a region that starts at the answer, as in ``{20, …, 60}``.
        """
        return replace(self, signs=signs, face=face, end=end)

    def worded(
        self,
        words: Callable[Concatenate[Language, Any, Facts], Wording],
        /,
        *given: Facts.args,
        **facts: Facts.kwargs,
    ) -> "Question":
        """To be put into words by ``words(t, answer, …)``, once a language is chosen."""
        named = dict(zip(words.__code__.co_varnames[2:], given, strict=False)) | facts
        return Question(
            **vars(self), facts=named, wording=lambda t: words(t, self.answer, *given, **facts)
        )


@dataclass(frozen=True, kw_only=True)
class Question(Problem):
    facts: Mapping[str, Any]
    wording: Callable[[Language], Wording]


def _values(mistakes: Mistakes) -> dict[str, float]:
    return {code: float(value) for code, value in mistakes.items() if value is not None}


def chance(answer: float | Fraction, mistakes: Mistakes, places: int = 3) -> Problem:
    """A question whose answer is a probability."""
    return Problem("chance", float(answer), _values(mistakes), places)


def count(answer: int, mistakes: Mistakes) -> Problem:
    """A question whose answer is a whole number."""
    return Problem("count", answer, _values(mistakes))


def real(answer: float | Fraction, mistakes: Mistakes, places: int = 2) -> Problem:
    """A question whose answer is any number, to ``places`` decimals."""
    return Problem("real", float(answer), _values(mistakes), places)


def choice(answer: str, options: Sequence[str]) -> Problem:
    """A choice among codes, in the order given. Each wrong option is a mistake of that code."""
    positions = {code: position for position, code in enumerate(options, start=1)}
    return Problem("choice", positions.pop(answer), positions, options=tuple(options))
