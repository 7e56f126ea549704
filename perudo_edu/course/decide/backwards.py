"""Lesson 6, second half: the chance is given, and k, n or p is sought."""

from fractions import Fraction
from functools import partial
from typing import ClassVar

from perudo_edu.binomial import Binomial
from perudo_edu.course.decide.figures import search_figure
from perudo_edu.events import Event
from perudo_edu.inference.inverse import reaches
from perudo_edu.text import N_, notation
from perudo_edu.text.calculation import stated_beside
from perudo_edu.views.charts import chart
from perudo_edu.views.html import Child
from perudo_edu.views.parts import columns, formula, note, status
from perudo_edu.widgets.activity import Activity, Click
from perudo_edu.widgets.controls import choices, slider
from perudo_edu.widgets.fields import Choice, Data, Whole, wholes
from perudo_edu.widgets.quiz import Question, Quiz

TARGETS = (50, 80, 95)


class Search(Activity):
    """Try values until P(X ≥ k) only just reaches a target. The other bars show once it does."""

    #: The step to the next better value: up for a largest, down for a smallest.
    better: ClassVar[int] = -1
    caption: ClassVar[str] = N_("The chance of at least one hit")
    value = Whole(0, 0, 0)
    target = Choice(95, TARGETS, N_("Target"))
    tried = Data[list[int]]([], wholes(0, 100, longest=101))

    def changed(self, name: str) -> None:
        self.tried = sorted({*self.tried, type(self).value.default, self.value})

    def question(self, value: int) -> tuple[Binomial, int]:
        """The model and k that ``value`` stands for."""
        raise NotImplementedError

    def _values(self) -> range:
        field = type(self).value
        return range(field.low, field.high + 1)

    def _reached(self) -> set[int]:
        target = Fraction(self.target, 100)
        return {value for value in self._values() if reaches(*self.question(value), target)}

    def _answer(self) -> int:
        return max(self._reached(), key=lambda value: self.better * value)

    def done(self) -> bool:
        return self.value == self._answer()

    def on_next(self) -> Click:
        """The value that just misses the target, and then the answer."""
        if self.done():
            return None
        near_miss = self._answer() + self.better
        return partial(self._try, self._answer() if self.value == near_miss else near_miss)

    def _try(self, value: int) -> None:
        self.value = value
        self.changed("value")

    def render(self) -> Child:
        t, field, target = self.t, type(self).value, Fraction(self.target, 100)
        values, reached, found = self._values(), self._reached(), self.done()
        if found:
            verdict = note(t("Found it: one step further would miss the target."), tone="good")
        elif self.value not in reached:
            verdict = note(t("That misses the target."))
        elif self.better > 0:
            verdict = note(t("That reaches the target. Can you go higher?"), tone="warn")
        else:
            verdict = note(t("That reaches the target. Can you go lower?"), tone="warn")
        shown = [value for value in values if found or value in (*self.tried, self.value)]
        chances = {value: Binomial.at_least(*self.question(value)) for value in shown}
        drawing = search_figure(
            t, t(field.label), values, chances, reached, self.value, float(target)
        )
        model, k = self.question(self.value)
        symbol = notation.symbol(Event("at-least", k))
        result = stated_beside(t, symbol, chances[self.value], target, 1, "percent")
        targets = {share: t.percent(share / 100, 0) for share in TARGETS}
        return (
            columns(slider(self, "value"), choices(self, "target", targets)),
            chart(t, drawing, t(self.caption), "value", height=230),
            status(
                formula(f"n = {model.n}\N{EM SPACE}p = {t.fraction(model.p)}\N{EM SPACE}", result),
                verdict,
            ),
        )


class LargestK(Search):
    better = 1
    caption = N_("The chance of at least k hits")
    value = Whole(8, 1, 12, N_("Hits needed, k"))
    target = Choice(80, TARGETS, N_("Target"))

    def question(self, value: int) -> tuple[Binomial, int]:
        return Binomial(20, "1/3"), value


class FewestDice(Search):
    value = Whole(6, 1, 25, N_("Number of dice, n"))

    def question(self, value: int) -> tuple[Binomial, int]:
        return Binomial(value, "1/6"), 1


class SmallestP(Search):
    value = Whole(10, 1, 40, N_("p, in per cent"))

    def question(self, value: int) -> tuple[Binomial, int]:
        return Binomial(10, Fraction(value, 100)), 1


class Gamblers(Quiz):
    """De Méré's two bets, and Pepys's question to Newton."""

    def questions(self) -> list[Question]:
        t = self.t
        mere = {
            t("At least one six in 4 rolls of a die"): Binomial(4, "1/6").at_least(1),
            t("At least one double six in 24 rolls of two dice"): Binomial(24, "1/36").at_least(1),
        }
        pepys = {
            t.plural(
                "At least one six with {dice} dice",
                "At least {n} sixes with {dice} dice",
                k,
                dice=6 * k,
            ): Binomial(6 * k, "1/6").at_least(k)
            for k in (3, 2, 1)
        }
        return [
            self._likeliest(
                t("These two bets puzzled the gambler de Méré. Which wins more often?"), mere
            ),
            self._likeliest(
                t("In 1693 Samuel Pepys asked Isaac Newton: which is likeliest?"), pepys
            ),
        ]

    def _likeliest(self, asked: str, bets: dict[str, float]) -> Question:
        t, chances = self.t, sorted(bets.values(), reverse=True)
        right = t(
            "The chances are {chances}. You cannot just scale up: work each one out.",
            chances=t.listing(map(t.percent, bets.values())),
        )
        options = [
            (
                bet,
                right
                if chance == chances[0]
                else t("That gives a chance of only {chance}.", chance=t.percent(chance)),
            )
            for bet, chance in bets.items()
        ]
        options.append((t("No difference"), t("A tempting thought, but the chances do differ.")))
        return Question(asked, options, list(bets.values()).index(chances[0]))
