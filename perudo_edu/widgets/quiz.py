"""Three ways to ask before telling: an estimate, one option of several, and all that fit."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import combinations
from typing import Any, ClassVar

from perudo_edu.text import N_, Language
from perudo_edu.text.errors import Refusal
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, ask, note, row, stats, status
from perudo_edu.widgets.activity import Click, action
from perudo_edu.widgets.controls import button, slider
from perudo_edu.widgets.fields import Data, Flag, Whole, count, typed_whole, wholes
from perudo_edu.widgets.voting import Poll, Vote, Voting


class Estimate(Voting):
    """The reader commits to a number, and only then sees ``reveal()``.

    ``guess`` is a percentage, unless a subclass declares it anew and overrides ``shown``.
    """

    guess = Whole(50, 0, 100, N_("Your guess"))
    locked = Flag(False)
    #: Whose guess it is. A clicker can show the answer with nobody's.
    guesser = Data("reader", lambda stored: stored if stored in ("class", "nobody") else "reader")

    def question(self) -> Child:
        raise NotImplementedError

    def reveal(self) -> Child:
        raise NotImplementedError

    def shown(self) -> str:
        return self.t.percent(self.guess / 100, 0)

    def beside(self, label: str, chance: float | Fraction, places: int = 1) -> Html:
        """The guess beside what it was about."""
        return self.with_guess((label, self.t.percent(chance, places)))

    def with_guess(self, *figures: tuple[Child, Child]) -> Html:
        """Large figures, after the guess if there is one."""
        if self.guesser == "nobody":
            return stats(*figures)
        whose = self.t("Your guess") if self.guesser == "reader" else self.t("The middle guess")
        return stats((whose, self.shown()), *figures)

    def scene(self) -> str:
        return "locked" if self.locked else "open"

    def _take(self, event: Mapping[str, Any]) -> None:
        """An open question is the reader's, however a subclass has opened it again."""
        if not self.locked:
            self.guesser = "reader"
        super()._take(event)

    @action
    def lock(self) -> None:
        self.locked = True

    def done(self) -> bool:
        return self.locked

    def on_next(self) -> Click:
        if self.locked:
            return None
        is_moved = self.guess != type(self).guess.default
        return self.lock if is_moved else partial(self.reveal_to_class, None)

    def on_back(self) -> Click:
        return self._unlock if self.locked else None

    def _unlock(self) -> None:
        fresh = self.unanswered()
        fresh.guess = self.guess
        self.restore(fresh.snapshot())

    def reveal_to_class(self, usual: Vote | None) -> None:
        self.cast(self.guess if usual is None else usual)
        self.guesser = "nobody" if usual is None else "class"

    def poll(self) -> Poll:
        trial, scale, labels = copy(self), type(self).guess, {}
        for trial.guess in range(scale.low, scale.high + 1):
            labels[trial.guess] = trial.shown()
        return Poll(self.question(), labels, scale=True)

    def votes(self) -> dict[int, Vote]:
        return {0: self.guess} if self.locked else {}

    def cast(self, vote: Vote) -> None:
        self.handle({"set": "guess", "value": vote}, {"do": "lock"})

    def render(self) -> Child:
        t = self.t
        asking = (
            slider(self, "guess", shown=self.shown()),
            row(button(t("Lock in my guess"), "lock", primary=True)),
        )
        return self.question(), not self.locked and asking, status(self.locked and self.reveal())


@dataclass(frozen=True)
class Question:
    text: str
    #: Each option with the feedback that it earns.
    options: Sequence[tuple[Child, str]]
    #: The index of the right option.
    right: int
    picture: Child = None
    #: Shown once the right option is found.
    reveal: Child = None

    def poll(self) -> Poll:
        labels = {index: label for index, (label, _) in enumerate(self.options)}
        return Poll((ask(self.text), self.picture), labels)


class Quiz(Voting):
    """One question after another. A wrong option says why, and the reader tries again."""

    step = Data(0, count(100))
    tried = Data[list[int]]([], wholes(0, 20, longest=21))

    def questions(self) -> Sequence[Question]:
        raise NotImplementedError

    def _current(self) -> tuple[Question, int]:
        questions = self.questions()
        return questions[self.step % len(questions)], len(questions)

    def changed(self, name: str) -> None:
        self.tried = [index for index in self.tried if index < len(self._current()[0].options)]

    @action
    def choose(self, value: str) -> None:
        question, _ = self._current()
        index = typed_whole(value, "", 0, len(question.options) - 1)
        self.tried = [*(earlier for earlier in self.tried if earlier != index), index]

    @action
    def advance(self) -> None:
        self.step, self.tried = (self.step + 1) % self._current()[1], []
        self.focus(".pe-ask")

    def done(self) -> bool:
        if not self.tried:
            return False
        question, total = self._current()
        return question.right in self.tried and self.step + 1 >= total

    def on_next(self) -> Click:
        return None if self.done() else self._answer_or_advance

    def _answer_or_advance(self) -> None:
        if (right := self.solution()) in self.tried:
            self.advance()
        else:
            self.cast(right)

    def on_back(self) -> Click:
        earlier = self.step if self.tried else self.step - 1
        return partial(self.turn_to, earlier) if earlier >= 0 else None

    def asking(self) -> int:
        return self.step % self._current()[1]

    def turn_to(self, question: int) -> None:
        self.step, self.tried = question, []

    def poll(self) -> Poll:
        return self._current()[0].poll()

    def votes(self) -> dict[int, Vote]:
        return {self.asking(): first for first in self.tried[:1]}

    def cast(self, vote: Vote) -> None:
        self.choose(str(vote))

    def solution(self) -> int:
        return self._current()[0].right

    def render(self) -> Child:
        t, (question, total) = self.t, self._current()
        solved = question.right in self.tried
        marks = {
            index: "pe-right" if index == question.right else "pe-wrong" for index in self.tried
        }
        options = (
            button(label, "choose", index, cls=marks.get(index))
            for index, (label, _) in enumerate(question.options)
        )
        feedback = [
            note(question.options[last][1], tone="good" if last == question.right else "bad")
            for last in self.tried[-1:]
        ]
        return (
            total > 1 and _numbered(t, self.step, total),
            ask(question.text),
            question.picture,
            h("div.pe-options", options),
            status(feedback, solved and question.reveal),
            solved and total > 1 and row(_onward(t, self.step, total)),
        )


class TapAll(Voting):
    """A run of ``rounds`` tasks, in each of which the reader taps every option that fits."""

    rounds: ClassVar[int]
    step = Data(0, count(100))
    picked = Data[list[int]]([], wholes(0, 20, longest=21))
    checked = Flag(False)

    def question(self) -> str:
        raise NotImplementedError

    def options(self) -> Mapping[int, Child]:
        raise NotImplementedError

    def verdict(self) -> tuple[bool, str]:
        """Whether ``picked`` is right, and the feedback."""
        raise NotImplementedError

    def changed(self, name: str) -> None:
        self.step %= self.rounds

    @action
    def toggle(self, option: str) -> None:
        self.picked = sorted({*self.picked} ^ {typed_whole(option, "", 0, 20)})
        self.checked = False

    @action
    def check(self) -> None:
        if not {*self.picked} & {*self.options()}:
            raise Refusal(N_("Nothing is picked yet. Tap all that fit, and then check."))
        self.checked = True

    @action
    def advance(self) -> None:
        self.step, self.picked, self.checked = (self.step + 1) % self.rounds, [], False

    def _is_solved(self) -> bool:
        return self.checked and self.verdict()[0]

    def done(self) -> bool:
        return self.step + 1 == self.rounds and self._is_solved()

    def on_next(self) -> Click:
        if self._is_solved():
            return None if self.done() else self.advance
        return lambda: self.cast(self.solution() or [])

    def on_back(self) -> Click:
        earlier = self.step if self.picked else self.step - 1
        return partial(self.turn_to, earlier) if earlier >= 0 else None

    def asking(self) -> int:
        return self.step

    def turn_to(self, question: int) -> None:
        self.step, self.picked, self.checked = question % self.rounds, [], False

    def poll(self) -> Poll:
        return Poll(ask(self.question()), self.options())

    def votes(self) -> dict[int, Vote]:
        return {self.step: sorted({*self.picked} & {*self.options()})} if self.checked else {}

    def cast(self, vote: Vote) -> None:
        assert isinstance(vote, list)
        self.picked, self.checked = vote, True

    def solution(self) -> list[int] | None:
        trial, options = copy(self), self.options()
        for size in range(len(options) + 1):
            for trial.picked in map(list, combinations(options, size)):
                if trial.verdict()[0]:
                    return trial.picked
        return None

    def render(self) -> Child:
        t, (right, feedback) = self.t, self.verdict()
        options = (
            button(label, "toggle", option, aria_pressed=option in self.picked)
            for option, label in self.options().items()
        )
        check = button(t("Check"), "check", primary=True)
        return (
            _numbered(t, self.step, self.rounds),
            ask(self.question()),
            h("div.pe-choices.pe-toggles", options),
            status(self.checked and note(feedback, tone="good" if right else "bad")),
            row(_onward(t, self.step, self.rounds) if self.checked and right else check),
        )


def _numbered(t: Language, step: int, total: int) -> Html:
    return aside(t("Question {number} of {total}", number=step + 1, total=total))


def _onward(t: Language, step: int, total: int) -> Html:
    last = step + 1 >= total
    return button(t("Start again") if last else t("Next"), "advance", primary=not last)
