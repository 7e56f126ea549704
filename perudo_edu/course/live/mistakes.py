"""Stands in for a lesson's exercises on the projector: the class's commonest mistakes."""

from collections import Counter
from collections.abc import Callable, Sequence

from perudo_edu.classroom.log import Entry
from perudo_edu.course.live import asked, examples
from perudo_edu.course.live.projector import Projected
from perudo_edu.exercises.class_mistakes import Made, commonest
from perudo_edu.text import N_
from perudo_edu.text.errors import Refusal
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import aside, ask
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import Data

_SHOWN = 3


class CommonestMistakes(Projected):
    """A mistake is counted over all the exercises in which it was made."""

    #: The example on show, as ``examples.find`` gives it.
    example = Data("", str, limit=200)
    worked = Data(False, bool)

    @action
    def exemplify(self, name: str) -> None:
        """From the exercise in which the mistake was made most, of those that can give one."""
        theirs = (e for e in self.entries() if name and asked.mistake_name(self.t, e) == name)
        for exercise, _ in Counter(entry.facts["exercise"] for entry in theirs).most_common():
            if found := examples.find(self.t, self.log, exercise, name):
                self.example, self.worked = found, False
                self.focus("[data-do=solve]")
                return
        raise Refusal(
            N_("Each example would give a pupil the answer to an open question. Try again later.")
        )

    @action
    def solve(self) -> None:
        self.worked = True

    @action
    def put_away(self) -> None:
        self.example, self.worked = "", False

    def on_next(self) -> Callable[[], None] | None:
        return self.solve if self.example and not self.worked else None

    def on_back(self) -> Callable[[], None] | None:
        return self.put_away if self.example else None

    def listed(self, entries: Sequence[Entry]) -> Child:
        t = self.t
        made = (Made(e.pupil, name) for e in entries if (name := asked.mistake_name(t, e)))
        items = [
            h(
                "li",
                h("b", t.plural("{n} pupil", "{n} pupils", mistake.pupils)),
                h("p", mistake.name),
                button(t("Example"), "exemplify", mistake.name),
                data_key=mistake.name,
            )
            for mistake in commonest(made, _SHOWN)
        ]
        if not items:
            return aside(t("No named mistake so far."))
        return h("h3", t("The commonest mistakes")), h("ol.pe-mistakes", items)

    def render(self) -> Child:
        t, entries = self.t, self.entries()
        if shown := examples.shown(t, self.example, self.worked):
            return shown
        count = self.turnout({entry.pupil for entry in entries}, t("have begun"))
        task = h("div.pe-stack", ask(t("Work on the exercises on your own device.")), count)
        return h("div.pe-vote.pe-narrow-first", task, h("div.pe-stack", self.listed(entries)))
