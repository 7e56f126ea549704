"""Lesson 3: from listing paths to the binomial formula."""

from functools import partial
from math import comb

from perudo_edu.binomial import Binomial
from perudo_edu.course.exactly.closing import CalzaRound
from perudo_edu.course.exactly.figures import (
    coefficient,
    path_row,
    three_factors,
    tree,
    trial,
)
from perudo_edu.course.exactly.model import path_chance, path_product, paths
from perudo_edu.course.exactly.questions import IsItBinomial, NextRow, OnePath, P
from perudo_edu.course.exactly.worked import (
    HIDDEN,
    NEEDED,
    Assemble,
    Choosing,
    FaultyParts,
    FromTheCup,
    InLetters,
)
from perudo_edu.events import Event
from perudo_edu.rules import PERUDO
from perudo_edu.text import N_, notation
from perudo_edu.text.calculation import Printer, line
from perudo_edu.text.terms import number, over
from perudo_edu.views import charts
from perudo_edu.views.calculator import command
from perudo_edu.views.dice import counted_row
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import Tone, ask, columns, formula, note, row, say, stats, status
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, choices, slider, switch, ticker
from perudo_edu.widgets.fields import Choice, Data, Flag, Whole, count, typed_whole, wholes
from perudo_edu.widgets.quiz import Estimate

PASCAL_ROWS = 8


class Predict(Estimate):
    def question(self) -> Child:
        t = self.t
        return (
            ask(t("What is the chance that exactly 7 of the 20 hidden dice count as fours?")),
            h("div.pe-felt.pe-cups", t("Your dice"), counted_row(t, (4, 4, 1, 3), 4)),
        )

    def truth(self) -> float:
        return 100 * HIDDEN.exactly(NEEDED)

    def reveal(self) -> Child:
        t, chance = self.t, HIDDEN.exactly(NEEDED)
        return (
            self.beside(t("The true chance"), chance),
            say(
                t(
                    "No count is likelier than 7, and still this calza fails {chance} of the time. "
                    "By the end of the lesson you can work that out yourself.",
                    chance=t.percent(1 - chance),
                )
            ),
        )


class ListPaths(Activity):
    """Find every path with two hits, among three dice and then among four."""

    HITS = 2
    n = Choice(3, (3, 4), N_("Dice"))
    #: Paths as their place in the tree's order, whose binary digits are the hits.
    draft = Data(0, count(15))
    found = Data[list[int]]([], wholes(0, 15, 16))
    verdict: tuple[str, Tone] | None = None

    def changed(self, name: str) -> None:
        if name == "n" or max([self.draft, *self.found]) >= 2**self.n:
            self.draft, self.found, self.verdict = 0, [], None

    @action
    def flip(self, place: str) -> None:
        self.draft ^= 1 << self.n - 1 - typed_whole(place, "", 0, self.n - 1)
        self.verdict = None

    @action
    def add(self) -> None:
        t, hits = self.t, sum(paths(self.n)[self.draft])
        if hits != self.HITS:
            words = t.plural(
                "That path has {n} hit. Tap a die to change it.",
                "That path has {n} hits. Tap a die to change it.",
                hits,
            )
            self.verdict = words, "bad"
        elif self.draft in self.found:
            self.verdict = t("You have that one already. Move a hit to another die."), "warn"
        else:
            self.found = [*self.found, self.draft]
            self.verdict = t("That is one. Is there another?"), "info"

    def _missing(self) -> list[int]:
        wanted = (index for index, path in enumerate(paths(self.n)) if sum(path) == self.HITS)
        return sorted({*wanted} - {*self.found}, reverse=True)

    def _show(self, index: int) -> None:
        self.draft = index
        self.add()

    def done(self) -> bool:
        return self.n == 4 or not self._missing()

    def on_next(self) -> Click:
        if missing := self._missing():
            return partial(self._show, missing[0])
        return partial(self.handle, {"set": "n", "value": 4}) if self.n == 3 else None

    def render(self) -> Child:
        t, every, ways = self.t, paths(self.n), comb(self.n, self.HITS)
        done = len(self.found) == ways
        dice = (
            button(trial(t, hit), "flip", place, aria_pressed=hit)
            for place, hit in enumerate(every[self.draft])
        )
        all_found = t("You have found all {ways} paths.", ways=ways)
        verdict: tuple[str, Tone] | None = (all_found, "good") if done else self.verdict
        if done and self.n == 3:
            onward = h("button.pe-primary", t("Now with four dice"), data_set="n", data_value=4)
        elif done:
            onward = h("button", t("Start again"), data_set="n", data_value=3)
        else:
            onward = button(t("Add to my list"), "add", primary=True)
        return (
            ask(t("Find every way to get exactly {k} hits with {n} dice.", k=self.HITS, n=self.n)),
            row(h("div.pe-choices.pe-trials", dice), onward),
            status(verdict and note(verdict[0], tone=verdict[1])),
            h("ol.pe-paths", (h("li", path_row(t, every[index])) for index in self.found)),
        )


class Tree(Activity):
    N = 3
    LIKELIEST = Binomial(N, P).modes[0]
    k = Choice(2, range(N + 1), N_("Number of hits"))

    def done(self) -> bool:
        return self.k == self.LIKELIEST

    def on_next(self) -> Click:
        return None if self.done() else partial(setattr, self, "k", self.LIKELIEST)

    def render(self) -> Child:
        t, k = self.t, self.k
        wanted = [path for path in reversed(paths(self.N)) if sum(path) == k]
        lines = (h("li", path_row(t, path), " ", path_product(t, path, P)) for path in wanted)
        one = path_chance(self.N, k, P)
        total = len(wanted) * number(one)
        uncancelled = over(len(wanted) * one.numerator, one.denominator)
        return (
            choices(self, "k", {hits: str(hits) for hits in range(self.N + 1)}),
            columns(
                tree(t, self.N, k, p=P),
                status(
                    h("ul.pe-paths.pe-products", lines),
                    say(t("Number of paths × chance of one path:")),
                    formula(Printer(t).chain(total, uncancelled, total.rounded(1, "percent"))),
                ),
            ),
        )


class Fold(Activity):
    N, STEPS = 4, 16
    k = Choice(2, range(N + 1), N_("Number of hits"))
    folded = Flag(False)
    frame = Data(0, count(STEPS))

    @action
    def turn(self) -> None:
        self.folded = not self.folded

    @action
    def move(self) -> None:
        self.frame = min(self.frame + 1, self.STEPS) if self.folded else max(self.frame - 1, 0)

    def done(self) -> bool:
        return self.folded and self.frame == self.STEPS

    def on_next(self) -> Click:
        return None if self.folded else self.turn

    def on_back(self) -> Click:
        return self.turn if self.folded else None

    def render(self) -> Child:
        t, ways = self.t, comb(self.N, self.k)
        moving = self.frame != self.STEPS * self.folded
        words = t("Each number says how many paths of the tree end at that point.")
        dark = t.plural("{n} path is dark.", "{n} paths are dark.", ways)
        return (
            row(
                choices(self, "k", {hits: str(hits) for hits in range(self.N + 1)}),
                button(t("Unfold") if self.folded else t("Fold the tree"), "turn", primary=True),
            ),
            tree(t, self.N, self.k, self.frame / self.STEPS),
            status(say(words if self.frame == self.STEPS else dark)),
            moving and ticker("move", 45),
        )


class Pascal(Activity):
    #: The dice and the hits that the lesson asks for.
    SOUGHT = 6, 2
    n = Whole(4, 0, PASCAL_ROWS)
    k = Whole(2, 0, PASCAL_ROWS)

    @action
    def pick(self, cell: str) -> None:
        n, _, k = cell.partition(" ")
        self.n = typed_whole(n, "n", 0, PASCAL_ROWS)
        self.k = typed_whole(k, "k", 0, self.n)

    def done(self) -> bool:
        return (self.n, self.k) == self.SOUGHT

    def on_next(self) -> Click:
        return None if self.done() else partial(self.pick, "{} {}".format(*self.SOUGHT))

    def render(self) -> Child:
        t, n, k = self.t, self.n, min(self.k, self.n)

        def cell(depth: int, hits: int) -> Html:
            parent = depth == n - 1 and hits in (k - 1, k)
            return button(
                str(comb(depth, hits)),
                "pick",
                f"{depth} {hits}",
                aria_pressed=(depth, hits) == (n, k),
                cls=parent and "pe-parent",
            )

        rows = (
            h("div", h("small", f"n = {depth}"), (cell(depth, hits) for hits in range(depth + 1)))
            for depth in range(PASCAL_ROWS + 1)
        )
        ways = line(t, number(comb(n - 1, k - 1)) + comb(n - 1, k)) if 0 < k < n else "1"
        meaning = t("The number of paths with n = {n} and k = {k}:", n=n, k=k)
        return (
            h("div.pe-pascal", rows, role="group", aria_label=t("Pascal’s triangle")),
            status(say(meaning), formula(coefficient(n, k), f" = {ways}")),
        )


class CalzaBars(Activity):
    n = Whole(3, 1, 30, N_("Hidden dice, n"))
    k = Whole(2, 0, 30, N_("Hits, k"))
    jokers = Flag(True, N_("Jokers"))

    def changed(self, name: str) -> None:
        self.k = min(self.k, self.n)

    def _show_tallest(self) -> None:
        self.n, self.k, self.jokers = HIDDEN.n, NEEDED, True

    def done(self) -> bool:
        return self.jokers and self.n == HIDDEN.n and self.k in HIDDEN.modes

    def on_next(self) -> Click:
        return None if self.done() else self._show_tallest

    def render(self) -> Child:
        t, k = self.t, min(self.k, self.n)
        model = Binomial(self.n, PERUDO.chance(4, palifico=not self.jokers))
        event = Event("exactly", k)
        bars = charts.distribution(t, model, t("Number of hits"), lit=(k, k), picked=k)
        return (
            columns(slider(self, "n"), slider(self, "k", high=self.n)),
            h(
                "div.pe-row.pe-figures-row",
                three_factors(t, model, k),
                status(stats((notation.symbol(event), t.percent(model.exactly(k))))),
                switch(self, "jokers"),
            ),
            charts.chart(t, bars, t("Calza: the chance of each exact count"), sets="k"),
            command(t, model, event),
        )


ACTIVITIES = {
    "predict": Predict,
    "list": ListPaths,
    "one-path": OnePath,
    "tree": Tree,
    "fold": Fold,
    "next-row": NextRow,
    "pascal": Pascal,
    "assemble": Assemble,
    "in-letters": InLetters,
    "calza": CalzaBars,
    "is-it-binomial": IsItBinomial,
    "faulty-parts": FaultyParts,
    "from-the-cup": FromTheCup,
    "round": CalzaRound,
    "choosing": Choosing,
}
