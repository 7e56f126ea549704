"""Lesson 7's mystery die. Until it is revealed, only the kernel can work out what it is."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.loaded_die import model
from perudo_edu.course.loaded_die.figures import region_figure
from perudo_edu.errors import BadValue
from perudo_edu.inference.significance import BinomialTest
from perudo_edu.text import N_, Language
from perudo_edu.text import significance as words
from perudo_edu.views.charts import chart
from perudo_edu.views.dice import die
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import Tone, ask, columns, note, row, say, stats, status, table
from perudo_edu.widgets.activity import Click, action
from perudo_edu.widgets.controls import button, choices
from perudo_edu.widgets.fields import Choice, Data, Flag, count, typed_whole, wholes
from perudo_edu.widgets.secret_dice import is_ours, new_ticket, read_ticket, seed_of
from perudo_edu.widgets.voting import Pooling

PLANS = (60, 240)
HANDFUL = 10
#: Enough dice that most readers meet an error.
DICE_TO_TEST = 6
_MOST_TESTS = 10**6


def tray(t: Language, faces: Sequence[int], places: int) -> Html:
    """Rolls in order with the sixes lit, and empty places for those still to come."""
    dice = (die(t, face, "lit" if face == 6 else "plain") for face in faces)
    label = t("Rolls: {rolls}. Sixes: {sixes}.", rolls=len(faces), sixes=faces.count(6))
    empty = [h("i")] * (places - len(faces))
    size = "pe-tray-full" if places > PLANS[0] else None
    return h("div.pe-felt.pe-roll-tray", dice, empty, role="img", aria_label=label, cls=size)


class Mystery(Pooling):
    in_any_scene = ("plan",)
    plan = Choice(PLANS[0], PLANS, N_("Rolls in your test"))
    ticket = Data("", read_ticket)
    rolled = Data(0, count(max(PLANS)))
    revealed = Data(False, bool)
    #: For each plan: fair and passed, fair and accused, loaded and passed, loaded and accused.
    record = Data([0] * 4 * len(PLANS), wholes(0, _MOST_TESTS, 4 * len(PLANS), 4 * len(PLANS)))
    misapplied = Flag(False, kept=False)

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **state)
        self.new_die()

    def scene(self) -> str:
        return self.ticket

    def changed(self, name: str) -> None:
        if not is_ours(self.ticket) and self.rolled:
            self.problems.append(self.t.explain(BadValue("game.foreign-dice")))
        if name == "plan" or not is_ours(self.ticket) or self.rolled > self.plan:
            self.new_die()
        self.revealed &= self.rolled == self.plan

    @action
    def new_die(self) -> None:
        self.ticket, self.rolled, self.revealed, self.misapplied = new_ticket(), 0, False, False

    @action
    def roll(self, times: str) -> None:
        self.rolled = min(self.rolled + typed_whole(times, "", 1, max(PLANS)), self.plan)

    @action
    def decide(self, decision: str) -> None:
        """The die is revealed only once the rule is applied, so that any error is the test's."""
        if self.revealed or self.rolled < self.plan:
            return
        rejected = self._rejected()
        self.misapplied = rejected != (decision == "reject")
        if not self.misapplied:
            self.revealed, record = True, list(self.record)
            place = 4 * PLANS.index(self.plan) + 2 * self._is_loaded() + rejected
            record[place] = min(record[place] + 1, _MOST_TESTS)
            self.record = record
            found = {"rolls": self.plan, "loaded": self._is_loaded(), "rejected": rejected}
            self.report("test", self.ticket, **found)

    def done(self) -> bool:
        return sum(self.record) >= DICE_TO_TEST

    def on_next(self) -> Click:
        """The die in hand: its rolls, and then the rule's decision."""
        if self.revealed:
            return None
        if self.rolled < self.plan:
            return partial(self.roll, str(self.plan))
        return partial(self.decide, "reject" if self._rejected() else "keep")

    def _rejected(self) -> bool:
        return self._test().rejects(self._faces().count(6))

    def pooled(self, tests: Sequence[Mapping[str, Any]]) -> Child:
        """The class's tests, for the projector."""
        t = self.t

        def accused(plan: int, loaded: bool) -> str:
            same = [test for test in tests if (test["rolls"], test["loaded"]) == (plan, loaded)]
            if not same:
                return "–"
            some = sum(test["rejected"] for test in same)
            share = t.percent(some / len(same), 0)
            return t("{some} of {all} ({share})", some=some, all=len(same), share=share)

        def findings(plan: int) -> Html:
            size = BinomialTest(Binomial(plan, model.FAIR), "more").size
            return h(
                "div.pe-box.pe-stack",
                h("h3", t("The class’s tests with {n} rolls", n=plan)),
                stats(
                    (t("Fair dice accused"), accused(plan, False)),
                    (t("Loaded dice caught"), accused(plan, True)),
                ),
                say(
                    t(
                        "In the long run this test accuses {size} of fair dice.",
                        size=t.percent(size),
                    )
                ),
            )

        return columns(map(findings, PLANS))

    def _seed(self) -> int:
        return seed_of(self.ticket, purpose="mystery")

    def _faces(self) -> list[int]:
        return model.rolls(self._seed(), self.rolled)

    def _is_loaded(self) -> bool:
        return model.chance_of_six(self._seed()) != model.FAIR

    def _test(self) -> BinomialTest:
        return BinomialTest(Binomial(self.plan, model.FAIR), "more")

    def render(self) -> Child:
        t, test, faces = self.t, self._test(), self._faces()
        sixes, busy = faces.count(6), self.rolled and not self.revealed
        plans = {plan: t.number(plan) for plan in PLANS}
        caption = t("A fair die’s chances. Dark bars are the critical region.")
        counts = stats(
            (t("Rolls"), t.number(self.rolled)),
            (t("Sixes"), t.number(sixes)),
            (t("Critical region"), words.region(t, test)),
        )
        return (
            ask(t("This die may be fair, or it may favour sixes. Test it.")),
            columns(choices(self, "plan", plans, disabled=PLANS if busy else ()), counts),
            tray(t, faces, self.plan),
            status(self._outcome(test, sixes)),
            columns(row(self._buttons()), self._record()),
            h(
                "div.pe-mystery-chart",
                self.rolled == self.plan
                and chart(t, region_figure(t, test, sixes), caption, height=220),
            ),
        )

    def _buttons(self) -> Child:
        t = self.t
        if self.revealed:
            return button(t("Test another die"), "new_die", primary=True)
        if self.rolled < self.plan:
            return (
                button(
                    t("Roll {n} times", n=HANDFUL), "roll", HANDFUL, primary=True, data_repeat=True
                ),
                button(t("Roll the rest"), "roll", self.plan),
            )
        return (
            button(t("Reject H₀"), "decide", "reject"),
            button(t("Do not reject H₀"), "decide", "keep"),
        )

    def _outcome(self, test: BinomialTest, sixes: int) -> Child:
        t, rejected = self.t, test.rejects(sixes)
        if self.rolled < self.plan:
            return None
        if self.misapplied:
            slip = t("Stick to your rule: is {k} in the critical region?", k=sixes)
            return note(slip, tone="bad")
        if not self.revealed:
            return say(t("All rolled. What does your rule say?"))
        p, loaded = model.chance_of_six(self._seed()), self._is_loaded()
        truth = (
            t("**The die was loaded:** a six had the chance {p}.", p=str(p))
            if loaded
            else t("**The die was fair.**")
        )
        moral = {
            (False, False): t("The test rightly let it pass."),
            (False, True): t("You followed the rule, and still accused it: a false alarm."),
            (True, False): t("You followed the rule, and still it slipped through."),
            (True, True): t("The test caught it."),
        }[loaded, rejected]
        evidence = t("The p-value was {value}.", value=words.p_value(t, test, sixes))
        conclusion = (
            t("So there is evidence that this die favours sixes.")
            if rejected
            else t("So there is not enough evidence that this die favours sixes.")
        )
        tone: Tone = "good" if loaded == rejected else "warn"
        return say(f"{evidence} {conclusion}"), note(f"{truth} {moral}", tone=tone)

    def _record(self) -> Child:
        t, start = self.t, 4 * PLANS.index(self.plan)
        counts = [t.number(tests) for tests in self.record[start : start + 4]]
        return any(self.record[start : start + 4]) and table(
            t("Your tests with {n} rolls", n=self.plan),
            ("", t("Let pass"), t("Accused")),
            ((t("Fair die"), *counts[:2]), (t("Loaded die"), *counts[2:])),
        )
