"""A question in hand, with a box for each part, and the questions that were put aside."""

import secrets
from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from perudo_edu.exercises.figures import NO_MATHS, given, part_heading
from perudo_edu.exercises.posed_question import MAX_WORDS_LENGTH, Part, PartResult, PosedQuestion
from perudo_edu.exercises.story import LETTERS
from perudo_edu.text import N_, Language
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, note, status
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.answer_keys import answer_keys
from perudo_edu.widgets.controls import button, text_box, ticker
from perudo_edu.widgets.fields import Data, Words, count

SEEDS = 10**9
#: The field behind each part's box.
BOXES = {"a": "entry", "b": "entry_b", "c": "entry_c", "d": "entry_d", "e": "entry_e"}
_LETTER_OF = {box: letter for letter, box in BOXES.items()}
#: A question's seed and what the reader has done with it: those of these fields that are set.
Work = dict[str, Any]
_WORK = ("seed", *BOXES.values(), "checked", "ticks", "hints", "slipped", "revealed", "repeated")
_NAMES_IN_VERSION_1 = {
    **{f"part_{letter}": box for letter, box in BOXES.items()},
    "queried": "checked",
    "handed_in": "revealed",
}


def new_seed() -> int:
    return secrets.randbelow(SEEDS)


def read_work(stored: Any) -> Work:
    """Stored work in good shape, as a ``Data`` check gives it."""
    return {
        name: Answering.fields[name].read(stored[name], name) for name in _WORK if name in stored
    }


def work_from_version_1(stored: Mapping[str, Any]) -> Work:
    """Version 1 had one set of fields for an exercise, and another for a story."""
    work = {_NAMES_IN_VERSION_1.get(name, name): value for name, value in stored.items()}
    if isinstance(work.get("checked"), str):
        work["checked"] = {"a": work["checked"]}
    return work


def entries_in(work: Work, question: PosedQuestion) -> dict[str, str]:
    """What was typed or chosen, by the letter of the part."""
    return {part.letter: work.get(BOXES[part.letter], "") for part in question.parts}


def _read_entries(stored: Any) -> dict[str, str] | None:
    if stored is None:
        return None
    return {letter: str(stored[letter]) for letter in LETTERS if letter in stored}


def _read_ticks(stored: Any) -> dict[str, list[int]]:
    letters = (letter for letter in LETTERS if letter in stored)
    return {letter: [n for n in range(9) if n in stored[letter]] for letter in letters}


def _read_left(stored: Any) -> dict[str, Work]:
    return {key: read_work(work) for key, work in stored.items()}


class Answering(Activity):
    """Subclasses say which ``question`` belongs to ``current`` and ``seed``, and how it is marked.

    Nothing in this class shows a calculated part's answer, marks, hints or solution, whatever the
    state. A page that may show them adds them in ``under``.
    """

    version = 2
    in_any_scene: ClassVar[tuple[str, ...]] = ("jump", "store")

    #: Names the question in hand among those of the page. It is empty while there is none.
    current = Data("", str)
    seed = Data(0, count(SEEDS))
    entry = Words("", MAX_WORDS_LENGTH, N_("Your answer"))
    entry_b = Words("", MAX_WORDS_LENGTH, N_("Your answer"))
    entry_c = Words("", MAX_WORDS_LENGTH, N_("Your answer"))
    entry_d = Words("", MAX_WORDS_LENGTH, N_("Your answer"))
    entry_e = Words("", MAX_WORDS_LENGTH, N_("Your answer"))
    #: The entries that the feedback or a warning is about.
    checked = Data[dict[str, str] | None](None, _read_entries)
    #: By part, the points of its model answer that the reader has ticked.
    ticks = Data[dict[str, list[int]]]({}, _read_ticks)
    hints = Data(0, count(100))
    #: An answer has been counted as wrong.
    slipped = Data(False, bool)
    #: The reader has asked for the solution, or has handed in all parts.
    revealed = Data(False, bool)
    #: The question is asked because one like it was missed.
    repeated = Data(False, bool)
    #: The work on the other questions, by the name that ``current`` has for each.
    left = Data[dict[str, Work]]({}, _read_left, limit=1_000_000)

    def __init__(self, t: Language, **state: Any) -> None:
        self._stored = False
        self._marked: object = None
        self._results: dict[str, PartResult] = {}
        super().__init__(t, **{"seed": new_seed(), **state})

    @property
    def question(self) -> PosedQuestion:
        raise NotImplementedError

    @property
    def entries(self) -> dict[str, str]:
        return entries_in(self.work(), self.question)

    @property
    def results(self) -> dict[str, PartResult]:
        """By the letter of the part. The entries are marked again only once they have changed."""
        answered = self.question, self.entries, self.ticks
        if answered != self._marked:
            marked = self.question.mark(self.entries, self.ticks)
            self._marked, self._results = answered, {result.letter: result for result in marked}
        return self._results

    def locked(self, letter: str) -> bool:
        """This part's answer can no longer be changed. One in words then shows its model answer."""
        return self.revealed

    # Moving between questions

    def work(self) -> Work:
        values = {name: getattr(self, name) for name in _WORK}
        return {name: value for name, value in values.items() if value or name == "seed"}

    def take_up(self, work: Work) -> None:
        for name in _WORK:
            setattr(self, name, work.get(name, self.fields[name].default))

    def start_afresh(self) -> None:
        """New numbers and empty boxes for the question in hand."""
        self.take_up({"seed": new_seed()})

    def turn_to(self, name: str, seed: int | None = None) -> None:
        """Put the question in hand aside, and take up ``name`` as it was left.

        If it was never in hand, it gets ``seed``, or without one new numbers.
        """
        left = dict(self.left)
        if self.current:
            left[self.current] = self.work()
        work = left.pop(name, {"seed": new_seed() if seed is None else seed})
        self.current, self.left = name, left
        self.take_up(work)

    def scene(self) -> str:
        return f"{self.current}/{self.seed}" if self.current else ""

    def return_to(self, scene: str) -> bool:
        for name, work in self.left.items():
            if scene == f"{name}/{work.get('seed')}":
                self.turn_to(name)
                return True
        return False

    # Storing

    def migrate(self, version: int, state: dict[str, Any]) -> dict[str, Any]:
        if version == 1:
            left = {name: work_from_version_1(work) for name, work in state.get("left", {}).items()}
            return {**work_from_version_1(state), "left": left}
        return state

    def changed(self, name: str) -> None:
        self._stored = True

    @action
    def store(self) -> None:
        self._stored = True

    def store_at_once(self) -> Child:
        """Has the browser keep even the first question, which may be worked out on paper."""
        return not self._stored and ticker("store")

    # Answering

    def _take(self, event: Mapping[str, Any]) -> None:
        name = str(event.get("set"))
        box = _NAMES_IN_VERSION_1.get(name, name)  # the browser also stores unanswered events
        if box not in _LETTER_OF:
            super()._take(event)
        elif not self.locked(_LETTER_OF[box]):
            super()._take({**event, "set": box})
        elif event.get("value") != getattr(self, box):
            self.late[box] = self.t(
                "That question was already closed, so “{typed}” was not taken.",
                typed=str(event.get("value"))[:MAX_WORDS_LENGTH],
            )

    def doubt(self, part: Part) -> str:
        """Why the reader should look at this entry again before going on, if there is a reason."""
        return ""

    def point_out_doubts(self) -> bool:
        """Warn of doubtful entries, once for as long as they stand. True if that was done now."""
        doubtful = [part.letter for part in self.question.parts if self.doubt(part)]
        if not doubtful or self.checked == self.entries:
            return False
        self.checked = self.entries
        self.focus(f"[data-set={BOXES[doubtful[0]]}]")
        return True

    @action
    def tick(self, value: str) -> None:
        """Tick a point of a model answer, such as ``d0``, or take the tick away."""
        if not self.current:
            return
        for part in self.question.parts:
            for point in range(len(part.points)):
                if value == f"{part.letter}{point}" and self.locked(part.letter):
                    ticked = set(self.ticks.get(part.letter, ())) ^ {point}
                    self.ticks = {**self.ticks, part.letter: sorted(ticked)}
                    self.changed("ticks")

    def report_answer(self, part: Part, result: PartResult | None) -> None:
        """Tell a live class. Without a result, the reader has asked for the solution."""
        question = self.question
        name = question.exercise(part)
        answer = self.entries[part.letter] if result else None
        self.report(
            "answer",
            f"{name}/{question.seed}/{answer or ''}",
            exercise=name,
            seed=question.seed,
            answer=answer,
            right=result is not None and result.earned == result.marks,
            mistake=result.mistake if result else None,
        )

    def report_move(self, move: Literal["hint", "skip"]) -> None:
        """Tell a live class that the reader has taken a hint, or left the question unsolved."""
        question = self.question
        for name in (question.exercise(part) for part in question.parts if part.task):
            key = f"{name}/{question.seed}/{self.hints}"
            self.report(move, key, exercise=name, seed=question.seed, hints=self.hints)

    # Drawing

    def form(self, buttons: Child, lead: Child = None, worth: bool = False) -> Html:
        """The question and all that has come of it, above ``buttons``.

        ``lead`` stands before the first part. ``worth`` shows a single exercise's marks.
        """
        t, question = self.t, self.question
        if question.is_story:
            parts = (
                h(
                    "div.pe-stack.pe-part",
                    h("p", h("b", f"({part.letter})"), " ", part_heading(t, part)),
                    self._answer_area(part),
                    role="group",
                    aria_label=f"({part.letter})",
                )
                for part in question.parts
            )
            told = h("p.pe-question", h("b", f"{question.title}. "), question.text)
            body: Child = told, lead, parts
        else:
            part = question.parts[0]
            asked = h("p.pe-question", part_heading(t, part) if worth else part.question)
            body = lead, asked, self._answer_area(part)
        key = f"{question.name}/{question.seed}"
        return h("div.pe-stack.pe-exercise", body, buttons, cls=NO_MATHS, data_key=key)

    def _answer_area(self, part: Part) -> Child:
        figures = part.task is not None and given(self.t, part.task)
        return figures, self.box(part), self.under(part)

    def box(self, part: Part, enter: str | None = None) -> Child:
        """Where a part is answered. Enter in a box of one line calls the action ``enter``."""
        t, task, name, locked = self.t, part.task, BOXES[part.letter], self.locked(part.letter)
        if task is None:
            own = t("Self-marked: you will compare your words with a model answer.")
            box = text_box(self, name, lines=3, disabled=locked)
            return box, not locked and aside(own)
        if not task.options:
            box = text_box(self, name, enter=enter, disabled=locked)
            how = task.rounding if self.question.is_story else task.how_to_type
            return h("div.pe-entry", box, not locked and answer_keys(t), aside(how))
        options = (
            h(
                "button",
                label,
                type="button",
                data_set=name,
                data_value=place,
                aria_pressed=str(place) == getattr(self, name),
                disabled=locked,
            )
            for place, label in enumerate(task.options, start=1)
        )
        return h("div.pe-options.pe-listed", options)

    def under(self, part: Part) -> Child:
        """What stands under a part's box: a warning, or later the model answer of one in words."""
        if self.locked(part.letter):
            if part.task:
                return None
            model = note(h("b", self.t("Model answer:")), " ", h("span", part.model_answer))
            return model, self.points_to_tick(part)
        unchanged = (self.checked or {}).get(part.letter) == self.entries[part.letter]
        doubt = self.doubt(part) if unchanged else ""
        return status(bool(doubt) and note(h("span", doubt), tone="warn"))

    def points_to_tick(self, part: Part) -> Child:
        t, result = self.t, self.results[part.letter]
        ticked, blank = self.ticks.get(part.letter, ()), result.outcome == "blank"
        points = (
            button(
                (h("span", "☑ " if n in ticked else "☐ ", aria_hidden=True), point),
                "tick",
                f"{part.letter}{n}",
                aria_pressed=n in ticked,
                disabled=blank,
            )
            for n, point in enumerate(part.points)
        )
        score = h("b", f"{result.earned}/{result.marks}")
        return (
            not blank and aside(t("Tick each point that your own answer makes.")),
            h("div.pe-options.pe-listed", points),
            status(note(score, " ", h("span", result.feedback))),
        )
