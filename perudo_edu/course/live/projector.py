"""The teacher's side of each activity that pools. None of these shows who entered what."""

from collections.abc import Mapping, Sequence
from statistics import median_low
from typing import Any

from perudo_edu.classroom import pooling, stage
from perudo_edu.classroom.log import Entry, Log
from perudo_edu.course.live import tallies
from perudo_edu.rolls.result import Rolls
from perudo_edu.rules import PERUDO
from perudo_edu.text import Language
from perudo_edu.text import rolls as words
from perudo_edu.views import rolls as pictures
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import ask, row, say
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.class_rolls import ClassRolls
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import typed_whole
from perudo_edu.widgets.voting import Poll, Pooling, Vote, Voting


class Projected(Activity):
    def __init__(self, t: Language, log: Log, topic: str) -> None:
        super().__init__(t)
        self.log, self.topic = log, topic

    def handle(self, *events: Mapping[str, Any]) -> None:
        """News of the class only redraws, and leaves a message to her standing."""
        if taps := [event for event in events if event.get("do") != "news"]:
            super().handle(*taps)

    @action
    def show(self, shown: str) -> None:
        stage.show(self.log, self.topic, typed_whole(shown, "", stage.HIDDEN, stage.ANSWERED))

    def entries(self) -> list[Entry]:
        return self.log.entries(topic=self.topic)

    def turnout(self, pupils: set[int], label: str) -> Child:
        present = {pupil.id for pupil in self.log.pupils() if pupil.present} | pupils
        return tallies.turnout(self.t, len(pupils), len(present), label)

    def hide(self) -> Child:
        return button(self.t("Hide again"), "show", stage.HIDDEN, cls="pe-quiet")


class Votes(Projected):
    """First a count, then the class's answers, then the truth. She leads through ``own``."""

    def __init__(self, own: Voting, log: Log, topic: str) -> None:
        super().__init__(own.t, log, topic)
        self.own, self._turn = own, stage.Turn(-1, stage.HIDDEN)
        self._follow()

    def _follow(self) -> None:
        if (turn := stage.turn(self.log, self.topic)) == self._turn:
            return
        self._turn, self.own = turn, self.own.unanswered()
        self.own.turn_to(turn.question)
        self._poll, self._right = self.own.poll(), self.own.solution()
        if self._poll and turn.shown == stage.ANSWERED:
            self.own.cast(self._usual(self._poll) if self._right is None else self._right)

    def _votes(self) -> dict[int, Vote]:
        votes = pooling.votes(self.entries(), self._turn.question)
        return {who: vote for who, vote in votes.items() if self._poll and self._poll.offers(vote)}

    def _usual(self, poll: Poll) -> int:
        """The class's answer: the middle guess, or the commonest option."""
        votes = [vote for vote in self._votes().values() if isinstance(vote, int)]
        return (
            median_low(votes or poll.options) if poll.scale else max(poll.options, key=votes.count)
        )

    def scene(self) -> str:
        return self.own.scene()

    def handle(self, *events: Mapping[str, Any]) -> None:
        self._follow()
        super().handle(*(event for event in events if event.get("do") == "show"))
        led = [e for e in events if "restore" not in e and e.get("do") not in ("show", "news")]
        if led and self._turn == stage.turn(self.log, self.topic):
            self.own.handle(*led)
            self.problems, self.late = self.own.problems, self.own.late
            stage.ask(self.log, self.topic, self.own.asking())
        self._follow()

    def render(self) -> Child:
        t, poll, shown = self.t, self._poll, self._turn.shown
        if poll is None:
            return h("div.pe-stack.pe-led", self.own.render())
        votes = self._votes()
        count = self.turnout(set(votes), t("have answered"))
        asked: Child = (self.own.poll() or poll).question  # its picture may have grown
        if shown == stage.HIDDEN:
            onward = button(t("Show the class’s answers"), "show", stage.POOLED, primary=True)
            pooled: Child = count, tallies.options(poll), row(onward)
        elif shown == stage.POOLED:
            known = poll.scale or self._right is not None
            label = t("Show the answer") if known else t("Next")
            onward = button(label, "show", stage.ANSWERED, primary=True)
            pooled = tallies.picture(t, poll, [*votes.values()]), row(onward, self.hide())
        else:
            asked = self.own.render()
            picture = tallies.picture(t, poll, [*votes.values()], self._right, self.own.truth())
            pooled = picture, row(self.hide())
        return h("div.pe-vote", h("div.pe-stack.pe-led", asked), h("div.pe-stack", pooled))


class Gathered(Projected):
    """Results that come in one by one: a count until she shows them, and then a live picture."""

    def gathered(self, results: Sequence[Entry], task: str, size: str) -> Child:
        t = self.t
        if results and stage.turn(self.log, self.topic).shown:
            return h("div.pe-row.pe-apart", ask(size), self.hide()), self.picture(results)
        count = self.turnout({result.pupil for result in results}, t("have begun"))
        show = button(
            t("Show the class’s results"), "show", stage.POOLED, True, disabled=not results
        )
        return h(
            "div.pe-vote",
            h("div.pe-stack", ask(task), say(size)),
            h("div.pe-stack", count, row(show)),
        )

    def picture(self, results: Sequence[Entry]) -> Child:
        raise NotImplementedError


class Throws(Gathered):
    def __init__(self, box: ClassRolls, log: Log) -> None:
        super().__init__(box.t, log, pooling.THROWS)
        self._technical = box.technical

    def render(self) -> Child:
        t, throws, cup = self.t, pooling.standing(self.entries(), "throw"), PERUDO.dice_per_player
        size = words.size(t, cup * len(throws), len(throws)) if throws else t("No throws yet.")
        return self.gathered(
            throws, t("Roll {n} real dice, and tap what each one shows.", n=cup), size
        )

    def picture(self, results: Sequence[Entry]) -> Child:
        rolls = Rolls.of([throw.facts["answer"] for throw in results])
        cups = rolls.hits(PERUDO.counting_faces(4, False))
        found = pictures.findings(self.t, rolls.faces, cups, technical=self._technical)
        return h("div.pe-stack.pe-class-rolls", found)


class Results(Gathered):
    def __init__(self, own: Pooling, log: Log, topic: str) -> None:
        super().__init__(own.t, log, topic)
        self.own = own

    def render(self) -> Child:
        t, results = self.t, self.entries()
        size = t.plural("{n} result so far", "{n} results so far", len(results))
        return self.gathered(results, t("Try it on your own device, as often as you can."), size)

    def picture(self, results: Sequence[Entry]) -> Child:
        return self.own.pooled([result.facts for result in results])
