"""An exercise in one language: its question, hints and solution, and feedback on an answer."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING, Any, Literal

from perudo_edu.errors import BadValue, whole
from perudo_edu.exercises.answers import Reading, read, read_option, without_unknown_words
from perudo_edu.exercises.figures import posed
from perudo_edu.exercises.kinds import MAX_SEED, Kind
from perudo_edu.exercises.marking import (
    COUNTED,
    Mark,
    flaw_in_form,
    is_right_for,
    mark,
    meanings_of,
)
from perudo_edu.exercises.own import Own, own
from perudo_edu.exercises.problem import Question
from perudo_edu.exercises.rounding import binomial_chances
from perudo_edu.text import notation
from perudo_edu.text.catalogue import N_, Language, language

if TYPE_CHECKING:
    from perudo_edu.exercises.story import Story
    from perudo_edu.widgets.panel import Panel

_VERDICTS = {
    "wrong": N_("Not yet. Check your working, or take a hint."),
    "not-a-chance": N_("A probability lies between 0 and 1, that is from 0% to 100%."),
    "close": N_("Very close. Keep more digits as you work, and round only at the end."),
    "too-coarse": N_("That is rounded too much to tell. Give more digits."),
    "few-digits": N_(
        "That has fewer digits than the question asks for. If you rounded, give more."
    ),
    "percent-sign": N_("If you mean a percentage, add the % sign."),
    "spare-percent-sign": N_("This question asks for a plain number. Leave out the % sign."),
    "not-whole": N_("The answer is a whole number."),
    "not-an-option": N_("Choose one of the options."),
    "rounding": N_("Nearly. Check your rounding: round only at the end, and up from 5."),
    "not-one-value": N_("This question asks for one value, not a range."),
    "other-face": N_("That names another face than the question does."),
    "other-side": N_("That points the wrong way. Is it “at least” or “at most”?"),
}
# How far four-place values can lead from the answer, in units of the last place asked for: those
# of a table that comes with the question, or of any book of binomial tables.
_TABLE_SLACK, _BOOK_SLACK = 0.25, 0.15


@dataclass(frozen=True, slots=True)
class Result:
    """What ``Exercise.check`` made of an answer. It is true if the answer is right.

    Attributes:
        correct: Whether the answer is right.
        feedback: What to tell the reader, in the exercise's language.
        counted: False if it could not be read or judged. Then it is neither right nor wrong.
        mistake: The code of the known mistake that leads to this answer, or None.
        followed: It is right only for the reader's wrong value in an earlier part of a story.

    Example:
        >>> import perudo_edu as pe
        >>> task = pe.Exercise.draw("at-least", seed=7)
        >>> result = task.check("23.4%")
        >>> result.correct, result.counted, result.feedback
        (False, True, 'That is the chance that the bid is false.')
    """

    correct: bool
    feedback: str
    #: False if it could not be read or judged: then it is neither right nor wrong.
    counted: bool = True
    #: The code of the known mistake that leads to this answer.
    mistake: str | None = None
    #: It is right only for the pupil's own wrong value in an earlier part of a story.
    followed: bool = False

    def __bool__(self) -> bool:
        return self.correct


class Exercise:
    """A question with its answer, hints and solution, which marks what a reader types.

    ``Exercise.draw`` gives one of the course's, and ``Exercise.own`` makes one of yours.

    Attributes:
        kind: The name of its kind, or ``"own"``.
        seed: With the kind, it gives the same numbers again, in every language.

    Example:
        >>> import perudo_edu as pe
        >>> task = pe.Exercise.draw("at-least", seed=7)
        >>> task.check("76,6 %").correct, task.check("no idea").counted
        (True, False)
        >>> box = task.widget()  # end a cell with `box` to show it
    """

    def __init__(
        self, t: Language, kind: "Kind | Story | Own", problem: Question, seed: int = 0
    ) -> None:
        self._t, self.problem = t, problem
        self.kind, self.seed, self.wording = kind.name, seed, problem.wording(t)
        if problem.form == "chance" and self.wording.asked:
            self.problem = problem.also_reached(partial(binomial_chances, *self.wording.asked))

    @classmethod
    def draw(cls, kind: str, seed: int | None = None, lang: str = "en") -> "Exercise":
        """One of the course's exercises, with numbers drawn for it.

        Args:
            kind: One of ``Exercise.kinds()``.
            seed: A whole number gives the same question each time. With None, each is new.
            lang: ``"en"``, ``"de"`` or ``"nb"``.

        Returns:
            An ``Exercise``. ``widget()`` shows it, and ``check`` marks an answer.

        Raises:
            ValueError: If the kind or the language is not known, or the seed is no whole number.

        Example:
            >>> import perudo_edu as pe
            >>> pe.Exercise.draw("at-least", seed=7, lang="nb").check("76,6 %").correct
            True
        """
        from perudo_edu.course.pages import kind_named

        t, found = language(lang), kind_named(kind)
        if seed is None:
            seed = secrets.randbelow(10**9)
        seed = whole(seed, "seed", -MAX_SEED, MAX_SEED)
        return cls(t, found, found.draw(seed), seed)

    @classmethod
    def own(
        cls,
        question: str,
        answer: float | Fraction | str,
        *,
        mistakes: Mapping[Any, str] | None = None,
        hints: str | Iterable[str] = (),
        solution: str | Iterable[str] = (),
        form: Literal["chance", "count", "real"] | None = None,
        decimals: int | None = None,
        lang: str = "en",
    ) -> "Exercise":
        """A question of your own, which is read, marked and shown as the course's are.

        All texts are plain: line breaks are kept, and HTML, Markdown and LaTeX show as typed.

        Args:
            question: Up to 5,000 characters. How to round is added to it.
            answer: The right number, unrounded. A chance may be text, such as ``"1/6"``.
            mistakes: ``{wrong value: what to tell the reader}``. An entry that is right stays
                right, however near a mistake lies. Of two mistakes, the nearer is named.
            hints: One text or a list, shown one at a time on request.
            solution: One text or a list of steps. The answer is added as the last. Mistakes,
                hints and steps are up to 50 each, of 2,000 characters.
            form: ``"chance"``, ``"count"`` or ``"real"``. By default an int is a count, any
                other number from 0 to 1 is a chance, and the rest are real. So a mean of 0.7
                needs ``form="real"``.
            decimals: How many to ask for; for a chance, those of its percentage. By default 1
                for a chance and 2 for a real, or more if a small answer needs them.
            lang: ``"en"``, ``"de"`` or ``"nb"``, for the buttons, the feedback and the numbers.

        Returns:
            An ``Exercise``. ``widget()`` shows it, and ``check`` marks an answer.

        Raises:
            ValueError: If an argument is not as described, or the answer would round to 0 or
                need more than 13 digits or 20 decimals.

        Example:
            >>> import perudo_edu as pe
            >>> d = pe.Binomial(50, 0.7)
            >>> task = pe.Exercise.own(
            ...     "Each of 50 guests comes with chance 0.7. How likely are at least 40?",
            ...     answer=d.at_least(40),
            ...     mistakes={d.at_least(41): "You left out 40 itself."},
            ...     hints=["Count the guests who come."],
            ...     solution=["P(X ≥ 40) = 1 − P(X ≤ 39)"],
            ... )
            >>> task.check("7.9 %").correct, task.check("4.0 %").feedback
            (True, 'You left out 40 itself.')
        """
        given = own(question, answer, mistakes, hints, solution, form, decimals)
        return cls(language(lang), given, given.question, given.seed)

    @staticmethod
    def kinds(lesson: int | None = None) -> list[str]:
        """The kinds of exercise that ``draw`` takes.

        Args:
            lesson: The number of one lesson. By default, all of them.

        Returns:
            A list of names, with each lesson's easiest first.

        Raises:
            ValueError: If there is no such lesson.

        Example:
            >>> import perudo_edu as pe
            >>> "at-least" in pe.Exercise.kinds(lesson=4)
            True
        """
        from perudo_edu.course.pages import LESSONS, lesson_numbered

        lessons = LESSONS if lesson is None else [lesson_numbered(whole(lesson, "lesson"))]
        return [kind.name for each in lessons for kind in each.kinds()]

    @property
    def lesson(self) -> int | None:
        """The number of the lesson that practises this kind, or None for a question of your own."""
        from perudo_edu.course.pages import LESSONS

        return next((each.number for each in LESSONS if self.kind in self.kinds(each.number)), None)

    @property
    def question(self) -> str:
        """All that the pupil is given, as plain text."""
        table = ["\t".join(row) for row in self.wording.table]
        options = [f"{place}) {label}" for place, label in enumerate(self.options, start=1)]
        charts = [f"{chart.caption}: {chart.described}" for chart in self.wording.charts]
        return "\n".join([self.wording.question, *table, *charts, *options, self.rounding]).strip()

    @property
    def answer(self) -> float:
        """The right number, unrounded. For a choice, that of the right option, counted from 1."""
        return self.problem.answer

    @property
    def options(self) -> list[str]:
        """The labels to choose from, or an empty list if the answer is a number."""
        return [self.wording.options[code] for code in self.problem.options]

    @property
    def rounding(self) -> str:
        """The sentence that says how to round the answer. It is empty for a choice."""
        t, form, places = self._t, self.problem.form, self.problem.places
        if form == "chance":
            return t.plural(
                "Give a percentage to {n} decimal place, or a fraction.",
                "Give a percentage to {n} decimal places, or a fraction.",
                places - 2,
            )
        if places:
            return t.plural("Round to {n} decimal place.", "Round to {n} decimal places.", places)
        if form == "real":
            return t("Round to a whole number.")
        return t("Give a whole number.") if form == "count" else ""

    @property
    def how_to_type(self) -> str:
        """The rounding, with a calculation that is no harder than the question's own."""
        t = self._t
        if self.problem.form == "count":
            return self.rounding
        example = "3*(1/6)^2" if self.wording.asked else "7/20"
        allowed = t("You may type a calculation, such as {example}.", example=example)
        return f"{self.rounding} {allowed}"

    @property
    def shown_answer(self) -> str:
        """The answer, rounded as the question asks."""
        problem = self.problem
        if problem.form == "choice":
            return self.options[int(problem.answer) - 1]
        if problem.form == "chance":
            return self._t.percent(problem.answer, problem.places - 2)
        return self._t.number(problem.answer, problem.places)

    @property
    def hints(self) -> list[str]:
        """The hints, in the order in which a reader gets them."""
        return list(self.wording.hints)

    @property
    def solution(self) -> list[str]:
        """The working, a step a line, ending with the answer."""
        return [*self.wording.solution, self._t("Answer: {answer}", answer=self.shown_answer)]

    @property
    def calculator(self) -> str | None:
        """The TI command for the question's binomial chance, or None if it names none."""
        asked = self.wording.asked
        return notation.calculator(self._t, *asked) if asked else None

    @property
    def spreadsheet(self) -> str | None:
        """The spreadsheet formula for the question's binomial chance, or None if it names none."""
        asked = self.wording.asked
        return notation.spreadsheet(self._t, *asked) if asked else None

    def check(self, answer: str | float) -> Result:
        """Mark an answer. It never raises: the result says what could not be read.

        Args:
            answer: A number, or up to 300 characters in any language's notation: a decimal, a
                percentage, a fraction, a calculation or a calculator's command. For a choice,
                the option's number or words.

        Returns:
            A ``Result`` with ``correct``, ``feedback``, ``counted`` and ``mistake``.

        Example:
            >>> import perudo_edu as pe
            >>> task = pe.Exercise.own("How likely is a six in four throws?", 1 - (5/6)**4)
            >>> [task.check(entry).correct for entry in ("51,8 %", "1-(5/6)^4", "4/6")]
            [True, True, False]
        """
        try:
            found = mark(self.problem, self._read(answer), self._slack)
        except BadValue as error:
            return Result(False, self._why_unread(error), counted=False)
        right = found.verdict == "right"
        return Result(right, self._feedback(found), found.verdict in COUNTED, found.mistake)

    def check_form(self, answer: str) -> str | None:
        """Look at how an entry is written, without looking at the right answer. It never raises.

        Args:
            answer: Text, as for ``check``.

        Returns:
            Why it cannot be read or may have too few digits, or None. That gives nothing away,
            so it may be shown before the work is marked.

        Example:
            >>> import perudo_edu as pe
            >>> task = pe.Exercise.draw("at-least", seed=7)
            >>> task.check_form("12.3%"), task.check_form("")
            (None, 'Type an answer first.')
        """
        try:
            readings = self._read(answer)
        except BadValue as error:
            return self._why_unread(error)
        if all(reading.unsure for reading in readings):
            return self._why_unread(BadValue(readings[0].unsure))
        flaw = flaw_in_form(self.problem, readings)
        return self._t(_VERDICTS[flaw]) if flaw else None

    def _why_unread(self, error: BadValue) -> str:
        return self._t(_VERDICTS["not-an-option"]) if self.options else self._t.explain(error)

    def judge(self, answer: str) -> Mark | None:
        """How an entry was read and judged, in more detail than ``check`` gives.

        Args:
            answer: Text, as for ``check``.

        Returns:
            A ``Mark`` with the ``verdict`` and the ``reading``, or None if it cannot be read.

        Example:
            >>> import perudo_edu as pe
            >>> task = pe.Exercise.draw("at-least", seed=7)
            >>> task.judge("0.8").verdict
            'too-coarse'
        """
        try:
            return mark(self.problem, self._read(answer), self._slack)
        except BadValue:
            return None

    def values_of(self, answer: str) -> list[float]:
        """Each number that an entry can stand for in this question.

        Args:
            answer: Text, as for ``check``.

        Returns:
            A list of numbers, likeliest first.

        Raises:
            ValueError: If the entry cannot be read.

        Example:
            >>> import perudo_edu as pe
            >>> task = pe.Exercise.draw("at-least", seed=7)
            >>> task.values_of("50")  # for a chance, it is most likely a percentage
            [0.5, 50.0]
        """
        return [reading.value for reading, _ in meanings_of(self.problem, self._read(answer))]

    def acceptor(self, answer: str) -> Callable[[float, float], bool]:
        """A test of an entry against other answers, by which a story gives follow-through marks.

        Args:
            answer: Text, as for ``check``.

        Returns:
            A function of two numbers: whether the entry is right for any value between them.

        Raises:
            ValueError: If the entry cannot be read.

        Example:
            >>> import perudo_edu as pe
            >>> task = pe.Exercise.draw("at-least", seed=7)
            >>> task.acceptor("50%")(0.4, 0.6)
            True
        """
        problem, slack = self.problem, self._slack
        readings = [reading for reading, _ in meanings_of(problem, self._read(answer))]
        return lambda low, high: any(
            is_right_for(problem, min(max(reading.value, low), high), reading, slack)
            for reading in readings
        )

    @property
    def right_if_rounded(self) -> str:
        """The feedback on an answer that is right for a value that was rounded on the way."""
        return self._t(
            "Right, for your rounded value. With all digits kept, it is {answer}.",
            answer=self.shown_answer,
        )

    @property
    def _slack(self) -> float:
        return _TABLE_SLACK if self.wording.table else _BOOK_SLACK if self.wording.asked else 0

    def widget(self, **settings: Any) -> "Panel":
        """The question with its box, hints, feedback and solution, for any notebook.

        Args:
            **settings: ``entry`` is the text in the box, ``hints`` the number of hints on show,
                and ``layout`` is that of any ipywidget.

        Returns:
            An ipywidget. Its ``value`` is the ``Result`` of the answer that was last checked,
            or None, and can be observed.

        Raises:
            ValueError: If a setting is not known, or cannot have that value.

        Example:
            >>> import perudo_edu as pe
            >>> task = pe.Exercise.draw("at-least", seed=7)
            >>> box = task.widget(hints=1)  # end a cell with `box` to show it
            >>> box.observe(lambda change: print("Right" if change.new else "Not yet"), "value")
        """
        from perudo_edu.course.notebook import exercise_widget

        return exercise_widget(self, self._t, settings)

    def _read(self, answer: object) -> list[Reading]:
        option = read_option(answer, self.options)
        return option or read(answer, self._t.group, self.wording.question)

    def without_unknown_words(self, entry: str) -> tuple[str, list[str]]:
        """Make an entry readable that ``check`` refuses only for words that it does not know.

        Args:
            entry: Text, as for ``check``.

        Returns:
            The entry with a harmless word in place of each unknown one, and those words.

        Example:
            >>> import perudo_edu as pe
            >>> task = pe.Exercise.draw("at-least", seed=7)
            >>> task.without_unknown_words("76.6% blorp")
            ('76.6% ok', ['blorp'])
        """
        return (entry, []) if self.options else without_unknown_words(entry, self.wording.question)

    def _feedback(self, found: Mark) -> str:
        t, value = self._t, found.reading.value
        if found.verdict == "unsure":
            return self._why_unread(BadValue(found.reading.unsure))
        if found.from_rounded:
            said = self.right_if_rounded
        elif found.verdict == "right":
            said = t("Right!") if self.options else t("Right: {answer}.", answer=self.shown_answer)
        elif found.mistake:
            said = self.wording.mistakes[found.mistake]
        elif found.verdict == "wrong" and not self.hints:
            said = t("Not yet. Check your working.")
        else:
            said = t(_VERDICTS[found.verdict])
        if found.assumed_percent:
            shown = t.percent(value, min(max((found.reading.places or 3) - 2, 0), 6))
            return f"{t('Your number was taken as a percentage, {percent}.', percent=shown)} {said}"
        if found.reading.places is None and found.verdict != "right" and not self.options:
            places = self.problem.places if self.problem.places > 4 else None
            shown = t.number(value, places) if abs(value) < 1e15 else f"{value:.0e}"
            return f"{t('Your calculation gives {value}.', value=shown)} {said}"
        return said

    def __repr__(self) -> str:
        if self.kind == Own.name:  # without the answer, since a notebook sends this to the browser
            return f"<Exercise.own {shorten(self.wording.question, 60, placeholder='…')!r}>"
        return f"Exercise.draw({self.kind!r}, seed={self.seed}, lang={self._t.code!r})"

    def _repr_html_(self) -> str:
        return posed(self._t, self)

    def __str__(self) -> str:
        return self.question
