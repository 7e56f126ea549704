"""Follow-through: checking the parts of a question together, each with the values before it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product

from perudo_edu.exercises.exercise import Exercise, Result
from perudo_edu.exercises.story import Calculated
from perudo_edu.text import Language

# A wrong value is typed rounded, while the calculator carries on with all its digits.
_UNTYPED_DIGITS = [step / 8 for step in range(-4, 5) if step]


def check_parts(
    t: Language, parts: Mapping[str, tuple[Calculated, Exercise]], entries: Mapping[str, str]
) -> dict[str, Result]:
    """The result for each of ``parts``, by its letter. A missing entry is a blank one."""
    results: dict[str, Result] = {}
    own: dict[str, list[float]] = {}
    for letter, (part, task) in parts.items():
        entry = entries.get(letter, "")
        result = task.check(entry)
        answers = _followed(part, own) if not result and task.judge(entry) else ()
        if any(task.would_accept(entry, answer) for answer in answers):
            wrong = [used for used in part.uses if not results[used] or results[used].followed]
            result = _credited(t, task, wrong)
        results[letter] = result
        own[letter] = _carried_on(task, part, entry)
    return results


def _credited(t: Language, task: Exercise, wrong: list[str]) -> Result:
    if not wrong:
        said = t(
            "Right, for your rounded value. With all digits kept, it is {answer}.",
            answer=task.shown_answer,
        )
        return Result(True, said)
    said = t(
        "Follow-through: this is right for your own answer to {parts}, so it earns its"
        " marks. Without that error the answer is: {answer}",
        parts=t.listing([f"({letter})" for letter in wrong]),
        answer=task.shown_answer,
    )
    return Result(True, said, followed=True)


def _carried_on(task: Exercise, part: Calculated, entry: str) -> list[float]:
    """The values that a pupil who typed ``entry`` may have gone on with."""
    found, problem = task.judge(entry), part.question
    if found is None:
        return []
    values = [found.reading.value]
    if found.mistake:
        values.append(problem.mistakes[found.mistake])
    elif found.verdict == "right":
        values.append(problem.answer)
    elif problem.form in ("chance", "real"):
        values += [values[0] + share * problem.unit for share in _UNTYPED_DIGITS]
    if problem.form == "chance":  # a chance of 0 or 1 would leave nothing to work out
        return values if 0 < values[0] < 1 else []
    return values if problem.form == "real" or values[0] % 1 == 0 else []


def _followed(part: Calculated, own: Mapping[str, list[float]]) -> Iterator[float]:
    if part.follow is None:
        return
    for values in product(*(own.get(letter, ()) for letter in part.uses)):
        with suppress(ValueError, ArithmeticError):
            found = part.follow(*values)
            for answer in found if isinstance(found, list) else [found]:
                if part.question.form != "chance" or 0.001 < answer < 0.999:
                    yield answer
