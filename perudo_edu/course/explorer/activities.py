"""The explorer: any question about any binomial distribution."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from math import inf
from typing import Any

from perudo_edu.binomial import MAX_N, Binomial
from perudo_edu.chances import probability
from perudo_edu.course.explorer import simulating, solving, testing
from perudo_edu.errors import BadValue
from perudo_edu.inference.significance import SIDES, BinomialTest, Side
from perudo_edu.text import N_, notation
from perudo_edu.text.errors import Refusal
from perudo_edu.text.errors.values import echo
from perudo_edu.text.significance import SIGNS
from perudo_edu.views import charts, theme
from perudo_edu.views.calculator import commands
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import columns, row, table
from perudo_edu.views.spread import shown_counts
from perudo_edu.views.tails import lower_tails, upper_tails
from perudo_edu.views.traces import add_curve
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.any_question import AnyQuestion
from perudo_edu.widgets.controls import button, choices, roll_buttons, switch, text_box
from perudo_edu.widgets.fields import Chance, Choice, Field, Flag, Whole, typed_whole

TABLE_ROWS = 41
MAX_RUNS = 100_000
_SEEDS = 10**6
_MODES = {
    "chance": N_("Find a chance"),
    "test": N_("Test"),
    "solve": N_("Solve for n, k or p"),
    "simulate": N_("Simulate"),
}


class _Uncertain(Chance):
    """A chance that is neither 0 nor 1."""

    def read(self, value: Any, name: str) -> Fraction:
        if not 0 < (chance := super().read(value, name)) < 1:
            raise Refusal(
                N_("{name}: “{value}” will not do. Give a chance above 0 and below 1."),
                name=name,
                value=echo(value),
            )
        return chance


class _ChanceOrEmpty(Field[Fraction | None]):
    def read(self, value: Any, name: str) -> Fraction | None:
        return None if value is None or not str(value).strip() else probability(value, name)

    def write(self, value: Fraction | None) -> str:
        return "" if value is None else str(value)


class Explorer(AnyQuestion):
    framed = False
    typed = (*AnyQuestion.typed, "level", "truth", "target")
    cumulative = Flag(False, N_("Cumulative"), url=True)
    normal = Flag(False, N_("Normal curve"), url=True)
    mode = Choice("chance", _MODES, N_("What do you want to do?"), url=True)
    side = Choice[Side]("more", SIDES, N_("What do you suspect?"), url=True)
    level = _Uncertain(Fraction(1, 20), N_("Significance level"), url=True)
    #: While it is empty, the power is that at a p on the suspected side.
    truth = _ChanceOrEmpty(None, N_("Power, if p really is"), url=True)
    unknown = Choice("n", ("n", "k", "p"), N_("Solve for"), url=True)
    tail = Choice[solving.Tail]("at-least", solving.TAILS, N_("Question"), url=True)
    target = _Uncertain(Fraction(9, 10), N_("With a chance of at least"), url=True)
    runs = Whole(100, 0, MAX_RUNS, N_("Runs"), url=True)
    seed = Whole(1, 0, _SEEDS, N_("Seed"), url=True)

    @property
    def value(self) -> Binomial:
        """The distribution on show. When solving, that is the one found, if there is one."""
        if self.mode == "solve":
            with suppress(BadValue):
                given = solving.Case(self.n, self.k, self.p)
                found, _ = solving.solve(self.unknown, given, self.tail, self.target)
                return Binomial(found.n, found.p)
        return self.model

    @action
    def run(self, value: str) -> None:
        self.runs = min(self.runs + typed_whole(value, self.t("Runs"), 1, MAX_RUNS), MAX_RUNS)

    @action
    def restart(self) -> None:
        self.runs, self.seed = 0, secrets.randbelow(_SEEDS)

    def figures(self) -> list[tuple[Child, Child]]:
        t, model, found = self.t, self.model, super().figures()
        if self._with_normal():
            low, high = self.event.bounds(self.n)
            near = model.normal(low or -inf, inf if high == self.n else high) if low <= high else 0
            found.append((t("Normal curve, with continuity correction"), t.number(near, 4)))
        return [
            *found,
            (t.context("in full", "Mean"), t.number(model.mean)),
            (t("Standard deviation"), t.number(model.sd)),
        ]

    def drawing(self) -> charts.Figure:
        if self.cumulative:
            return self._staircase()
        bars = super().drawing()
        return add_curve(bars, self.model) if self._with_normal() else bars

    def _staircase(self) -> charts.Figure:
        """Amber are the bars that the answer is worked out from."""
        t, model, used = self.t, self.model, notation.cumulative_counts(self.event, self.n)
        counts = shown_counts(model, *used)
        # Of a large n not every count has a bar: the last one at or below it stands in.
        lit = {k - (k - counts.start) % counts.step for k in used}
        steps = charts.cumulative(t, model, t("Cumulative chances, P(X ≤ k)"), counts=counts)
        colours = [theme.AMBER if k in lit else theme.BLUE for k in counts]
        steps["data"][0]["marker"]["color"] = colours
        return steps

    def _with_normal(self) -> bool:
        return self.normal and not self.cumulative and self.model.variance > 0

    def _table(self) -> Html:
        t, model = self.t, self.model
        first = max(min(self.k - TABLE_ROWS // 2, self.n + 1 - TABLE_ROWS), 0)
        counts = range(first, min(first + TABLE_ROWS, self.n + 1))
        low, high = self.event.bounds(self.n)
        exactly, at_most = map(model.exactly, counts), lower_tails(model, counts)
        chances = zip(counts, exactly, at_most, upper_tails(model, counts), strict=True)
        rows = table(
            notation.distribution(t, model),
            ["k", "P(X = k)", "P(X ≤ k)", "P(X ≥ k)"],
            ([t.number(k), *map(t.chance, row)] for k, *row in chances),
            lit=[k - first for k in counts if low <= k <= high],
        )
        return h("div", rows, data_middle_row=min(self.k, self.n) - first)

    def rests_on(self) -> list[str]:
        if self.mode == "test":
            return ["n", "p", "k", "level", "truth"]
        if self.mode == "solve":
            return ["target", *(name for name in ("n", "p", "k") if name != self.unknown)]
        return super().rests_on()

    def most_hits(self) -> int:
        return MAX_N if self.mode == "solve" and self.unknown == "n" else self.n

    def _chance_controls(self) -> Child:
        views = row(switch(self, "cumulative"), switch(self, "normal", disabled=self.cumulative))
        return self.controls(), views

    def _chance(self) -> Sequence[Child]:
        calculator = commands(self.t, self.model, self.event)
        return (self.answer(), self.picture()), calculator, self._table()

    def _test_controls(self) -> Child:
        t, p = self.t, self.t.fraction(self.p)
        suggested = t.fraction(testing.suggested_truth(self.model, self.side))
        truth = text_box(self, "truth", placeholder=suggested)
        return (
            columns(self.trials_slider(), self.chance_slider(t("Null hypothesis, p"))),
            choices(self, "side", {side: f"p {SIGNS[side]} {p}" for side in SIDES}),
            self.hits_slider(label=t("Hits seen")),
            h("div.pe-two", text_box(self, "level"), truth),
        )

    def _test(self) -> Sequence[Child]:
        level: Any = self.level  # a fraction, so that a tail of exactly that size fits
        truth = testing.suggested_truth(self.model, self.side) if self.truth is None else self.truth
        return testing.shown(self.t, BinomialTest(self.model, self.side, level), self.k, truth)

    def _solve_controls(self) -> Child:
        given = {"n": self.trials_slider(), "p": self.chance_slider(), "k": self.hits_slider()}
        return (
            choices(self, "unknown", {name: name for name in "nkp"}),
            choices(self, "tail", {"at-least": "P(X ≥ k)", "at-most": "P(X ≤ k)"}),
            text_box(self, "target"),
            [control for name, control in given.items() if name != self.unknown],
        )

    def _solve(self) -> Sequence[Child]:
        return solving.shown(self.t, self.unknown, self.model, self.tail, self.k, self.target)

    def _simulate_controls(self) -> Child:
        t = self.t
        sizes = {runs: t("Add {n}", n=runs) for runs in (1, 100, 10_000)}
        buttons = row(
            roll_buttons("run", sizes, MAX_RUNS - self.runs, primary=100),
            button(t("Start again"), "restart", cls="pe-quiet"),
        )
        return self.controls(), buttons

    def _simulate(self) -> Sequence[Child]:
        return simulating.shown(self.t, self.model, self.event, self.runs, self.seed)

    def render(self) -> Child:
        controls, results = {
            "chance": (self._chance_controls, self._chance),
            "test": (self._test_controls, self._test),
            "solve": (self._solve_controls, self._solve),
            "simulate": (self._simulate_controls, self._simulate),
        }[self.mode]
        no_answer = self.no_answer()
        parts = [controls(), no_answer] if no_answer else [controls(), *results()]
        boxes = (h("section.pe-box.pe-stack", part) for part in parts if part)
        return (
            choices(self, "mode", {mode: self.t(name) for mode, name in _MODES.items()}),
            h("div.pe-explorer", boxes, data_key=self.mode),
        )


ACTIVITIES = {"explorer": Explorer}
