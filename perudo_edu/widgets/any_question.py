"""Any question about any binomial distribution: sliders, the answer and its bars."""

from fractions import Fraction
from typing import ClassVar

from perudo_edu.binomial import MAX_N, Binomial
from perudo_edu.events import RELATIONS, Event
from perudo_edu.text import N_, notation
from perudo_edu.views import charts
from perudo_edu.views.calculator import commands
from perudo_edu.views.html import Child, Html
from perudo_edu.views.parts import columns, formula, note, stats, status
from perudo_edu.views.spread import shown_counts
from perudo_edu.widgets.activity import Activity
from perudo_edu.widgets.controls import choices, slider
from perudo_edu.widgets.fields import Chance, Choice, Whole
from perudo_edu.widgets.refused import to_correct


class AnyQuestion(Activity):
    #: The fields that have a box to type in.
    typed: ClassVar[tuple[str, ...]] = ("n", "p", "k", "upper")
    n = Whole(20, 0, MAX_N, N_("Trials, n"), url=True)
    p = Chance(Fraction(1, 3), N_("Chance of a hit, p"), url=True)
    relation = Choice(RELATIONS[1], RELATIONS, N_("Question"), url=True)
    k = Whole(8, 0, MAX_N, N_("Hits, k"), url=True)
    upper = Whole(10, 0, MAX_N, N_("Up to and including"), url=True)
    #: Where the slider for p stands.
    percent = Whole(33, 0, 100, kept=False)

    def changed(self, name: str) -> None:
        if name == "percent":
            self.p = Fraction(self.percent, 100)
        self.percent = round(100 * self.p)
        if name == "upper":
            self.k = min(self.k, self.upper)
        elif name in ("k", "relation") and self.relation == "between":
            self.upper = max(self.k, self.upper)

    @property
    def model(self) -> Binomial:
        return Binomial(self.n, self.p)

    @property
    def event(self) -> Event:
        return Event(self.relation, self.k, self.upper)

    def link_mistake(self, name: str, text: str, reason: str) -> None:
        """A number is refused as if it had been typed, so that the default gets no answer."""
        if name in self.typed:
            self.refuse({"set": name, "value": text}, reason)
        else:
            super().link_mistake(name, text, reason)

    def rests_on(self) -> list[str]:
        """The typed fields that the answer on show is worked out from."""
        return ["n", "p", "k", "upper"] if self.relation == "between" else ["n", "p", "k"]

    def no_answer(self) -> Html | None:
        """What stands in for the answer while a value that it rests on is refused."""
        correction = to_correct(self, self.rests_on())
        return status(note(correction, tone="warn")) if correction else None

    def render(self) -> Child:
        if no_answer := self.no_answer():
            return self.controls(), no_answer
        return (
            self.controls(),
            self.answer(),
            self.picture(),
            commands(self.t, self.model, self.event),
        )

    def trials_slider(self) -> Html:
        high = max(100, 10 ** len(str(self.n - 1)))
        return slider(self, "n", high=high, typed="n", reach=(0, MAX_N))

    def chance_slider(self, label: str | None = None) -> Html:
        label = label or self.t("Chance of a hit, p")
        return slider(self, "percent", label, shown=self.t.fraction(self.p), typed="p")

    def most_hits(self) -> int:
        """How far + takes a number of hits."""
        return self.n

    def hits_slider(self, name: str = "k", label: str | None = None) -> Html:
        now, shown = getattr(self, name), shown_counts(self.model)
        low, high = min(shown[0], now), max(shown[-1], now)
        reach = 0, max(self.most_hits(), high)
        return slider(self, name, label, low, high, typed=name, reach=reach)

    def controls(self) -> Child:
        names = {relation: self.t(name) for relation, name in notation.RELATION_NAMES.items()}
        return (
            columns(self.trials_slider(), self.chance_slider()),
            choices(self, "relation", names, cls="pe-relations"),
            columns(self.hits_slider(), self.relation == "between" and self.hits_slider("upper")),
        )

    def figures(self) -> list[tuple[Child, Child]]:
        t, chance = self.t, self.event.chance(self.model)
        return [
            (notation.symbol(self.event), notation.unrounded(t, chance)),
            (t("In percent"), t.percent(chance)),
        ]

    def answer(self) -> Child:
        model, event = self.model, self.event
        direct = event.relation in ("exactly", "at-most")
        by_tables = f"{notation.symbol(event)} = {notation.as_cumulative(event, model.n)}"
        return status(stats(*self.figures())), formula(
            notation.as_sum(event, model.n) if direct else by_tables
        )

    def drawing(self) -> charts.Figure:
        return charts.distribution(
            self.t, self.model, self.t("Number of hits"), self.event.bounds(self.n)
        )

    def picture(self) -> Html:
        caption = notation.distribution(self.t, self.model)
        return charts.chart(
            self.t, self.drawing(), caption, sets="k", limits=(0, self.n), height=320
        )
