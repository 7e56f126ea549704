"""A question that an author gives as plain values, checked and made into one of the course's."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from math import floor, log10
from numbers import Integral
from typing import Any, ClassVar

from perudo_edu.chances import Tiny, probability
from perudo_edu.errors import BadValue, check_size, finite, single, whole
from perudo_edu.exercises.problem import Form, Problem, Question
from perudo_edu.exercises.wording import Wording
from perudo_edu.text.catalogue import rounded

FORMS: tuple[Form, ...] = ("chance", "count", "real")
#: In characters: the question, and each hint, step of the solution and mistake's feedback.
MAX_QUESTION, MAX_TEXT = 5_000, 2_000
#: Of hints, of steps and of mistakes.
MAX_ITEMS = 50
#: The reader of answers counts no more decimals than this.
MAX_PLACES = 20
#: With more digits than this, a float's own error would decide what is right.
MAX_DIGITS = 13
_USUAL_PLACES = {"chance": 3, "real": 2}
#: A chance that is nearer to 1 than this is asked for as if it were 1.
_AS_GOOD_AS_CERTAIN = 1e-9


@dataclass(frozen=True, slots=True)
class Own:
    """It stands where a kind would, with one version only."""

    name: ClassVar[str] = "own"
    question: Question
    #: Follows from all that the author gave, so a browser remembers each question apart.
    seed: int


def own(
    question: Any, answer: Any, mistakes: Any, hints: Any, solution: Any, form: Any, decimals: Any
) -> Own:
    """The arguments are those of ``Exercise.own``, which nobody has checked yet."""
    exact = _read(answer, "answer")
    value = finite(exact, "answer")
    form = _form_of(answer, value, decimals) if form is None else form
    if not (isinstance(form, str) and form in FORMS):
        raise BadValue("value.not-an-option", name="form", value=form, options=FORMS)
    if form == "chance" and not 0 <= value <= 1:
        raise BadValue("value.not-a-chance", name="answer", value=answer)
    value = whole(value, "answer") if form == "count" else float(value)
    if isinstance(exact, Tiny) or (value == 0 and exact != 0):  # too small for a float
        raise BadValue("own.too-small", limit=MAX_PLACES)
    places = _places(form, value, decimals)

    wrong_values, feedback = _mistakes(mistakes)
    wording = Wording(
        question=_text(question, "question", MAX_QUESTION),
        hints=_texts(hints, "hints"),
        solution=_texts(solution, "solution"),
        mistakes=feedback,
    )
    problem = Problem(form, value, wrong_values, places)
    worded = Question(**vars(problem), facts={}, wording=lambda t: wording)
    return Own(worded, _fingerprint(problem, wording))


def _read(value: Any, name: str) -> Any:
    """Text is a chance, written as ``p`` may be: 1/6 or 25%."""
    return probability(value, name) if isinstance(value, str) else value


def _form_of(answer: Any, value: float, decimals: Any) -> Form:
    if isinstance(single(answer), Integral):
        return "count" if decimals is None else "real"
    return "chance" if 0 <= value <= 1 else "real"


def _places(form: Form, value: float, decimals: Any) -> int:
    """The decimals of the value itself. An author counts those of a chance's percentage."""
    shift = 2 if form == "chance" else 0
    if decimals is None:
        places = _enough_places(form, value)
    else:
        most = 0 if form == "count" else MAX_PLACES - shift
        places = whole(decimals, "decimals", 0, most) + shift
    if places > MAX_PLACES:
        raise BadValue("own.too-small", limit=MAX_PLACES)
    if abs(value) * 10**places >= 10**MAX_DIGITS:
        raise BadValue("own.too-many-digits", limit=MAX_DIGITS)
    if value and not rounded(value, places):
        raise BadValue("own.rounds-to-zero", decimals=decimals)
    return places


def _enough_places(form: Form, value: float) -> int:
    """As in the course, or more: for two significant figures, and to tell a chance from 1."""
    if form == "count":
        return 0
    places = _USUAL_PLACES[form]
    if value:
        places = max(places, _first_place(abs(value)) + 1)
    if form == "chance" and 1 - value >= _AS_GOOD_AS_CERTAIN:
        places = max(places, _first_place(1 - value))
    return places


def _first_place(value: float) -> int:
    """The decimal place of the first digit that is not 0: 3 for 0.004, and for 1 - 0.999."""
    return -floor(log10(value) + 1e-6)


def _mistakes(mistakes: Any) -> tuple[dict[str, float], dict[str, str]]:
    """The wrong values and the feedback on them, both by a code that counts from 1."""
    mistakes = {} if mistakes is None else mistakes
    if not isinstance(mistakes, Mapping):
        raise BadValue("own.not-mistakes", value=mistakes)
    check_size(len(mistakes), "mistakes", MAX_ITEMS)
    values, feedback = {}, {}
    for number, (value, text) in enumerate(mistakes.items(), start=1):
        code = f"mistake-{number}"
        values[code] = float(finite(_read(value, "mistakes"), "mistakes"))
        feedback[code] = _text(text, "mistakes", MAX_TEXT)
    return values, feedback


def _texts(given: Any, name: str) -> tuple[str, ...]:
    """From a list of texts, from one text, or from nothing."""
    if given is None or (isinstance(given, str) and not given):
        return ()
    is_list = isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping)
    texts = list(islice(given, MAX_ITEMS + 1)) if is_list else [given]
    check_size(len(texts), name, MAX_ITEMS)
    return tuple(_text(text, name, MAX_TEXT) for text in texts)


def _text(given: Any, name: str, limit: int) -> str:
    if not isinstance(given, str):
        raise BadValue("own.not-text", name=name, value=given)
    if len(given) > limit:
        raise BadValue("value.too-long", name=name, limit=limit)
    if not given.strip():
        raise BadValue("own.empty", name=name)
    # This gives a plain str, which is escaped, and one that a message can carry.
    return given.encode(errors="replace").decode().strip()


def _fingerprint(problem: Problem, wording: Wording) -> int:
    numbers = [f"{value:.{MAX_DIGITS}g}" for value in (problem.answer, *problem.mistakes.values())]
    texts = [wording.question, wording.hints, wording.solution, wording.mistakes]
    content = json.dumps([problem.form, problem.places, numbers, texts])
    return int.from_bytes(sha256(content.encode()).digest()[:6])
