"""Judging an answer that has been read: right, a known mistake, wrong, or worth another try."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import nan
from typing import Literal

from perudo_edu.exercises.answers import Reading
from perudo_edu.exercises.problem import COARSE_FROM, COARSE_PLACES, TOLERANCE, Problem, rounds_to

Verdict = Literal[
    "right",
    "mistake",
    "wrong",
    "not-a-chance",
    "other-side",
    # The rest are not held against the pupil.
    "close",
    "too-coarse",
    "percent-sign",
    "spare-percent-sign",
    "not-whole",
    "not-an-option",
    "rounding",
    "not-one-value",
    "other-face",
    "unsure",
]
Flaw = Verdict | Literal["few-digits"]
#: A reading, and whether a bare number was taken as a percentage for it.
Meaning = tuple[Reading, bool]
COUNTED: tuple[Verdict, ...] = ("right", "mistake", "wrong", "not-a-chance", "other-side")
_NEARLY: tuple[Verdict, ...] = ("close", "too-coarse", "percent-sign", "spare-percent-sign")
_INCLUSIVE: dict[str, str] = {">": "≥", "<": "≤"}
# In units of the last place: about as far as working with 0.333 for a third can lead.
_CLOSE_CHANCE = 2.5


@dataclass(frozen=True, slots=True)
class Mark:
    verdict: Verdict
    reading: Reading
    mistake: str | None = None
    #: A bare number was taken as a percentage.
    assumed_percent: bool = False
    #: It is right only for a value that was rounded on the way.
    from_rounded: bool = False


def mark(problem: Problem, readings: Sequence[Reading], slack: float = 0) -> Mark:
    """The mark for the reading that does the pupil most credit.

    ``slack`` is how far tables can lead from the answer, in units of the last place asked for.
    """
    found = _best_mark(problem, readings, slack)
    if found.verdict != "right" and found.reading.unsure:
        return Mark("unsure", found.reading)
    return found


def _best_mark(problem: Problem, readings: Sequence[Reading], slack: float) -> Mark:
    meanings = meanings_of(problem, readings)
    if not meanings:
        return Mark(_unsuited(problem, readings[0]), readings[0])
    found = _against_the_answer(problem, meanings, slack)
    if found.verdict == "right" or is_the_mistake(problem, found):
        return found
    reached = problem.reached()
    for reading, assumed in meanings:
        if any(is_right_for(problem, target, reading) for target in reached):
            return Mark("right", reading, None, assumed, from_rounded=True)
    return found


def meanings_of(problem: Problem, readings: Sequence[Reading]) -> list[Meaning]:
    """What the readings can stand for in this question: nothing, if it asks in another sense."""
    taken = [_as_asked(problem, reading) for reading in readings if _suits(problem, reading)]
    return [meaning for reading in taken for meaning in _meanings(problem, reading)]


def is_right_for(problem: Problem, target: float, reading: Reading, slack: float = 0) -> bool:
    """Whether the reading would be right if the answer were ``target``."""
    if not problem.fits(target, reading.value, reading.places):
        return False
    # Near enough is not right if it is cut off or rounded the wrong way: 5.6 for 5.667.
    if reading.places is None or rounds_to(target, reading.value, max(reading.places, 0)):
        return True
    return abs(reading.value - target) <= (0.5 + slack) * problem.unit


def is_the_mistake(problem: Problem, found: Mark) -> bool:
    """Whether the entry is a known mistake's value in every digit, and not merely near it."""
    if found.mistake is None:
        return False
    places = problem.places + 2 if found.reading.places is None else found.reading.places
    return rounds_to(problem.mistakes[found.mistake], found.reading.value, max(places, 0))


def _against_the_answer(problem: Problem, meanings: Sequence[Meaning], slack: float) -> Mark:
    near = [one for one in meanings if problem.fits(problem.answer, one[0].value, one[0].places)]
    for reading, assumed in near:
        if is_right_for(problem, problem.answer, reading, slack):
            return Mark("right", reading, None, assumed)
    if near:
        return Mark("rounding", near[0][0], None, near[0][1])
    for reading, assumed in sorted(meanings, key=lambda meaning: meaning[1]):
        distances = {
            code: abs(target - reading.value)
            for code, target in problem.mistakes.items()
            if _shows(problem, target, reading)
        }
        if distances:  # only an author's own question can have two
            return Mark("mistake", reading, min(distances, key=distances.__getitem__), assumed)
    if problem.form == "chance":
        meanings = sorted(meanings, key=lambda meaning: not 0 <= meaning[0].value <= 1)
    misses = [
        Mark(_miss(problem, reading), reading, None, assumed) for reading, assumed in meanings
    ]
    return next((miss for miss in misses if miss.verdict in _NEARLY), misses[0])


def flaw_in_form(problem: Problem, readings: Sequence[Reading]) -> Flaw | None:
    """What is amiss with an entry whatever the answer is, so that saying it gives nothing away."""
    problem = replace(problem, answer=nan)
    meanings = meanings_of(problem, readings)
    if not meanings:
        verdict = _unsuited(problem, readings[0])
        return None if verdict == "other-side" else verdict
    flaws = [_flaw(problem, reading) for reading, _ in meanings]
    return flaws[0] if all(flaws) else None


def _flaw(problem: Problem, reading: Reading) -> Flaw | None:
    value, needed = reading.value, problem.places
    if problem.form == "choice":
        return None if value in range(1, len(problem.options) + 1) else "not-an-option"
    if problem.form == "count":
        return None if abs(value - round(value)) < 1e-9 else "not-whole"
    if problem.form == "chance":
        if not 0 <= value <= 1:
            return "not-a-chance"
        if COARSE_FROM <= value < 1:
            needed = COARSE_PLACES
    return "few-digits" if reading.places is not None and reading.places < needed else None


def _suits(problem: Problem, reading: Reading) -> bool:
    """Whether the question asks for a number in this sense."""
    if reading.face and problem.face and reading.face != problem.face:
        return False
    if reading.sense == "bid":
        return problem.face is not None
    if reading.sense == "part":
        return problem.form in ("count", "real")
    sign = _INCLUSIVE.get(reading.sense, reading.sense)
    return sign in problem.signs and reading.end in (None, problem.end)


def _unsuited(problem: Problem, reading: Reading) -> Verdict:
    if problem.form == "choice":
        return "not-an-option"
    if reading.face and problem.face and reading.face != problem.face:
        return "other-face"
    sides = {_INCLUSIVE.get(reading.sense, reading.sense), problem.signs}
    return "other-side" if sides == {"≥", "≤"} else "not-one-value"


def _as_asked(problem: Problem, reading: Reading) -> Reading:
    """Among counts, X > 19 is X ≥ 20."""
    if problem.form == "count" and reading.sense in _INCLUSIVE and reading.value % 1 == 0:
        return replace(reading, value=reading.value + (1 if reading.sense == ">" else -1))
    return reading


def _shows(problem: Problem, mistake: float, reading: Reading) -> bool:
    """Whether the entry comes of this mistake. A bare 0 or 1 tells nothing of one near it."""
    bare = reading.value in (0, 1) and (reading.places or 0) < problem.places
    if bare and reading.value != mistake:
        return False
    return problem.fits(mistake, reading.value, reading.places)


def _meanings(problem: Problem, reading: Reading) -> list[Meaning]:
    if problem.form != "chance" or reading.percent or not 1 < reading.value <= 100:
        return [(reading, False)]
    # 33.9 is a percentage, but 7/6 is far more likely a sum of chances that went past 1.
    both = [(reading.as_percent(), True), (reading, False)]
    is_meant = reading.places is not None or problem.fits(problem.answer, reading.value / 100, None)
    return both if is_meant else both[1:]


def _miss(problem: Problem, reading: Reading) -> Verdict:
    value, places = reading.value, reading.places
    if problem.form == "choice":
        return "not-an-option"
    asks_plain_number = problem.form != "chance"
    if asks_plain_number and reading.percent and problem.fits(problem.answer, 100 * value, None):
        return "spare-percent-sign"
    if problem.form == "count":
        return "wrong" if abs(value - round(value)) < 1e-9 else "not-whole"
    if problem.form == "chance":
        if not 0 <= value <= 1:
            return "not-a-chance"
        if value and places is not None and not reading.percent:
            targets = (problem.answer, *problem.mistakes.values())
            if any(rounds_to(100 * target, value, max(places, 1)) for target in targets):
                return "percent-sign"
    least = 1 if problem.form == "chance" else 0
    coarse = places is not None and least <= places < problem.places
    if value and coarse and rounds_to(problem.answer, value, places or 0):
        return "too-coarse"
    is_large_chance = problem.form == "chance" and problem.answer >= COARSE_FROM
    reach = _CLOSE_CHANCE if is_large_chance else 2 * TOLERANCE
    return "close" if abs(value - problem.answer) <= reach * problem.unit else "wrong"
